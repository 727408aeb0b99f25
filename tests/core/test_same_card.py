"""A card is followed through edits, shifts, turns and reordering, and left out when we can't be sure."""

from dataclasses import replace

import pytest

import rivercross
from core.ferry.card import Conflict, FerryCard, Traveller, classic_card
from core.planks.board import board_of
from core.planks.edits import flipped, mapped, mirrored, open_water, resized, shifted, with_figure, with_stump
from core.playtests.versions import fingerprint
from core.same_card import CardFinder, OldCard, shape, side_by_side
from rivercross import Attempt, add_results
from tests.support import CROSSING, DETOUR, LADDER, RESCUE, SAMPLES

CLASSIC = rivercross.bundled_deck("classic").cards
EDITED = with_stump(CROSSING, (0, 0))


def became(old, new):
    olds = [OldCard(number, card, fingerprint(card)) for number, card in enumerate(old, 1)]
    return CardFinder(new).find(side_by_side(olds))


def untitled(*cards):
    return [replace(card, title="") for card in cards]


def turned(card):
    return mapped(card, lambda hole: (hole[1], card.width - 1 - hole[0]), board_of(card.height, card.width))


def edited(card):
    return with_stump(card, open_water(card)[0])


@pytest.mark.parametrize("change", [mirrored, flipped, turned, lambda card: shifted(resized(card, 7, 9), 1, -1)])
def test_cards_are_followed_when_turned_edited_and_reordered_with_or_without_titles(change):
    backwards = list(range(39, -1, -1))
    assert [shape(change(card)) for card in CLASSIC] == [shape(card) for card in CLASSIC]
    assert became(CLASSIC, [replace(change(card), title="New") for card in CLASSIC[::-1]]) == backwards
    new = [change(edited(card)) for card in CLASSIC[::-1]]
    assert became(CLASSIC, new) == became(untitled(*CLASSIC), untitled(*new)) == backwards


@pytest.mark.parametrize("name", ["junior", "classic", "ferry"])
def test_no_bundled_card_is_taken_for_another_even_with_no_title_to_go_by(name):
    cards = untitled(*rivercross.bundled_deck(name).cards)
    for index, card in enumerate(cards):
        assert became([card], cards[:index] + cards[index + 1 :]) == [None]


def test_a_card_is_followed_when_its_start_and_goal_have_both_moved_or_it_is_a_draft():
    moved = with_figure(with_figure(CLASSIC[10], "start", min(CLASSIC[10].stumps)), "goal", max(CLASSIC[10].stumps))
    assert became(untitled(CLASSIC[10]), untitled(LADDER, moved)) == [1]
    assert became([CROSSING], [LADDER, replace(CROSSING, start=None, goal=(9, 9))]) == [1]


def test_what_is_unsure_is_left_out():
    other_edit = with_stump(CROSSING, (0, 2))
    assert became([CROSSING], [EDITED, other_edit]) == [None], "it could be either"
    assert became([CROSSING], [replace(EDITED, title="Copy"), other_edit]) == [1]
    assert became([CROSSING], [LADDER, replace(EDITED, title="New")]) == [None], "edited, renamed and moved"
    assert became([CROSSING], [LADDER, replace(EDITED, title="")]) == [1], "no title speaks against it"
    assert became([CROSSING, EDITED], [EDITED]) == [None, 0], "its variant was a card of its own"
    assert became([EDITED, other_edit], [CROSSING]) == [None, None], "one of the two was deleted"
    assert became([replace(EDITED, title=""), other_edit], [CROSSING]) == [None, 0]


def test_copies_of_one_puzzle_are_told_apart_by_title_and_then_by_place():
    copy = replace(CROSSING, title="Again")
    assert became([copy, CROSSING, CROSSING], [CROSSING, CROSSING, CROSSING, copy]) == [3, 1, 2]


def test_a_card_that_holds_attempts_from_an_earlier_puzzle_is_what_that_became():
    rebuilt = replace(DETOUR, attempts=(Attempt(puzzle=fingerprint(CROSSING)),))
    assert became([CROSSING], [RESCUE, rebuilt]) == [1]


def test_a_ferry_card_is_followed_through_a_new_order_a_new_boat_and_a_new_cast():
    card = classic_card()
    reordered = replace(card, title="", travellers=card.travellers[::-1], conflicts=card.conflicts[::-1])
    assert shape(reordered) == shape(card) != shape(replace(card, capacity=3))
    assert became(untitled(card), untitled(RESCUE, replace(card, capacity=3))) == [1]
    travellers = (Traveller("Granny", rows=True), *map(Traveller, ("Fox", "Goose", "Beans")))
    conflicts = tuple(Conflict(("Goose", foe), ("Granny",)) for foe in ("Fox", "Beans"))
    recast = FerryCard(title=card.title, travellers=travellers, conflicts=conflicts)
    assert became([card], [RESCUE, recast]) == [1]
    assert became([card], [replace(recast, title="Fox and goose")]) == [None]


@pytest.mark.parametrize(
    ("name", "news"),
    [
        ("deleted", 'Left out 1 attempt, on a card that is not in this deck: card 1 "Sunny Inlet".'),
        ("shifted", "Added 1 attempt. 1 is of an earlier version of its card."),
    ],
)
def test_results_on_a_deleted_card_are_left_out_and_on_a_shifted_one_are_of_an_earlier_version(name, news):
    deck = rivercross.load(SAMPLES / "playtests" / f"{name}-card.toml")
    assert " ".join(add_results(deck, SAMPLES / "playtests" / f"{name}-card-results.json").sentences()) == news
