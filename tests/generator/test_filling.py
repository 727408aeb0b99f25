"""A request is filled if it can be, with a note where a standard gave; and if not, the advice points the right way."""

from dataclasses import replace

import pytest

import rivercross
from generator.batch.tasks import make_card
from generator.families import request_for
from generator.planning import plan_orders
from rivercross import Band
from tests.generator.batches import finished, generated

JUNIOR = rivercross.load_kit("junior")


def test_a_band_is_filled_though_its_short_lengths_cannot_use_so_many_stumps():
    assert len(generated(band="beginner", stumps=(12, 12), count=2)) == 2


def test_a_band_that_is_open_at_the_top_is_filled():
    kit = replace(JUNIOR, bands=(Band("easy", 1, 9), Band("hard", 10, 999)))
    assert [card.band for card in generated(kit=kit, band="hard", count=2, decoys=0)] == ["hard", "hard"]


def test_too_many_stumps_for_the_length_is_not_blamed_on_too_many_moves():
    advice = finished(moves=2, stumps=(14, 14), max_spare=0, effort=0.01).shortfall()
    assert "more moves" in advice and "fewer stumps" in advice and "fewer moves" not in advice


def test_a_kit_without_hollow_stumps_points_to_crossings():
    with pytest.raises(rivercross.ImpossibleRequest, match=r"0 hollow stumps.*--kind crossing"):
        finished(kit=replace(JUNIOR, hollow=0))


def test_a_proof_for_the_shores_alone_says_so():
    with pytest.raises(rivercross.ImpossibleRequest, match=r"from shore to shore\. To start or end elsewhere"):
        finished(planks=(2, 2), kind="crossing")


def test_a_plank_that_is_left_out_is_noted():
    batch = finished(size=(1, 4), planks=(1, 1, 1), moves=2)
    assert [len(card.planks) for card in batch.cards] == [1]
    assert "Crossings: A card leaves out one of the planks that were asked for" in " ".join(batch.notes)


def test_where_every_card_is_padded_the_request_is_filled_with_a_note():
    batch = finished(size=(1, 6), planks=(1,), moves=4)
    assert len(batch.cards) == 1 and batch.shortfall() == ""
    padded = "Crossings: A card is padded: it moves one plank four times running."
    assert f'{padded} See "{batch.cards[0].title}".' in batch.notes


def test_a_card_that_is_merely_short_of_its_target_does_not_stop_the_search_for_better_ones():
    """Two such scouts once left a whole band of a large set without spares, and so with padded cards."""
    order = replace(plan_orders(request_for(moves=5, most_moves=60))[0], target=60, patience=0.2)
    found = make_card(order, 0, 0, None).found
    assert found.card.moves < 30
    assert found.struggled == rivercross.solve(found.card).profile.padded


def test_the_parts_of_a_large_set_make_one_course_with_no_twin_and_no_padding():
    cards = generated(moves=4, most_moves=7, count=130)
    assert len(cards) == 130 and [card.moves for card in cards] == sorted(card.moves for card in cards)
    assert not any(rivercross.solve(card).profile.padded for card in cards)
