"""A long card's hints lead to its crux, and to positions on the way. The web page's `landmarks.js` gives the same."""

from collections.abc import Sequence
from typing import Any

from core.analysis.crux import Crux
from core.card import Card
from core.families import family_of
from core.hint import Hint
from core.language import tr, tr_count

LONG_FROM = 8
_STAGE = 5
"""The moves from one position that is aimed at to the next. They count from the win, so that an aim stays put."""
_NEAREST_AIM = 2
_MOST_PRINTED_POSITIONS = 2


def moves_left_at(crux: Crux | None) -> int:
    """0 if there is no crux, or its card is too short for hints to lead to it."""
    return crux.moves_left if crux and crux.number + crux.moves_left > LONG_FROM else 0


def hints_on_the_way(card: Card, position: Any, path: Sequence[Any], left_at_crux: int) -> list[Hint[Any]]:
    """The family's steps of a hint. On a long way the first of them aims at the next landmark."""
    playing = family_of(card).playing
    aim, *later_steps = playing.hints(card, position, path)
    ahead = len(path) - left_at_crux + 1 if left_at_crux else 0
    if ahead == 1:
        words = tr("Your next move is the hardest.")
        return [Hint(f"{words} {aim.words}", aim.marks), *later_steps]
    if _NEAREST_AIM <= ahead < _NEAREST_AIM + _STAGE:
        words = tr_count("Look {count} move ahead, to the hardest.", "Look {count} moves ahead, to the hardest.", ahead)
    elif len(path) >= LONG_FROM:
        ahead = _NEAREST_AIM + (len(path) - _NEAREST_AIM) % _STAGE
        words = tr_count("Look {count} move ahead.", "Look {count} moves ahead.", ahead)
    else:
        return [aim, *later_steps]
    landmark = playing.foresee(card, position, path[:ahead])
    return [Hint(f"{words} {landmark.words}", landmark.marks), *later_steps]


def printed_landmarks(card: Card, positions: Sequence[Any], crux: Crux | None) -> list[str]:
    """For a long card, in the order in which a player meets them. `positions` are those after each move."""
    length = len(positions)
    count = min(length // LONG_FROM, _MOST_PRINTED_POSITIONS)
    numbers = [length * (stage + 1) // (count + 1) for stage in range(count)]
    lines: dict[int, str] = {}
    if numbers and crux:
        lines[crux.number] = tr("Move {number} is the hardest: {name}.", number=crux.number, name=crux.name)
        if (before_crux := crux.number - 1) > _NEAREST_AIM:
            numbers.remove(min(numbers, key=lambda number: abs(number - before_crux)))
            numbers.append(before_crux)
    for number in numbers:
        words = family_of(card).playing.name_position(card, positions[number - 1])
        lines.setdefault(number, tr("After move {number}: {position}", number=number, position=words))
    return [lines[number] for number in sorted(lines)]
