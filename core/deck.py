"""A deck: the contents of one file."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from core.card import Card
from core.kit import Kit
from core.language import languages, retranslated, tr, translatable
from core.theme import DeckTheme

if TYPE_CHECKING:
    from core.formats.source import Source


_OUR_TITLES = (
    translatable("Junior deck"),
    translatable("Hex deck"),
    translatable("Classic deck"),
    translatable("Ferry puzzles"),
)


@dataclass(frozen=True)
class Deck:
    """Without a kit, plank cards are graded by the classic bands and may use any pieces.

    `wanted` is how many cards the deck should have when it is finished. With a `language`, such as "de", it
    is printed and shared in that language. With `own_order`, the cards stand as the designer wants them, and
    checking gives no advice on their order.
    """

    cards: tuple[Card, ...] = ()
    title: str = ""
    kit: Kit | None = None
    author: str = ""
    notes: str = ""
    source: "Source | None" = field(default=None, compare=False, repr=False)
    wanted: int | None = None
    language: str = ""
    theme: DeckTheme = field(default_factory=DeckTheme)
    own_order: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(self.cards))

    @property
    def readers_title(self) -> str:
        """Never empty. A title of ours is in the reader's language."""
        if not self.title:
            return tr("River crossings")
        ours = (retranslated(self.title, _OUR_TITLES, source) for source in languages())
        return next(filter(None, ours), self.title)
