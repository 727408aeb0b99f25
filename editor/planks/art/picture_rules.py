"""The plank rules as pictures. One unit is the distance between holes, and a row of stumps lies along y = 0."""

import functools
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from core.language import tr
from core.planks.card import PlankCard
from editor.art import creatures
from editor.art.arrows import draw_arrow
from editor.art.look import HIKERS, Look
from editor.art.pen import INK, WHITE, XY, Pen, between
from editor.art.picture_rules import PictureRule, Sample
from editor.art.sprite import Sprite, draw_sprite
from editor.planks.art.rocks import draw_rock

Stretch = tuple[XY, XY]
_DOTS_TO_A_STEP = 8


def draw_guides(pen: Pen, steps: Iterable[Stretch]) -> None:
    """The lines from hole to hole. They are dotted, so that a pencil's line stands out."""
    pen.shape(_dots_along(tuple(steps)), None, INK, 0.036)


@functools.lru_cache(maxsize=8)
def _dots_along(steps: tuple[Stretch, ...]) -> QPainterPath:
    """Lines so short that only their round ends show."""
    dots = QPainterPath()
    for (start, end), dot in product(steps, range(_DOTS_TO_A_STEP + 1)):
        x, y = between(start, end, dot / _DOTS_TO_A_STEP)
        dots.moveTo(x, y)
        dots.lineTo(x + 0.002, y)
    return dots


def draw_plain_stump(pen: Pen, at: XY, hollow: bool) -> None:
    pen.disc(*at, 0.27, WHITE, INK, 0.14 if hollow else 0.035)


def draw_bar(pen: Pen, start: XY, end: XY, gone: bool = False) -> None:
    """A plank as a child can draw it. Two that meet on a stump don't touch."""
    half = math.dist(start, end) / 2 - 0.12
    with pen.at(*between(start, end), angle=math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))):
        pen.box(QRectF(-half, -0.085, 2 * half, 0.17), 0.04, WHITE if gone else "black", INK, 0.02, dashed=gone)


@dataclass(frozen=True, kw_only=True)
class _Scene:
    """`figure` stands on the first stump. Arrows are `walks`, or `hops` through the air."""

    stumps: Sequence[XY]
    hollow: Sequence[XY] = ()
    lines: Sequence[Stretch] = ()
    planks: Sequence[Stretch] = ()
    figure: Sprite = ()
    walks: Sequence[Stretch] = ()
    hops: Sequence[Stretch] = ()

    def sample(self, allowed: bool) -> Sample:
        points = [*self.stumps, *(end for stretch in (*self.planks, *self.lines) for end in stretch)]
        across, down = [x for x, _ in points], [y for _, y in points]
        bounds = QRectF(min(across), min(down), max(across) - min(across), max(down) - min(down))
        return Sample(allowed, bounds.adjusted(-0.4, -1.0 if self.figure else -0.4, 0.4, 0.4), self._draw)

    def _draw(self, pen: Pen) -> None:
        draw_guides(pen, self.lines)
        for stump in self.stumps:
            draw_plain_stump(pen, stump, stump in self.hollow)
        for plank in self.planks:
            draw_bar(pen, *plank)
        if self.figure:
            x, y = self.stumps[0]
            draw_sprite(pen, self.figure, x, y - 0.45, 1.05)
        for walk in self.walks:
            draw_arrow(pen, walk, 0.06)
        for hop in self.hops:
            draw_arrow(pen, hop, 0.06, bend=-0.35)


def _row(*places: float) -> list[XY]:
    return [(x, 0) for x in places]


def _along(start: float, end: float, y: float = 0) -> Stretch:
    return (start, y), (end, y)


def picture_rules(card: PlankCard, look: Look) -> list[PictureRule]:
    hiker = HIKERS[look.hiker]
    rules = [_walking(tr("Walk only on planks."), hiker), _lifting(hiker), _laying(hiker)]
    rules += [_fitting(), _on_the_lines(card), _nothing_between(card)]
    if card.is_rescue:
        rules += [_walking(tr("The cat walks only on planks."), creatures.CAT), _resting(card)]
    if card.rocks:
        rules.append(_rock())
    if card.friend_moves:
        rules.append(_friend_helps(HIKERS[look.friend]))
    return rules


def _walking(words: str, figure: Sprite) -> PictureRule:
    walk = _Scene(stumps=_row(0, 2), planks=[_along(0, 2)], figure=figure, walks=[_along(0.6, 1.9, -0.5)])
    jump = _Scene(stumps=_row(0, 2), figure=figure, hops=[_along(0.5, 1.9, -0.4)])
    return PictureRule(words, [walk.sample(True), jump.sample(False)])


