import csv

import pytest

import rivercross
from core.formats.deck_files import read_deck
from tests.outside_cases import printed_solution_of_card_40, published_rows
from tests.support import SAMPLES

with (SAMPLES / "expected.tsv").open(encoding="utf-8") as file:
    EXPECTED = list(csv.DictReader(file, delimiter="\t"))


def imported(row):
    return read_deck(f'Planks format 1\nPositions = "{row["positions"]}"\nNodes = "{row["nodes"]}"\n'.encode()).cards[0]


@pytest.mark.parametrize("row", EXPECTED, ids=lambda row: row["title"])
def test_corner_cases_and_ferry_classics(row):
    card = next(card for card in rivercross.load(SAMPLES / row["file"]).cards if card.title == row["title"])
    result = rivercross.solve(card)
    if row["moves"] == "unsolvable":
        assert (result.status, result.moves) == ("unsolvable", None)
    else:
        assert result.moves == int(row["moves"])
        assert rivercross.replay(card, result.solution)


def test_the_dense_card_has_its_known_number_of_positions():
    result = rivercross.solve(rivercross.load(SAMPLES / "dense.json").cards[0], explore=True)
    assert (result.status, result.positions) == ("unsolvable", 1_482_589)


def test_published_cards():
    rows = published_rows()
    results = [rivercross.solve(imported(row)) for row in rows]
    assert [(result.moves, result.shortest_solutions) for result in results] == [
        (int(row["moves"]), int(row["shortest_solutions"])) for row in rows
    ]


def test_published_cards_import_from_one_web_page():
    rows = published_rows()
    tag = '<x-plank-puzzle name="{name}"\n positions = "{positions}" nodes = "{nodes}"></x-plank-puzzle>'
    deck = read_deck(f"<html><body>{''.join(tag.format(**row) for row in rows)}</body></html>".encode())
    assert [(card.title, card.bare()) for card in deck.cards] == [(row["name"], imported(row)) for row in rows]


def test_the_printed_solution_of_card_40_replays():
    code = printed_solution_of_card_40()
    assert len(code.split()) == 31
    assert rivercross.replay(imported(published_rows()[-1]), code)
