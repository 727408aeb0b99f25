"""The annealer's compiled copy of the tricks and the filler, held to the core's."""

import random
from dataclasses import replace

from hypothesis import assume, given, settings
from hypothesis import strategies as st

import rivercross
from core.planks.profile import profile_of
from core.planks.tricks import TRICKS
from core.search.outcome import Budget
from generator.planks.annealer import Annealer
from generator.planks.order import PlankOrder
from generator.planks.plan import draw_plan
from generator.planks.request import PlankRequest

DECKS = [rivercross.bundled_deck(name) for name in ("junior", "classic")]
CARDS = [(deck.kit, card) for deck in DECKS for card in deck.cards]


def annealed(kit, card, work, rng):
    """So hot that it takes nearly any change that leaves a solution. After one step it has measured its own card."""
    cat_rule = "rests" if card.is_rescue else ""
    order = PlankOrder(
        PlankRequest(kit=kit, friend_moves=card.friend_moves),
        card.kind,
        range(card.moves, card.moves + 1),
        card.moves,
        cat_rule=cat_rule,
    )
    plan = replace(draw_plan(order, card.moves, True, rng), most_positions=20_000)
    annealer = Annealer(order, card, plan, rng)
    annealer.state.temperature = 1.5
    annealer.improve(0, work, Budget())
    return annealer


def assert_measured_as_by_the_core(annealer):
    card = annealer.accepted_card()
    profile = profile_of(card)
    tricks = {name for name in TRICKS if annealer.measured(name)}
    assert annealer.state.moves == profile.moves
    if rivercross.solve(card).shortest_solutions > 1:
        assert tricks >= set(profile.tricks)  # it follows two of the solutions, and a third may avoid a trick
        return
    assert tricks == set(profile.tricks)
    assert annealer.measured("repeats") == profile.repeats
    assert annealer.measured("dry") == profile.dry_moves
    assert annealer.measured("forced") == profile.moves - profile.choices
    assert (annealer.measured("padding") > 0) == profile.padded


def test_on_the_bundled_cards():
    for kit, card in CARDS:
        assert_measured_as_by_the_core(annealed(kit, card, 1, random.Random(1)))


@settings(max_examples=300)
@given(st.sampled_from(CARDS), st.integers(0, 2**32))
def test_on_cards_changed_at_random(kit_and_card, seed):
    (kit, card), rng = kit_and_card, random.Random(seed)
    changed = annealed(kit, card, 5000, rng)
    assume(changed.state.moves)
    assert_measured_as_by_the_core(annealed(kit, replace(changed.accepted_card(), moves=changed.state.moves), 1, rng))