def _lifting(figure: Sprite) -> PictureRule:
    upwards = [((1.5, -0.25), (1.5, -0.95))]
    near = _Scene(stumps=_row(0, 1, 2), planks=[_along(0, 1), _along(1, 2)], figure=figure, walks=upwards)
    far = _Scene(stumps=_row(0, 1, 2), planks=[_along(1, 2)], figure=figure, walks=upwards)
    return PictureRule(tr("Take 1 plank that you can walk to."), [near.sample(True), far.sample(False)])


def _laying(figure: Sprite) -> PictureRule:
    downwards = [((1.5, -0.95), (1.5, -0.25))]
    near = _Scene(stumps=_row(1, 0, 2), planks=[_along(1, 2)], figure=figure, walks=[((1.7, -0.95), (1.7, -0.25))])
    far = _Scene(stumps=_row(0, 1, 2), planks=[_along(1, 2)], figure=figure, walks=downwards)
    return PictureRule(tr("Carry it. Lay it where you stand."), [near.sample(True), far.sample(False)])


def _fitting() -> PictureRule:
    exact = _Scene(stumps=_row(0, 1), planks=[_along(0, 1)])
    short = _Scene(stumps=_row(0, 1.5), planks=[_along(0, 1)])
    long = _Scene(stumps=_row(0, 1), planks=[_along(0, 1.9)])
    return PictureRule(tr("It must fit exactly."), [exact.sample(True), short.sample(False), long.sample(False)])


def _on_the_lines(card: PlankCard) -> PictureRule:
    """One cell of the card's own grid, with a plank along its side and another across it."""
    right, up = (1.0, 0.0), _direction(card)
    corner = (right[0] + up[0], up[1])
    corners = [(0.0, 0.0), right, corner, up]
    lines = list(zip(corners, [*corners[1:], corners[0]], strict=True))
    if card.board.axes > 2:
        lines.append((right, up))
    along = _Scene(stumps=[corners[0], up], lines=lines, planks=[(corners[0], up)])
    across = _Scene(stumps=[corners[0], corner], lines=lines, planks=[(corners[0], corner)])
    return PictureRule(tr("Only along the dots."), [along.sample(True), across.sample(False)])


def _direction(card: PlankCard) -> XY:
    """One step towards the far shore."""
    angle = math.pi / card.board.axes
    return math.cos(angle), -math.sin(angle)


def _nothing_between(card: PlankCard) -> PictureRule:
    x, y = _direction(card)
    across = (0.8 - 0.7 * x, -0.7 * y), (0.8 + 0.7 * x, 0.7 * y)
    over_stump = _Scene(stumps=_row(0, 0.8, 1.6), planks=[_along(0, 1.6)])
    over_plank = _Scene(stumps=[*_row(0, 1.6), *across], planks=[_along(0, 1.6), across])
    return PictureRule(tr("Not over a stump or a plank."), [over_stump.sample(False), over_plank.sample(False)])


def _rock() -> PictureRule:
    over = _Scene(stumps=_row(0, 2), planks=[_along(0, 2)]).sample(False)

    def with_rock(pen: Pen) -> None:
        draw_rock(pen, 1, 0)
        over.draw(pen)

    return PictureRule(tr("Not over a rock."), [replace(over, draw=with_rock)])


def _friend_helps(friend: Sprite) -> PictureRule:
    return PictureRule(tr("Your friend may move planks too."), _lifting(friend).samples)


def _resting(card: PlankCard) -> PictureRule:
    def stop(hollow: bool) -> _Scene:
        stumps = _row(0, 2)
        return _Scene(
            stumps=stumps[::-1],
            hollow=stumps if hollow else stumps[:1],
            planks=[_along(0, 2)],
            figure=creatures.CAT,
            walks=[_along(0.1, 1.4, -0.55)],
        )

    if len(card.resting_places()) > 2:
        words = tr("It stops only on dark rings. Each walk is 1 move.")
        return PictureRule(words, [stop(hollow=True).sample(True), stop(hollow=False).sample(False)])
    home = stop(hollow=True).sample(True)

    def with_house(pen: Pen) -> None:
        home.draw(pen)
        draw_sprite(pen, creatures.HOUSE, 2.85, -0.2, 0.9)

    walk_home = Sample(True, home.bounds.adjusted(0, 0, 1, 0), with_house)
    return PictureRule(tr("Last move: it walks all the way home."), [walk_home])
