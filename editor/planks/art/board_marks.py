"""Marks over a plank board. Each has a shape or sign of its own, so that none relies on colour."""

from core.planks.card import Plank, PlankCard, plank_length
from editor.art.marks import ADDED, CAUTION, FAULT, GLOW, chip, ring
from editor.art.pen import INK, WHITE, XY, Pen
from editor.art.wood import plank_rect
from editor.planks.art.board import pose_of


def frame(pen: Pen, plank: Plank, colour: str = GLOW, dashed: bool = False, fill: str | None = None) -> None:
    pose = pose_of(plank)
    with pen.at(pose.x, pose.y, angle=pose.angle):
        rect = plank_rect(plank_length(plank), 0.03)
        pen.box(rect, 0.08, fill, "glow-edge" if colour == GLOW else WHITE, 0.07)
        pen.box(rect, 0.08, None, colour, 0.04, dashed)


def free_place(pen: Pen, plank: Plank) -> None:
    frame(pen, plank, dashed=True, fill="free-place")


def corner(hole: XY) -> XY:
    return hole[0] + 0.3, hole[1] - 0.3


def above(hole: XY) -> XY:
    return hole[0], hole[1] - 0.38


def below(hole: XY) -> XY:
    return hole[0], hole[1] + 0.38


def middle(plank: Plank) -> XY:
    pose = pose_of(plank)
    return pose.x, pose.y


def first_gap(plank: Plank) -> XY:
    """A spot on a plank that is over no hole, and on no plank that crosses it."""
    (ax, ay), (bx, _) = plank
    return (ax + 0.5, ay) if bx > ax else (ax, ay + 0.5)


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


def draw_decoys(pen: Pen, card: PlankCard) -> None:
    for x, y in card.decoys & card.stumps:
        decoy_sign(pen, (x - 0.24, y + 0.22))


def draw_water_marks(pen: Pen, card: PlankCard) -> None:
    """Before the planks, which may lie over them."""
    for hole in card.pins.water:
        water(pen, hole)


def draw_pins(pen: Pen, card: PlankCard) -> None:
    for x, y in card.pins.stumps:
        pin(pen, (x + 0.21, y + 0.2))
    for plank in card.pins.planks:
        pin(pen, middle(plank))
    for figure, (x, y) in card.figures().items():
        if figure in card.pins.figures:
            pin(pen, (x - 0.3, y - 0.36))


def draw_difference(pen: Pen, before: PlankCard, after: PlankCard) -> None:
    """Over `after`: what is new has a plus, and what has gone a minus."""
    for plank in set(before.planks) - set(after.planks):
        frame(pen, plank, FAULT, dashed=True)
    for plank in set(after.planks) - set(before.planks):
        chip(pen, middle(plank), "+", ADDED)
    for stump in before.stumps - after.stumps:
        ring(pen, stump, FAULT, dashed=True, radius=0.3)
        chip(pen, stump, "−", FAULT)
    for stump in after.stumps - before.stumps:
        pen.disc(*stump, 0.31, None, ADDED, 0.045)
        chip(pen, corner(stump), "+", ADDED)
    for stump in (before.hollow ^ after.hollow) & before.stumps & after.stumps:
        ring(pen, stump, ADDED, dashed=True)
