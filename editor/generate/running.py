"""Running the generator from a background job."""

from collections.abc import Callable
from contextlib import closing
from threading import Event

from core.card import Card
from core.search.cache import is_compiled
from core.search.outcome import Budget
from editor.background.readiness import Readiness
from generator.batch.batch import Batch
from generator.batch.runners import ProcessRunner, Runner, ThreadRunner, all_cores
from generator.families import family_for

_FEW_CARDS = 8


def run_batch(
    batch: Batch,
    readiness: Readiness,
    budget: Budget,
    on_settled: Callable[[Card], None] = lambda card: None,
    on_progress: Callable[[], None] = lambda: None,
) -> None:
    """A few cards come sooner from this process, which has the libraries loaded. Only workers may compile."""
    readiness.wait_for_generator(budget)
    quick = len(batch.orders) <= _FEW_CARDS and all(
        is_compiled(family_for(order.kind).kernels) for order in batch.orders
    )
    runner: Runner = ThreadRunner(min(2, all_cores())) if quick else ProcessRunner()
    with closing(runner):
        batch.run(runner, budget.cancel or Event(), on_settled, on_progress)
