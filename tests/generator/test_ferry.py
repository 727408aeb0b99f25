"""Generated ferry cards: small, narrow, natural, and brought in one kind of rule at a time."""

import json
import random
from dataclasses import replace
from itertools import combinations, pairwise

import pytest

import rivercross
from core.analysis.effort import effort_of
from core.ferry.edits import without_traveller
from core.ferry.groups import stem_of
from core.ferry.rule_kinds import RULE_KINDS, rule_kinds
from core.ferry.sentences import printed_rules
from core.search.outcome import Budget
from generator.ferry.implausibility import implausibility_of
from generator.ferry.maker import make_ferry_card
from generator.ferry.request import FerryRequest
from generator.ferry.standards import candidate, standards
from generator.planning import plan_orders
from rivercross import Conflict, FerryCard, Traveller
from tests.support import run

GROWN_UPS = "Farmer Shepherd Granny Father Mother Cook Officer Guard Thief Knight Captain Sailor Pirate Guide".split()
YOUNG = ["Scout", "Boy", "Girl", "Child", "Monkey"]


def made(**wishes):
    (order,) = plan_orders(FerryRequest(**wishes))
    return make_ferry_card(order, random.Random(1), Budget()).card


def assert_small_and_narrow(card):
    result = rivercross.solve(card)
    assert (result.moves, result.band) == (card.moves, card.band)
    assert len(card.travellers) <= 8
    assert 1 <= len(printed_rules(card)) <= 4
    assert result.distinct_solutions <= 12
    assert rivercross.solve(replace(card, conflicts=(), outnumber=(), escorts=())).moves != card.moves
    for index, traveller in enumerate(card.travellers):
        without = rivercross.solve(without_traveller(card, index))
        assert (without.moves, without.time) != (result.moves, result.time), f"{traveller.name} changes nothing"
        assert traveller.rows or stem_of(traveller.name) not in GROWN_UPS + (YOUNG if card.timed else [])
        assert traveller.rows or any(traveller.name in rule.names for rule in card.rules)


def relations(card):
    """For each two sorts of traveller on the card, what its rules say of them."""
    said = {pair: set() for pair in combinations(sorted(set(map(stem_of, card.names))), 2)}
    for rule in card.rules:
        for pair in said:
            first, second = ({stem_of(name) for name in side} for side in rule.sides)
            if not first.isdisjoint(pair) and not second.isdisjoint(pair) and not first & second:
                said[pair].add((type(rule), rule.where, getattr(rule, "or_equal", None)))
    return said


def assert_no_card_contradicts_another(cards):
    for first, second in combinations(map(relations, cards), 2):
        assert [pair for pair in first.keys() & second.keys() if first[pair] != second[pair]] == []


def assert_effort_never_falls(cards):
    assert [pair for pair in pairwise(map(effort_of, cards)) if pair[1] < 0.95 * pair[0]] == []


def test_a_deck_across_the_bands():
    deck = rivercross.generate(kind="ferry", count=8, seed=1, jobs=1)
    assert [card.band for card in deck.cards[::2]] == ["beginner", "intermediate", "advanced", "expert"]
    assert rivercross.check(deck).ok
    learnt = set()
    for card in deck.cards:
        assert_small_and_narrow(card)
        assert len(rule_kinds(card) - learnt) <= 1
        learnt |= rule_kinds(card)
    assert len(learnt) >= 4
    assert_effort_never_falls(deck.cards)
    assert_no_card_contradicts_another([*deck.cards, *rivercross.traditional_cards()])


def test_the_bundled_deck():
    cards = rivercross.bundled_deck("ferry").cards
    assert_no_card_contradicts_another(cards)
    for card in cards:
        if card.seed:
            assert_small_and_narrow(card)
    assert set(RULE_KINDS) == {kind for card in cards if card.seed for kind in rule_kinds(card)}
    assert_effort_never_falls([card for card in cards if card.seed])
    assert all(card.story for card in cards)
    assert {"time", "island"} <= {kind for card in cards if not card.seed for kind in rule_kinds(card)}


def test_a_course_leaves_the_bridge_to_its_longest_card():
    orders = plan_orders(FerryRequest(count=20, seed=1))
    assert list(standards(orders).ideas.items())[-1] == ("time", max(order.target for order in orders))


def test_a_course_looks_for_its_bridge_only_in_its_last_band():
    quotas = standards(plan_orders(FerryRequest(count=20, seed=1))).quotas
    assert [quota.bands for quota in quotas if quota.trait == "time" and quota.fewest] == [{"expert"}]


