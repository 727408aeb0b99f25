"""What generated cards must be."""

from dataclasses import replace
from itertools import combinations, pairwise

import rivercross
from core.analysis.effort import effort_of
from core.planks.decoys import tempting_stumps
from core.planks.likeness import holes_apart


def assert_good(deck):
    report = rivercross.check(deck)
    assert [finding.message for finding in report.findings if finding.fails] == []
    assert all(card.moves and card.band for card in deck.cards)


def assert_full_deck(deck):
    assert rivercross.check(deck).findings == ()
    assert [(card.kind, card.band) for card in deck.cards] == [
        (kind, band.name) for kind in ("crossing", "rescue") for band in deck.kit.bands for _ in range(5)
    ]
    for first in range(0, 40, 5):
        group = deck.cards[first : first + 5]
        assert all(holes_apart(a, b) >= 4 for a, b in combinations(group, 2))
        for habit in (
            lambda c: c.start,
            lambda c: c.goal,
            lambda c: c.board.lengths(c.planks),
        ):
            assert len(set(map(habit, group))) > 1
    shore = deck.kit.height - 1
    assert all(card.start[1] == shore and card.goal[1] == (shore if card.cat else 0) for card in deck.cards)
    assert all(not card.cat_rests and len(card.hollow) == 2 for card in deck.cards[20:30])
    for band in (deck.cards[30:35], deck.cards[35:]):
        resting = [card for card in band if card.cat_rests]
        assert 0 < len(resting) < 5
        assert all(rivercross.solve(replace(card, cat_rests=False)).status == "unsolvable" for card in resting)
    assert sum(card.cat_rests for card in deck.cards[30:]) == 5
    for course in (deck.cards[:20], deck.cards[20:]):
        _assert_course(course, shore)
    profiles = [rivercross.solve(card).profile for card in deck.cards[:20]]
    assert sum("unblock" in profile.tricks for profile in profiles) >= 10


def _assert_course(cards, shore):
    profiles = [rivercross.solve(card).profile for card in cards]
    moves = sum(profile.moves for profile in profiles)
    assert sum(profile.repeats for profile in profiles) <= 0.10 * moves
    assert sum(profile.choices for profile in profiles) >= 0.80 * moves
    assert sum(profile.dry_moves for profile in profiles) <= 0.07 * moves
    assert not any(profile.padded for profile in profiles)
    known = set()
    for profile in profiles:
        assert len(set(profile.tricks) - known) <= 1
        known.update(profile.tricks)
    for trick in ("carry", "fetch", "put-back", "unblock", "retreat", "come-back"):
        assert sum(trick in profile.tricks for profile in profiles) >= 2
    efforts = [effort_of(card) for card in cards]
    assert all(efforts[first : first + 5] == sorted(efforts[first : first + 5]) for first in range(0, 20, 5))
    assert all(later >= 0.95 * earlier for earlier, later in pairwise(efforts))
    assert not any(one[1] == other[1] in (0, shore) for card in cards for one, other in card.planks)
    assert not any(profile.dry_moves for profile in profiles[:5])
    assert not any(card.decoys for card in cards[:10])
    assert sum(bool(card.decoys) for card in cards[10:]) >= 4
    for card, profile in zip(cards, profiles, strict=True):
        assert card.decoys <= tempting_stumps(card, profile.path)
