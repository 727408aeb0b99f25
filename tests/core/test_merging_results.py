"""Two reports of one attempt, and attempts whose puzzle the page no longer has."""

import json
from dataclasses import replace

import pytest

import rivercross
from core.planks.edits import with_stump
from core.playtests.merging import with_attempt
from core.playtests.report import player_name
from core.playtests.versions import fingerprint, with_attempts_dated
from rivercross import Attempt, Deck, add_results
from tests.results import attempt, results_text
from tests.support import CROSSING, LADDER, SAMPLES

WIN = ["2F-FH", "FH-HP"]
MENDED = with_stump(CROSSING, (0, 0))


def report(log=WIN, reported=None, **words):
    record = json.loads(results_text((CROSSING, attempt(CROSSING, log, **words))))
    return json.dumps(record | {"rivercross_results": 2, "reported": reported} if reported else record)


def after(*texts):
    deck = Deck((CROSSING,))
    for text in texts:
        deck = add_results(deck, text=text).deck
    (kept,) = deck.cards[0].attempts
    return kept


def lost(*attempts):
    cards = [{"fingerprint": fingerprint(CROSSING), "attempts": attempts}]
    return json.dumps({"rivercross_results": 2, "cards": [], "lost_cards": cards})


def test_a_later_report_that_says_nothing_keeps_the_earlier_rating_comment_and_nickname():
    begun, ended = report(WIN[:1], rating=2, comment="Hard"), report(nickname="")
    for kept in (after(begun, ended), after(ended, begun)):
        assert (kept.won, kept.rating, kept.comment, kept.nickname) == (True, 2, "Hard", "Ann")


def test_a_correction_in_the_first_pages_results_is_taken():
    kept = after(report(rating=1, comment="Dull", nickname="An"), report(rating=5, comment="Fun", nickname="Anna"))
    assert (kept.rating, kept.comment, kept.nickname) == (5, "Fun", "Anna")


@pytest.mark.parametrize("comment", ["Fun", "Dull", ""])
def test_the_latest_report_holds_in_whatever_order_they_come(comment):
    first, second = report(reported=1, rating=1, comment="Dull, dull"), report(reported=2, rating=5, comment=comment)
    for texts in ((first, second), (second, first), (first, second, first), (second + first,)):
        assert (after(*texts).rating, after(*texts).comment) == (5, comment)


def test_the_same_results_saved_again_later_change_nothing():
    deck = add_results(Deck((CROSSING,)), text=report(reported=1)).deck
    again = add_results(deck, text=report(reported=2) + report(reported=3))
    assert (again.deck, again.known, again.updated) == (deck, 2, 0)


def test_the_time_of_a_report_is_kept_in_format_3(tmp_path):
    assert rivercross.load(SAMPLES / "format-3.toml").cards[0].attempts[0].reported == 1777716000000
    for reported, number in ((None, 2), (1777716000000, 3)):
        deck, path = add_results(Deck((CROSSING,)), text=report(reported=reported)).deck, tmp_path / f"{number}.toml"
        rivercross.save(deck, path)
        assert f"format = {number}" in path.read_text("utf-8") and rivercross.load(path) == deck


def test_a_win_on_a_lost_puzzle_goes_to_the_only_card_on_which_it_wins():
    text = lost(attempt(CROSSING, WIN, won=True))
    merged = add_results(Deck((LADDER, replace(MENDED, goal=None), MENDED)), text=text)
    assert (merged.earlier, merged.deck.cards[2].attempts[0].log) == (1, tuple(WIN))
    unsure = add_results(Deck((MENDED, with_stump(CROSSING, (0, 2)))), text=text)
    assert unsure.sentences() == ["Left out 1 attempt, on a card that is not in this deck: a card of an earlier page."]
    assert add_results(Deck((MENDED,)), text=lost(attempt(CROSSING, WIN[:1]))).left_out == 1


def test_attempts_on_a_lost_puzzle_keep_their_figures_on_the_card_that_it_became():
    rebuilt = replace(LADDER, attempts=(Attempt(puzzle=fingerprint(CROSSING)),))
    text = lost(attempt(CROSSING, ["2F-FH", "undo", "hint", *WIN], won=True, comment="Fun"))
    _, kept = add_results(Deck((rebuilt,)), text=text).deck.cards[0].attempts
    assert (kept.moves, kept.undos, kept.hints, kept.seconds, kept.won, kept.comment) == (2, 1, 1, 25, True, "Fun")


def test_a_lost_puzzle_that_is_in_the_deck_counts_only_if_its_moves_are_legal():
    deck = Deck((CROSSING,))
    assert rivercross.observe(add_results(deck, text=lost(attempt(CROSSING, WIN, won=True))).deck)[0].solved == 1
    assert add_results(deck, text=lost(attempt(CROSSING, WIN[:1], won=True))).left_out == 1


def test_two_players_of_one_name_are_told_apart():
    players = (("aaaa1", "Ann"), ("bbbb2", "ann "), ("cccc3", "Cy"), ("cccc3", "Cy"), ("dddd4", ""), ("", ""))
    attempts = [Attempt(player=player, nickname=nickname) for player, nickname in players]
    names = ["Ann (aaaa)", "ann (bbbb)", "Cy", "Cy", "Player dddd", "You"]
    assert [player_name(one, attempts) for one in attempts] == names


def test_a_card_that_stood_beside_a_deleted_one_does_not_get_its_attempts():
    variant = replace(MENDED, title="Two steps again")
    both = results_text((CROSSING, attempt(CROSSING, WIN)), (variant, attempt(variant, WIN)))
    merged = add_results(Deck((variant,)), text=both)
    assert (merged.added, merged.left_out) == (1, 1)
    edited_since = both.replace('results":1', 'results":2')  # where nothing says that they were on one page
    assert add_results(Deck((variant,)), text=edited_since).added == 2


def test_an_attempt_that_goes_on_in_the_editor_is_kept_once():
    first, second = Attempt(1, id="a"), Attempt(1, id="b")
    card = with_attempt(with_attempt(CROSSING, first), second)
    assert with_attempt(card, replace(first, moves=2)).attempts == (replace(first, moves=2), second)


def test_a_results_file_that_is_missing_is_named(tmp_path):
    with pytest.raises(rivercross.BadInput, match=r"ann\.json: can't be read"):
        add_results(Deck((CROSSING,)), tmp_path / "ann.json")


def test_old_attempts_with_no_fingerprint_get_one_only_when_the_puzzle_is_edited():
    card = replace(CROSSING, attempts=(Attempt(2), Attempt(3, puzzle="older")))
    assert with_attempts_dated(card, replace(card, title="New")).attempts == card.attempts
    edited = with_attempts_dated(card, with_stump(card, (0, 0)))
    assert [one.puzzle for one in edited.attempts] == ["b1e7b1798395", "older"]
