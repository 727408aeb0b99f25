from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rivercross
from core.planks import edits
from core.planks.card import Pins, PlankCard
from core.solving import judge_card
from generator.batch.tasks import check_orders, make_card
from generator.families import request_for
from generator.planks import layouts
from generator.planks.order import PlankOrder
from generator.planning import plan_orders
from tests.generator.batches import finished, generated
from tests.generator.standards import assert_full_deck, assert_good
from tests.strategies import plank_cards
from tests.support import CROSSING, RESCUE

JUNIOR, CLASSIC = rivercross.load_kit("junior"), rivercross.load_kit("classic")


def test_one_seed_gives_one_full_deck_whatever_the_jobs():
    deck = rivercross.generate(seed=5, jobs=1)
    assert_full_deck(deck)
    assert rivercross.generate(seed=5, jobs=3) == deck


def test_another_seed_gives_other_cards():
    assert generated(moves=6, count=2, seed=5) != generated(moves=6, count=2, seed=6)


@pytest.mark.parametrize(
    "wishes",
    [
        {"kit": CLASSIC},
        {"kit": CLASSIC, "moves": 9, "symmetry": "rotate", "count": 2},
        {"size": (6, 6), "planks": (1, 2, 2), "kind": "rescue", "moves": 7, "bare_shores": True, "count": 2},
        {
            "kit": JUNIOR,
            "moves": 6,
            "sketch": replace(CROSSING, pins=Pins(planks=frozenset(CROSSING.planks[:1]))),
        },
    ],
)
def test_finished_cards_satisfy_the_cp_sat_model(wishes):
    for slot, order in enumerate(plan_orders(request_for(**wishes))[:16]):
        card, model = make_card(order, slot, 0, None).found.card, layouts.model_for(order)
        assert model.admits(card)
        assert not model.admits(replace(card, planks=()))


def test_every_card_descends_from_a_cp_sat_layout(monkeypatch):
    class Nothing:
        solved = False

    monkeypatch.setattr(layouts, "Sat", lambda *_: Nothing)
    assert make_card(plan_orders(request_for(moves=3))[0], 0, 0, None).found.card is None


@given(plank_cards())
def test_the_model_never_refuses_a_card_that_exists(card):
    if moves := rivercross.solve(card).moves:
        request = request_for(sketch=card, planks=card.board.lengths(card.planks))
        order = PlankOrder(
            request, card.kind, range(moves, moves + 1), moves, cat_rule="rests" if card.cat_rests else "one-walk"
        )
        assert layouts.model_for(order).admits(card)


@pytest.mark.parametrize(
    ("wishes", "holds"),
    [
        ({"kit": CLASSIC, "moves": 21}, lambda card: card.moves == 21 and card.kind == "crossing"),
        ({"kind": "rescue", "band": "advanced"}, lambda card: 8 <= card.moves <= 11 and card.is_rescue),
        (
            {"size": (9, 9), "planks": (1, 2, 4), "moves": 12},
            lambda card: card.board.lengths(card.planks) == (1, 2, 4),
        ),
        ({"moves": 7, "stumps": (10, 10)}, lambda card: len(card.stumps) == 10),
        ({"kind": "rescue", "moves": 8, "hollow": 3}, lambda card: len(card.hollow) == 3),
        ({"kind": "rescue", "moves": 8, "cat_rule": "one-walk"}, lambda card: not card.cat_rests),
        (
            {"kit": CLASSIC, "moves": 8, "symmetry": "mirror"},
            lambda card: edits.mirrored(card).stumps == card.stumps,
        ),
        ({"moves": 8, "bare_shores": True}, lambda card: sum(y in (0, 5) for _, y in card.stumps) == 2),
        ({"moves": 13, "max_solutions": 1}, lambda card: rivercross.solve(card).shortest_solutions == 1),
        (
            {"moves": 6, "stumps": (10, 10), "max_spare": 0},
            lambda card: not judge_card(card).quality.slack.spare_stumps,
        ),
        ({"size": (20, 20), "moves": 10}, lambda card: card.moves == 10),
        ({"moves": 1}, lambda card: card.moves == 1),
    ],
)
def test_wishes_are_met(wishes, holds):
    cards = generated(count=3, **wishes)
    assert len(cards) == 3
    assert all(map(holds, cards))


