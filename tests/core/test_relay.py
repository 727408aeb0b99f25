"""A search on two cores gives the very answer of a search on one."""

import pytest

import rivercross
from core.planks import relay, search
from core.planks.kernel import MOST_SUCCESSORS
from tests.support import SAMPLES

CARDS = [card for card in rivercross.load(SAMPLES / "rules.json").cards if card.kind != "ferry"]
CARDS += rivercross.bundled_deck("classic").cards[::3]


@pytest.mark.parametrize("explore", [False, True])
def test_the_same_solution_counts_and_positions(monkeypatch, explore):
    alone = [rivercross.solve(card, explore=explore) for card in CARDS]
    relays = []
    monkeypatch.setattr(search, "_SMALL_SEARCH", 3)
    monkeypatch.setattr(relay, "_MOVES_IN_QUEUE", MOST_SUCCESSORS + 60)
    monkeypatch.setattr(search, "advance_in_relay", lambda *given: relays.append(1) or relay.advance_in_relay(*given))
    assert [rivercross.solve(card, explore=explore) for card in CARDS] == alone
    assert len(relays) > len(CARDS)
