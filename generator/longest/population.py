"""Which chains get the time. Most settle early on a poor layout, so many start and few finish."""

import math
from collections import deque
from dataclasses import replace

from generator.longest.chain import Chain

_ROUNDS = 20
_FEWEST, _MOST = 4, 40
_SHARE_REPLACED = 0.3
_LONGEST_TURN = 2.0  # seconds: a record is only shown and saved when its turn ends


class Population:
    def __init__(self, first: Chain, seconds: float, workers: int) -> None:
        self._last_size = max(_FEWEST, workers)
        self._first_size = max(self._last_size, min(_MOST, round(3 * math.sqrt(seconds * workers))), 2 * workers)
        self._round_seconds = seconds * workers / _ROUNDS
        self._round = 1  # the first two rounds are one, so that no chain is judged by its first layout
        self._chains = dict.fromkeys(range(self._first_size), first)
        self._waiting = deque(self._chains)
        self._numbers_used = self._first_size
        self._scored: set[int] = set()

    @property
    def turn_seconds(self) -> float:
        return min(_LONGEST_TURN, max(0.05, self._round_seconds / len(self._chains)))

    def take(self) -> tuple[int, Chain]:
        number = self._waiting.popleft()
        return number, self._chains[number]

    def put_back(self, number: int, chain: Chain) -> None:
        """A chain that was dropped while it ran stays dropped."""
        if number in self._chains:
            earlier = self._chains[number].score if number in self._scored else 0
            self._chains[number] = replace(chain, score=max(earlier, chain.score), new_record=None)
            self._scored.add(number)
            self._waiting.append(number)

    def thin(self, progress: float) -> None:
        """Once a round, when each chain has had a turn: drop the weakest, and copy the strongest over the next."""
        if int(progress * _ROUNDS) <= self._round or not self._scored >= self._chains.keys():
            return
        self._round = int(progress * _ROUNDS)
        size = round(self._first_size * (self._last_size / self._first_size) ** progress)
        ranked = sorted(self._chains, key=lambda number: -self._chains[number].score)
        copies = round(_SHARE_REPLACED * size)
        chains = {number: self._chains[number] for number in ranked[: size - copies]}
        self._waiting = deque(number for number in self._waiting if number in chains)
        for number, original in enumerate(ranked[:copies], self._numbers_used):
            chains[number] = self._chains[original]
            self._waiting.append(number)
        self._numbers_used += copies
        self._chains, self._scored = chains, set()
