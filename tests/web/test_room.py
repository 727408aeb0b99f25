"""A room's page in real browsers, served by `rivercross host` on the loopback address."""

from urllib.parse import urlsplit

import pytest

import rivercross
from core.ferry.card import classic_card
from core.playtests.grid import Grid
from tests.room.conftest import host  # noqa: F401
from tests.support import CROSSING, RESCUE
from tests.web.player import Player, eventually
from tests.web.test_progress import begin, has_score, win

OFFLINE = "No connection. Play on"


@pytest.fixture
def deck(tmp_path):
    rivercross.save(rivercross.Deck((CROSSING, RESCUE, classic_card()), title="Spring fair"), tmp_path / "deck.toml")
    return tmp_path / "deck.toml"


@pytest.fixture
def arrive(browser, tmp_path):
    """Opens a link in a new tab."""
    tabs = []

    def open_link(link):
        assert urlsplit(link).hostname == "127.0.0.1"
        player = Player(browser, tmp_path / "unused.html", "phone", False, "", tabs)
        player.driver.get(link)
        return player

    yield open_link
    for player in tabs:
        player.close()


def reload(player):
    player.driver.refresh()
    player.settle()


def cut_off(player):
    """Until it is reloaded, nothing that this tab sends gets through."""
    player.evaluate("() => { window.fetch = () => Promise.reject(new TypeError('no network')); }")


def has_delivered(player):
    player.press("Results")
    player.sees("Your results have arrived")
    player.press("Close")


def held(path):
    cards = rivercross.load(path).cards
    return [sorted((one.nickname, one.log, one.won) for one in card.attempts) for card in cards[:2]]


def test_two_players_win_lose_the_connection_and_reload_and_each_attempt_is_held_once(host, arrive, deck, tmp_path):  # noqa: F811
    (tmp_path / "class.txt").write_text("Ann\nZoë\n", "utf-8")
    first = host(deck, "--names", tmp_path / "class.txt")
    ann = arrive(f"{first.link}#1")
    ann.keys("Escape")
    ann.press("Ann")
    win(ann)
    has_delivered(ann)
    ben = arrive(first.link)
    ben.type("type your name", "<b>Ben</b>")
    ben.keys("Enter")
    begin(ben)
    ben.poke(CROSSING, "2F", "FH")
    eventually(lambda: len(held(deck)[0]) == 2, "the first move to arrive")

    first.kill()
    first.wait()
    ben.poke(CROSSING, "FH", "HP")
    ben.wins()
    ben.sees(OFFLINE)
    begin(ann, RESCUE)
    ann.poke(RESCUE, "24", "FH")
    ann.sees(OFFLINE)
    cut_off(ann)
    assert host(deck).link == first.link
    eventually(lambda: not ben.shows(OFFLINE), "the connection to come back")
    reload(ann)
    ann.poke(RESCUE, "H", "2")
    ann.wins()
    ann.press("Map")
    ben.press("Map")
    for player, name, score in ((ann, "Ann", "6 / 9"), (ben, "<b>Ben</b>", "3 / 9")):
        reload(player)
        has_score(player, score)
        assert player.text(".who") == name
        has_delivered(player)
    crossed = ("2F-FH", "FH-HP")
    assert held(deck) == [
        [("<b>Ben</b>", crossed, True), ("Ann", crossed, True)],
        [("Ann", ("24-FH", "(cat) H-2"), True)],
    ]
    grid = Grid(rivercross.load(deck))
    assert {grid.name(player): grid.cards_of(player) for player in grid.nicknames} == {"Ann": [0, 1], "<b>Ben</b>": [0]}


def test_stars_are_there_again_at_another_address_and_what_never_arrived_can_be_saved(host, arrive, deck):  # noqa: F811
    monday = host(deck)
    ann = arrive(monday.link)
    ann.type("Your name", "Ann")
    ann.press("Let's go")
    win(ann)
    has_delivered(ann)
    cut_off(ann)
    begin(ann, RESCUE)
    ann.poke(RESCUE, "24", "FH")
    ann.press("Map", "Results")
    ann.sees("have not arrived yet")
    assert ann.control("Save as a file")

    tuesday = host(deck, "--language", "de")  # while Monday's port is taken, so the browser has nothing stored
    assert urlsplit(tuesday.link).port != urlsplit(monday.link).port
    again = arrive(tuesday.link)
    again.type("Dein Name", "ann")
    again.keys("Enter")
    has_score(again, "3 / 9")
    assert again.text(".who") == "Ann"
