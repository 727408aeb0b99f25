"""What a page layout is given, and what it gives back. A page is drawn in millimetres from its top left corner."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from core.deck import Deck
from core.formats.kits import bundled_kit
from core.kit import Kit
from core.language import current_language, speaking, tr
from editor.art.blocks import Block, Column, Placed
from editor.art.credit import credit
from editor.art.family import Arts
from editor.art.look import Look
from editor.art.paper import PaperPen, Press
from editor.art.theme import Theme
from editor.publish.options import PrintOptions
from editor.publish.proofs import Proof
from editor.publish.sizes import Size

LEAST_POINTS = 6.0
"""Smaller text than this is too small to read."""


@dataclass(frozen=True)
class Edition:
    """A deck's cards with all that is needed to print them. A layout may note the numbers of cards `left_out`."""

    arts: Arts
    deck: Deck
    proofs: Sequence[Proof]
    options: PrintOptions
    paper: Size
    theme: Theme
    logo: QImage | None
    back_picture: QImage | None
    designers_language: str = field(default_factory=current_language)
    warnings: list[str] = field(default_factory=list)
    left_out: set[int] = field(default_factory=set)

    @contextmanager
    def aside(self) -> Iterator[Callable[[str], None]]:
        """For errors and warnings, which are not in the language of the pages. Gives the function that warns."""
        with speaking(self.designers_language):
            yield self.warnings.append

    @property
    def language(self) -> str:
        return self.options.language or self.deck.language

    def kit(self) -> Kit:
        if self.deck.kit is None:
            with self.aside() as warn:
                warn(tr("The deck has no kit, so this is the Classic board."))
        return self.deck.kit or bundled_kit("classic")

    def file_number(self, proof: Proof) -> str:
        """With zeros in front, so that files sort as the cards do."""
        return str(proof.number).zfill(max(2, len(str(len(self.deck.cards)))))

    @property
    def title(self) -> str:
        return self.deck.readers_title

    @property
    def small_print(self) -> list[str]:
        """Our notice and the deck's copyright line, as far as the designer wants them."""
        theme = self.deck.theme
        return [line for line in ("" if theme.no_notice else credit(), theme.copyright) if line]

    @property
    def look(self) -> Look:
        return Look(self.options.hiker, printed=True)

    @property
    def sheet(self) -> QRectF:
        return QRectF(0, 0, *self.paper)

    def column(self, room: QRectF, text: float) -> Column:
        return Column(room.width(), room.height(), text, self.theme)


@dataclass(frozen=True)
class Page:
    """As an image, a page has `name` at the end of its file's name, or else its number."""

    draw: Callable[[PaperPen], None]
    name: str = ""


BLANK = Page(lambda pen: None)


@dataclass(frozen=True)
class Printout:
    """One PDF, whose file's name ends in `name`. Its `size` includes the `bleed`, if it is to be trimmed.

    If it is `two_sided`, every other page is the reverse of the one before, flipped on the long edge.
    One for a book's `press` is drawn to that press's rules.
    """

    pages: Sequence[Page]
    size: Size
    name: str = ""
    bleed: float | None = None
    two_sided: bool = False
    least_points: float = LEAST_POINTS
    press: Press | None = None


def draw_placed(placed: Placed, room: QRectF, pen: PaperPen) -> None:
    for block, rect in placed:
        with pen.about(block.card):
            block.draw(pen, rect.translated(room.topLeft()))


def pages_of(column: Column, room: QRectF, blocks: Iterable[Block], gap: float = 0.0) -> list[Page]:
    return [Page(partial(draw_placed, placed, room)) for placed in column.flowed(blocks, gap)]
