"""Marks over a plank board. Each has a shape or sign of its own, so that none relies on colour."""

from collections.abc import Iterable

from core.card import Point
from core.planks.board import Board, Plank
from core.planks.card import PlankCard
from editor.art.marks import ADDED, CAUTION, FAULT, GLOW, chip, ring
from editor.art.pen import INK, WHITE, XY, Pen
from editor.art.wood import plank_rect
from editor.planks.art.board import pose_of


def frame(
    pen: Pen, board: Board, plank: Plank, colour: str = GLOW, dashed: bool = False, fill: str | None = None
) -> None:
    pose = pose_of(board, plank)
    with pen.at(pose.x, pose.y, angle=pose.angle):
        rect = plank_rect(board.length(plank), 0.03)
        pen.box(rect, 0.08, fill, "glow-edge" if colour == GLOW else WHITE, 0.07)
        pen.box(rect, 0.08, None, colour, 0.04, dashed)


def free_place(pen: Pen, board: Board, plank: Plank) -> None:
    frame(pen, board, plank, dashed=True, fill="free-place")


def corner(at: XY) -> XY:
    return at[0] + 0.3, at[1] - 0.3


def above(at: XY) -> XY:
    return at[0], at[1] - 0.38


def below(at: XY) -> XY:
    return at[0], at[1] + 0.38


def middle(board: Board, plank: Plank) -> XY:
    pose = pose_of(board, plank)
    return pose.x, pose.y


def first_gap(board: Board, plank: Plank) -> XY:
    """A spot on a plank that is over no hole, and on no plank that crosses it."""
    next_hole = (*board.under(plank), plank[1])[0]
    return middle(board, (plank[0], next_hole))


def pin(pen: Pen, at: XY) -> None:
    with pen.at(*at, angle=25):
        pen.line(0, 0, 0, -0.17, INK, 0.028)
        pen.disc(0, -0.21, 0.085, "pin", WHITE, 0.02)


def water(pen: Pen, at: XY) -> None:
    pen.disc(*at, 0.24, "water-mark", WHITE, 0.025)
    for dy in (-0.06, 0.07):
        with pen.at(at[0], at[1] + dy):
            pen.shape("M -0.14 0 Q -0.07 -0.08 0 0 Q 0.07 0.08 0.14 0", None, WHITE, 0.03)


def decoy_sign(pen: Pen, at: XY) -> None:
    pen.disc(*at, 0.125, CAUTION, WHITE, 0.018)
    pen.label(*at, "?", 0.19, WHITE)


def draw_faults(pen: Pen, board: Board, holes: Iterable[Point]) -> None:
    for at in map(board.centre, holes):
        ring(pen, at, FAULT)
        chip(pen, corner(at), "!", FAULT)


def draw_decoys(pen: Pen, card: PlankCard) -> None:
    for x, y in map(card.board.centre, card.decoys & card.stumps):
        decoy_sign(pen, (x - 0.24, y + 0.22))


def draw_water_marks(pen: Pen, card: PlankCard) -> None:
    """Before the planks, which may lie over them."""
    for hole in card.pins.water:
        water(pen, card.board.centre(hole))


def draw_pins(pen: Pen, card: PlankCard) -> None:
    board = card.board
    for x, y in map(board.centre, card.pins.stumps):
        pin(pen, (x + 0.21, y + 0.2))
    for plank in card.pins.planks:
        pin(pen, middle(board, plank))
    for figure, hole in card.figures().items():
        if figure in card.pins.figures:
            x, y = board.centre(hole)
            pin(pen, (x - 0.3, y - 0.36))


def draw_difference(pen: Pen, before: PlankCard, after: PlankCard) -> None:
    """Over `after`: what is new has a plus, and what has gone a minus."""
    board = after.board
    for plank in set(before.planks) - set(after.planks):
        frame(pen, board, plank, FAULT, dashed=True)
    for plank in set(after.planks) - set(before.planks):
        chip(pen, middle(board, plank), "+", ADDED)
    new = (after.stumps - before.stumps) | (after.rocks - before.rocks)
    for at in map(board.centre, (before.stumps | before.rocks) - (after.stumps | after.rocks)):
        ring(pen, at, FAULT, dashed=True, radius=0.3)
        chip(pen, at, "−", FAULT)
    for at in map(board.centre, new):
        pen.disc(*at, 0.31, None, ADDED, 0.045)
        chip(pen, corner(at), "+", ADDED)
    for stump in (before.hollow ^ after.hollow) & before.stumps & after.stumps:
        ring(pen, board.centre(stump), ADDED, dashed=True)
    for figure, hole in after.figures().items():
        if before.figures().get(figure) != hole:
            ring(pen, board.centre(hole), ADDED)
