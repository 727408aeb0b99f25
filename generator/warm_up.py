"""Compiles kernels into the cache, by doing a little of each kind of work: `python -m generator.warm_up [NAME ...]`."""

import argparse
import gc
from collections.abc import Callable
from concurrent.futures import Future
from threading import Event
from typing import Any

from core.language import tr, translatable
from core.search.cache import is_compiled, mark_compiled
from core.solving import compile_solver
from generator.batch.runners import POLL_SECONDS, Runner
from generator.batch.tasks import make_card
from generator.batch.worker import end_with
from generator.ferry.request import FerryRequest
from generator.longest.chain import Chain, Turn
from generator.longest.turn import take_turn
from generator.order import Order
from generator.planks.order import PlankOrder
from generator.planks.request import PlankRequest
from generator.request import MOST_MOVES


def _easy_order() -> PlankOrder:
    return PlankOrder(PlankRequest(moves=3), "crossing", range(3, 4), 3)


def _make_a_plank_card() -> None:
    from core.search.compiler import compile_ahead
    from generator.planks.solution_kernel import wishes_cost
    from generator.planks.state_kernel import State

    if not is_compiled("solver"):
        # The annealer needs the solver's kernels early on, and would wait for the process that is compiling them.
        compile_ahead(wishes_cost, State(), 0)
    make_card(_easy_order(), 0, 0, None)


def _make_a_ferry_card() -> None:
    make_card(Order(FerryRequest(moves=7), "ferry", range(7, 8), 7), 0, 0, None)


def _look_for_a_record() -> None:
    take_turn(_easy_order(), 0, Chain(), Turn(seconds=0, progress=0, record=MOST_MOVES), None)


# Each component that has kernels: some work that uses them all, and what to say meanwhile.
_COMPONENTS: dict[str, tuple[Callable[[], None], str]] = {
    "solver": (compile_solver, translatable("Step {step} of {steps}: compiling the solver.")),
    "generator": (_make_a_plank_card, translatable("Step {step} of {steps}: compiling the generator.")),
    "ferry": (_make_a_ferry_card, translatable("Step {step} of {steps}: compiling the ferry generator.")),
    "longest": (_look_for_a_record, translatable("Step {step} of {steps}: compiling the search for the longest card.")),
}


def load(component: str, cancel: Event | None = None) -> None:
    """Load a component's kernels into this process, compiling those that the cache lacks."""
    work, _ = _COMPONENTS[component]
    work()
    mark_compiled(component)


def uncompiled(component: str) -> list[str]:
    """What must be compiled before `component` can work. Every component proves its cards with the solver."""
    return [needed for needed in ("solver", component) if not is_compiled(needed)]


def get_ready(
    component: str, runner: Runner, cancel: Event, on_step: Callable[[str], None], checks: Future[Any]
) -> None:
    """Wait until the runner's workers can use `component`. If the request's `checks` fail meanwhile, raise at once.

    `on_step` hears what is being waited for, and then "" when the wait is over.
    """
    steps = _start_compiling(component, runner)
    for words, tasks in steps:
        on_step(words)
        while not all(task.done() for task in tasks):
            if cancel.wait(POLL_SECONDS):
                return
            if checks.done():
                checks.result()
        for task in tasks:
            task.result()
    if steps:
        on_step("")


def _start_compiling(component: str, runner: Runner) -> list[tuple[str, list[Future[Any]]]]:
    """The words for each step of the wait, with its tasks."""
    if not runner.shares_cache:
        return [(tr("Getting the workers ready."), [runner.submit(load, component) for _ in range(runner.width)])]
    missing = uncompiled(component)
    # They compile side by side. The solver is the quicker, so it starts last.
    tasks = {needed: runner.submit(load, needed) for needed in reversed(missing)}
    steps = []
    for number, needed in enumerate(missing, 1):
        _, words = _COMPONENTS[needed]
        step = tr(words, step=number, steps=len(missing) + 1)  # the last step is the work itself
        steps.append((f"{step} {tr('This happens once.')}", [tasks[needed]]))
    return steps


def _main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("components", nargs="*", metavar="NAME", help=f"{', '.join(_COMPONENTS)}; by default all")
    parser.add_argument("--end-with", type=int, metavar="PID", help="stop when this parent process ends")
    arguments = parser.parse_args()
    if unknown := set(arguments.components) - _COMPONENTS.keys():
        parser.error(f"no such component: {', '.join(unknown)}")
    if arguments.end_with:
        end_with(arguments.end_with)
    gc.disable()  # a compile makes millions of objects that last, and looking through them slows it
    for component in arguments.components or _COMPONENTS:
        load(component)


if __name__ == "__main__":
    _main()
