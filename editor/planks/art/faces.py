"""What is printed on a plank card."""

from PySide6.QtCore import QRectF

from core.planks.card import PlankCard
from core.planks.labels import labels_of
from editor.art.family import Face
from editor.art.pen import INK, WHITE, Pen, fitted, unscaled
from editor.art.wood import wood_of
from editor.planks.art.board import board_rect, cells_size, draw_board
from editor.planks.art.steps import diagram_rect, draw_diagram_ground, draw_diagram_rocks


def number_on_top(card: PlankCard) -> bool:
    """The number goes on the hiker's shore."""
    return card.start is not None and card.board.centre(card.start)[1] < card.board.extent[1] / 2


def draw_front(card: PlankCard, pen: Pen, face: Face) -> None:
    assert face.pitch is not None
    corner = face.room.center() - board_rect(card.board).center() * face.pitch
    placing = corner.x(), corner.y(), face.pitch
    with pen.at(*placing):
        draw_board(pen, card, face.look, unscaled(face.whole, *placing), face.seed)


def draw_back_key(card: PlankCard, pen: Pen, room: QRectF, unit: float, moves: int) -> tuple[QRectF, float]:
    if moves <= 20:
        share = 0.62
    elif moves <= 60:
        share = 0.52
    else:
        share = 0.42
    draw_label_grid(card, pen, QRectF(room.left(), room.top(), room.width(), room.height() * share))
    return room.adjusted(0, room.height() * share + 4 * unit, 0, 0), 4.8 * unit


def key_side(card: PlankCard) -> float:
    return min(80.0, max(34.0, (5.0 if labels_of(card).single else 5.7) * max(cells_size(card.board))))


def draw_label_grid(card: PlankCard, pen: Pen, rect: QRectF) -> None:
    """Every hole's name, with the stumps ringed and the planks where they start."""
    labels, board = labels_of(card), card.board
    covered = {hole for plank in card.planks for hole in board.under(plank)}
    with pen.at(*fitted(diagram_rect(board), rect)):
        draw_diagram_ground(pen, board)
        for plank in card.planks:
            if all(map(card.holds, plank)):
                wood = wood_of(max(1, board.length(plank)))
                pen.line(*board.centre(plank[0]), *board.centre(plank[1]), wood, 0.05 if pen.mono else 0.2)
        draw_diagram_rocks(pen, card)
        for hole in board.drilled:
            is_stump, (x, y) = hole in card.stumps, board.centre(hole)
            if hole in card.rocks or (hole in covered and not is_stump):
                continue
            if is_stump:
                pen.disc(x, y, 0.38, WHITE, "hollow-bark", 0.11 if hole in card.hollow else 0.03)
            cell, size = QRectF(x - 0.45, y - 0.45, 0.9, 0.9), 0.46 if labels.single else 0.32
            with pen.themed(pen.theme.for_code):
                pen.text(cell, labels.hole(hole), size, INK if is_stump else "faint-ink", bold=is_stump)
