"""Running the generator from a background job."""

from collections.abc import Callable
from contextlib import closing
from threading import Event

from core.card import Card
from core.search.outcome import Budget
from generator.batch.batch import Batch
from generator.batch.runners import ProcessRunner, Runner, ThreadRunner, all_cores
from generator.families import family_for
from generator.warm_up import uncompiled

_FEW_CARDS = 8


def run_batch(
    batch: Batch,
    budget: Budget,
    on_settled: Callable[[Card], None] = lambda card: None,
    on_progress: Callable[[], None] = lambda: None,
    on_step: Callable[[str], None] = lambda words: None,
) -> None:
    """A few cards come sooner from this process, which has the libraries loaded. Only workers may compile."""
    quick = len(batch.orders) <= _FEW_CARDS and not uncompiled(family_for(batch.request.kind).kernels)
    runner: Runner = ThreadRunner(min(2, all_cores())) if quick else ProcessRunner()
    with closing(runner):
        batch.run(runner, budget.cancel or Event(), on_settled, on_progress, on_step)
