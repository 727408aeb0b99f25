"""The kernels against the readable rules."""

from dataclasses import replace
from math import comb, prod
from threading import Event

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import rivercross
from core.families import family_of
from core.ferry.card import FerryCard
from core.ferry.traveller import Traveller
from core.planks import edits
from core.planks.card import PlankCard
from core.planks.quality import find_slack
from core.puzzle import replay
from core.search.outcome import Budget
from core.search.plain import plain_graph
from core.solving import search_from
from tests.strategies import plank_cards, valid_cards
from tests.support import CROSSING, HUGE

SMALL = Budget(1500)


def plain_length(card):
    outcome = search_from(card, None, Budget(20_000), plain=True)
    assume(outcome.status != "limit")
    return len(outcome.path) if outcome.status == "solved" else None


def assert_agrees(card, explore):
    plain = search_from(card, None, SMALL, explore, plain=True)
    assume(plain.status != "limit")
    fast = search_from(card, None, Budget(), explore)
    assert (fast.status, len(fast.path), fast.ways) == (plain.status, len(plain.path), plain.ways)
    if explore:
        assert fast.positions == plain.positions
    if fast.status == "solved":
        puzzle = family_of(card).puzzle(card)
        assert replay(puzzle, map(puzzle.write, fast.path)).won


@settings(max_examples=400)
@given(valid_cards, st.booleans())
def test_kernel_equals_readable_rules(card, explore):
    assert_agrees(card, explore)


@settings(max_examples=25)
@given(plank_cards(sides=(9, 20), most_planks=2))
def test_kernel_equals_readable_rules_past_64_holes(card):
    assert_agrees(card, explore=True)


@given(plank_cards())
def test_every_move_can_be_taken_back_and_both_graphs_match(card):
    assume(search_from(card, None, SMALL, explore=True).status != "limit")
    family = family_of(card)
    plain, fast = plain_graph(family.puzzle(card), Budget()), family.graph(card, Budget())

    def moves(graph):
        return {(graph.position(a), graph.position(b)) for a, others in enumerate(graph.neighbours) for b in others}

    assert moves(fast) == moves(plain) == {(b, a) for a, b in moves(plain)}


@given(plank_cards(sides=(3, 4)))
def test_idle_planks_and_spare_stumps_are_what_their_definitions_say(card):
    moves = plain_length(card)
    assume(moves is not None)
    slack = find_slack(card, moves)
    assert set(slack.idle_planks) == {p for p in card.planks if plain_length(edits.without_plank(card, p)) == moves}
    bare = card.stumps - card.occupied()
    assert set(slack.spare_stumps) == {s for s in bare if plain_length(edits.without_stump(card, s)) == moves}


@given(plank_cards())
def test_mirroring_changes_no_answer(card):
    ours, mirror = rivercross.solve(card), rivercross.solve(edits.mirrored(card))
    assert (ours.moves, ours.shortest_solutions) == (mirror.moves, mirror.shortest_solutions)


def test_counts_of_solutions_past_64_bits_are_exact():
    card = FerryCard(travellers=tuple(Traveller(f"T{n}", rows=True) for n in range(16)))
    result = rivercross.solve(card)
    assert result.moves == 29
    assert result.shortest_solutions == prod(comb(near, 2) * (18 - near) for near in range(3, 17)) > 2**64


@pytest.mark.parametrize("explore", [False, True])
@pytest.mark.parametrize("corner", [(18, 18), (19, 19)])
def test_plank_counts_past_one_limb_are_exact(corner, explore):
    card = PlankCard(width=20, height=20, planks=(((0, 0), (1, 0)),), start=(0, 0), goal=corner)
    result = rivercross.solve(replace(card, stumps=frozenset(card.holes())), explore=explore)
    assert result.shortest_solutions == comb(sum(corner) - 1, corner[1]) > 2**32  # staircases from (1, 0)


@pytest.mark.parametrize("explore", [False, True])
def test_a_search_that_gives_up_says_so(explore):
    result = rivercross.solve(HUGE, max_positions=50_000, explore=explore)
    assert (result.status, result.moves, result.positions) == ("limit", None, None)


def test_a_budget_that_just_suffices_still_proves():
    stuck = replace(CROSSING, planks=CROSSING.planks[:1])
    positions = rivercross.solve(stuck, explore=True).positions
    assert rivercross.solve(stuck, max_positions=positions).status == "unsolvable"
    assert rivercross.solve(stuck, max_positions=positions - 1).status == "limit"


def test_a_search_can_be_cancelled():
    cancel = Event()
    cancel.set()
    with pytest.raises(rivercross.Cancelled):
        rivercross.solve(HUGE, cancel=cancel)
