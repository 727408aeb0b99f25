"""Every shipped card is proved."""

from collections import Counter

import pytest

import rivercross
from core.ferry.card import classic_card
from tests.generator.standards import assert_full_deck

NAMES = ("junior", "classic", "hex", "meetings", "ferry", "marathon")


@pytest.mark.parametrize("name", NAMES)
def test_every_card_is_as_it_claims_and_good(name):
    deck = rivercross.bundled_deck(name)
    report = rivercross.check(deck)
    assert report.ok
    for card, verdict in zip(deck.cards, report.verdicts, strict=True):
        assert (card.moves, card.band) == (verdict.result.moves, verdict.result.band)
        assert rivercross.replay(card, verdict.result.solution)
    assert len({card.title for card in deck.cards} - {""}) == len(deck.cards)


@pytest.mark.parametrize("name", NAMES[:3])
def test_the_kits_have_full_decks(name):
    assert_full_deck(rivercross.bundled_deck(name))


def test_the_ferry_deck_begins_with_the_classic_card_and_covers_the_bands():
    cards = rivercross.bundled_deck("ferry").cards
    assert cards[0].bare() == classic_card().bare()
    assert min(Counter(card.band for card in cards if card.seed).values()) >= 4
    assert len({card.band for card in cards}) == 4


def test_the_meetings_are_a_course_with_both_tricks_for_two():
    deck = rivercross.bundled_deck("meetings")
    profiles = [rivercross.solve(card).profile for card in deck.cards]
    assert all(card.friend_moves for card in deck.cards)
    assert Counter(card.band for card in deck.cards) == {band.name: 5 for band in deck.kit.bands}
    assert not any(profile.padded for profile in profiles)
    assert rivercross.check(deck).findings == ()
    assert all(sum(trick in profile.tricks for profile in profiles) >= 2 for trick in ("hand-over", "make-way"))


def test_the_marathon_records():
    records = {(card.width, card.height): card.moves for card in rivercross.bundled_deck("marathon").cards}
    assert all(records[size] >= least for size, least in {(5, 7): 36, (6, 8): 60, (7, 9): 85, (10, 12): 250}.items())
