"""Worker processes: what they say when they fail, and that none is left behind."""

import os
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from core.language import speaking, tr
from generator.batch.runners import ProcessRunner, ThreadRunner, WorkerLost
from tests.generator import worker_tasks
from tests.processes import gone
from tests.support import environment, wait_for


@pytest.fixture
def runner():
    with closing(ProcessRunner(1)) as runner:
        yield runner


def test_a_worker_imports_libraries_and_ignores_their_chatter(runner):
    assert runner.submit(worker_tasks.chatter_and_import).result(120) == 3


@pytest.mark.parametrize(
    ("task", "cause"),
    [
        (worker_tasks.give_up, r"status 7 \(no luck today\)"),
        (worker_tasks.crash, "Segmentation fault|access violation"),
        (worker_tasks.divide_by_zero, r"ZeroDivisionError.*worker_tasks\.py"),
        (worker_tasks.import_what_is_missing, "A library could not be loaded.*no_such_library"),
    ],
)
def test_a_failure_is_reported_with_its_real_cause(runner, task, cause):
    with pytest.raises(WorkerLost, match=cause) as caught:
        runner.submit(task).result(120)
    assert "memory" not in str(caught.value)
    assert runner.submit(worker_tasks.greet).result(120) == "Hello"


def test_a_missing_windows_runtime_is_named(monkeypatch):
    def load(cancel):
        raise FileNotFoundError("Could not find module 'ortools.dll' (or one of its dependencies).")

    monkeypatch.setattr(sys, "platform", "win32")
    with closing(ThreadRunner(1)) as runner, pytest.raises(WorkerLost, match=r"Microsoft Visual C\+\+"):
        runner.submit(load).result(120)


def test_a_task_speaks_its_callers_language(runner):
    with speaking("xx"):
        greeting = runner.submit(worker_tasks.greet)
    assert (greeting.result(120), tr("Hello")) == ("«Héllö»", "Hello")


def test_a_busy_worker_ends_when_its_parent_is_killed(tmp_path):
    script = (
        "import sys; from generator.batch.runners import ProcessRunner; from tests.generator import worker_tasks; "
        "ProcessRunner(1).submit(worker_tasks.spin, sys.argv[1]).result()"
    )
    parent = subprocess.Popen([sys.executable, "-c", script, tmp_path], env=environment())
    (name,) = wait_for(lambda: os.listdir(tmp_path))
    worker = psutil.Process(int(name))
    parent.kill()
    parent.wait()
    assert wait_for(lambda: gone(worker))
