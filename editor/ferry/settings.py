"""A ferry card's part of the side panel: its story, and how the river is crossed."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.ferry.card import MAY_STOP, MUST_STOP, FerryCard
from core.ferry.sentences import boat_sentences
from core.language import tr, tr_as
from core.limits import MAX_TRAVELLERS
from editor.art.pen import Pen
from editor.ferry.art.conflict_diagram import ROW_HEIGHT, draw_conflicts, drawn_conflicts
from editor.ferry.travellers import HEAVIEST
from editor.studio.characters import DeckCharacters
from editor.studio.document import Document
from editor.widgets import DecimalField, NotesField, choice, choose, column, form, number, plain_label


class _Diagram(QWidget):
    card = FerryCard()

    def __init__(self, characters: DeckCharacters) -> None:
        super().__init__()
        self._characters = characters
        characters.changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            pen = Pen(painter, theme=self._characters.theme)
            draw_conflicts(pen, self.card, QRectF(self.rect()), self.palette().text().color().name())


class FerrySettings(QWidget):
    def __init__(self, document: Document, characters: DeckCharacters) -> None:
        super().__init__()
        self._document = document
        self.story = NotesField(lines=4)
        self.story.setPlaceholderText(tr("A line or two for the player, printed on the card"))
        self.way = choice([(tr("A boat"), False), (tr("A bridge, against the clock"), True)])
        self.seats = number(1, MAX_TRAVELLERS)
        self.load_limit = DecimalField(0, HEAVIEST, empty_means=tr_as("load limit", "None"))
        self.island = choice(
            [
                (tr_as("island", "None"), None),
                (tr("A trip may stop there"), MAY_STOP),
                (tr("Every trip stops there"), MUST_STOP),
            ]
        )
        self._seats_label = plain_label(wrap=False)
        self._words, self._diagram = plain_label(role="quiet"), _Diagram(characters)
        self._diagram_heading = plain_label(tr("Conflicts, and who guards them"), "heading")
        fields = form((tr("Story"), self.story), (tr("Crossed by"), self.way))
        fields.addRow(self._seats_label, self.seats)
        fields.addRow(tr("Load limit"), self.load_limit)
        fields.addRow(tr("Island"), self.island)
        heading = plain_label(tr("The river"), "heading")
        self.setLayout(column(heading, fields, self._words, self._diagram_heading, self._diagram))
        self.story.textChanged.connect(lambda: self._edit(tr("Change Story"), "story", story=self.story.text()))
        self.way.activated.connect(self._change_way)
        self.seats.valueChanged.connect(lambda seats: self._edit(tr("Change Seats"), capacity=seats))
        self.load_limit.valueChanged.connect(lambda load: self._edit(tr("Change Load Limit"), load_limit=load))
        self.island.activated.connect(lambda: self._edit(tr("Change Island"), island=self.island.currentData()))

    def show_card(self, card: FerryCard) -> None:
        self.story.show_text(card.story)
        choose(self.way, card.timed)
        self._seats_label.setText(tr("At a time") if card.timed else tr("Seats"))
        self.seats.show_value(card.capacity)
        self.load_limit.show_value(card.load_limit)
        choose(self.island, card.island)
        self._words.setText(" ".join(boat_sentences(card)))
        self._diagram.card = card
        self._diagram.setFixedHeight(ROW_HEIGHT * len(drawn_conflicts(card)))
        for widget in (self._diagram, self._diagram_heading):
            widget.setVisible(bool(drawn_conflicts(card)))
        self._diagram.update()

    def _change_way(self) -> None:
        card, timed = self._document.card, self.way.currentData()
        if isinstance(card, FerryCard) and timed != card.timed:
            travellers = tuple(replace(one, time=1 if timed else None) for one in card.travellers)
            self._edit(tr("Change to a Bridge") if timed else tr("Change to a Boat"), travellers=travellers)
            choose(self.way, timed and bool(travellers))

    def _edit(self, undo_text: str, gesture: str | None = None, **changes: Any) -> None:
        if isinstance(card := self._document.card, FerryCard):
            self._document.edit_card(undo_text, replace(card, **changes), gesture)
