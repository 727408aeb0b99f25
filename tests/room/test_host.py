"""`rivercross host`, the grid as a file, and taking names out."""

import csv
import re

import pytest

import rivercross
from core.errors import BadInput
from core.playtests.names import names_in
from tests.processes import press_ctrl_c
from tests.results import attempt, results_text
from tests.room.visitor import LOOPBACK, WIN, Visitor, request
from tests.support import CROSSING, DETOUR, run


@pytest.fixture
def deck(tmp_path):
    rivercross.save(rivercross.Deck((CROSSING, DETOUR)), tmp_path / "deck.toml")
    return tmp_path / "deck.toml"


def test_a_kill_loses_nothing_and_the_same_link_then_works_again(host, deck, tmp_path):
    (tmp_path / "class.txt").write_bytes("Zoë\r\n</script>Ben\r\n".encode("cp1252"))
    first = host(deck, "--names", tmp_path / "class.txt")
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\w{10}", first.link)
    assert '"names":["Zoë","\\u003c/script>Ben"]' in request(first.link)[1]
    assert Visitor(first.link, "Zoë").play(CROSSING, WIN[:1])[0] == 200
    first.kill()
    first.wait()
    assert [one.log for one in rivercross.load(deck).cards[0].attempts] == [("2F-FH",)]

    second = host(deck)
    assert second.link == first.link
    run("mark", deck, "--card", 2, "--tag", "meanwhile")
    assert Visitor(second.link, "Zoë").play(CROSSING, WIN)[0] == 200
    assert next(line for line in second.stderr if " won " in line) == 'Zoë won card 1 "Two steps" in 0:10.\n'
    press_ctrl_c(second)
    assert second.wait(60) == 0
    cards = rivercross.load(deck).cards
    assert [one.won for one in cards[0].attempts] == [True] and cards[1].tags == ("meanwhile",)
    assert not list((tmp_path / "home" / "rooms").iterdir()), "so the next room has a new link"


def test_a_deck_that_cannot_hold_attempts_is_refused(deck, tmp_path):
    run("convert", deck, tmp_path / "cards.map", "--card", 1)
    assert "no place for attempts" in run("host", tmp_path / "cards.map", "--address", LOOPBACK, status=2).stderr


def test_the_grid_is_written_and_names_are_taken_out(deck, tmp_path):
    circles = ["13-3J", "undo", "13-3J", "undo"]
    results = results_text(
        (CROSSING, attempt(CROSSING, ["hint", *WIN], player="p1", id="a", nickname="=Ann", comment="Ben helped")),
        (DETOUR, attempt(DETOUR, circles, pace=30, player="p2", id="b", nickname="Ben")),
    )
    (tmp_path / "results.json").write_text(results, "utf-8")
    run("results", deck, tmp_path / "results.json", "--grid", tmp_path / "grid.csv")
    with (tmp_path / "grid.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [",".join(row) for row in csv.reader(file)] == [
            "player,won,1 Two steps,seconds 1,hints 1,stuck_for 1,2 Detour,seconds 2,hints 2,stuck_for 2",
            "'=Ann,1,won,15,1,0,,,,",
            "Ben,0,,,,,stuck,120,0,90",
        ]
    run("results", deck, "--remove-names")
    assert re.findall("Ann|Ben", deck.read_text("utf-8")) == ["Ben"]
    run("results", deck, "--remove-comments")
    assert re.findall("Ann|Ben", deck.read_text("utf-8")) == []
    assert [(one.players, one.solved) for one in rivercross.observe(rivercross.load(deck))] == [(1, 1), (1, 0)]


@pytest.mark.parametrize(
    "pasted",
    ["Ann Lee\nBen\n", "\ufeffAnn\tLee\r\n\r\nBen\t\r\n", "1. Ann Lee\n2) Ben", "Ann  Lee, Ben,", "Ann Lee;Ben"],
)
def test_a_list_is_read_as_it_is_pasted(pasted):
    assert names_in(pasted) == ("Ann Lee", "Ben")


def test_two_children_of_one_name_are_not_taken_for_one():
    with pytest.raises(BadInput, match='"ann" is on the list twice'):
        names_in("Ann\nBen\nann")
