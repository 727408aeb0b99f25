"""`--card`, given more than once, and what the commands say of other tools' files and of timed cards."""

import csv
import json

import pytest

import rivercross
from tests.support import CROSSING, RESCUE, SAMPLES, run

LM_SOLVE = "Dims = (4,2)\nlayout = <<EOF\nX X \n  XG\nEOF\nPlanks = [ ((0,0) -> (2,0)), ((2,0) -> (2,1)) ]\n"


@pytest.fixture
def deck(tmp_path):
    rivercross.save(
        rivercross.Deck([RESCUE, CROSSING, rivercross.traditional_cards()[1], CROSSING]), tmp_path / "deck.toml"
    )
    return tmp_path / "deck.toml"


def test_every_card_that_is_named_is_used_and_keeps_its_number(deck):
    records = json.loads(run("solve", deck, "--card", 3, "--card", 1, "--json").stdout)["cards"]
    assert [record["kind"] for record in records] == ["ferry", "rescue"]
    assert (records[0]["time"], records[0]["distinct_solutions"]) == (17, 2)
    assert records[0]["steps"][0] == {"aboard": ["Girl", "Boy"], "to": "far"}
    assert records[1]["steps"] == [
        {"piece": "plank", "from": [[1, 5], [3, 5]], "to": [[1, 1], [1, 3]]},
        {"piece": "cat", "from": [1, 1], "to": [1, 5]},
    ]
    said = run("check", deck, "--card", 2, "--card", 4, status=1).stdout
    assert 'card 4 "Two steps": This is the same puzzle as card 2 "Two steps"' in said
    run("convert", deck, deck.with_suffix(".csv"), "--card", 4, "--card", 3)
    with deck.with_suffix(".csv").open(encoding="utf-8-sig", newline="") as file:
        assert [(row["number"], row["time"]) for row in csv.DictReader(file)] == [("4", ""), ("3", "17")]
    run("mark", deck, "--card", 1, "--card", 3, "--tag", "easy")
    assert [card.tags for card in rivercross.load(deck).cards] == [("easy",), (), ("easy",), ()]


def test_a_timed_solution_is_judged_by_its_time():
    code = "1. A+B> 2. A< 3. A+C> 4. A< 5. A+D>"
    said = run("check", SAMPLES / "ferry-family.json", "--card", 1, "--solution", code).stdout
    assert "wins in 19 minutes and 5 crossings; the best takes 17 minutes and 5 crossings" in said


def test_an_lm_solve_file_can_be_turned_and_may_be_hexagonal(tmp_path):
    (tmp_path / "lm.txt").write_text(LM_SOLVE)
    assert "--turn would" in run("convert", tmp_path / "lm.txt", tmp_path / "flat.toml").stderr
    run("convert", tmp_path / "lm.txt", tmp_path / "turned.toml", "--turn")
    (card,) = rivercross.load(tmp_path / "turned.toml").cards
    assert (card.width, card.height, card.start, card.goal) == (2, 4, (0, 3), (1, 0))
    assert (rivercross.solve(card).moves, rivercross.upright(card)) == (1, card)
    (tmp_path / "lm.txt").write_text(LM_SOLVE.replace(", ((2,0) -> (2,1))", ""))
    assert "hexagonal" in run("solve", tmp_path / "lm.txt", status=1).stdout
