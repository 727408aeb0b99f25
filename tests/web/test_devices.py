"""The page on small screens, under small fingers, and in browsers that are too old."""

from dataclasses import replace

import pytest

import rivercross
from core.ferry.card import classic_card
from tests.support import CROSSING, RESCUE

DECK = rivercross.Deck((CROSSING, RESCUE, classic_card()))
BOXES = "(css) => [...document.querySelectorAll(css)].map((one) => one.getBoundingClientRect().toJSON())"


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 1 and down > 1


def is_inside(inner, outer):
    return outer["top"] - 1 <= inner["top"] < inner["bottom"] <= outer["bottom"] + 1


@pytest.mark.parametrize("device", ["phone", "sideways"])
def test_a_lesson_shows_whole_and_its_words_lie_clear_of_its_pictures(visit, device):
    player = visit(DECK, device)
    for number in (1, 2, 3):
        player.go(f"#{number}")
        player.text(".lesson")
        pictures, words = (player.evaluate(BOXES, f".lesson li > {tag}") for tag in ("svg", "p"))
        assert len(words) >= 3 and not any(overlap(one, other) for one in pictures for other in words)
        sheet = player.box(".lesson")
        assert all(is_inside(box, sheet) for box in [player.box(".lesson h2"), *words, player.box(".lesson button")])


def test_a_phone_held_sideways_has_room_for_the_rules_and_the_win(visit):
    player = visit(DECK, "sideways")
    player.go("#3")
    player.press("Let's go")
    assert player.box(".card-rules")["height"] > 150
    assert not overlap(player.box(".trips"), player.box(".stage"))
    player.go("#1")
    player.press("Let's go")
    player.poke(CROSSING, "2F", "FH")
    player.drag(CROSSING, "FH", "HP")
    player.wins()
    assert all(is_inside(box, player.box(".win")) for box in player.evaluate(BOXES, ".win :is(h2, button)"))


def test_a_card_with_no_solution_says_so_on_a_phone(visit):
    player = visit(rivercross.Deck((replace(classic_card(), capacity=1),)), "phone")
    player.go("#1")
    player.press("Let's go")
    on_top = """() => {
        const { x, y, width, height } = document.querySelector(".notice").getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2).textContent;
    }"""
    assert player.evaluate(on_top) == "This card has no solution."


def test_a_tap_may_slide_and_a_double_tap_counts_once(visit):
    def slide(x, y):
        player.stroke((x, y), (x + 10, y), (x + 20, y))

    player = visit(DECK, "phone")
    player.go("#1")
    slide(*player.where("Let's go"))
    slide(*player.at(CROSSING, "2F"))
    slide(*player.at(CROSSING, "FH"))
    assert player.tally == "1 move · best 2"
    player.stroke(player.at(CROSSING, "FH"), times=2)
    assert player.message == "Now pick a glowing gap.", "it was picked up, and not put back"

    player.go("#3")
    player.press("Let's go")
    player.stroke(player.where("Take the goat"), times=2)
    assert player.tally == "1 crossing · best 7"
    slide(*player.where("Cross alone"))
    assert player.tally == "2 crossings · best 7"
    player.stroke(player.where("Undo"), times=2)
    assert player.tally == "0 crossings · best 7", "each quick tap on Undo is meant"


def test_names_show_in_the_boat_and_long_ones_stay_unlike(visit):
    names = (
        "Princess Wilhelmina 1",
        "Princess Wilhelmina 2",
        "Captain Red of the seven seas",
        "Captain Blue of the seven seas",
    )
    travellers = tuple(rivercross.Traveller(name, rows=True) for name in names)
    player = visit(rivercross.Deck((rivercross.FerryCard(travellers=travellers, capacity=3),)), "phone")
    player.go("#1")
    player.press("Let's go", *names[:3])
    shown = player.texts(".name")
    assert shown[:2] == ["Prince…helmina 1", "Prince…helmina 2"] and shown[2] != shown[3]
    first, second, third = player.evaluate(BOXES, ".aboard .name rect")
    assert first["height"] > 10 and not (overlap(first, second) or overlap(second, third) or overlap(first, third))
    assert first["bottom"] < player.box(".vessel")["top"]


@pytest.mark.parametrize("old_browser", ["delete window.HTMLDialogElement", "CSS.supports = () => false"])
def test_a_browser_that_is_too_old_is_told_so_in_the_decks_language(visit, old_browser):
    player = visit(DECK, before=old_browser, language="de")
    assert player.shows("ist er zu alt") and player.shows("Safari 15.4") and not player.texts("main")


def test_so_is_one_that_cannot_read_the_script_but_not_a_new_one(visit):
    player = visit(DECK)
    assert not player.shows("too old")
    page = player.path.read_text("utf-8")
    player.path.write_text(page.replace('"use strict";', "syntax from the future"), "utf-8")
    player.reload()
    assert player.shows("it is too old") and not player.texts("main")
    player.evaluate("() => { harness.troubles = []; }")
