"""The two strings of Planks format 1, in which each character is a number in base 36."""

import re
from string import ascii_uppercase, digits
from typing import TypeVar

from core.errors import BadInput
from core.language import tr
from core.limits import check_size
from core.planks.card import PlankCard

T = TypeVar("T")

_BASE_36 = digits + ascii_uppercase  # the online players take only capitals
_CODE_IN_AN_OBJECT = re.compile(r"""(?i)[{,]\s*+["']?nodes["']?\s*+:\s*+["']\w*+["']""")
_SIGNS_OF_A_DECK = re.compile(r"""(?i)\[\[[ \t]*+["']?cards|"(?:kind|travellers|width|map)"\s*+:""")


def is_a_list_of_codes(text: str) -> bool:
    """Whether text that looks like TOML or JSON is really a script's list of these codes."""
    return not _SIGNS_OF_A_DECK.search(text) and bool(_CODE_IN_AN_OBJECT.search(text))  # a deck is told at once


def check_version(version: str) -> None:
    if version.strip().lstrip("0") != "1":
        raise BadInput(tr("this is Planks format {number}; rivercross reads Planks format 1", number=version[:20]))


def _numbers(name: str, text: str) -> list[int]:
    numbers = []
    for character in "".join(text.split()):
        if not (character.isascii() and character.isalnum()):
            raise BadInput(tr('{key}: "{character}" is neither a digit nor a letter', key=name, character=character))
        numbers.append(_BASE_36.index(character.upper()))
    return numbers


def _in_twos(items: list[T]) -> list[tuple[T, T]]:
    return [(items[at], items[at + 1]) for at in range(0, len(items), 2)]


def card_from_code(positions: str, nodes: str, title: str = "") -> PlankCard:
    numbers = _numbers("Positions", positions)
    if len(numbers) < 6 or len(numbers) % 4 != 2:
        raise BadInput(tr("Positions: expected six characters for size, start and goal, then four for each plank"))
    (width, height), start, goal, *ends = _in_twos(numbers)
    check_size(width, height)
    rest = _numbers("Nodes", nodes)
    stumps = []
    for y in range(height):
        if not rest or len(rest) <= rest[0]:
            raise BadInput(tr("Nodes: it ends in row {row} of {height}", row=y + 1, height=height))
        count, *rest = rest
        stumps += [(x, y) for x in rest[:count]]
        rest = rest[count:]
    if any(rest):
        raise BadInput(tr("Nodes: it goes on past row {height}, the board's last", height=height))
    planks = tuple(_in_twos(ends))
    return PlankCard(
        title=title, width=width, height=height, stumps=frozenset(stumps), planks=planks, start=start, goal=goal
    )


def code_of(card: PlankCard) -> tuple[str, str]:
    if card.start is None or card.goal is None:
        raise BadInput(tr("Planks format 1 can't hold a card without a start and a goal"))
    points = [card.start, card.goal, *(end for plank in card.planks for end in plank)]
    if not all(map(card.board.holds, [*points, *card.stumps])):
        raise BadInput(tr("Planks format 1 can't hold pieces that are off the board"))
    rows = [[x for x, y in row if (x, y) in card.stumps] for row in card.board.rows]
    positions = [card.width, card.height, *(number for point in points for number in point)]
    nodes = [number for row in rows for number in (len(row), *row)]
    return "".join(_BASE_36[number] for number in positions), "".join(_BASE_36[number] for number in nodes)
