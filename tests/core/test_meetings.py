"""Crossings in which the friend moves too."""

from dataclasses import replace
from itertools import combinations, groupby

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import rivercross
from core.errors import IllegalMove
from core.families import family_of
from core.planks import changes, edits, search
from core.planks.card import PlankCard
from core.planks.decoys import tempting_stumps
from core.planks.hints import plank_hints
from core.planks.quality import find_slack
from core.planks.rules import PlankPuzzle, walks_from
from core.planks.search import PlankSearch
from core.planks.what_if import what_if
from core.puzzle import replay
from core.search.outcome import Budget
from core.search.plain import plain_graph
from core.solving import judge_card, search_from, solve_card, solve_if_small
from tests.core.test_search import assert_agrees, plain_length
from tests.core.test_tricks import shortest_solutions
from tests.support import CROSSING, drawn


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


# The friend clears the plank on the left out of the hiker's way.
CLEARING = drawn(
    """
    . . G-* .
          |
    . . . | .
          |
    * * . * .

    . * . * .

    * . * . .

    *---* . .

    . S-----*
    """,
    friend_moves=True,
)
# The friend leaves a plank, which the hiker takes.
HANDING = drawn(
    """
    G . * . .
    |
    | * * . *
    |       |
    | . * * *
    |     |
    * . . * .

    . * . . .
      |
    . | . . .
      |
    . S-----*
    """,
    friend_moves=True,
)
WEAVING = drawn(
    """
    . . . * G
            |
    . . . . |
            |
    . * . . *
      |
    . | . * .
      |   |
    . * * | *
          |
    . *-* | .
          |
    . . S-* .
    """,
    friend_moves=True,
)


@pytest.mark.parametrize(
    ("card", "solutions", "tricks_for_two"),
    [
        (CLEARING, (2, 1), ["make-way"]),
        (HANDING, (1, 1), ["hand-over", "make-way"]),
        (WEAVING, (35, 3), ["hand-over", "make-way"]),
    ],
)
def test_cards_on_which_the_two_work_together(card, solutions, tricks_for_two):
    result = assert_as_defined(card)
    assert (result.shortest_solutions, result.distinct_solutions) == solutions
    assert [trick for trick in result.tricks if trick in ("hand-over", "make-way")] == tricks_for_two
    assert judge_card(card).quality.flaws == ()


def test_two_orders_of_the_same_moves_are_one_distinct_solution():
    result = assert_as_defined(LADDER)
    assert (result.moves, result.shortest_solutions, result.distinct_solutions) == (2, 2, 1)
    assert judge_card(LADDER).quality.flaws == ()


def test_taking_turns_hides_no_padding():
    stumps = [(0, y) for y in (0, 1, 2, 3, 4, 5, 7, 9, 11, 13, 15)]
    card = replace(LADDER, height=16, stumps=stumps, planks=[((0, 0), (0, 1)), ((0, 13), (0, 15))], start=(0, 15))
    profile = rivercross.solve(card).profile
    assert (profile.moves, profile.repeats, profile.padded) == (8, 6, True)


def flaws(card):
    return {flaw.code: flaw.message for flaw in judge_card(card).quality.flaws}


def test_a_card_that_one_can_do_alone_is_flawed():
    card = replace(CROSSING, friend_moves=True)
    assert flaws(card) == {"idle-mover": "The friend need not move: the hiker alone is just as quick."}
    assert flaws(replace(card, start=card.goal, goal=card.start))["idle-mover"].startswith("The hiker need not move")


def test_too_many_solutions_are_counted_without_the_order_of_turns():
    field = [(x, y) for x in range(2) for y in range(5)]
    card = replace(LADDER, width=2, height=5, stumps=field, planks=[((0, 0), (0, 1)), ((1, 3), (1, 4))], start=(1, 4))
    result = assert_as_defined(card)
    assert 3 < result.distinct_solutions < result.shortest_solutions
    assert flaws(card)["many-solutions"].startswith(f"{result.distinct_solutions} distinct solutions;")


@pytest.mark.parametrize(
    ("card", "code", "reason"),
    [
        (CLEARING, "AK-BL", "Neither the hiker nor the friend can walk to the plank between A and K"),
        (CLEARING, "9S-BL", "The friend can't walk to B or L"),
        (CLEARING, "25-2H", "It would cross the plank between A and K"),
        (LADDER, "1B-BD 2E-DE DE-2E", "Move 3, DE-2E: The card is already won"),
    ],
)
def test_a_refusal_names_who_can_not(card, code, reason):
    with pytest.raises(IllegalMove, match=reason):
        rivercross.replay(card, code)


@pytest.mark.parametrize(
    ("planks", "reason"),
    [
        ((), "No plank touches the hiker's stump, or the friend's."),
        (
            LADDER.planks[1:],
            "The hiker can reach 3 of the 5 stumps and the friend 1. They get no nearer to each other than D and 2.",
        ),
    ],
)
def test_why_they_never_meet(planks, reason):
    assert rivercross.solve(replace(LADDER, planks=planks)).reason == reason


def test_a_hint_says_when_it_is_the_friends_turn():
    for card, words in (
        (HANDING, "It is the friend's turn. Pick up the marked plank."),
        (LADDER, "Pick up the marked plank."),
    ):
        hints = plank_hints(card, PlankPuzzle(card).first, search_from(card, None, Budget()).path)
        assert words in [hint.words for hint in hints]


def test_the_friend_heads_for_the_hiker():
    game = replay(PlankPuzzle(LADDER), "2E-DE DE-2E")
    steps = [(game.positions[at], game.positions[at + 1]) for at in range(2)]
    assert [family_of(LADDER).goes_backward(LADDER, *step) for step in steps] == [False, True]
    lured = edits.with_stump(CLEARING, (2, 1))
    assert (2, 1) in tempting_stumps(lured, search_from(lured, None, Budget()).path)


def test_what_if_and_the_hardest_start_let_the_friend_move():
    for change in what_if(LADDER):
        assert change.length == (solve_card(change.card, plain=True).moves or "unsolvable")
    game = replay(PlankPuzzle(WEAVING), rivercross.solve(WEAVING).solution[:2])
    later = edits.starting_at(WEAVING, game.positions[-1], game.positions[-1].hiker)
    later = replace(later, start=max(walks_from(later.start, later.planks), key=lambda stump: stump[1]))
    hardest = changes.hardest_start(later, None, Budget())[0]
    assert hardest.card.goal == WEAVING.goal and hardest.moves == solve_card(hardest.card, plain=True).moves >= 12


def test_a_search_that_outgrows_its_tables_keeps_the_meetings(monkeypatch):
    expected = rivercross.solve(WEAVING, explore=True)
    monkeypatch.setattr(search, "_SMALL_SEARCH", 20)
    monkeypatch.setattr(search, "_small_search", lambda: search.new_search(20, 0))
    assert rivercross.solve(WEAVING, explore=True) == expected
    assert PlankSearch(WEAVING).graph().to_win[0] == 12


def test_only_a_deck_where_the_friend_moves_is_told_of_the_tricks_for_two():
    for card, counted in ((CROSSING, False), (HANDING, True)):
        (statistics,) = rivercross.check(rivercross.Deck((card,))).statistics
        assert ("hand-over" in dict(statistics.tricks)) == counted
