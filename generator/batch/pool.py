"""The candidates from which one part of a batch is chosen."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field, replace

from core.card import Card
from generator.batch.tasks import Made
from generator.batch.variety import Variety, twin_key
from generator.compose.candidate import REPEATS_AN_EARLIER, Candidate
from generator.compose.problem import Entry
from generator.order import Found

_MOST_TWINS_IN_A_ROW = 60
_TWINS_REMEMBERED = 6


@dataclass
class GroupHistory:
    """How the making of one group's cards has gone."""

    work: list[float] = field(default_factory=list)
    work_on_extras: float = 0
    failures: list[Found] = field(default_factory=list)
    failures_in_a_row: int = 0
    twins: list[Card] = field(default_factory=list)
    twins_in_a_row: int = 0

    @property
    def usual_work(self) -> float:
        return sum(self.work) / len(self.work) if self.work else 1.0

    @property
    def out_of_new_cards(self) -> bool:
        return self.twins_in_a_row >= _MOST_TWINS_IN_A_ROW


class Pool:
    """It never holds two twins, nor a twin of a `known` card. Each group of orders has a number."""

    def __init__(self, known: Variety) -> None:
        self.entries: list[Entry] = []
        self.histories: dict[int, GroupHistory] = defaultdict(GroupHistory)
        self._known = [known]
        self._keys: set[Hashable] = set()

    def sizes(self) -> Counter[int]:
        return Counter(entry.group for entry in self.entries)

    def add(self, made: Made, group: int, extra: bool) -> None:
        """An extra card is given little work, so its failure says nothing."""
        history = self.histories[group]
        if extra:
            history.work_on_extras += made.found.work
        else:
            history.work.append(made.found.work)
        if made.candidate is None:
            if not extra:
                history.failures.append(made.found)
                history.failures_in_a_row += 1
            return
        card, history.failures_in_a_row = made.candidate.card, 0
        if twin_key(card) in self._keys or self._is_known(card):
            history.twins = [*history.twins, card][-_TWINS_REMEMBERED:]
            history.twins_in_a_row += 1
            return
        history.twins_in_a_row = 0
        self._keys.add(twin_key(card))
        self.entries.append(Entry(self._with_repeats_noted(made.candidate), group))

    def is_apart_from(self, variety: Variety) -> bool:
        return variety in self._known

    def keep_apart_from(self, more: Variety) -> None:
        self._known.append(more)
        self.entries = [
            entry._replace(candidate=self._with_repeats_noted(entry.candidate))
            for entry in self.entries
            if not more.has_twin(entry.candidate.card)
        ]

    def _is_known(self, card: Card) -> bool:
        return any(known.has_twin(card) for known in self._known)

    def _with_repeats_noted(self, candidate: Candidate) -> Candidate:
        if any(known.has_stretch(candidate) for known in self._known):
            return replace(candidate, traits=candidate.traits | {REPEATS_AN_EARLIER})
        return candidate