def test_the_effort_of_a_crowded_island_is_known_and_a_long_story_counts_against_a_card():
    scouts, geese = ("Scout 1", "Scout 2", "Scout 3"), ("Goose 1", "Goose 2", "Goose 3")
    cast = (*(Traveller(name, True) for name in ("Granny", *scouts)), *map(Traveller, geese))
    card = FerryCard(
        travellers=cast, conflicts=[Conflict(groups=(geese, scouts), unless=("Granny",))], island="optional"
    )
    measured = candidate(card, FerryRequest(), Budget())
    assert (round(measured.effort), measured.counts["wordy"]) == (54, 0)
    more = replace(card, load_limit=100, travellers=(*cast, Traveller("Cook", starts="far")))
    assert candidate(more, FerryRequest(), Budget()).counts["wordy"] == 8


@pytest.mark.parametrize("kind", RULE_KINDS)
def test_each_kind_of_rule_can_be_asked_for(kind):
    card = made(moves=11, rules=(kind,))
    assert kind in rule_kinds(card)
    assert_small_and_narrow(card)


def test_a_cast_is_odder_with_a_stranger_an_idle_grown_up_or_a_slow_rabbit():
    classic = rivercross.traditional_cards()[0]

    def implausibility_with(*more):
        return implausibility_of(replace(classic, travellers=(*classic.travellers, *more)))

    assert (
        implausibility_with()
        == implausibility_with(Traveller("Granny", rows=True))
        == implausibility_with(Traveller("Zork"))
        == 0
    )
    assert implausibility_with(Traveller("Captain", rows=True)) > 0
    assert implausibility_with(Traveller("Granny")) > 0
    assert [implausibility_with(Traveller(name, rows=True)) for name in ("Boy", "Child", "Monkey")] == [1, 10, 10]
    assert implausibility_with(Traveller("Rabbit", time=10)) > implausibility_with(Traveller("Rabbit", time=1))


def test_kinds_that_fit_into_one_rule_do_not_clash_with_that_limit():
    card = made(moves=7, rules=("conflict", "boat-only"), max_rules=1)
    assert [rule.where for rule in card.rules] == ["boat"]


def test_kinds_of_rule_can_be_left_out():
    assert rule_kinds(made(moves=7, without_rules=tuple(RULE_KINDS.keys() - {"outnumber"}))) == {"outnumber"}


@pytest.mark.parametrize("moves", [3, 8])
def test_the_shortest_and_an_even_length(moves):
    assert rivercross.solve(made(moves=moves)).moves == moves


def test_unique_means_one_distinct_solution(tmp_path):
    wishes = ("--kind", "ferry", "--moves", 9, "--unique", "--rule", "Escort", "--max-travellers", 6, "--seed", 1)
    run("generate", *wishes, "--jobs", 1, "-o", tmp_path / "one.toml")
    (record,) = json.loads(run("solve", tmp_path / "one.toml", "--json").stdout)["cards"]
    assert (record["moves"], record["distinct_solutions"]) == (9, 1)
    (card,) = rivercross.load(tmp_path / "one.toml").cards
    assert card.escorts and len(card.travellers) <= 6
    assert not all(one.rows for one in card.travellers if stem_of(one.name) in GROWN_UPS), "the usual crew gave way"


@pytest.mark.parametrize(
    ("wishes", "message"),
    [
        ({"moves": 8, "without_rules": ["island", "far-start"]}, "always odd"),
        ({"moves": 2}, "ask for 3 or more"),
        ({"rules": "tie", "without_rules": "outnumber"}, "clash: with tie, without outnumber"),
        ({"without_rules": ["conflict", "escort", "outnumber"]}, "needs a rule"),
        ({"rules": ["conflict", "outnumber"], "max_rules": 1}, "clash: with conflict, with outnumber, at most 1 rule$"),
        ({"rules": ["weight", "island"], "max_rules": 1}, "clash: with weight, at most 1 rule$"),
        ({"rules": ["boat-only", "banks-only"], "max_rules": 1}, "clash: with boat-only, with banks-only, at most"),
        (
            {"rules": ["tie", "escort", "weight", "time"], "max_rules": 2},
            "with escort, with weight, with tie, at most 2",
        ),
        ({"rules": "iland"}, 'did you mean "island"'),
    ],
)
def test_wishes_that_cannot_be_met(wishes, message):
    with pytest.raises((rivercross.ImpossibleRequest, rivercross.BadInput), match=message):
        rivercross.generate(kind="ferry", **wishes)
