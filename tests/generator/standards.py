"""What generated cards must be."""

from dataclasses import replace
from itertools import combinations

import rivercross
from core.planks.card import plank_length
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
            lambda c: tuple(sorted(map(plank_length, c.planks))),
        ):
            assert len(set(map(habit, group))) > 1
    shore = deck.kit.height - 1
    assert all(card.start[1] == shore and card.goal[1] == (shore if card.cat else 0) for card in deck.cards)
    assert all(not card.cat_rests and len(card.hollow) == 2 for card in deck.cards[20:30])
    for band in (deck.cards[30:35], deck.cards[35:]):
        resting = [card for card in band if card.cat_rests]
        assert 0 < len(resting) < 5
        assert all(rivercross.solve(replace(card, cat_rests=False)).status == "unsolvable" for card in resting)
