"""The effort and the crux of the cards that are on show, worked out in the background."""

from PySide6.QtCore import QObject, Qt, Signal

from core.analysis.crux import QUICK_CRUX_POSITIONS, Difficulty, difficulty_of
from core.card import Card
from core.families import family_of
from core.search.outcome import Budget
from editor.background.jobs import Job
from editor.background.readiness import Readiness

_MOST_KNOWN = 5000
_MOST_WANTED = 500
_MOST_AT_ONCE = 40


class Difficulties(QObject):
    changed = Signal()

    def __init__(self, readiness: Readiness, parent: QObject) -> None:
        super().__init__(parent)
        self._readiness, self._job = readiness, Job(self, QUICK_CRUX_POSITIONS)
        self._known: dict[int, tuple[Card, Difficulty | None]] = {}  # by identity; the entry keeps its card alive
        self._wanted: dict[int, Card] = {}
        self._job.running_changed.connect(self._work_on_the_latest, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._job.running or bool(self._wanted)

    def of(self, card: Card) -> Difficulty | None:
        """None for a card that has none, and until it is known. Then `changed` is emitted."""
        if known := self._known.get(id(card)):
            return known[1]
        self._wanted[id(card)] = card
        if len(self._wanted) > _MOST_WANTED:
            del self._wanted[next(iter(self._wanted))]  # long since scrolled away
        self._work_on_the_latest()
        return None

    def _work_on_the_latest(self) -> None:
        if self._job.running or not self._wanted:
            return
        cards = [self._wanted.popitem()[1] for _ in range(min(_MOST_AT_ONCE, len(self._wanted)))]

        def work(budget: Budget) -> list[tuple[Card, Difficulty | None]]:
            self._readiness.wait_for_solver(budget)
            return [(card, None if family_of(card).faults(card) else difficulty_of(card, budget)) for card in cards]

        self._job.compute(work, self._learn)

    def _learn(self, found: list[tuple[Card, Difficulty | None]]) -> None:
        if len(self._known) > _MOST_KNOWN:
            self._known.clear()
        self._known |= {id(card): (card, difficulty) for card, difficulty in found}
        self._wanted = {key: card for key, card in self._wanted.items() if key not in self._known}
        self.changed.emit()
