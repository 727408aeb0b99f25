"""No player's work is lost: with two tabs, two players, or a deck that is shared again."""

import json
import re
from dataclasses import replace

import pytest

import rivercross
from core.ferry.card import classic_card
from core.planks.edits import mirrored, shifted, with_stump
from rivercross import Deck
from tests.support import CROSSING, DETOUR, LADDER, RESCUE, SAMPLES
from tests.web.player import eventually

CARDS = (CROSSING, RESCUE, classic_card())
DECK, UNTITLED = Deck(CARDS, title="Spring fair"), Deck(CARDS)
MENDED = with_stump(CROSSING, (0, 0))
STORAGE = json.loads((SAMPLES / "page-storage-1.json").read_text("utf-8"))
STORAGE["second page"] = json.loads((SAMPLES / "page-storage-2.json").read_text("utf-8"))


def begin(player, card=CROSSING):
    player.press(card.title)
    if player.control("Let's go"):
        player.press("Let's go")


def win(player):
    begin(player)
    player.poke(CROSSING, "2F", "FH", "FH", "HP")
    player.wins()
    player.press("Map")


def has_score(player, score):
    eventually(lambda: player.texts(".corners .score") == [score], f"the score {score}")


def hand_in(player, deck):
    player.press("Results")
    text = player.copies_results()
    player.press("Close")
    return rivercross.add_results(deck, text=text)


def outcomes(merged):
    return [[(one.moves, one.won) for one in card.attempts] for card in merged.deck.cards]


def stored(name):
    """A script that fills the storage as an earlier page left it."""
    entries = json.dumps(STORAGE[name])
    return f"if (!localStorage.length) for (const entry of Object.entries({entries})) localStorage.setItem(...entry);"


def test_an_older_tab_never_replaces_a_win_and_hands_in_the_other_tabs_cards(visit):
    older = visit(DECK)
    begin(older)
    older.poke(CROSSING, "2F", "FH")
    newer = older.new_tab()
    begin(newer)
    newer.poke(CROSSING, "FH", "HP")
    newer.wins()
    newer.press("I loved it", "Next card", "Let's go")
    newer.poke(RESCUE, "4", "24", "FH")
    older.press("Tell the designer")
    older.type("Your comment", "Fun")
    older.press("Done", "Map")
    has_score(older, "3 / 9")
    merged = hand_in(older, DECK)
    assert outcomes(merged) == [[(2, True)], [(1, False)], []]
    assert [(one.rating, one.comment) for one in merged.deck.cards[0].attempts] == [(5, "Fun")]


def test_two_tabs_that_go_different_ways_keep_both_attempts(visit):
    older = visit(DECK)
    begin(older)
    older.poke(CROSSING, "2F", "FH")
    newer = older.new_tab()
    begin(newer)
    newer.poke(CROSSING, "FH", "HP")
    newer.wins()
    older.poke(CROSSING, "FH", "2F", "2F", "FH")
    older.close()
    newer.press("Map")
    has_score(newer, "3 / 9")
    assert outcomes(hand_in(newer, DECK))[0] == [(2, True), (3, False)]


def test_every_player_is_reached_again_told_apart_and_removed(visit):
    player = visit(DECK, "phone")
    win(player)
    player.press("Player")
    assert not player.control("nickname"), "a name typed here would take over the stars"
    for _ in range(2):
        player.press("New player")
        player.type("nickname", "Ann")
        player.press("Done")
        has_score(player, "0 / 9")
        player.press("Ann")
    assert player.texts(".roll .face + span") == ["Player 1", "Ann (2)", "Ann (3)"]
    player.press("Ann (2)")
    begin(player)
    player.poke(CROSSING, "2F", "FH")
    player.press("Map", "Results")
    player.sees("You have played 1 card.")
    player.sees("The results of Player 1 are handed in too.")
    player.press("Close", "Ann (2)", "Player 1")
    player.reload()
    has_score(player, "3 / 9")
    player.press("Player 1", "remove Ann (2)", "Remove…", "Yes, remove")
    player.reload()
    assert outcomes(hand_in(player, DECK))[0] == [(2, True)]
    player.press("Player 1")
    assert player.texts(".roll .face + span") == ["Player 1", "Ann"]


def test_two_players_in_two_tabs_each_keep_their_own(visit):
    first = visit(DECK)
    win(first)
    second = first.new_tab()
    second.press("Player", "New player", "Done")
    begin(second)
    second.poke(CROSSING, "2F", "FH")
    first.reload()
    has_score(first, "3 / 9")
    won, begun = hand_in(first, DECK).deck.cards[0].attempts
    assert (won.won, begun.won) == (True, False) and won.player != begun.player


def test_stars_outlast_a_changed_card_a_blind_page_a_new_title_and_a_shift(visit):
    win(visit(UNTITLED))
    changed = Deck((classic_card(), with_stump(RESCUE, (0, 0)), CROSSING))
    has_score(visit(changed), "3 / 9")
    has_score(visit(changed, blind=True), "3 / 9")
    moved = Deck((*changed.cards[:2], mirrored(shifted(CROSSING, -1, 0))), title="Named at last")
    player = visit(moved)
    has_score(player, "3 / 9")
    assert outcomes(hand_in(player, moved)) == [[], [], [(2, True)]]


