"""What players' attempts say of a card, and of the order of a deck."""

from dataclasses import replace

import rivercross
from core.playtests.report import order_sentence
from core.playtests.stuck import sticking_points
from rivercross import Attempt, Deck, add_results, observe
from tests.results import attempt, results_text
from tests.support import CROSSING, DETOUR, LADDER, RESCUE

WIN = ["2F-FH", "FH-HP"]
RUNGS = rivercross.solve(LADDER).solution


def with_results(card, *attempts):
    return add_results(Deck((card,)), text=results_text((card, *attempts))).deck.cards[0]


def timed(card, seconds):
    return replace(card, attempts=(Attempt(2, seconds, player="ann"),))


def test_a_glance_counts_only_with_a_rating_and_no_rating_is_not_a_low_one():
    glances = attempt(CROSSING, [], player="ann", rating=2), attempt(CROSSING, [], player="ben", seconds=19)
    (one,) = observe(Deck((with_results(CROSSING, *glances),)))
    assert (one.players, one.rating, one.seconds) == (1, 2, None)
    assert observe(Deck((timed(CROSSING, 10),)))[0].rating is None


def test_a_card_is_out_of_order_only_against_the_next_or_last_three_of_its_kind():
    def verdicts(*seconds):
        return [one.out_of_order for one in observe(Deck([timed(CROSSING, time) for time in seconds]))]

    assert verdicts(100, 100, 100) == ["", "", ""]
    assert verdicts(100, 10) == ["harder", "easier"]
    assert verdicts(100, 10, 100) == ["harder", "easier", ""]
    assert verdicts(100, 100, 10, 10, 1000)[0] == "harder"
    assert verdicts(100, 100, 100, 10, 10)[0] == ""
    harder, easier = observe(Deck((timed(CROSSING, 100), timed(DETOUR, 10))))
    assert order_sentence(harder) == "Harder than the cards after it, going by only 1 player."
    assert order_sentence(easier) == "Easier than the cards before it, going by only 1 player."


def test_sorting_keeps_each_kind_in_its_own_places():
    deck = Deck((timed(CROSSING, 100), timed(DETOUR, 10)))
    assert [card.title for card in rivercross.in_observed_order(deck).cards] == ["Detour", "Two steps"]
    mixed = Deck((timed(RESCUE, 100), *deck.cards))
    assert [card.title for card in rivercross.in_observed_order(mixed).cards] == ["One bridge", "Detour", "Two steps"]


def test_sticking_points_are_long_stays_hints_and_giving_up_with_the_worst_first():
    slow_start = attempt(LADDER, RUNGS, player="ann", pace=1)
    for entry in slow_start["log"]:
        entry["at"] += 34
    hinted = attempt(LADDER, [RUNGS[0], "hint", *RUNGS[1:]], player="ben", pace=4)
    hinted_too = attempt(LADDER, [RUNGS[0], "hint", *RUNGS[1:]], player="cy", pace=1)
    gave_up = attempt(LADDER, RUNGS[:2], player="di", pace=2, seconds=20)
    points = sticking_points(with_results(LADDER, slow_start, hinted, hinted_too, gave_up))
    figures = [(point.players, point.seconds, point.hints, point.abandoned) for point in points]
    assert figures == [(1, 16, 0, 1), (2, 10, 2, 0), (1, 35, 0, 0)]


def test_neither_the_designer_nor_a_player_of_what_is_now_a_draft_is_stuck():
    stuck = Attempt(1, 90, won=False, log=("2F-FH",), player="ann")
    assert len(sticking_points(replace(CROSSING, attempts=(stuck,)))) == 2
    assert sticking_points(replace(CROSSING, attempts=(replace(stuck, player=""),))) == []
    assert sticking_points(replace(CROSSING, start=None, attempts=(stuck,))) == []
