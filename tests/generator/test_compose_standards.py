"""What each standard costs a set, whom its note names, and what is made next. The prices are written out here."""

import math
import random
from dataclasses import replace

import pytest

import rivercross
from generator.compose.candidate import Candidate, Footprint, Stretch
from generator.compose.choosing import choose
from generator.compose.own_cards import compose_from
from generator.compose.problem import Problem, Vacancy
from generator.compose.standards import Quota, Share, Standards
from generator.compose.steering import with_lessons
from generator.families import request_for
from generator.planning import plan_orders
from tests.generator.test_composing import JUNIOR, LESSONS, entry, vacancies
from tests.support import CROSSING, LADDER

EASIER = "The simulated player finds a card easier than one before it."
ALIKE = "Two cards look or play alike."


def exactly(pool):
    return [Vacancy(one.group, one.candidate.moves) for one in pool]


def cost_of_all(pool, **standards):
    return Problem(exactly(pool), pool, Standards(**standards)).cost(range(len(pool)))


def choice_of_all(pool, **standards):
    return choose(exactly(pool), pool, Standards(**standards), 1.0)


@pytest.mark.parametrize(("effort", "band", "price"), [(48, 0, 45), (47, 0, 500), (48, 1, 0), (47, 1, 500), (50, 0, 0)])
def test_effort_may_not_drop_within_a_band_nor_fall_by_a_twentieth_across_its_edge(effort, band, price):
    pool = [entry(0, 3, effort=effort, group=band), entry(1, 2, effort=50)]
    missed = choice_of_all(pool, easier_price=45, fall_price=500).missed
    assert missed == ([(EASIER, price, (0,))] if price else [])


@pytest.mark.parametrize(
    ("lengths", "misses"), [((5, 6, 6, 7, 7), 0), ((5, 5, 5, 6, 7), 1), ((5, 6, 6, 6, 6), 2), ((5, 6, 6, 7, 12), 1)]
)
def test_a_length_that_is_crowded_or_left_out_or_jumped_to_is_noted(lengths, misses):
    pool = [entry(number, moves) for number, moves in enumerate(lengths)]
    problem = Problem(vacancies(5, 6, 6, 7, 7), pool, Standards(spreads_lengths=True))
    assert sum("unevenly spread" in one.note for one in problem.shortcomings(range(5))) == misses


def test_an_effort_that_is_not_known_is_no_fall():
    assert cost_of_all([entry(0, 3, effort=10), entry(1, 2, effort=math.inf)]) == 0


@pytest.mark.parametrize(
    ("pieces", "moves", "is_alike"),
    [
        (0b1111_1111_1000, "uvwxyz", True),  # three holes apart
        (0b1111_1111_1111_0000, "abcxyz", True),
        (0b1111_1111_1111_0000, "abwxyz", False),
        (0b1111_1111_1111_000000, "abcxyz", False),  # only half of the pieces
    ],
)
def test_cards_that_share_most_pieces_and_three_moves_are_alike(pieces, moves, is_alike):
    mirrored = Footprint(pieces, frozenset(moves))
    first = entry(0, 6, footprints=(Footprint(0, frozenset()), mirrored))
    second = entry(1, 7, footprints=(Footprint(0b1111_1111_1111, frozenset("abcdef")),))
    assert choice_of_all([first, second]).missed == ([(ALIKE, 250, (0, 1))] if is_alike else [])


@pytest.mark.parametrize(("moves", "cost"), [(5, 0), (4, 4), (2, 12), (8, 12)])
def test_each_move_off_the_length_costs(moves, cost):
    assert Problem(vacancies(5), [entry(0, moves)], Standards()).cost([0]) == cost


@pytest.mark.parametrize(("poor", "noted", "cost"), [(1, True, 1), (2, True, 252), (3, True, 503), (3, False, 7)])
def test_a_share_is_of_all_the_moves_and_names_no_card(poor, noted, cost):
    share = Share("poor", 10, "poor") if noted else Share("poor", 10, "", price=2)
    pool, shares = [entry(0, 4, counts={"poor": poor}), entry(1, 6)], (share,)
    assert cost_of_all(pool, shares=shares) == cost
    assert [one.cards for one in choice_of_all(pool, shares=shares).missed] == ([()] if noted and poor > 1 else [])


def test_counts_that_are_best_kept_low_cost_one_each():
    assert cost_of_all([entry(0, 4, counts={"odd": 3}), entry(1, 6)], kept_low=("odd",)) == 3


def test_too_many_of_a_trait_names_those_that_have_it_and_replaces_one():
    pool = [entry(0, 4, "x"), entry(1, 3), entry(2, 2, "x"), entry(3, 9, "x", group=1)]
    choice = choice_of_all(pool, quotas=(Quota("x", 0, 1, 25, "many", frozenset(["band 0"])),))
    assert choice.missed == [("many", 25, (2, 0))]
    assert {(one.want, one.avoid) for one in choice.to_make} == {(frozenset(), frozenset("x"))}
    assert {one.position for one in choice.to_make} <= {0, 2}


