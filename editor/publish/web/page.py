"""One file that plays a deck in a browser, and that is allowed to load nothing. A room's page talks to its host."""

import base64
import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from string import Template

from PySide6.QtCore import QSize

from core.deck import Deck
from core.errors import BadInput
from core.language import speaking, tr
from core.search.outcome import Budget
from editor.art.family import Arts
from editor.art.svg import png_address, svg_symbol
from editor.art.theme import Theme
from editor.publish.deck_theme import logo_of, theme_of
from editor.publish.web.cards import HINT_LIMIT, PageCards, page_cards
from editor.publish.web.drawings import common_drawings
from editor.publish.web.fonts import font_style
from editor.publish.web.script import SOURCE, joined_script, page_locale, page_words

_STYLE_SHEETS = (
    "page.css",
    "map.css",
    "play.css",
    "dialogs.css",
    "motion.css",
    "room/room.css",
    "planks/scene.css",
    "ferry/scene.css",
)
_COLOURS_IN_STYLE = (
    "ink soft-ink plate water pale-water sand pale-sand grass yellow glow caution fault added light-wood plank-edge"
).split()
_LOGO_SIZE = QSize(400, 160)


@dataclass(frozen=True)
class WebPage:
    """`indexes` are those of its cards in the deck. `notes` name those left out, or that can't be won or hinted at."""

    data: bytes
    indexes: tuple[int, ...]
    notes: tuple[str, ...]

    @property
    def cards(self) -> int:
        return len(self.indexes)


def web_page(
    arts: Arts,
    deck: Deck,
    blind: bool = False,
    language: str | None = None,
    budget: Budget = Budget(),
    room_names: Sequence[str] | None = None,
) -> WebPage:
    """Needs a Qt application. With `blind`, nothing in the file tells a card's length or band.

    With `room_names`, even an empty list, it is the page for a room.
    """
    theme = theme_of(deck)
    logo = _logo_address(deck)
    cards = page_cards(arts, deck, theme, blind, language or deck.language, budget)
    if not cards.records:
        raise BadInput(" ".join([tr("there is no card that can be played."), *cards.notes[:1]]))
    with speaking(language or deck.language):
        html = _html(deck, theme, logo, cards, room_names)
    indexes = tuple(record["number"] - 1 for record in cards.records)
    return WebPage(html.encode(errors="replace"), indexes, tuple(cards.notes))


def _html(deck: Deck, theme: Theme, logo: str, cards: PageCards, room_names: Sequence[str] | None) -> str:
    title, is_for_room = deck.readers_title, room_names is not None
    entry = "room/main.js" if is_for_room else "main.js"
    data = {
        **_storage_keys(deck, cards),
        "title": title,
        "author": deck.author,
        "copyright": deck.theme.copyright,
        "logo": logo,
        "hintLimit": HINT_LIMIT,
        "locale": page_locale(),
        "words": page_words(entry),
        "cards": cards.records,
        "shared": cards.shared,
        "names": room_names,
    }
    # No text of the deck's can end the element that holds it.
    deck_json = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    colours = "".join(f"--{name}: {theme.colour(name)}; " for name in _COLOURS_IN_STYLE)
    sheets = "".join((SOURCE / name).read_text(encoding="utf-8") for name in _STYLE_SHEETS)
    style = f":root {{ {colours}}}\n{sheets}{font_style(deck, deck_json)}"
    script = f"{joined_script(entry)};"
    drawings = common_drawings() | cards.drawings
    return Template((SOURCE / "page.html").read_text(encoding="utf-8")).substitute(
        language=page_locale(),
        title=escape(title),
        no_script=escape(tr("To play, save this file and open it in a web browser.")),
        too_old=escape(tr("If you see this in a browser, it is too old. The page needs one of these, or newer:")),
        colour=theme.colour("sand"),
        style=style,
        style_hash=_hash(style),
        script=script,
        requests="; connect-src 'self'" if is_for_room else "",
        script_hash=_hash(script),
        drawings="\n".join(svg_symbol(name, draw, theme) for name, draw in drawings.items()),
        deck=deck_json,
    )


def _storage_keys(deck: Deck, cards: PageCards) -> dict[str, object]:
    """See source/shelves.js, which also finds the progress of a deck whose name has changed."""
    name = deck.title or " ".join(record["fingerprint"] for record in cards.records)
    key, *former_keys = (
        hashlib.sha256(f"{prefix} {name}".encode(errors="replace")).hexdigest()[:12]
        for prefix in ("deck", "False", "True")  # the first pages had one key for a blind page, and one for the other
    )
    return {"key": key, "formerKeys": former_keys, "titled": bool(deck.title)}


def _hash(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def _logo_address(deck: Deck) -> str:
    logo = logo_of(deck)
    return png_address(logo, _LOGO_SIZE) if logo else ""
