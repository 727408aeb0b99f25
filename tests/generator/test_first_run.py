"""The wait for kernels to compile. The compile itself is only pretended."""

import subprocess
import sys
import time
from contextlib import closing
from threading import Event

import pytest

from generator import warm_up
from generator.batch.batch import Batch
from generator.batch.runners import ThreadRunner
from generator.families import request_for
from generator.longest.search import LongestSearch
from generator.request import ImpossibleRequest


@pytest.fixture
def compile_ends(monkeypatch):
    ends = Event()
    monkeypatch.setattr(warm_up, "is_compiled", lambda part: False)
    monkeypatch.setattr(warm_up, "load", lambda part, cancel: ends.wait(120))
    yield ends
    ends.set()


@pytest.fixture
def runner():
    with closing(ThreadRunner(3)) as runner:
        yield runner


@pytest.fixture
def an_hour_passes(monkeypatch, compile_ends):
    """To be told of each step."""
    told, clock = [], time.monotonic

    def hear(words):
        told.append(words)
        monkeypatch.setattr(time, "monotonic", lambda: clock() + 3600)
        compile_ends.set()

    hear.told = told
    return hear


def test_each_step_is_named_and_none_counts_against_the_time_limit(runner, an_hour_passes):
    batch = Batch(request_for(moves=4))
    batch.run(runner, Event(), on_step=an_hour_passes, seconds=600)
    assert [card.moves for card in batch.cards] == [4] and batch.finished
    assert an_hour_passes.told == [
        "Step 1 of 3: compiling the solver. This happens once.",
        "Step 2 of 3: compiling the generator. This happens once.",
        "",
    ]


def test_the_record_search_starts_its_clock_after_the_compile(runner, an_hour_passes):
    ticks, stop = [], Event()
    search = LongestSearch(request_for(kind="crossing", size=(4, 4)))
    search.run(runner, 600, stop, lambda deck: None, lambda at: (ticks.append(at), stop.set()), an_hour_passes)
    assert ticks[0] < 600
    assert "longest card" in an_hour_passes.told[1]


def test_an_impossible_request_is_refused_before_the_compile_ends(runner, compile_ends):
    with pytest.raises(ImpossibleRequest, match="16 stumps"):
        Batch(request_for(stumps=(16, 16))).run(runner, Event())


def test_a_run_can_be_cancelled_during_the_compile(runner, compile_ends):
    stop, batch = Event(), Batch(request_for(moves=4))
    batch.run(runner, stop, on_step=lambda words: stop.set())
    assert not batch.cards and not batch.finished


def test_once_the_solver_is_compiled_no_card_waits_for_a_kernel():
    program = """
from core.planks import kernel
from core.solving import compile_solver

compile_solver()
ready = {name for name, function in vars(kernel).items() if getattr(function, "signatures", None)}
print(sorted({"begin", "advance", "walk_back", "rehash", "list_moves_from", "make_listed_moves"} - ready))
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "[]\n"