def test_too_few_of_a_trait_replaces_a_card_without_it_and_keeps_what_that_card_gave():
    pool = [entry(0, 2, "x"), entry(1, 3, "y")]
    choice = choice_of_all(pool, quotas=(Quota("x", 2, 2, 25, "few"), Quota("y", 1, 2, 25, "y")))
    assert choice.missed == [("few", 25, ())]
    assert choice.to_make == [(1, frozenset("xy"), frozenset())] * 4


@pytest.mark.parametrize(("traits", "covers", "cost"), [("aa", 1, 0), ("a-", 1, 25), ("--", 1, 300), ("--", 0, 2)])
def test_an_idea_should_be_there_and_come_back(traits, covers, cost):
    pool = [entry(0, 2, traits[0]), entry(1, 4, traits[1])]
    assert cost_of_all(pool, ideas={"a": 4}, covers=covers) == cost


def test_a_missing_idea_is_asked_of_a_card_that_is_long_enough_for_it():
    choice = choice_of_all([entry(0, 3), entry(1, 4)], ideas={"a": 4}, covers=True)
    assert set(choice.to_make) == {(1, frozenset("a"), frozenset())}


def test_a_replacement_teaches_what_its_card_taught_and_nothing_later():
    pool = [entry(0, 2, "a"), entry(1, 3, "abx"), entry(2, 4, "c")]
    choice = choose(exactly(pool), pool, replace(LESSONS, quotas=(Quota("x", 0, 0, 25, "x"),)), 1.0)
    assert set(choice.to_make) == {(1, frozenset("b"), frozenset("cx"))}


@pytest.mark.parametrize(("starts", "cost"), [("aabbc", 0), ("aaabc", 2), ("aaaab", 29)])
def test_most_cards_of_a_band_should_not_share_a_feature(starts, cost):
    pool = [entry(at, 2 + at, features={"start": start}) for at, start in enumerate(starts)]
    assert cost_of_all(pool, varied_in_a_band=("start",)) == cost
    assert cost_of_all(pool, varied_in_the_set=("start",)) == 12 * (5 - len(set(starts)))


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        (Stretch(7, 0, True), Stretch(7, 0, True), True),
        (Stretch(7, 0, True), Stretch(8, 0, True), False),
        (Stretch(7, 0b011, True), Stretch(7, 0b111, False), True),
        (Stretch(7, 0b111, False), Stretch(7, 0b011, True), True),
        (Stretch(7, 0b011, True), Stretch(7, 0b110, False), False),
        (Stretch(7, 0b011, False), Stretch(7, 0b011, False), False),
    ],
)
def test_cards_that_share_a_stretch_play_alike(one, other, alike):
    pool = [entry(0, 2, stretches=(one,)), entry(1, 3, stretches=(other,))]
    assert choice_of_all(pool).missed == ([(ALIKE, 250, (0, 1))] if alike else [])


def test_each_pair_of_like_cards_has_its_own_note_unless_they_cannot_help_it():
    shapes = [(Footprint(pieces, frozenset()),) for pieces in (0b1111, 0b1111_0000)]
    pool = [entry(number, moves, footprints=shapes[number % 2]) for number, moves in enumerate((2, 4, 3, 5))]
    assert choice_of_all(pool).missed == [(ALIKE, 250, (0, 2)), (ALIKE, 250, (1, 3))]
    assert (choice_of_all(pool, alike_price=2).missed, cost_of_all(pool, alike_price=2)) == ([], 4)


def test_with_no_time_to_choose_the_cards_that_must_stay_do():
    pool = [entry(0, 2), entry(1, 3), entry(2, 9, must_stay=True)]
    entries = choose(vacancies(2, 3), pool, LESSONS, 0).entries
    assert len(entries) == 2 and entries[-1] == 2


def test_orders_are_steered_to_one_new_idea_each_from_the_shortest_up():
    orders = plan_orders(request_for(moves=1, most_moves=5, count=5))
    steered = with_lessons(orders, LESSONS, random.Random(1))
    assert [order.target for order in steered] == [5, 4, 3, 2, 1]
    asked = [("".join(sorted(order.want)), "".join(sorted(order.avoid))) for order in steered]
    assert asked == [("", ""), ("c", ""), ("b", "c"), ("a", "bc"), ("", "abc")]


def test_a_quota_steers_a_little_more_than_its_share_of_the_orders_of_its_bands():
    orders = plan_orders(request_for(kind="crossing", count=400))
    standards = Standards(quotas=(Quota("x", 50, 100, 25, bands=frozenset(["expert"])),))
    steered = [order for order in with_lessons(orders, standards, random.Random(1)) if order.want]
    assert {order.band.name for order in steered} == {"expert"} and 50 < len(steered) < 80


