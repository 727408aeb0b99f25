"""The candidates from which one part of a batch is chosen."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field, replace

from core.card import Card
from generator.batch.tasks import Made
from generator.batch.variety import Variety, twin_key
from generator.compose.candidate import STALE, Candidate
from generator.compose.course import Entry
from generator.order import Found

_MOST_TWINS_RUNNING = 60
_TWINS_REMEMBERED = 6


@dataclass
class Yield:
    """How the making of one group's cards has gone."""

    work: list[float] = field(default_factory=list)
    failures: list[Found] = field(default_factory=list)
    failures_running: int = 0
    twins: list[Card] = field(default_factory=list)
    twins_running: int = 0

    @property
    def usual_work(self) -> float:
        return sum(self.work) / len(self.work) if self.work else 1.0

    @property
    def out_of_new_cards(self) -> bool:
        return self.twins_running >= _MOST_TWINS_RUNNING


class Pool:
    """It holds no twin of one of its own cards, or of a known one. Groups are known by number."""

    def __init__(self, known: Variety) -> None:
        self.entries: list[Entry] = []
        self.yields: dict[int, Yield] = defaultdict(Yield)
        self._known = [known]
        self._keys: set[Hashable] = set()

    def sizes(self) -> Counter[int]:
        return Counter(entry.group for entry in self.entries)

    def add(self, made: Made, group: int, spare: bool) -> None:
        """A spare is given little work, so its failure says nothing."""
        record = self.yields[group]
        if not spare:
            record.work.append(made.found.work)
        if made.candidate is None:
            if not spare:
                record.failures.append(made.found)
                record.failures_running += 1
            return
        card, record.failures_running = made.candidate.card, 0
        if twin_key(card) in self._keys or self._is_known(card):
            record.twins = [*record.twins, card][-_TWINS_REMEMBERED:]
            record.twins_running += 1
            return
        record.twins_running = 0
        self._keys.add(twin_key(card))
        self.entries.append(Entry(self._marked(made.candidate), group))

    def is_apart_from(self, variety: Variety) -> bool:
        return variety in self._known

    def keep_apart_from(self, more: Variety) -> None:
        self._known.append(more)
        self.entries = [
            entry._replace(candidate=self._marked(entry.candidate))
            for entry in self.entries
            if not more.has_twin(entry.candidate.card)
        ]

    def _is_known(self, card: Card) -> bool:
        return any(known.has_twin(card) for known in self._known)

    def _marked(self, candidate: Candidate) -> Candidate:
        if any(known.has_stretch(candidate) for known in self._known):
            return replace(candidate, traits=candidate.traits | {STALE})
        return candidate
