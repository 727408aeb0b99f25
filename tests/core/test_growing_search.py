"""A search that outgrows its tables, and goes on on two cores, gives the very answer of one that never does."""

import threading

import pytest

import rivercross
from core.planks import packing, relay, search
from tests.support import SAMPLES

CARDS = [card for card in rivercross.load(SAMPLES / "rules.json").cards if card.kind != "ferry"]
CARDS += rivercross.bundled_deck("classic").cards[::3]


def answers(card, explore):
    searcher = search.PlankSearch(card)
    return searcher.solve(explore=explore), searcher.profile(), searcher.graph().neighbours


@pytest.mark.parametrize("explore", [False, True])
def test_the_same_solution_counts_and_graph(monkeypatch, explore):
    roomy = [answers(card, explore) for card in CARDS]
    monkeypatch.setattr(search, "_per_thread", threading.local())
    monkeypatch.setattr(search, "_SMALL_SEARCH", 3)
    monkeypatch.setattr(search, "_EDGES_PER_POSITION", 0)
    monkeypatch.setattr(search, "_STEPS_BETWEEN_CHECKS", 7)
    monkeypatch.setattr(packing, "_MOVES_LISTED_AT_ONCE", 5)
    monkeypatch.setattr(relay, "_MOVES_LISTED_AT_ONCE", 60)
    relays = []
    monkeypatch.setattr(search, "advance_in_relay", lambda *given: relays.append(1) or relay.advance_in_relay(*given))
    assert [answers(card, explore) for card in CARDS] == roomy
    assert len(relays) > len(CARDS)
