"""The two strings of Planks format 1, in which each character is a number in base 36."""

from string import ascii_lowercase, digits

from core.errors import BadInput
from core.limits import check_size
from core.planks.card import PlankCard

_BASE_36 = digits + ascii_lowercase


def _numbers(name: str, text: str) -> list[int]:
    numbers = []
    for character in "".join(text.split()).lower():
        if character not in _BASE_36:
            raise BadInput(f'{name}: "{character}" is neither a digit nor a letter')
        numbers.append(_BASE_36.index(character))
    return numbers


def card_from_code(positions: str, nodes: str, title: str = "") -> PlankCard:
    numbers = _numbers("Positions", positions)
    if len(numbers) < 6 or len(numbers) % 4 != 2:
        raise BadInput("Positions: expected six characters for size, start and goal, then four for each plank")
    (width, height), start, goal, *ends = zip(numbers[::2], numbers[1::2], strict=True)
    check_size(width, height)
    rest = _numbers("Nodes", nodes)
    stumps = []
    for y in range(height):
        if not rest or len(rest) <= rest[0]:
            raise BadInput(f"Nodes: it ends in row {y + 1} of {height}")
        stumps += [(x, y) for x in rest[1 : rest[0] + 1]]
        rest = rest[rest[0] + 1 :]
    if any(rest):
        raise BadInput(f"Nodes: it goes on past the board's {height} rows")
    planks = tuple(zip(ends[::2], ends[1::2], strict=True))
    return PlankCard(
        title=title, width=width, height=height, stumps=frozenset(stumps), planks=planks, start=start, goal=goal
    )


def code_of(card: PlankCard) -> tuple[str, str]:
    if card.start is None or card.goal is None:
        raise BadInput("Planks format 1 can't hold a card without a start and a goal")
    points = [card.start, card.goal, *(end for plank in card.planks for end in plank)]
    if not all(map(card.holds, [*points, *card.stumps])):
        raise BadInput("Planks format 1 can't hold pieces that are off the board")
    rows = [sorted(x for x, y in card.stumps if y == row) for row in range(card.height)]
    positions = [card.width, card.height, *(number for point in points for number in point)]
    nodes = [number for row in rows for number in (len(row), *row)]
    return "".join(_BASE_36[number] for number in positions), "".join(_BASE_36[number] for number in nodes)
