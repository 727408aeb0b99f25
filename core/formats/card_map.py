"""The map by which a TOML deck draws a plank card."""

import math
import textwrap
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from core.card import Card, Point
from core.errors import BadInput
from core.formats.text_drawing import NO_HOLE, ROCK, draw_board, figures_in, read_board, read_with_any_tabs
from core.language import tr, translatable
from core.limits import MAX_SIDE, check_size
from core.planks.board import Plank, board_of
from core.planks.card import PlankCard, blank_card
from core.planks.rules import obstacle

_LEGEND = ". no stump  * stump  o hollow  S start  G goal  C cat  H its home  B start and home"
_STUMPS = "*OSGTCHB"
_HOLLOW = "OCHB"
_FIGURES = {"S": ("start",), "G": ("goal",), "T": ("goal",), "H": ("goal",), "C": ("cat",), "B": ("start", "goal")}
_LONGEST_MAP = 100 * MAX_SIDE * MAX_SIDE
_UNEVEN_ROW = translatable("line {line}: this row of holes is not as long as the first; write . for an empty hole")
_UNEVEN_HEX_ROW = translatable(
    "line {line}: on a hex map, all rows have as many holes, four columns apart, and every second row begins two "
    "columns in; write . for an empty hole, and ~ for none"
)


def legend_for(cards: Iterable[Card]) -> str:
    has_more = any(isinstance(card, PlankCard) and (card.rocks or card.missing) for card in cards)
    return f"{_LEGEND}  {ROCK} rock  {NO_HOLE} no hole" if has_more else _LEGEND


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
    rocks = frozenset(filter(card.board.holds, card.rocks)) - stumps
    board = replace(blank_card(card.board), stumps=stumps, hollow=card.hollow & stumps, rocks=rocks, **shown)
    planks: list[Plank] = []
    for plank in card.planks:
        if not obstacle(board, plank, planks):
            planks.append(plank)
    missing = frozenset(filter(card.board.holds, card.missing)) - stumps - rocks
    missing = missing.difference(*map(card.board.under, planks))
    marks |= dict.fromkeys(rocks, ROCK) | dict.fromkeys(missing, NO_HOLE)
    return replace(board, planks=tuple(planks), missing=missing), marks


def draw_map(card: PlankCard) -> tuple[str, PlankCard]:
    """The map, and the part of the card that it shows."""
    shown, marks = drawable(card)
    return "".join(f"{line}\n" for line in draw_board(card.board, marks, shown.planks, ".")), shown


def read_map(text: str, grid: str = "square") -> PlankCard:
    if len(text) > _LONGEST_MAP:
        raise BadInput(tr("it is too large; the limit is {side} by {side} holes", side=MAX_SIDE))
    try:
        return read_with_any_tabs(text, partial(_read_lines, grid))
    except BadInput:
        if grid == "square" and _is_a_hex_map(text):
            raise BadInput(tr('this is the map of a hex board; add grid = "hex" to the card')) from None
        raise


def _is_a_hex_map(text: str) -> bool:
    with suppress(BadInput):
        return read_map(text, "hex").height > 1
    return False


def _evenly_spaced(typed: list[str], grid: str) -> list[str]:
    """Where dots show the empty holes, the blank lines may be left out, but a row may not be short or missing."""
    lines: list[str] = []
    board, holes_are_next = board_of(1, 1, grid), True
    for number, line in enumerate(typed, 1):
        if not holes_are_next and line.strip(" |/\\"):
            lines.append("")
            holes_are_next = True
        _, indent = board.cell((0, len(lines) // 2))
        if holes_are_next and len(line) != indent + len(typed[0]):
            raise BadInput(tr(_UNEVEN_HEX_ROW if board.is_hex else _UNEVEN_ROW, line=number))
        lines.append(line)
        holes_are_next = not holes_are_next
    return lines


def _read_lines(grid: str, typed: list[str]) -> PlankCard:
    text = "\n".join(typed).strip("\n")
    if not text:
        raise BadInput(tr("it is empty"))
    lines = (textwrap.dedent(text) if text.startswith(" ") else text).split("\n")
    if "." in text:
        lines = _evenly_spaced(lines, grid)
    _, columns_apart = board_of(1, 1, grid).cell((1, 0))
    width, height = math.ceil(max(map(len, lines)) / columns_apart), (len(lines) + 1) // 2
    check_size(width, height)
    marks, planks = read_board(board_of(width, height, grid), lines, _STUMPS, ROCK + NO_HOLE)

    def marked(symbols: str) -> frozenset[Point]:
        return frozenset([point for point, mark in marks.items() if mark in symbols])

    return PlankCard(
        width=width,
        height=height,
        grid=grid,
        stumps=marked(_STUMPS),
        hollow=marked(_HOLLOW),
        rocks=marked(ROCK),
        missing=marked(NO_HOLE),
        planks=tuple(planks),
        **figures_in(marks, _FIGURES),
    )
