"""Rocks, hex boards, outlines and the friend who moves, on the page."""

from dataclasses import replace

import rivercross
from tests.other_boards import MEETING, MIDSTREAM, MIDSTREAM_CLICKS, ROCKY, SLANTED, TWO_GAPS


def opened(visit, *cards):
    player = visit(rivercross.Deck(cards, kit=None), device="phone")
    player.go("#1")
    return player


def test_a_plank_is_dragged_from_one_slant_to_another(visit):
    player = opened(visit, SLANTED)
    assert player.shows("one row or diagonal") and not player.shows("column,") and not player.shows("rock")
    player.press("Let's go")
    turn = player.attribute("[data-piece^=plank]", "transform").partition("rotate(")[2].partition(")")[0]
    assert round(float(turn)) == 120
    player.drag(SLANTED, "a1a2", "a2a3")
    assert player.wins() == "You made it across! 3 stars. 1 move: nobody can do better!"


def test_a_rock_is_taught_spoken_and_in_the_way(visit):
    player = opened(visit, replace(ROCKY, rocks=frozenset()), replace(ROCKY, missing={(0, 2), (2, 3)}))
    assert not player.shows("rock")
    player.press("Let's go")
    player.go("#2")
    player.sees("A plank can't pass over a rock.")
    player.press("Let's go")
    assert "Rocks: column 2 row 4." in player.attribute(".stage > svg", "aria-label")
    assert len(player.texts(".stage .hole")) == 24 - 6 - 1 - 2
    player.poke(ROCKY, "2F", "G")
    player.hears("A plank can't pass over a rock.")
    player.poke(ROCKY, "FN", "FN", "NP", "NP", "HP")
    assert player.wins().endswith("3 moves: nobody can do better!")


def test_both_move_until_they_meet(visit):
    player = opened(visit, MEETING)
    assert player.shows("Your friend moves planks too")
    player.press("Let's go")
    player.poke(MEETING, "2F", "FH", "7")
    assert "hiker is at column 2 row 3, and the friend at column 3 row 6" in player.attribute(
        ".stage > svg", "aria-label"
    )
    player.press("Hint", "More")
    player.hears("It is the friend's turn.")
    player.poke(MEETING, "67", "6H")
    assert player.wins().startswith("Together at last! 2 stars. 2 moves: nobody can do better!")


def test_a_mix_of_all_four_is_played_by_keys_and_its_results_come_home(visit, tmp_path):
    card = replace(SLANTED, width=4, rocks={(2, 1)}, missing={(3, 1)}, friend_moves=True, start=(0, 0), goal=(0, 2))
    player = visit(rivercross.Deck((card,), kit=None))
    player.go("#1")
    player.press("Let's go")
    player.keys("ArrowUp", "Enter", "Enter")
    assert player.wins().startswith("Together at last! 3 stars.")
    player.press("Results")
    report = rivercross.add_results(rivercross.Deck((card,), kit=None), player.saves_results(tmp_path / "r.json"))
    assert [attempt.won for attempt in report.deck.cards[0].attempts] == [True]


def test_a_finger_gets_the_slanting_gap_under_it_and_not_the_one_that_crosses(visit):
    near, west, middle, east, goal = (2, 8), (0, 5), (2, 5), (3, 5), (4, 8)
    card = rivercross.PlankCard(
        width=6,
        height=9,
        grid="hex",
        stumps={near, west, middle, east, goal},
        planks=((near, west), (west, middle)),
        start=near,
        goal=goal,
    )
    player = opened(visit, card)
    player.press("Let's go")
    player.poke(card, "c1a4", "c4e1")
    assert player.wins().startswith("You made it across!")


def test_each_mover_has_their_own_rings_a_crossed_gap_is_named_and_the_win_leaves_the_two_in_sight(visit):
    player = opened(visit, MIDSTREAM)
    player.press("Let's go")
    assert [len(player.texts(f".reach.of-{mover}")) for mover in ("hiker", "friend")] == [2, 2]
    player.poke(MIDSTREAM, "1C", "CR", "9R", "1C", "8N", "NX", "XZ", "DN", "CR")
    player.hears("This plank fits another gap, but a plank lies across it.")
    player.poke(MIDSTREAM, *MIDSTREAM_CLICKS[8:])
    assert player.wins().startswith("Together at last!")
    sheet, two = player.box(".win"), player.box(".rejoicing")
    assert two["bottom"] <= sheet["top"] or two["top"] >= sheet["bottom"]


def test_a_stump_that_ends_two_lit_gaps_asks_which(visit):
    player = opened(visit, TWO_GAPS)
    player.press("Let's go")
    player.poke(TWO_GAPS, "12", "E")
    player.hears("More than one glowing gap ends there.")
