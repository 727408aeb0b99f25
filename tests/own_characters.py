"""A deck whose characters are discs, each of a colour that nothing else has."""

from dataclasses import replace

from PySide6.QtGui import QColor, QImage, QPainter

import rivercross
from rivercross import Deck, DeckTheme, FerryCard, Traveller
from tests.support import CROSSING, RESCUE

COLOURS = {"hiker": "#c81e64", "friend": "#6414c8", "cat": "#146450", "clown": "#c814c8"}
CIRCUS = FerryCard(
    title="The circus",
    travellers=[Traveller("Ringmaster", rows=True), *map(Traveller, ("Clown 1", "Clown 2", "Conjurer", "Lion"))],
)


def circus_deck(folder):
    """Writes it, with its pictures, and returns its path."""
    folder.mkdir()
    for name in ("hiker", "friend", "cat"):
        picture = QImage(400, 400, QImage.Format.Format_ARGB32)
        picture.fill(0)
        with QPainter(picture) as painter:
            painter.setBrush(QColor(COLOURS[name]))
            painter.drawEllipse(20, 20, 360, 360)
        picture.save(str(folder / f"{name}.png"))
    disc = f'<circle cx="5" cy="5" r="4.5" fill="{COLOURS["clown"]}"/>'
    (folder / "clown.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{disc}</svg>')
    path = folder / "deck.toml"
    rivercross.save(Deck([CROSSING, RESCUE, CIRCUS]), path)
    theme = DeckTheme(hiker="hiker.png", friend="friend.png", cat="cat.png", travellers={"Clown": "clown.svg"})
    rivercross.save(replace(rivercross.load(path), theme=theme), path)
    return path