def test_attempts_on_a_card_that_was_mended_or_taken_out_are_handed_in(visit):
    player = visit(Deck((CROSSING,)))
    win(player)
    player.share(Deck((MENDED,)))
    has_score(player, "0 / 3")
    merged = hand_in(player, Deck((MENDED,)))
    assert (merged.added, merged.earlier) == (1, 1)
    player.share(Deck((LADDER,)))
    assert hand_in(player, Deck((LADDER,))).strangers == ('card 1 "Two steps"',)


def test_another_deck_and_a_cards_mirror_image_get_none_of_its_progress(visit):
    twin = replace(mirrored(CROSSING), title="Twin")
    player = visit(Deck((CROSSING, twin), title="Twins"))
    win(player)
    has_score(player, "3 / 6")
    player.share(Deck((twin,), title="Twins"))
    has_score(player, "0 / 3")
    assert hand_in(player, Deck((twin,))).left_out == 1
    other = visit(Deck((DETOUR, LADDER), title="Autumn fair"))
    other.press("Results")
    other.sees("Play a card first")


@pytest.mark.parametrize(
    ("name", "deck", "earlier"),
    [("titled", replace(DECK, cards=(MENDED, *CARDS[1:])), 1), ("untitled and blind", Deck((*CARDS, LADDER)), 0)],
)
def test_what_the_first_page_stored_is_still_there(visit, name, deck, earlier):
    player = visit(deck, before=stored(name))
    assert player.text(".score").startswith("3 / ")
    merged = hand_in(player, deck)
    assert outcomes(merged)[:3] == [[(2, True)], [(2, True)], [(1, False)]] and merged.earlier == earlier
    first, second = (card.attempts[0] for card in merged.deck.cards[:2])
    assert (first.rating, first.comment, second.nickname) == (5, "Fun, but short", "Otter")
    player.press("Otter", "Player 1", "Wolf, goat and cabbage, Beginner, begun")
    assert player.tally.startswith("1 crossing")


def test_what_the_second_page_stored_is_still_there(visit):
    deck = Deck((RESCUE, mirrored(MENDED), classic_card()), title="Renamed")
    player = visit(deck, before=stored("second page"))
    has_score(player, "6 / 9")
    assert hand_in(player, DECK).added == 4


def test_a_correction_is_taken_and_older_results_do_not_undo_it(visit, tmp_path):
    player = visit(DECK)
    win(player)
    player.press("Results")
    player.type("nickname", "Oter")
    first = player.saves_results(tmp_path / "first.json")
    player.type("nickname", "Otter")
    second = player.saves_results(tmp_path / "second.json")
    assert player.saved_name == "Spring-fair-Otter-results.json"
    deck = DECK
    for path in (first, second, first):
        deck = rivercross.add_results(deck, path).deck
    assert [one.nickname for one in deck.cards[0].attempts] == ["Otter"]


@pytest.mark.parametrize("before", ["", "delete window.CompressionStream;"])
def test_results_are_copied_as_letters_and_digits(visit, before):
    player = visit(DECK, before=stored("titled") + before, language="de")
    player.press("Ergebnisse", "Als Text kopieren")
    text = eventually(lambda: player.evaluate("() => document.querySelector('textarea').value"), "results")
    assert re.fullmatch("[A-Z0-9 ]+", text) and rivercross.add_results(DECK, text=text).added == 3
    player.press("Als Datei")
    assert player.evaluate("() => harness.download.name") == "Spring-fair-Otter-Ergebnisse.json"


def test_back_leads_to_the_map_and_never_through_old_cards(visit):
    player = visit(DECK)
    win(player)
    begin(player)
    player.poke(CROSSING, "2F", "FH", "FH", "HP")
    player.press("Next card", "Let's go")
    player.back()
    player.text(".map")
    begin(player, RESCUE)
    player.press("Map")
    eventually(lambda: not player.evaluate("() => location.hash"), "the map's address")
    player.back()
    assert not player.evaluate("() => location.hash") and not player.texts(".play")
    player.reload()  # so that its storage can be cleared


def test_a_long_nickname_and_a_warning_stay_in_sight_on_a_phone(visit):
    player = visit(DECK, "phone", before="Storage.prototype.setItem = () => { throw new Error('full'); };")
    assert "won't remember" in player.text(".warning") and player.box(".warning")["bottom"] < 200
    player.press("Player")
    player.type("nickname", "Maximiliane Wilhelmina Wolkenstein 2")
    player.press("Done")
    player.sees("in 2")
    assert player.box(".corners > :last-child")["right"] <= 375
    assert player.box(".who > span > :last-child")["right"] < player.box(".who")["right"]


def test_in_a_sandboxed_frame_save_does_not_say_that_it_saved(visit):
    player = visit(DECK)
    frame = player.path.with_name("frame.html")
    frame.write_text(f'<iframe sandbox="allow-scripts" width="900" height="600" src="{player.opened.name}"></iframe>')
    player.driver.get(frame.as_uri())
    player.driver.switch_to.frame(0)
    player.sees("won't remember")
    begin(player, classic_card())
    player.press("Take the goat", "Map", "Results", "Save as a file")
    player.hears("may not allow saving")
    player.driver.get(player.opened.as_uri())  # so that its storage can be cleared
