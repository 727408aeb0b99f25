"""Whether the solver and the generator are compiled yet. They get ready without ever making the window wait."""

from contextlib import closing, suppress
from threading import Event, Thread

from core.search.cache import cache_folder, is_compiled
from core.search.outcome import Budget
from generator.batch.runners import ProcessRunner, WorkerLost
from generator.warm_up import load

POSITIONS_WITHOUT_KERNEL = 1500  # what the readable rules can search while the designer hardly notices


class Readiness:
    def __init__(self) -> None:
        self._solver, self._generator = Event(), Event()

    @property
    def solver_ready(self) -> bool:
        return self._solver.is_set()

    def start(self) -> None:
        Thread(target=self._prepare, daemon=True).start()

    def wait_for_solver(self, budget: Budget) -> None:
        while not self._solver.wait(0.05):
            budget.check_cancelled()

    def wait_for_generator(self, budget: Budget) -> None:
        while not self._generator.wait(0.05):
            budget.check_cancelled()

    def _prepare(self) -> None:
        try:
            _compile_elsewhere("solver")
            load("solver")
            self._solver.set()
            _compile_elsewhere("generator")
        finally:
            # After a failure, whoever waits goes on and meets the error where it can be shown.
            self._solver.set()
            self._generator.set()


def _compile_elsewhere(component: str) -> None:
    """Compiling holds Python's lock for seconds, so another process does it and leaves it in the cache."""
    if cache_folder() and not is_compiled(component):
        with closing(ProcessRunner(1)) as runner, suppress(WorkerLost, OSError):
            runner.submit(load, component).result()