def test_notes_name_the_designers_cards_by_their_numbers():
    cards = (JUNIOR.cards[0], replace(LADDER, title=""), replace(CROSSING, planks=()))
    notes = compose_from(cards, 2, kit=JUNIOR.kit, numbers=[4, 9, 11]).notes
    assert '1 card without a solution was left out. See card 11 "Two steps".' in notes
    assert "Crossings: A card is padded: it moves one plank four times running. See card 9." in notes


def test_a_note_names_six_cards_and_counts_the_rest():
    drafts = [replace(CROSSING, planks=(), title="")] * 8
    note = compose_from([JUNIOR.cards[0], *drafts], 1).notes[0]
    assert note.endswith("See card 2, card 3, card 4, card 5, card 6, card 7 and 2 more cards.")


def test_a_card_with_a_flaw_is_passed_over_or_named():
    good = JUNIOR.cards[6]
    too_large = replace(good, width=good.width + 1, title="Wide")
    assert compose_from([too_large, good], 1, kit=JUNIOR.kit).indexes == (1,)
    notes = compose_from([too_large], 1, kit=JUNIOR.kit).notes
    assert 'Crossings: A card has a flaw that the deck report would name. See card 1 "Wide".' in notes


def test_the_count_is_shared_evenly_between_kinds_and_bands():
    shares = []
    composed = compose_from(JUNIOR.cards, 8, kit=JUNIOR.kit, on_progress=shares.append)
    chosen = [(JUNIOR.cards[index].kind, JUNIOR.cards[index].band) for index in composed.indexes]
    bands = ("beginner", "intermediate", "advanced", "expert")
    assert chosen == [(kind, band) for kind in ("crossing", "rescue") for band in bands]
    assert shares == [index / 40 for index in range(40)]


def test_a_kind_with_few_cards_leaves_its_room_to_the_other():
    cards = (*JUNIOR.cards[:6], JUNIOR.cards[20])
    assert [cards[index].kind for index in compose_from(cards, 5).indexes] == ["crossing"] * 4 + ["rescue"]
    assert compose_from(cards, 1, keep=[6]).indexes == (6,)


def test_of_very_many_cards_those_to_keep_and_the_flawless_are_considered(monkeypatch):
    monkeypatch.setattr("generator.compose.own_cards._SHORTLIST", 2)
    flawed = [replace(card, width=card.width + 1) for card in JUNIOR.cards[:4]]
    assert compose_from([*flawed, JUNIOR.cards[4]], 2, keep=[2], kit=JUNIOR.kit).indexes == (2, 4)


def test_too_few_solvable_cards_are_refused():
    with pytest.raises(rivercross.BadInput, match="only 1 card has a solution"):
        compose_from([CROSSING, replace(CROSSING, planks=())], 2)


def test_of_very_many_cards_those_with_the_fewest_poor_moves_are_considered(monkeypatch):
    monkeypatch.setattr("generator.compose.own_cards._SHORTLIST", 1)
    counts = {JUNIOR.cards[0].title: 2, JUNIOR.cards[4].title: 3}  # on cards of 2 moves and of more than 3

    def candidate(card, request, budget):
        return Candidate(card, 1, counts={"repeats": counts[card.title]})

    monkeypatch.setattr("generator.planks.family.PlankFamily.candidate", staticmethod(candidate))
    assert compose_from([JUNIOR.cards[0], JUNIOR.cards[4]], 1, kit=JUNIOR.kit).indexes == (1,)


def test_a_lone_card_of_a_band_is_of_a_middling_length_whatever_the_order_of_the_deck(monkeypatch):
    unmeasured = staticmethod(lambda card, request, budget: Candidate(card, 1))
    monkeypatch.setattr("generator.planks.family.PlankFamily.candidate", unmeasured)
    shuffled = [JUNIOR.cards[index] for index in (7, 5, 6)]  # of 7, 5 and 6 moves
    (index,) = compose_from(shuffled, 1, kit=JUNIOR.kit).indexes
    assert shuffled[index].moves == 6


def test_of_two_new_ideas_on_one_card_the_first_is_asked_of_it_or_of_the_two_before():
    pool = [entry(0, 2, "a"), entry(1, 3), entry(2, 4), entry(3, 5, "bc")]
    (crowded,) = (one for one in Problem(exactly(pool), pool, LESSONS).shortcomings(range(4)) if one.note)
    assert (crowded.culprits, crowded.about, crowded.want) == ((1, 2, 3), (3,), "b")


def test_an_idea_that_does_not_come_back_is_asked_of_a_card_that_lacks_it():
    choice = choice_of_all([entry(0, 4, "a"), entry(1, 5)], ideas={"a": 4}, covers=True)
    assert set(choice.to_make) == {(1, frozenset("a"), frozenset())}


def test_nothing_is_made_for_a_mere_preference_or_where_no_card_could_help():
    assert choice_of_all([entry(0, 2, "x")], quotas=(Quota("x", 0, 0, 25),)).to_make == []
    too_short = choice_of_all([entry(0, 2)], ideas={"a": 9}, covers=True)
    assert too_short.missed and too_short.to_make == []
