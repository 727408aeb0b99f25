"""The designer places a card in a band, and keeps an order of their own."""

import csv
import json
import re
from dataclasses import replace

import pytest

import rivercross
from core.playtests.band_moves import band_moves
from core.playtests.observed import Observed, Showing
from rivercross import Result
from tests.support import CROSSING, SAMPLES, run

JUNIOR = rivercross.bundled_deck("junior")


def codes(deck):
    return [finding.code for finding in rivercross.check(deck).findings]


def test_mark_places_a_card_and_every_output_follows(tmp_path):
    path = tmp_path / "deck.toml"
    rivercross.save(replace(JUNIOR, cards=JUNIOR.cards[:2], source=None), path)
    run("mark", path, "--card", 1, "--band", "Expert", "--own-order")
    assert "format = 3" in path.read_text("utf-8")
    assert [card["band"] for card in json.loads(run("solve", path, "--json").stdout)["cards"]] == ["expert", "beginner"]
    deck = rivercross.load(path)
    assert set(codes(deck)) == set()
    rivercross.save(deck, tmp_path / "deck.csv")
    rivercross.save(deck, tmp_path / "deck.json")
    assert next(csv.DictReader((tmp_path / "deck.csv").read_text("utf-8-sig").splitlines()))["band"] == "expert"
    assert json.loads((tmp_path / "deck.json").read_text("utf-8"))["cards"][0]["band"] == "expert"
    assert rivercross.load(tmp_path / "deck.json") == deck
    assert "expert" in run("mark", path, "--card", 1, "--band", "expret", status=2).stderr
    run("mark", path, "--card", 1, "--band", "expert", "--own-order", "--remove")
    assert "format = 3" not in path.read_text("utf-8")
    assert rivercross.solve(rivercross.load(path).cards[0], "junior").band == "beginner"


def test_a_placed_card_belongs_with_its_band_and_leaves_no_gap():
    moved = JUNIOR.cards[4].placed_in("intermediate")
    assert codes(replace(JUNIOR, cards=(*JUNIOR.cards[:4], *JUNIOR.cards[5:7], moved, *JUNIOR.cards[7:20]))) == []
    assert "order" in codes(replace(JUNIOR, cards=(moved, *JUNIOR.cards[:4])))


def test_an_order_of_ones_own_gets_no_advice():
    backwards = replace(JUNIOR, cards=JUNIOR.cards[19::-1])
    assert set(codes(backwards)) == {"order", "new-tricks"}
    assert codes(replace(backwards, own_order=True)) == []


def test_a_band_that_the_kit_lacks_fails_the_check():
    report = rivercross.check(replace(JUNIOR, cards=(JUNIOR.cards[0].placed_in("expret"),)))
    assert not report.ok and report.findings[0].message.startswith('There is no band "expret"')
    assert report.verdicts[0].result.band == "beginner"


def test_compose_keeps_a_placed_card_in_its_band():
    moved = JUNIOR.cards[0].placed_in("advanced")
    cards = (moved, JUNIOR.cards[1], JUNIOR.cards[6], JUNIOR.cards[17])
    assert rivercross.compose(replace(JUNIOR, cards=cards), 4).cards == (cards[1], cards[2], moved, cards[3])


@pytest.mark.parametrize(
    ("band", "seconds", "players", "placed", "proposed"),
    [
        ("beginner", 70, 2, False, "intermediate"),
        ("beginner", 300, 2, False, "advanced"),
        ("advanced", 15, 2, False, "beginner"),
        ("beginner", 50, 2, False, None),
        ("beginner", 300, 1, False, None),
        ("beginner", 300, 2, True, None),
    ],
)
def test_results_propose_the_band_whose_cards_took_as_long(band, seconds, players, placed, proposed):
    def observed(number, band, seconds, players=3, card=CROSSING):
        showings = (Showing("p", "", True, seconds, 2, 0),) * players
        return Observed(number, card, showings, difficulty=seconds), Result("solved", 2, band=band)

    usual = [("beginner", 20), ("intermediate", 60), ("advanced", 200)] * 3
    cards = [observed(number, *one) for number, one in enumerate(usual, 1)]
    cards.append(observed(10, band, seconds, players, CROSSING.placed_in(band) if placed else CROSSING))
    moves = [(move.number, move.band.name) for move in band_moves(cards, JUNIOR.kit)]
    assert moves == ([(10, proposed)] if proposed else [])


def test_a_saved_choice_of_band_reaches_the_page_and_counts_as_a_change(tmp_path):
    deck = rivercross.load(SAMPLES / "format-3-last-word.toml")
    assert deck.own_order and rivercross.check(deck).findings == ()
    rivercross.save(replace(deck, cards=(deck.cards[0].placed_in(None),)), tmp_path / "by-length.toml")
    compared = run("compare", SAMPLES / "format-3-last-word.toml", tmp_path / "by-length.toml")
    assert "Placed in the band Advanced" in compared.stdout
    run("share", SAMPLES / "format-3-last-word.toml", "-o", tmp_path / "page.html")
    assert re.search(r'"band": ?"Advanced"', (tmp_path / "page.html").read_text("utf-8"))
