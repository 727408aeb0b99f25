"""Batches that are interrupted, killed, or lose a worker."""

import json

import psutil
import pytest

import rivercross
from tests.processes import dask_or_skip, gone, launch, press_ctrl_c, workers_of
from tests.support import run, wait_for

BATCH = ("generate", "--moves", "3-5", "--count", 34, "--effort", 0.1, "--seed", 3)


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    path = tmp_path_factory.mktemp("unbroken") / "deck.toml"
    run(*BATCH, "-o", path)
    return path.read_bytes()


def under_way(path, *more):
    process = launch(*BATCH, "-o", path, *more)
    journal = path.with_name(f"{path.name}.resume")
    wait_for(lambda: journal.exists() and journal.read_bytes().count(b"\n") > 4)
    return process


def test_a_killed_batch_resumes_to_the_same_cards_and_leaves_no_worker(tmp_path, unbroken):
    path = tmp_path / "deck.toml"
    process = under_way(path, "--jobs", 2)
    workers = workers_of(process)
    process.kill()
    process.communicate()
    assert len(workers) == 2
    wait_for(lambda: all(map(gone, workers)))
    with (tmp_path / "deck.toml.resume").open("ab") as journal:
        journal.write(b'{"card": {"kind": "cross')
    assert "--resume" in run(*BATCH, "-o", path, status=2).stderr
    assert "another request" in run(*BATCH, "--unique", "-o", path, "--resume", status=2).stderr
    assert "Going on from card" in run(*BATCH[:-2], "-o", path, "--resume", "--jobs", 1).stderr
    assert path.read_bytes() == unbroken
    assert not (tmp_path / "deck.toml.resume").exists()


def test_ctrl_c_saves_what_was_found_and_can_be_resumed(tmp_path, unbroken):
    path = tmp_path / "deck.toml"
    process = under_way(path, "--jobs", 1)
    press_ctrl_c(process)
    assert "--resume" in process.communicate()[1]
    assert process.returncode == 130
    found = path.read_bytes()
    assert len(rivercross.load(path).cards) >= 4 and rivercross.check(rivercross.load(path)).ok
    path.write_bytes(found + b"# my note\n")
    assert "--force" in run(*BATCH, "-o", path, "--resume", status=2).stderr
    path.write_bytes(found)
    run(*BATCH, "-o", path, "--resume")
    assert path.read_bytes() == unbroken


def test_a_worker_that_dies_costs_no_card(tmp_path, unbroken):
    process = under_way(tmp_path / "deck.toml", "--jobs", 2)
    workers_of(process)[0].kill()
    process.communicate()
    assert process.returncode == 0
    assert (tmp_path / "deck.toml").read_bytes() == unbroken


def test_longest_keeps_its_best_on_disk_and_goes_on_from_it(tmp_path):
    path = tmp_path / "record.toml"
    request = ("generate", "--size", "5x7", "--planks", "1,2,2", "--bare-shores", "--longest", "-o", path)
    process = launch(*request, "--seconds", 600)
    wait_for(path.exists)
    press_ctrl_c(process)
    assert "Best so far" in process.communicate()[1]
    (first,) = rivercross.load(path).cards
    run(*request, "--seconds", 1, "--resume")
    assert json.loads(run("check", path, "--json").stdout)["cards"][0]["moves"] >= first.moves


def test_a_dask_cluster_that_loses_a_worker_gives_the_same_cards(tmp_path, unbroken):
    distributed = dask_or_skip()
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        process = under_way(tmp_path / "deck.toml", "--scheduler", cluster.scheduler_address)
        psutil.Process(cluster.workers[0].pid).kill()
        errors = process.communicate()[1]
        address = cluster.scheduler_address
    assert process.returncode == 0, errors
    assert (tmp_path / "deck.toml").read_bytes() == unbroken
    assert (
        "can't reach a Dask scheduler"
        in run(*BATCH, "-o", tmp_path / "other.toml", "--scheduler", address, status=2).stderr
    )