def test_excluded_cards_do_not_come_back():
    first = generated(moves=4, count=6)
    again = finished([edits.mirrored(card) for card in first], moves=4, count=6).deck()
    assert len(again.cards) == 6
    assert_good(replace(again, cards=first + again.cards))


@settings(max_examples=15)
@given(
    st.sampled_from(rivercross.bundled_deck("junior").cards[3:14] + rivercross.bundled_deck("junior").cards[23:34]),
    st.randoms(),
)
def test_each_completion_keeps_all_pins_and_has_the_asked_length(card, rng):
    def some(things):
        return frozenset(thing for thing in sorted(things) if rng.random() < 0.3)

    pins = Pins(some(card.stumps), some(card.planks), some(card.figures()) | {"goal"}, some(edits.open_water(card)))
    cards = finished(kit=JUNIOR, sketch=replace(card, pins=pins), moves=card.moves, count=1).cards
    assert len(cards) == 1
    for done in cards:
        assert rivercross.solve(done).moves == card.moves
        assert done.stumps >= pins.stumps and done.hollow & pins.stumps == card.hollow & pins.stumps
        assert set(done.planks) >= pins.planks and done.stumps.isdisjoint(pins.water)
        assert all(getattr(done, figure) == getattr(card, figure) for figure in pins.figures)
        assert done.pins == pins


def test_a_sketch_without_pins_keeps_every_piece():
    (done,) = finished(kit=JUNIOR, sketch=replace(RESCUE, planks=RESCUE.planks[:1]), moves=6, count=1).cards
    assert done.stumps >= RESCUE.stumps and RESCUE.planks[0] in done.planks
    assert done.figures() == RESCUE.figures()


WALL = PlankCard(width=4, height=6, pins=Pins(water=frozenset((x, y) for x in range(4) for y in (2, 3, 4))))


@pytest.mark.parametrize(
    ("wishes", "clash"),
    [
        ({"stumps": (15, 15)}, {"15 stumps", "the junior kit's 14 stumps"}),
        ({"kind": "rescue", "hollow": 4}, {"4 hollow stumps", "the junior kit's 3 hollow stumps"}),
        ({"moves": 30, "stumps": (3, 3)}, {"30 moves", "3 stumps"}),
        (
            {"size": (3, 9), "planks": (1,), "moves": 2},
            {"a crossing on a 3 by 9 board with planks of length 1", "only the planks 1", "2 moves"},
        ),
        (
            {
                "kit": JUNIOR,
                "moves": 5,
                "sketch": replace(CROSSING, pins=Pins(frozenset({(1, 3)}), water=frozenset({(2, 3), (0, 0)}))),
                "symmetry": "mirror",
            },
            {"mirror symmetry", "the stump at F", "water at J"},
        ),
        (
            {"kit": JUNIOR, "moves": 5, "sketch": WALL},
            {
                "a crossing on a 4 by 6 board with planks of length 1, 2 or 3",
                *(f"water at {name}" for name in "ABCEFGIJKMNO"),
            },
        ),
    ],
)
def test_an_impossible_request_names_a_smallest_clash(wishes, clash):
    with pytest.raises(rivercross.ImpossibleRequest) as caught:
        check_orders(plan_orders(request_for(**wishes)), None)
    assert set(caught.value.wishes) == clash


def test_a_request_that_is_not_found_stops_and_says_what_to_relax():
    with pytest.raises(
        rivercross.Shortfall, match=r"Not found: 50 Expert crossing cards.*no proof.*fewer moves"
    ) as caught:
        rivercross.generate(moves=90, count=50, effort=0.01)
    assert caught.value.deck.cards == ()
