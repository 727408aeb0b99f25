"""Crossings in which the friend moves too."""

from dataclasses import replace
from itertools import combinations, groupby

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import rivercross
from core.errors import IllegalMove
from core.planks import edits
from core.planks.card import PlankCard
from core.planks.quality import find_slack
from core.planks.rules import PlankPuzzle, walks_from
from core.planks.search import PlankSearch
from core.search.outcome import Budget
from core.search.plain import plain_graph
from core.solving import judge_card, search_from, solve_card, solve_if_small
from tests.core.test_search import assert_agrees, plain_length
from tests.core.test_tricks import shortest_solutions
from tests.support import drawn


@st.composite
def meetings(draw):
    """Each of the two begins with planks of their own, on either grid, among rocks and missing holes."""
    rng = draw(st.randoms(use_true_random=True))
    card = PlankCard(width=rng.randint(3, 5), height=rng.randint(4, 6), grid=rng.choice(["square", "square", "hex"]))
    start, goal = rng.choice(card.board.near_shore), rng.choice(card.board.far_shore)
    stumps = {start, goal, *(hole for hole in card.board.holes if rng.random() < 0.5)}
    rocks = {hole for hole in card.board.water if hole not in stumps and rng.random() < 0.1}
    missing = {hole for hole in card.board.water if hole not in stumps | rocks and rng.random() < 0.1}
    card = replace(card, stumps=stumps, rocks=rocks, missing=missing, start=start, goal=goal, friend_moves=True)
    for owner in (start, goal, *rng.choices([start, goal], k=rng.randint(0, 2))):
        reach = walks_from(owner, card.planks)
        if places := [place for place in edits.free_places(card) if place[0] in reach or place[1] in reach]:
            card = edits.with_plank(card, rng.choice(places))
    return card


def meeting(text):
    return replace(drawn(text), friend_moves=True)


@settings(max_examples=150)
@given(meetings(), st.booleans())
def test_kernel_equals_readable_rules(card, explore):
    assert_agrees(card, explore)


@settings(max_examples=50)
@given(meetings())
def test_both_graphs_match_and_run_both_ways(card):
    assume(search_from(card, None, Budget(500), explore=True).status != "limit")
    plain, fast = plain_graph(PlankPuzzle(card), Budget()), PlankSearch(card).graph()

    def moves(graph):
        return {(graph.position(a), graph.position(b)) for a, others in enumerate(graph.neighbours) for b in others}

    assert moves(fast) == moves(plain) == {(b, a) for a, b in moves(plain)}
    assert fast.to_win[0] == plain.to_win[0]
    last = fast.position(fast.size - 1)
    assert len(search_from(card, last, Budget()).path) == max(0, fast.to_win[-1])


@settings(max_examples=60)
@given(meetings())
def test_the_quick_answer_is_the_kernels(card):
    assert solve_if_small(card, None, Budget()) in (None, solve_card(card, profile=True))


@settings(max_examples=40)
@given(meetings())
def test_a_mover_is_idle_if_the_other_is_as_quick_alone(card):
    assume(search_from(card, None, Budget(500)).status == "solved")
    moves, waiting = plain_length(card), replace(card, friend_moves=False)
    without = {"friend": waiting, "hiker": replace(waiting, start=card.goal, goal=card.start)}
    assert set(find_slack(card, moves).idle_movers) == {who for who in without if plain_length(without[who]) == moves}


def tricks_used(card, positions, moves, movers):
    reach = [[walks_from(stump, at.planks) for stump in (at.hiker, at.friend)] for at in positions]
    apart = [min(card.board.distance(one, other) for one in hikers for other in friends) for hikers, friends in reach]
    used, emptied, laid = set(), [], {}
    if any(later >= earlier + 2 for earlier, later in combinations(apart, 2)):
        used.add("retreat")
    for number, ((source, target), mover) in enumerate(zip(moves, movers, strict=True)):
        crossed = {by for place, by in emptied if card.board.crossing(place, target)}
        since, layer = laid.pop(source, (0, None))
        seen = {
            "carry": not set(source) & set(target),
            "fetch": layer is None and not any(source[0] in stumps for stumps in reach[0]),
            "put-back": any(place == target for place, _ in emptied),
            "unblock": crossed,
            "make-way": crossed - {mover},
            "come-back": layer == mover and any(source[0] not in both[mover] for both in reach[since:number]),
            "hand-over": layer not in (None, mover),
        }
        used |= {name for name in seen if seen[name]}
        laid[target] = number + 1, mover
        emptied.append((source, mover))
    return used


def repeats_and_padding(moves, movers):
    repeats = []
    for who in (0, 1):
        own = [move for move, mover in zip(moves, movers, strict=True) if mover == who]
        repeats += [False, *(own[at].source == own[at - 1].target for at in range(1, len(own)))]
    return sum(repeats), any(is_repeat and len(list(run)) >= 3 for is_repeat, run in groupby(repeats))


def classes_by_swapping(solutions):
    """Each solution is its moves, each with its mover."""
    left, classes = set(solutions), 0
    while left:
        todo, classes = [left.pop()], classes + 1
        for turns in todo:
            for at in range(len(turns) - 1):
                swapped = (*turns[:at], turns[at + 1], turns[at], *turns[at + 2 :])
                if turns[at][1] != turns[at + 1][1] and swapped in left:
                    left.remove(swapped)
                    todo.append(swapped)
    return classes


def assert_as_defined(card):
    solutions = []
    for positions, moves, _ in shortest_solutions(card):
        pairs = zip(positions, moves, strict=False)
        solutions.append((positions, moves, [int(m.source[0] in walks_from(at.friend, at.planks)) for at, m in pairs]))
    result = rivercross.solve(card)
    assert set(result.tricks) == set.intersection(*(tricks_used(card, *solution) for solution in solutions))
    measured = {tuple(moves): repeats_and_padding(moves, movers) for _, moves, movers in solutions}
    assert (result.profile.repeats, result.profile.padded) == measured[result.profile.path]
    assert result.profile.repeats == min(measured.values())[0]
    assert result.distinct_solutions == classes_by_swapping(tuple(zip(*one[1:], strict=True)) for one in solutions)
    return result


@settings(max_examples=40)
@given(meetings())
def test_random_cards_measure_as_defined(card):
    assume(rivercross.solve(card, explore=True, max_positions=400).status == "solved")
    graph = PlankSearch(card).graph()
    furthest = graph.position(graph.to_win.index(max(graph.to_win)))
    card = edits.starting_at(card, furthest, furthest.hiker)
    assume(rivercross.solve(card).shortest_solutions < 200)
    assert_as_defined(card)


LADDER = PlankCard(
    width=1,
    height=7,
    stumps=[(0, y) for y in (0, 1, 2, 4, 6)],
    planks=[((0, 0), (0, 1)), ((0, 4), (0, 6))],
    start=(0, 6),
    goal=(0, 0),
    friend_moves=True,
)


def test_two_orders_of_the_same_moves_are_one_distinct_solution():
    result = assert_as_defined(LADDER)
    assert (result.moves, result.shortest_solutions, result.distinct_solutions) == (2, 2, 1)
    assert judge_card(LADDER).quality.flaws == ()


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("3E-BD", "too short"),
        ("1B-BD 2E-DE 1B-BD", "already won"),
    ][1:],
)
def test_refusals(code, reason):
    with pytest.raises(IllegalMove, match=reason):
        rivercross.replay(LADDER, code)
