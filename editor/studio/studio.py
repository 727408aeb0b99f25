"""What the parts of one window share, and what a family must give it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Signal

from core.card import Card
from core.deck import Deck
from core.kit import Kit
from editor.art.family import Arts
from editor.background.readiness import Readiness
from editor.background.waits import Waits
from editor.studio.characters import DeckCharacters
from editor.studio.commands import Commands
from editor.studio.difficulties import Difficulties
from editor.studio.document import Document
from editor.studio.family.designer import Designer
from editor.studio.family.parts import AssistantTab, Kind, Starter
from editor.studio.family.play_table import PlayTable
from editor.studio.family.playtest import Playtest
from editor.studio.family.wishes import Wishes
from editor.studio.preferences import Preferences
from editor.studio.verdicts import DeckResults, LiveVerdict


@dataclass(frozen=True, eq=False)
class EditorFamily:
    """`assistant_tabs` is given the family's own designer, and `wishes` the two parts of Generate's form."""

    kinds: Mapping[str, Kind]
    blank_card: Callable[[str, Kit | None], Card]
    starters: tuple[Starter, ...]
    designer: Callable[["Studio"], Designer]
    table: Callable[["Studio", Playtest], PlayTable]
    assistant_tabs: Callable[["Studio", Any], list[AssistantTab]]
    wishes: type[Wishes]


class Studio(QObject):
    """Code outside a family's folder asks `family_of` and `arts` instead of testing a card's kind."""

    said = Signal(str)  # for the status bar
    try_wanted = Signal(object, int)  # a gallery, and which of its cards to enlarge and play

    def __init__(
        self,
        deck: Deck,
        families: Sequence[EditorFamily],
        arts: Arts,
        preferences: Preferences,
        readiness: Readiness,
        parent: QObject,
        solves_all: bool = True,
    ) -> None:
        super().__init__(parent)
        self.families, self.arts = families, arts
        self._family_by_kind = {kind: family for family in families for kind in family.kinds}
        self.kinds = {kind: family.kinds[kind] for kind, family in self._family_by_kind.items()}
        self.preferences, self.readiness = preferences, readiness
        self.commands = Commands(preferences, self)
        self.document = Document(deck, self)
        self.characters = DeckCharacters(self.document)
        self.characters.said.connect(self.said)
        self.waits = Waits(self)
        self.waits.said.connect(self.said)
        self.live = LiveVerdict(self.document, readiness, self.waits)
        self.results = DeckResults(self.document, readiness, self.waits, solves_all)
        self.difficulties = Difficulties(readiness, self)

    def family_of(self, card: Card) -> EditorFamily:
        return self._family_by_kind[card.kind]

    def blank_card(self, kind: str, kit: Kit | None) -> Card:
        return self._family_by_kind[kind].blank_card(kind, kit)

    def say(self, text: str) -> None:
        self.said.emit(text)
