"""The readable ferry rules, for play, replay and refusals. `search.py` states them again as tables."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from core.errors import IllegalMove, MalformedMove
from core.ferry.card import WEIGHT_TOLERANCE, FerryCard
from core.ferry.sentences import group_name
from core.puzzle import plain_code
from core.words import counted, listed, shortened, suggestion


@dataclass(frozen=True)
class Banks:
    """Who is on the far bank, and whether the boat is."""

    across: frozenset[str] = frozenset()
    boat_across: bool = False


@dataclass(frozen=True)
class Crossing:
    """`outward` is None in code that leaves the direction out."""

    aboard: frozenset[str]
    outward: bool | None = None


def danger(card: FerryCard, together: Set[str], where: str) -> str | None:
    """The first rule that this company would break, told as a reason."""
    for conflict in card.conflicts:
        if together >= set(conflict.pair) and together.isdisjoint(conflict.unless):
            without = f" without {listed(conflict.unless, 'or')}" if conflict.unless else ""
            return f"{listed(conflict.pair)} would be together {where}{without}."
    for rule in card.outnumber:
        many, few = len(together & set(rule.group)), len(together & set(rule.may_not_outnumber))
        if many > few > 0:
            group, others = group_name(card, rule.group), group_name(card, rule.may_not_outnumber)
            return f"{group} would outnumber {others} {where}, {many} to {few}."
    return None


def name_key(name: str) -> str:
    """Names that are equal by this key cannot be told apart in solution code."""
    return " ".join(plain_code(name).casefold().split())


class FerryPuzzle:
    """A ferry card without faults."""

    timed = False

    def __init__(self, card: FerryCard) -> None:
        self.card = card
        self.first = Banks()
        self.everyone = frozenset(card.names)

    def won(self, position: Banks) -> bool:
        return position.across == self.everyone

    def with_boat(self, position: Banks) -> frozenset[str]:
        """Those on the bank where the boat is."""
        return position.across if position.boat_across else self.everyone - position.across

    def moves(self, position: Banks) -> Iterator[Crossing]:
        waiting = [name for name in self.card.names if name in self.with_boat(position)]
        for size in range(1, min(self.card.capacity, len(waiting)) + 1):
            for aboard in combinations(waiting, size):
                move = Crossing(frozenset(aboard), not position.boat_across)
                if self._refusal(position, move) is None:
                    yield move

    def apply(self, position: Banks, move: Crossing) -> Banks:
        if reason := self._refusal(position, move):
            raise IllegalMove(reason)
        return Banks(position.across ^ move.aboard, not position.boat_across)

    def _refusal(self, position: Banks, move: Crossing) -> str | None:
        card = self.card
        aboard = [traveller for traveller in card.travellers if traveller.name in move.aboard]
        if move.outward == position.boat_across:
            return f"The boat is at the {'far' if position.boat_across else 'near'} bank."
        if absent := sorted(move.aboard - self.with_boat(position)):
            return f"{listed(absent)} {'is' if len(absent) == 1 else 'are'} on the other bank."
        if len(aboard) > card.capacity:
            return f"The boat has only {counted(card.capacity, 'seat')}."
        if not any(traveller.rows for traveller in aboard):
            return "The boat needs someone aboard who can row."
        load = sum(traveller.weight for traveller in aboard)
        if card.load_limit is not None and load > card.load_limit + WEIGHT_TOLERANCE:
            return f"Too heavy: the load is {load:g}, and the boat carries {card.load_limit:g}."
        across = position.across ^ move.aboard
        return (
            danger(card, move.aboard, "in the boat")
            or danger(card, self.everyone - across, "on the near bank")
            or danger(card, across, "on the far bank")
        )

    def cost(self, move: Crossing) -> float:
        return 1

    def step(self, move: Crossing) -> dict[str, Any]:
        source, target = ("near", "far") if move.outward else ("far", "near")
        return {"aboard": [name for name in self.card.names if name in move.aboard], "from": source, "to": target}

    def write(self, move: Crossing) -> str:
        arrow = "" if move.outward is None else ">" if move.outward else "<"
        return "+".join(name for name in self.card.names if name in move.aboard) + arrow

    def read(self, code: str) -> Iterator[Crossing]:
        names = {name_key(name): name for name in self.card.names}
        # Longest first, so that "Son 12" is not read as "Son 1".
        either = "|".join(re.escape(key) for key in sorted(names, key=len, reverse=True))
        traveller = re.compile(rf"({either})(?!\w) ?(\+|-?>|<-?|→|←)? ?")
        text = name_key(code)
        aboard: set[str] = set()
        at = 0
        while at < len(text):
            match = traveller.match(text, at)
            if match is None:
                if not aboard and text[at] in " ,;":
                    at += 1
                    continue
                word = shortened(re.split("[+<>,;]", text[at:])[0].strip() or text[at], 30)
                raise MalformedMove(f'Nobody is called "{word}"; {suggestion(word, self.card.names)}')
            aboard.add(names[match[1]])
            at = match.end()
            if match[2] != "+":
                yield Crossing(frozenset(aboard), None if match[2] is None else match[2] in ("->", ">", "→"))
                aboard = set()
        if aboard:
            raise MalformedMove('A name is missing after "+".')
