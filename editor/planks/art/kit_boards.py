"""A kit's empty board, as a picture and as a template for drilling. One unit is the distance between holes."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from core.card import Card
from core.kit import Kit
from core.language import number_text, tr, tr_count
from editor.art import creatures
from editor.art.blocks import Block, cut_out
from editor.art.look import HIKERS
from editor.art.pen import INK, WHITE, Pen
from editor.art.wood import draw_stump
from editor.planks.art.board import board_rect
from editor.planks.art.lagoon import draw_lagoon
from editor.planks.art.pieces import figure_piece, plank_piece, rocks_needed
from editor.planks.art.rocks import draw_rock


def kit_rect(kit: Kit) -> QRectF:
    return board_rect(kit.board)


def draw_blank_board(pen: Pen, kit: Kit) -> None:
    board, rect = kit.board, kit_rect(kit)
    with pen.clipped(rect, 0.2):
        draw_lagoon(pen, board, rect)
    pen.box(rect, 0.2, None, "sand-edge", 0.012)
    for hole in board.drilled:
        x, y = board.centre(hole)
        pen.disc(x, y, 0.2, "label", INK, 0.01)
        with pen.themed(pen.theme.for_code):
            pen.label(x, y, board.names[hole], 0.2)


def draw_drilling_template(pen: Pen, kit: Kit, pitch: float) -> None:
    board, hairline = kit.board, 0.15 / pitch
    pen.box(kit_rect(kit), 0, None, "black", hairline, dashed=True)
    for hole in board.drilled:
        x, y = board.centre(hole)
        pen.disc(x, y, 0.12, WHITE, "black", hairline)
        pen.line(x - 0.25, y, x + 0.25, y, "black", hairline)
        pen.line(x, y - 0.25, x, y + 0.25, "black", hairline)
        with pen.themed(pen.theme.for_code):
            pen.label(x - 0.28, y + 0.28, board.names[hole], 0.15)


def workshop_notes(kit: Kit, pitch: float, cards: Sequence[Card] = ()) -> list[str]:
    """What to saw and drill."""
    size = kit_rect(kit).size() * pitch
    notes = [
        tr(
            "Cut a board of {width} by {height} mm, tape the template to it, and drill at each cross.",
            width=round(size.width()),
            height=round(size.height()),
        ),
        tr_count(
            "Make {count} stump (hollow ones among them: {hollow}).",
            "Make {count} stumps (hollow ones among them: {hollow}).",
            kit.stumps,
            hollow=kit.hollow,
        ),
    ]
    for length, count in sorted(Counter(kit.planks).items()):
        notes.append(
            tr_count(
                "Make {count} plank that spans {span} mm, from the middle of one stump to the middle of another.",
                "Make {count} planks that span {span} mm, from the middle of one stump to the middle of another.",
                count,
                span=number_text(round(length * pitch, 1)),
            )
        )
    if rocks := rocks_needed(cards):
        notes.append(
            tr_count(
                "Make {count} rock that fits a hole, and stands higher than a plank lies.",
                "Make {count} rocks that fit a hole, and stand higher than a plank lies.",
                rocks,
            )
        )
    return notes


def kit_pieces(kit: Kit, pitch: float, cards: Sequence[Card] = ()) -> list[Block]:
    """Everything in the box, to cut out. A kit counts no rocks, so there are as many as the `cards` need."""

    def piece(draw_piece: Callable[[Pen, float, float], None], width: float = 0.8) -> Block:
        def draw(pen: Pen, x: float, y: float) -> None:
            with pen.at(x, y, pitch):
                draw_piece(pen, 0, 0)

        return cut_out(width * pitch, 0.8 * pitch, draw)

    # A card may use every stump as a solid one, so the hollow ones come on top.
    stumps = [piece(draw_stump)] * kit.stumps + [piece(partial(draw_stump, hollow=True))] * kit.hollow
    rocks = [piece(draw_rock, 0.92)] * rocks_needed(cards)
    sprites = [*HIKERS.values(), creatures.CAT, creatures.HOUSE] if kit.hollow else HIKERS.values()
    planks = [plank_piece(length, pitch) for length in sorted(kit.planks, reverse=True)]
    return [*stumps, *rocks, *(figure_piece(sprite, pitch) for sprite in sprites), *planks]
