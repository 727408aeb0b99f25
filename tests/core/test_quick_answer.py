"""The search that spares `solve` the kernel's loading time gives the kernel's answer, to the very move."""

from hypothesis import given, settings

import rivercross
from core.search.outcome import Budget
from core.solving import solve_card, solve_if_small
from tests.strategies import valid_cards
from tests.support import HUGE, ROOT, run


@settings(max_examples=200)
@given(valid_cards)
def test_on_any_card(card):
    assert solve_if_small(card, None, Budget()) in (None, solve_card(card, profile=True))


def test_on_every_junior_card():
    deck = rivercross.bundled_deck("junior")
    at_once = {card: solve_if_small(card, deck.kit, Budget()) for card in deck.cards}
    answered = [card for card in deck.cards if at_once[card]]
    assert len(answered) >= 36 and any(at_once[card].shortest_solutions > 1 for card in answered)
    assert [at_once[card] for card in answered] == [solve_card(card, deck.kit, profile=True) for card in answered]


def test_a_large_card_is_left_to_the_kernel():
    assert solve_if_small(HUGE, None, Budget()) is None


def test_the_command_then_loads_neither_numba_nor_numpy():
    imports = run("solve", ROOT / "levels/decks/junior.toml", "--card", 7, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "core.solving" in imports and "numpy" not in imports and "numba" not in imports
