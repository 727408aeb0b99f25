"""The pages around the cards: the rules before them, and pieces and a booklet of solutions after them."""

from collections.abc import Callable, Sequence
from itertools import count

from PySide6.QtCore import QRectF

from core.card import Card
from core.language import tr
from editor.art.blocks import Block, Column
from editor.art.pen import inset
from editor.publish.answers import code_entry
from editor.publish.edition import BLANK, Edition, Page, pages_of
from editor.publish.fronts import fitted_pitch
from editor.publish.rules_page import by_family, rules_pages

PAGE_MARGIN = 15.0
ENTRY_TEXT, ENTRY_GAP = 3.2, 5.0


def with_extras(edition: Edition, cards: Sequence[Page], card_rect: QRectF, two_sided: bool) -> list[Page]:
    """The cards, and the extra pages that the options ask for. Rules and pieces get blank backs."""
    options, room = edition.options, inset(edition.sheet, PAGE_MARGIN)
    column = edition.column(room, ENTRY_TEXT)

    def one_sided(pages: list[Page]) -> list[Page]:
        return [side for page in pages for side in (page, BLANK)] if two_sided else pages

    def pitch_of(card: Card) -> float:
        return options.pitch or fitted_pitch(edition.arts.of(card).board_rect(card) or card_rect, card_rect)

    pages = [*one_sided(rules_pages(edition, room) if options.rules else []), *cards]
    if options.pieces:
        pages += one_sided(pages_of(column, room, _piece_blocks(edition, column, pitch_of)))
    return pages + booklet_pages(edition)


def booklet_pages(edition: Edition) -> list[Page]:
    """The booklet of solutions. It is empty unless the options ask for it."""
    if edition.options.solutions != "booklet":
        return []
    room = inset(edition.sheet, PAGE_MARGIN)
    column = edition.column(room, ENTRY_TEXT)
    entries = [code_entry(proof, column, ENTRY_GAP) for proof in edition.proofs]
    return pages_of(column, room, [column.heading(tr("Solutions"), 1.4), *entries], ENTRY_GAP)


def warn_of_long_pieces(edition: Edition, column: Column, pieces: Sequence[Block]) -> None:
    if any(piece.width > column.width for piece in pieces):
        with edition.aside() as warn:
            warn(tr("Some of the pieces are longer than the paper is wide."))


def _piece_blocks(edition: Edition, column: Column, pitch_of: Callable[[Card], float]) -> list[Block]:
    sets = []
    for art in by_family(edition):
        cards = {proof.number: proof.card for proof in edition.proofs if proof.art is art}
        sets += art.piece_sets(cards, pitch_of, column)
    warn_of_long_pieces(edition, column, [piece for one in sets for piece in one.pieces])
    if len(sets) == 1 and sets[0].repeatable and sets[0].pieces:
        return _sets_that_fit(column, column.heading(sets[0].heading), sets[0].pieces)
    return [block for one in sets for block in (column.heading(one.heading), *one.pieces, column.space(4))]


def _sets_that_fit(column: Column, heading: Block, one_set: list[Block]) -> list[Block]:
    def with_sets(sets: int) -> list[Block]:
        return [heading, *sorted(one_set * sets, key=lambda block: (block.height, -block.width))]

    return with_sets(next(sets for sets in count(1) if len(column.flowed(with_sets(sets + 1))) > 1))
