"""CP-SAT's choice of a course from a pool."""

from dataclasses import replace
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rivercross
from core.planks import edits
from core.search.outcome import Budget
from generator.compose.candidate import Candidate
from generator.compose.choosing import choose
from generator.compose.model import best_choice
from generator.compose.problem import Entry, Problem, Vacancy
from generator.compose.standards import Quota, Share, Standards
from generator.planks.measuring import candidate_of
from generator.planks.request import PlankRequest
from tests.support import CROSSING, LADDER

JUNIOR = rivercross.bundled_deck("junior")
UNALIKE = rivercross.bundled_deck("classic").cards[10:20]
LESSONS = Standards(ideas={"a": 2, "b": 3, "c": 4}, teaches=True)


def entry(number, moves, traits="", effort=None, group=0, must_stay=False, **measures):
    card = replace(UNALIKE[number], moves=moves, band=f"band {group}")
    return Entry(Candidate(card, effort or moves, frozenset(traits), **measures), group, must_stay)


def vacancies(*targets):
    return [Vacancy(0, target) for target in targets]


@st.composite
def problems(draw):
    pool = [
        entry(
            number,
            moves=draw(st.integers(2, 4)) + 3 * (number % 2),
            traits=draw(st.sets(st.sampled_from("abcx"))),
            effort=draw(st.integers(1, 9)),
            group=number % 2,
            must_stay=number < 2 and draw(st.booleans()),
            counts={"poor": draw(st.integers(0, 2))},
            features={"start": draw(st.integers(0, 1))},
        )
        for number in range(10)
    ]
    standards = replace(
        LESSONS,
        teaches=draw(st.booleans()),
        covers=draw(st.booleans()),
        shares=(Share("poor", 15, "poor moves"),),
        quotas=(Quota("x", draw(st.integers(0, 2)), 2, 25, "x", draw(st.sampled_from([None, frozenset(["band 1"])]))),),
        varied_in_a_band=("start",),
    )
    return Problem([*vacancies(2, 3, 4), Vacancy(1, 5), Vacancy(1, 7)], pool, standards)


@given(problems())
def test_no_choice_costs_less_than_cp_sats(problem):
    staying = {index for index, one in enumerate(problem.entries) if one.must_stay}
    choices = [
        {*lower, *upper}
        for lower, upper in product(*map(combinations, (problem.members[0], problem.members[1]), (3, 2)))
    ]
    choice = best_choice(problem, 5.0)
    assert set(choice) in choices and staying <= set(choice)
    assert problem.cost(choice) == min(problem.cost(other) for other in choices if staying <= other)


def test_ideas_come_one_at_a_time():
    pool = [entry(0, 2, "ab"), entry(1, 2, "a"), entry(2, 3, "abc"), entry(3, 3, "ab"), entry(4, 4, "abc")]
    choice = choose(vacancies(2, 3, 4), pool, LESSONS, 1.0)
    assert (choice.entries, choice.missed, choice.to_make) == ([1, 3, 4], [], [])


def test_effort_rises_with_length():
    pool = [entry(0, 4, effort=20), entry(1, 2, effort=50), entry(2, 2, effort=10)]
    assert choose(vacancies(2, 4), pool, Standards(), 1.0).entries == [2, 0]


def test_cards_that_look_alike_are_not_both_taken():
    card = UNALIKE[0]
    measured = (candidate_of(one, PlankRequest(), Budget()) for one in (card, edits.mirrored(card)))
    first, mirror = (entry(0, moves, footprints=one.footprints) for moves, one in zip((2, 3), measured, strict=True))
    assert sorted(
        choose(vacancies(2, 3), [first._replace(must_stay=True), mirror, entry(1, 5)], Standards(), 1.0).entries
    ) == [0, 2]


def test_a_missed_standard_is_noted_and_says_what_to_make_next():
    choice = choose(vacancies(2, 3), [entry(0, 2, "ab"), entry(1, 3, "ab")], LESSONS, 1.0)
    assert choice.missed == [("A card brings in more than one new idea at once.", 250, (0,))]
    assert set(choice.to_make) == {(0, frozenset("a"), frozenset("bc"))}


def test_the_best_of_a_designers_cards_keeps_those_asked_for_and_leaves_out_the_padded():
    deck = replace(JUNIOR, cards=(LADDER, *JUNIOR.cards[19::-1]))
    chosen = rivercross.compose(deck, 8, keep=[1, 2, 3]).cards
    assert len(chosen) == 8 and set(JUNIOR.cards[17:20]) <= set(chosen) and LADDER not in chosen
    assert [card.moves for card in chosen] == sorted(card.moves for card in chosen)


def test_a_card_without_a_solution_is_left_out_with_a_note():
    stuck, notes = replace(CROSSING, planks=CROSSING.planks[1:]), []
    deck = replace(JUNIOR, cards=(stuck, *JUNIOR.cards[:3]))
    assert rivercross.compose(deck, 3, on_note=notes.append).cards == JUNIOR.cards[:3]
    assert notes[0] == '1 card without a solution was left out. See card 1 "Two steps".'
    with pytest.raises(rivercross.BadInput, match='card 1 "Two steps" has no known solution'):
        rivercross.compose(deck, 3, keep=[0])


@pytest.mark.parametrize(
    ("count", "keep", "message"),
    [(0, [], "from 1 to 40"), (41, [], "from 1 to 40"), (1, [0, 1], "2 cards are to be kept"), (2, [40], "not among")],
)
def test_numbers_that_make_no_sense(count, keep, message):
    with pytest.raises(rivercross.BadInput, match=message):
        rivercross.compose(JUNIOR, count, keep=keep)
