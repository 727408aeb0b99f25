"""Generating in another language: the deck speaks it, and the command line stays English."""

import rivercross
from tests.support import run


def test_a_spanish_deck_names_its_language_kit_and_band(tmp_path):
    path = tmp_path / "mazo.toml"
    done = run("generate", "--band", "beginner", "--count", "2", "--seed", "1", "--language", "es", "-o", path)
    deck = rivercross.load(path)
    assert "Wrote 2 cards to" in done.stdout
    assert (deck.title, deck.language) == ("Cruces Júnior, nivel Principiante", "es")
    assert all(" de" in card.title for card in deck.cards)
