"""Whatever was done to a deck, its recovery files give it back."""

import shutil
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import rivercross
from core.formats.deck_files import deck_bytes, read_deck
from core.formats.format import format_named
from editor.files.recovery_files import NoteWriter, RecoveryFiles, Work, abandoned_files, new_recovery_files
from tests.support import CROSSING, SAMPLES

TEXT = "".join(f'[[cards]]\ntitle = "{title}"  # about {title}\nwidth = 3\nheight = 3\n\n' for title in "ABCDE")
DECK = read_deck(TEXT.encode())
# A capital is a card as it was read, a small letter that card edited, and + a new card.
CARDS = {card.title: card for card in DECK.cards} | {"+": CROSSING}
CARDS |= {card.title.lower(): replace(card, notes="edited") for card in DECK.cards}


def recovered(folder, source, *decks):
    """After an autosave of each deck in turn."""
    writer, files = NoteWriter(source, "a.1.copy"), RecoveryFiles(folder / "a.json")
    if source:
        (folder / "a.1.copy").write_bytes(source.data)
    for deck in decks:
        files.note.write_bytes(writer.note(Work(deck, folder / "deck.toml", "1f")))
    return files.work()


@given(orders=st.lists(st.text("ABCDEabcde+", max_size=7), min_size=1, max_size=2))
@example(orders=["ABDE"])
@example(orders=["BCD"])
@example(orders=["ACB"])
@example(orders=["AB+CD", "AbCC"])
def test_deleted_moved_edited_and_new_cards_come_back_as_they_were(tmp_path, orders):
    decks = [replace(DECK, cards=[CARDS[letter] for letter in order]) for order in orders]
    work = recovered(tmp_path, DECK.source, *decks)
    assert work == Work(decks[-1], tmp_path / "deck.toml", "1f")
    assert deck_bytes(work.deck, format_named("toml")) == deck_bytes(decks[-1], format_named("toml"))


@pytest.mark.parametrize("source", [DECK.source, None], ids=["opened", "new"])
def test_the_decks_own_keys_come_back(tmp_path, source):
    theme = rivercross.DeckTheme(ink="#102030", logo="logo.png")
    deck = rivercross.Deck((CROSSING,), "Title", rivercross.load_kit("classic"), wanted=9, theme=theme, source=source)
    assert recovered(tmp_path, source, deck).deck == deck


def test_the_recovery_files_of_release_0_2_give_up_their_work(tmp_path):
    shutil.copytree(SAMPLES / "recovery-2", tmp_path / "home" / "recovery")
    (files,) = abandoned_files()
    work = files.work()
    assert (work.deck.title, work.deck.kit.name, work.path) == ("Recovered", "shoebox", None)
    assert [card.title for card in work.deck.cards] == ["Renamed", "One bridge", "Small boat", "New"]
    assert b"# The warm-up" in deck_bytes(work.deck, format_named("toml"))


def test_the_files_of_a_window_that_is_running_are_left_alone(tmp_path):
    folder = shutil.copytree(SAMPLES / "recovery-2", tmp_path / "home" / "recovery")
    lock = new_recovery_files("5e1f").lock()
    assert abandoned_files() == []
    (folder / "5e1f.json").unlink()  # as it is before its first note
    assert abandoned_files() == [] and (folder / "5e1f.1.copy").exists()
    lock.unlock()
    assert abandoned_files() == [] and list(folder.iterdir()) == []
