"""A Dask cluster on this machine, whose workers come and go."""

import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from generator.batch.cluster import ClusterRunner
from tests.generator import worker_tasks
from tests.processes import dask_or_skip
from tests.support import ROOT, environment, wait_for

distributed = dask_or_skip()


@pytest.fixture
def cluster():
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        yield cluster


@pytest.fixture
def start_worker(cluster, tmp_path):
    started = []

    def start(threads, source=ROOT):
        options = ["--no-nanny", "--no-dashboard", "--host", "127.0.0.1", "--nthreads", str(threads)]
        command = [sys.executable, "-P", "-m", "distributed.cli.dask_worker", cluster.scheduler_address, *options]
        env = environment(PYTHONPATH=str(source))
        started.append(subprocess.Popen(command, env=env, cwd=tmp_path, stderr=subprocess.DEVNULL))
        return started[-1]

    yield start
    for worker in started:
        worker.kill()
        worker.wait()


def test_it_refuses_another_version_says_when_it_has_no_worker_and_uses_a_latecomer(cluster, start_worker, tmp_path):
    for package in ("core", "generator", "levels", "tests/generator"):
        shutil.copytree(ROOT / package, tmp_path / "other" / package)
    with (tmp_path / "other" / "core" / "limits.py").open("a") as source:
        source.write("MAX_PLANKS = 11\n")
    news = []

    def heard(words):
        return wait_for(lambda: any(words in line for line in news))

    first = start_worker(1)
    wait_for(lambda: cluster.scheduler.workers)
    with closing(ClusterRunner(cluster.scheduler_address, news.append)) as runner:
        start_worker(4, tmp_path / "other")
        assert heard("does not have this version")
        (first_pid,) = {future.result(120) for future in [runner.submit(worker_tasks.where) for _ in range(4)]}
        assert runner.width == 2

        first.kill()
        assert heard("has no workers")
        waiting = runner.submit(worker_tasks.where)
        start_worker(3)
        assert waiting.result(120) != first_pid
        assert heard("has joined") and runner.width == 3
