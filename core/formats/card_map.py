"""The map by which a TOML deck draws a plank card."""

from dataclasses import replace

from core.card import Point
from core.errors import BadInput
from core.formats.text_drawing import draw_grid, only_hole, read_grid, read_with_any_tabs
from core.language import tr
from core.limits import MAX_SIDE, check_size
from core.planks.card import Plank, PlankCard
from core.planks.rules import obstacle

LEGEND = ". no stump  * stump  o hollow  S start  G goal  C cat  H its home  B start and home"
_SYMBOLS = "*OSGTCHB"
_HOLLOW = "OCHB"
_LONGEST_MAP = 100 * MAX_SIDE * MAX_SIDE


def drawable(card: PlankCard) -> tuple[PlankCard, dict[Point, str]]:
    """As much of a card as a map can show, and its symbols. A draft may have more."""
    stumps = frozenset(filter(card.holds, card.stumps))
    marks = {stump: "o" if stump in card.hollow else "*" for stump in stumps}
    shown = {}
    for figure, symbols in (
        ("goal", {"*": "G", "o": "H"}),
        ("cat", {"o": "C"}),
        ("start", {"*": "S", "H": "B"}),
    ):
        point = getattr(card, figure)
        if marks.get(point) in symbols:
            marks[point], shown[figure] = symbols[marks[point]], point
    board = PlankCard(width=card.width, height=card.height, stumps=stumps, hollow=card.hollow & stumps, **shown)
    planks: list[Plank] = []
    for plank in card.planks:
        if not obstacle(board, plank, planks):
            planks.append(plank)
    return replace(board, planks=tuple(planks)), marks


def draw_map(card: PlankCard) -> tuple[str, PlankCard]:
    """The map, and the part of the card that it shows."""
    shown, marks = drawable(card)
    return "".join(f"{line}\n" for line in draw_grid(card.width, card.height, marks, shown.planks, ".")), shown


def read_map(text: str) -> PlankCard:
    if len(text) > _LONGEST_MAP:
        raise BadInput(tr("it is too large; the limit is {side} by {side} holes", side=MAX_SIDE))
    return read_with_any_tabs(text, _read_lines)


def _evenly_spaced(typed: list[str]) -> list[str]:
    """Where dots show the empty holes, the blank lines may be left out, but a row may not be short or missing."""
    lines: list[str] = []
    for number, line in enumerate(typed, 1):
        if len(lines) % 2 and line.strip(" |"):
            lines.append("")
        if len(lines) % 2 == 0 and len(line) != len(typed[0]):
            message = tr(
                "line {line}: this row of holes is not as long as the first; write . for an empty hole", line=number
            )
            raise BadInput(message)
        lines.append(line)
    return lines


def _read_lines(typed: list[str]) -> PlankCard:
    inked = [line for line in typed if line]
    if not inked:
        raise BadInput(tr("it is empty"))
    indent = min(len(line) - len(line.lstrip()) for line in inked)
    lines = "\n".join(line[indent:] for line in typed).strip("\n").split("\n")
    if any("." in line for line in lines):
        lines = _evenly_spaced(lines)
    width, height = (max(map(len, lines)) + 1) // 2, (len(lines) + 1) // 2
    check_size(width, height)
    marks, planks = read_grid(lines, _SYMBOLS)
    return PlankCard(
        width=width,
        height=height,
        stumps=frozenset(marks),
        hollow=frozenset(point for point, mark in marks.items() if mark in _HOLLOW),
        planks=tuple(planks),
        start=only_hole(marks, "SB", tr("there is more than one start")),
        goal=only_hole(marks, "GTHB", tr("there is more than one goal")),
        cat=only_hole(marks, "C", tr("there is more than one cat")),
    )
