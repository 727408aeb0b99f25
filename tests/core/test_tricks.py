"""Tricks and figures, held to a plain statement of their definitions that looks at every shortest solution."""

import random
from dataclasses import replace
from itertools import combinations, groupby

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import rivercross
from core.errors import SearchLimit
from core.planks import edits, tricks
from core.planks.card import PlankCard
from core.planks.moves import Carry, CatWalk
from core.planks.profile import profile_of
from core.planks.rules import PlankPuzzle
from core.planks.search import PlankSearch
from core.search.outcome import Budget
from core.search.plain import plain_graph
from tests.core.test_known_answers import imported
from tests.outside_cases import published_rows
from tests.strategies import plank_cards
from tests.support import CROSSING, RESCUE, drawn, holes_under


def shortest_solutions(card):
    """Each as its positions, its moves, and whether each move was a choice."""
    puzzle = PlankPuzzle(card)
    graph = plain_graph(puzzle, Budget())
    routes = [[0]]
    for left in reversed(range(graph.to_win[0])):
        routes = [[*route, at] for route in routes for at in graph.neighbours[route[-1]] if graph.to_win[at] == left]
    for route in routes:
        positions = [graph.position(at) for at in route]
        moves, choices = [], []
        for number, here in enumerate(route[:-1]):
            before, after = positions[number], positions[number + 1]
            moves.append(next(move for move in puzzle.moves(before) if puzzle.apply(before, move) == after))
            others = [at for at in graph.neighbours[here] if number == 0 or at != route[number - 1]]
            choices.append(any(graph.to_win[at] >= graph.to_win[here] for at in others))
        yield positions, moves, choices


def tricks_used(card, positions, moves):
    reach = [set(PlankPuzzle(card).reach(position)) for position in positions]
    aims = [position.cat or card.goal for position in positions]
    away = [min(abs(x - ax) + abs(y - ay) for x, y in stumps) for stumps, (ax, ay) in zip(reach, aims, strict=True)]
    used, emptied, laid_at = set(), [], {}
    if any(later >= earlier + 2 for earlier, later in combinations(away, 2)):
        used.add("retreat")
    for number, move in enumerate(moves):
        if isinstance(move, CatWalk):
            if move.target != card.goal:
                used.add("rest")
            continue
        if not set(move.source) & set(move.target):
            used.add("carry")
        if move.source not in laid_at and move.source[0] not in reach[0]:
            used.add("fetch")
        if move.target in emptied:
            used.add("put-back")
        if any(place != move.target and set(holes_under(place)) & set(holes_under(move.target)) for place in emptied):
            used.add("unblock")
        if move.source in laid_at and any(move.source[0] not in seen for seen in reach[laid_at[move.source] : number]):
            used.add("come-back")
        laid_at.pop(move.source, None)
        laid_at[move.target] = number + 1
        emptied.append(move.source)
    return used


def counts(card, moves, choices):
    repeats = [
        isinstance(earlier, Carry) and isinstance(later, Carry) and later.source == earlier.target
        for earlier, later in zip(moves, moves[1:], strict=False)  # noqa: RUF007
    ]
    padded = any(is_repeat and len(list(run)) >= 3 for is_repeat, run in groupby(repeats))
    rows = [{y for _, y in move.target} for move in moves if isinstance(move, Carry)]
    return sum(repeats), padded, sum(choices), sum(row in ({0}, {card.height - 1}) for row in rows)


def assert_as_defined(card):
    solutions = list(shortest_solutions(card))
    profile = profile_of(card)
    assert set(profile.tricks) == set.intersection(*(tricks_used(card, *solution[:2]) for solution in solutions))
    measured = {tuple(moves): counts(card, moves, choices) for _, moves, choices in solutions}
    assert (profile.repeats, profile.padded, profile.choices, profile.dry_moves) == measured[profile.path]
    assert profile.repeats == min(repeats for repeats, *_ in measured.values())
    assert profile.padded == any(padded for repeats, padded, *_ in measured.values() if repeats == profile.repeats)
    return profile


def far_start(card, rng):
    """The same pieces, from one of the positions that are furthest from a win."""
    graph = PlankSearch(card, Budget(400)).graph()
    starts = [graph.position(at) for at in sorted(range(graph.size), key=graph.to_win.__getitem__)[-3:]]
    start = rng.choice(starts)
    return replace(card, planks=tuple(start.planks), start=start.hiker, cat=start.cat)


@settings(max_examples=60)
@given(plank_cards(sides=(4, 5)), st.randoms())
def test_random_cards_measure_as_defined(card, rng):
    assume(rivercross.solve(card, explore=True, max_positions=400).status == "solved")
    card = far_start(card, rng)
    assume(0 < (rivercross.solve(card).shortest_solutions or 0) < 200)
    profile = assert_as_defined(card)
    assert replace(profile_of(edits.mirrored(card)), path=()) == replace(profile, path=())


def test_bundled_cards_with_added_stumps_measure_as_defined():
    """Extra stumps make rival solutions, some with a trick and some without."""
    rng, seen = random.Random(1), set()
    for card in rivercross.bundled_deck("junior").cards[1::2]:
        for variant in (card, edits.with_stump(card, rng.choice(edits.open_water(card)))):
            if rivercross.solve(variant, explore=True, max_positions=1500).moves:
                seen.update(assert_as_defined(variant).tricks)
    assert seen >= {"carry", "fetch", "put-back", "unblock", "retreat", "come-back"}


def test_a_rescue_with_one_plank_needs_a_rest():
    card = drawn("C\n\n*\n|\nB")
    assert assert_as_defined(replace(card, hollow=card.stumps)).tricks == ("put-back", "rest")


def test_two_small_cards():
    crossing, rescue = profile_of(CROSSING), profile_of(RESCUE)
    assert (crossing.tricks, crossing.moves, crossing.repeats, crossing.padded) == ((), 2, 1, False)
    assert (rescue.tricks, rescue.moves, rescue.repeats, rescue.dry_moves) == (("carry",), 2, 0, 0)
    assert profile_of(edits.without_stump(CROSSING, (1, 1))) is None


OPEN_FIELD = PlankCard(
    width=14,
    height=14,
    stumps=frozenset((x, y) for x in range(14) for y in range(14)),
    planks=(((0, 12), (0, 13)),),
    start=(0, 13),
    goal=(13, 0),
)


def test_millions_of_shortest_solutions_are_followed_together():
    assert rivercross.solve(OPEN_FIELD).shortest_solutions > 1_000_000
    profile = profile_of(OPEN_FIELD)
    assert (profile.tricks, profile.moves, profile.repeats) == ((), 25, 24)


def test_it_gives_up_rather_than_guess(monkeypatch):
    monkeypatch.setattr(tricks, "MOST_WATCHED", 3)
    with pytest.raises(SearchLimit):
        profile_of(OPEN_FIELD)


def test_published_cards_are_much_as_the_whole_box_is_known_to_be():
    profiles = [profile_of(imported(row)) for row in published_rows()]
    moves = sum(profile.moves for profile in profiles)
    assert 0.10 < sum(profile.repeats for profile in profiles) / moves < 0.18
    assert 0.68 < sum(profile.choices for profile in profiles) / moves < 0.78
    assert sum(profile.padded for profile in profiles) <= 3
    assert len(profiles[0].tricks) <= 2 < 5 <= len(profiles[-1].tricks)
