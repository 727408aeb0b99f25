"""The map by which a TOML deck draws a plank card."""

import textwrap
from dataclasses import replace

from core.card import Point
from core.errors import BadInput
from core.formats.text_drawing import draw_board, figures_in, read_board, read_with_any_tabs
from core.language import tr
from core.limits import MAX_SIDE, check_size
from core.planks.board import Plank, board_of
from core.planks.card import PlankCard
from core.planks.rules import obstacle

LEGEND = ". no stump  * stump  o hollow  S start  G goal  C cat  H its home  B start and home"
_SYMBOLS = "*OSGTCHB"
_HOLLOW = "OCHB"
_FIGURES = {"S": ("start",), "G": ("goal",), "T": ("goal",), "H": ("goal",), "C": ("cat",), "B": ("start", "goal")}
_LONGEST_MAP = 100 * MAX_SIDE * MAX_SIDE


def drawable(card: PlankCard) -> tuple[PlankCard, dict[Point, str]]:
    """As much of a card as a map can show, and its symbols. A draft may have more."""
    stumps = frozenset(filter(card.board.holds, card.stumps))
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
    return "".join(f"{line}\n" for line in draw_board(card.board, marks, shown.planks, ".")), shown


def read_map(text: str) -> PlankCard:
    if len(text) > _LONGEST_MAP:
        raise BadInput(tr("it is too large; the limit is {side} by {side} holes", side=MAX_SIDE))
    return read_with_any_tabs(text, _read_lines)


def _evenly_spaced(typed: list[str]) -> list[str]:
    """Where dots show the empty holes, the blank lines may be left out, but a row may not be short or missing."""
    lines: list[str] = []
    row_length, holes_are_next = len(typed[0]), True
    for number, line in enumerate(typed, 1):
        if not holes_are_next and line.strip(" |"):
            lines.append("")
            holes_are_next = True
        if holes_are_next and len(line) != row_length:
            message = tr(
                "line {line}: this row of holes is not as long as the first; write . for an empty hole", line=number
            )
            raise BadInput(message)
        lines.append(line)
        holes_are_next = not holes_are_next
    return lines


def _read_lines(typed: list[str]) -> PlankCard:
    text = "\n".join(typed).strip("\n")
    if not text:
        raise BadInput(tr("it is empty"))
    lines = (textwrap.dedent(text) if text.startswith(" ") else text).split("\n")
    if "." in text:
        lines = _evenly_spaced(lines)
    width, height = (max(map(len, lines)) + 1) // 2, (len(lines) + 1) // 2
    check_size(width, height)
    marks, planks = read_board(board_of(width, height), lines, _SYMBOLS)
    return PlankCard(
        width=width,
        height=height,
        stumps=frozenset(marks),
        hollow=frozenset([point for point, mark in marks.items() if mark in _HOLLOW]),
        planks=tuple(planks),
        **figures_in(marks, _FIGURES),
    )
