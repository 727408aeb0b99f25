"""Filling a request in the test's own process, which spares the start of workers."""

from contextlib import closing
from threading import Event

from generator.batch.batch import Batch
from generator.batch.runners import ThreadRunner
from generator.families import request_for
from tests.generator.standards import assert_good


def finished(excluded=(), **wishes):
    batch = Batch(request_for(**wishes), excluded)
    with closing(ThreadRunner(1)) as runner:
        batch.run(runner, Event())
    return batch


def generated(excluded=(), **wishes):
    batch = finished(excluded, **wishes)
    assert batch.shortfall() == ""
    assert_good(batch.deck())
    return batch.deck().cards
