"""Hints that can be obeyed as they are worded, Restart, and what earns a star."""

from dataclasses import replace

import rivercross
from tests.support import CROSSING, RESCUE, SAMPLES


def begin(visit, card):
    player = visit(rivercross.Deck((card,)))
    player.go("#1")
    player.press("Let's go")
    return player


def test_restart_can_be_undone_and_hints_still_cost_a_star(visit):
    player = begin(visit, CROSSING)
    player.keys("h")
    player.hears("The last plank")
    player.poke(CROSSING, "2F", "FH")
    player.press("Restart")
    assert (player.tally, player.message) == ("0 moves · best 2", "Back at the start. Undo brings your moves back.")
    player.press("Undo")
    assert player.tally == "1 move · best 2"
    player.press("Restart")
    player.reload()
    player.drag(CROSSING, "2F", "FH")
    player.drag(CROSSING, "FH", "HP")
    assert player.wins().startswith("You made it across! 2 stars. 2 moves: nobody can do better!")


def test_the_second_step_of_a_hint_notices_that_it_was_obeyed(visit):
    player = begin(visit, CROSSING)
    player.keys("h", "h")
    player.hears("Pick up the marked plank.")
    player.poke(CROSSING, "2F")
    assert player.message == "Now pick a glowing gap."
    player.keys("h")
    player.hears("Lay the marked plank")


def test_a_hint_unseats_whoever_would_spoil_its_trip(visit):
    times = {"Ann": 1, "Ben": 2, "Cy": 5, "Di": 10}
    walkers = tuple(rivercross.Traveller(name, True, time=time) for name, time in times.items())
    player = begin(visit, rivercross.FerryCard(travellers=walkers))
    player.press("Di, ")
    player.keys("h", "h")
    player.hears("Ann goes on the next trip.")
    player.press("Ann, ")
    assert player.message == "Pick who goes, then send them off."
    player.keys("h")
    player.hears("Send Ann and Ben")
    assert player.texts(".aboard .name") == ["Ann"]


def test_the_cat_goes_where_the_hint_says_though_a_plank_is_picked_up(visit):
    player = begin(visit, RESCUE)
    player.poke(RESCUE, "24", "FH")
    player.keys("h", "h", "h")
    player.hears("Send the cat to the marked stump.")
    player.poke(RESCUE, "FH")  # it would fit in the gap that ends at the cat's home
    player.poke(RESCUE, "2")
    assert player.wins().startswith("The cat is home! 2 stars. 2 moves")


def test_the_least_time_is_the_best_however_many_crossings_it_takes(visit):
    player = begin(visit, rivercross.load(SAMPLES / "equal-times.toml").cards[0])
    for crew in ("Girl Boy", "Girl", "Farmer Granny Cook", "Boy", "Girl Boy"):
        player.press(*(f"{name}, " for name in crew.split()), "To the ")
    assert player.wins() == "Everyone is across! 3 stars. 7 minutes: nobody can do better!"


def test_the_lesson_says_who_moves_the_cat_and_comes_again_when_the_rule_differs(visit):
    player = visit(rivercross.Deck((RESCUE, replace(RESCUE, cat_rests=False))))
    player.go("#1")
    player.sees("The cat moves only when you send it.")
    assert player.shows("it may rest")
    player.go("#2")
    player.sees("it may not rest")
