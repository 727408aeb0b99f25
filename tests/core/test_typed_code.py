"""Solution code and names as people type, paste and change them."""

from dataclasses import replace

import pytest

import rivercross
from core.ferry import edits
from core.ferry.card import classic_card
from core.formats.deck_files import read_deck
from tests.support import CROSSING, RESCUE

LISTS = ("{0} {1}\n", "{0}\t{1}\r\n", "{0}: {1}\n", "({0}) {1} ", "• {1}\n", "- {1}\n", '"{1}", ')


@pytest.mark.parametrize("card", [CROSSING, RESCUE, classic_card()], ids=lambda card: card.kind)
@pytest.mark.parametrize("shape", LISTS)
def test_moves_may_be_numbered_bulleted_or_quoted(card, shape):
    solution = rivercross.solve(card).solution
    assert rivercross.replay(card, "".join(shape.format(*step) for step in enumerate(solution, 1)))


@pytest.mark.parametrize("code", ["13 - 1B 1B-BD BD-DL", "1 13→1B 2 1B -> BD 3 BD > DL", "1. 13 -1B 2. 1B-BD BD-DL"])
def test_a_plank_between_numbered_holes_is_no_moves_number(code):
    stumps = {(x, y) for x in (0, 2) for y in (1, 3, 5)}
    card = rivercross.PlankCard(width=4, height=6, start=(2, 5), goal=(2, 1), stumps=stumps, planks=[((0, 5), (2, 5))])
    assert rivercross.replay(card, code)


def test_the_designers_solution_follows_a_new_name():
    card = replace(classic_card(), own_solution="Farmer+Goat>, Farmer<, Farmer+Wolf>")
    renamed = edits.with_traveller(card, card.names.index("Goat"), rivercross.Traveller("Old Sheep"))
    assert renamed.own_solution == "Farmer+Old Sheep>, Farmer<, Farmer+Wolf>"
    unreadable = replace(card, own_solution="Goat and so on")
    assert edits.with_traveller(unreadable, 0, rivercross.Traveller("Ann")).own_solution == "Goat and so on"


def test_a_rule_may_spell_an_accent_another_way():
    text = '[[cards]]\ncapacity = 2\ntravellers = ["Zo\u00eb", "Bo"]\nconflicts = [{ pair = ["Zoe\u0308", "Bo"] }]'
    assert read_deck(text.encode()).cards[0].conflicts[0].pair == ("Zo\u00eb", "Bo")


def test_an_empty_kit_file_is_called_empty(tmp_path):
    (tmp_path / "box.toml").touch()
    with pytest.raises(rivercross.BadInput, match=r"box\.toml: it is empty"):
        rivercross.load_kit(tmp_path / "box.toml")
