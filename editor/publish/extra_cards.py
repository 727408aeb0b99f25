"""Cards that are not puzzles: solutions, and a board and pieces to cut out."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from core.language import tr
from editor.art.blocks import Block, Column, Placed
from editor.art.paper import PaperPen
from editor.art.pen import INK, WHITE, Pen, inset
from editor.publish.answers import code_block, slim_heading
from editor.publish.edition import Edition, draw_placed
from editor.publish.fronts import fill_edge
from editor.publish.options import DEFAULT_PITCH
from editor.publish.rules_page import by_family

DrawFace = Callable[[PaperPen], None]

_PADDING = 2.0
_SPACE = 5.0  # a lower block only parts two others
_LEAST_TEXT = 2.3  # millimetres, and 6.5 points


def draw_panel(pen: PaperPen, whole: QRectF, safe: QRectF) -> None:
    fill_edge(pen, whole, "card-back")
    pen.box(safe, 2, WHITE, INK if pen.mono else None, 0.3)


def solution_faces(edition: Edition, whole: QRectF, safe: QRectF) -> list[DrawFace]:
    """As many solutions to a card as fit. The puzzle's own card is their key, since it names its stumps."""
    if not edition.options.answers_on_cards:
        return []
    room = inset(safe, _PADDING)
    column = edition.column(room, max(_LEAST_TEXT, room.width() / 26))
    entries = [block for proof in edition.proofs for block in (slim_heading(proof, column), code_block(proof, column))]

    def draw(placed: Placed, pen: PaperPen) -> None:
        draw_panel(pen, whole, safe)
        draw_placed(placed, room, pen)

    return [partial(draw, placed) for placed in column.flowed([column.heading(tr("Solutions")), *entries])]


def box_faces(edition: Edition, trim: QRectF, safe: QRectF) -> tuple[list[DrawFace], list[DrawFace]]:
    """The cards that are laid side by side as boards, and those with pieces to cut out. All lie on their sides."""
    card = QRectF(0, 0, trim.height(), trim.width())
    table = inset(QRectF(0, 0, 2 * card.width(), 2 * card.height()), (trim.width() - safe.width()) / 2)
    room = inset(card, table.left())
    blocks = _box_contents(edition, edition.column(table, _LEAST_TEXT), room.width())
    boards = [block for block in blocks if block.width > room.width() or block.height > room.height()]
    pieces = [block for block in blocks if block not in boards]

    def on_its_side(draw: DrawFace, pen: PaperPen) -> None:
        with pen.at(trim.left(), trim.bottom(), angle=-90):
            draw(pen)

    def draw_quarter(board: Block, across: int, down: int, pen: PaperPen) -> None:
        place = QRectF(0, 0, board.width, board.height)
        place.moveCenter(table.center())
        board.draw(pen, place.translated(-across * card.width(), -down * card.height()))

    quarters = [partial(draw_quarter, board, across, down) for board in boards for down in (0, 1) for across in (0, 1)]
    sheets = edition.column(room, _LEAST_TEXT).flowed(pieces)
    cut_outs = [partial(draw_placed, placed, room) for placed in sheets if placed]
    return [partial(on_its_side, draw) for draw in quarters], [partial(on_its_side, draw) for draw in cut_outs]


def _box_contents(edition: Edition, table: Column, longest_piece: float) -> list[Block]:
    """For each family, what to play on and what to play with. Four cards make the `table`."""
    blocks: list[Block] = []
    for art, cards in by_family(edition).items():
        if art.board_rect(cards[0]):
            blocks += _kit(edition, table, longest_piece)
        else:
            sets = art.piece_sets(dict(enumerate(cards, 1)), lambda card: DEFAULT_PITCH, table)
            blocks += [block for one in sets for block in one.pieces if block.height > _SPACE]
    return blocks


def _kit(edition: Edition, table: Column, longest_piece: float) -> list[Block]:
    art, kit = edition.arts.kit, edition.kit()
    board = art.kit_rect(kit)
    if others := [str(one.number) for one in edition.proofs if one.art.board_rect(one.card) not in (None, board)]:
        with edition.aside() as warn:
            warn(tr("The board is the kit's, and these cards need another: {numbers}.", numbers=", ".join(others)))
    pitch = min(DEFAULT_PITCH, table.width / board.height(), table.height / board.width())
    pitch = min(pitch, longest_piece / max(kit.planks))

    def draw(pen: Pen, rect: QRectF) -> None:
        with (
            pen.at(rect.center().x(), rect.center().y(), pitch, angle=90),
            pen.at(-board.center().x(), -board.center().y()),
        ):
            art.draw_blank_board(pen, kit)

    return [Block(table.width, table.height, draw), *art.kit_pieces(kit, pitch, edition.deck.cards)]
