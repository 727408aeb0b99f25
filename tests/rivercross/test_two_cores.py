"""A large deck is solved by two processes, and the answers come in the deck's order."""

import json
import os
import time

import rivercross
from rivercross.cli.two_cores import map_on_two_cores
from tests.support import CROSSING, RESCUE, run


def slowly_signed(number):
    time.sleep(0.01)
    return number, os.getpid()


def fails_in_a_worker(pair):
    number, parent = pair
    time.sleep(0.005)
    return number if os.getpid() == parent else 1 / 0


def test_both_processes_work_and_the_order_is_kept():
    numbers, processes = zip(*map_on_two_cores(slowly_signed, range(400)), strict=True)
    assert numbers == tuple(range(400))
    assert len(set(processes)) == 2


def test_what_the_worker_fails_at_is_done_here():
    assert list(map_on_two_cores(fails_in_a_worker, [(n, os.getpid()) for n in range(400)])) == list(range(400))


def test_a_large_deck_gets_each_cards_own_answer(tmp_path):
    draft = rivercross.PlankCard(width=2, height=2)
    rivercross.save(rivercross.Deck((CROSSING, RESCUE, draft) * 200), tmp_path / "deck.json")
    cards = json.loads(run("solve", tmp_path / "deck.json", "--json", status=1).stdout)["cards"]
    assert [(card["kind"], card["status"]) for card in cards] == [
        ("crossing", "solved"),
        ("rescue", "solved"),
        ("crossing", "invalid"),
    ] * 200
