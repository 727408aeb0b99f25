"""What is printed on a plank card."""

from PySide6.QtCore import QRectF

from core.planks.card import PlankCard
from core.planks.labels import labels_of
from editor.art.family import Face
from editor.art.look import Look
from editor.art.pen import INK, WHITE, Pen, fitted, unscaled
from editor.planks.art.board import board_rect, draw_board


def number_on_top(card: PlankCard) -> bool:
    """The number goes on the hiker's shore."""
    return card.start is not None and card.start[1] < (card.height - 1) / 2


def draw_front(card: PlankCard, pen: Pen, face: Face) -> None:
    assert face.pitch is not None
    corner = face.room.center() - board_rect(card).center() * face.pitch
    placing = corner.x(), corner.y(), face.pitch
    with pen.at(*placing):
        draw_board(pen, card, Look(face.hiker, printed=True), unscaled(face.whole, *placing), face.seed)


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
    return min(80.0, max(34.0, 5.0 * max(card.width, card.height)))


def draw_label_grid(card: PlankCard, pen: Pen, rect: QRectF) -> None:
    """Every hole's name, with the stumps ringed and the planks where they start."""
    labels, board = labels_of(card), QRectF(-0.55, -0.55, card.width + 0.1, card.height + 0.1)
    with pen.at(*fitted(board, rect)):
        pen.box(board, 0.25, "pale-sand", "sand-edge", 0.02)
        if card.height > 2:
            pen.box(QRectF(board.left(), 0.5, board.width(), card.height - 2), 0, "pale-water", "sand-edge", 0.02)
        for a, b in card.planks:
            if card.holds(a) and card.holds(b):
                pen.line(*a, *b, "light-wood", 0.05 if pen.mono else 0.2)
        for hole in card.holes():
            if hole in card.stumps:
                hollow = hole in card.hollow
                pen.disc(*hole, 0.38, WHITE, "hollow-bark", 0.11 if hollow else 0.03)
            pen.text(
                QRectF(hole[0] - 0.35, hole[1] - 0.35, 0.7, 0.7),
                labels.hole(hole),
                0.46 if labels.single else 0.32,
                INK if hole in card.stumps else "faint-ink",
                bold=hole in card.stumps,
            )
