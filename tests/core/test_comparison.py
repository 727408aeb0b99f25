"""Two copies of a deck."""

import json
import random
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

import rivercross
from core.comparison import their_changes
from core.planks import edits
from rivercross import Attempt, Deck
from tests.support import CROSSING, RESCUE, run

ONE, TWO = replace(CROSSING, title="One"), replace(RESCUE, title="Two")
CLASSIC = rivercross.bundled_deck("classic")
A, B, C, D = CLASSIC.cards[10:14]


def states(comparison):
    return [(pair.state, pair.mine, pair.theirs) for pair in comparison.pairs]


def test_same_changed_new_and_gone():
    found = rivercross.compare(Deck((A, B, C)), Deck((A, D, replace(C, notes="too hard"))))
    assert states(found) == [("same", 0, 0), ("new", None, 1), ("gone", 1, None), ("changed", 2, 2)]
    assert (found.pairs[3].only_mine, found.pairs[3].only_theirs) == ((), ("Notes: too hard",))
    assert found.summary() == "Same: 1. Changed: 1. New: 1. Gone: 1."


def test_a_change_is_named_piece_by_piece():
    (pair,) = rivercross.compare(Deck((ONE,)), Deck((edits.with_stump(ONE, (0, 1)),))).pairs
    assert (pair.state, pair.only_mine, pair.only_theirs) == ("changed", (), ("A stump at D",))


def test_a_ferry_cards_changed_rule_is_named():
    card = rivercross.bundled_deck("ferry").cards[0]
    (pair,) = rivercross.compare(Deck((card,)), Deck((replace(card, capacity=3),))).pairs
    assert "2 seats" in pair.only_mine[0] and "3 seats" in pair.only_theirs[0]


def test_a_mirrored_card_in_another_place_is_the_same_card_changed():
    found = rivercross.compare(Deck((A, B)), Deck((edits.mirrored(B), A)))
    assert states(found) == [("same", 0, 1), ("changed", 1, 0)] and found.reordered


def test_copies_of_one_card_are_paired_one_to_one():
    assert [pair.state for pair in rivercross.compare(Deck((A, A, A)), Deck((B, A, A))).pairs].count("same") == 2


def test_a_stale_claim_is_no_change():
    assert states(rivercross.compare(Deck((A,)), Deck((A.unclaimed(),)))) == [("same", 0, 0)]


@settings(max_examples=25)
@given(st.integers(0, 10**6))
def test_taking_nothing_leaves_my_deck_and_taking_everything_gives_theirs(seed):
    rng = random.Random(seed)
    mine = Deck(rng.sample(CLASSIC.cards[:12], 6), title="Mine")
    theirs = [replace(card, notes=rng.choice(("", "seen"))) for card in rng.sample(CLASSIC.cards[:12], 7)]
    found = rivercross.compare(mine, Deck(theirs, title="Theirs"))
    assert found.merged([]) == mine
    assert found.merged(found.pairs, settings=True, order=True) == Deck(theirs, title="Theirs")


def test_the_attempts_of_both_copies_stay_each_once():
    old, mine, theirs = Attempt(9, 60), Attempt(2, 5, id="a", won=False), Attempt(3, 7, id="b")
    went_on = replace(mine, won=True, seconds=30)
    found = rivercross.compare(
        Deck((replace(ONE, attempts=(old, mine)),)),
        Deck((replace(ONE, notes="n", attempts=(old, went_on, theirs)),)),
    )
    assert found.pairs[0].new_attempts == 1
    assert found.merged([]).cards[0].attempts == found.merged(found.pairs).cards[0].attempts == (old, went_on, theirs)


def test_attempts_at_my_version_do_not_count_for_theirs():
    found = rivercross.compare(Deck((replace(ONE, attempts=(Attempt(2, 9),)),)), Deck((edits.with_stump(ONE, (0, 1)),)))
    (observed,) = rivercross.observe(found.merged(found.pairs))
    assert observed.earlier_attempts == 1


def test_what_i_did_is_not_proposed_to_be_undone():
    original = Deck((A, B, C, ONE))
    mine = Deck((replace(A, notes="mine"), C, ONE, TWO))  # B deleted, TWO added
    theirs = Deck((A, B, replace(C, notes="theirs"), D))  # ONE deleted, D added
    found = rivercross.compare(mine, theirs)
    assert found.merged(their_changes(found, original)).cards == (mine.cards[0], theirs.cards[2], D, TWO)


def test_the_command(tmp_path):
    rivercross.save(Deck((ONE, TWO, A)), tmp_path / "mine.toml")
    rivercross.save(Deck((edits.with_stump(ONE, (0, 1)), TWO, replace(D, title="Four")), "T"), tmp_path / "theirs.json")
    said = run("compare", tmp_path / "mine.toml", tmp_path / "theirs.json").stdout.splitlines()
    assert said[:3] == ['Changed: card 1 "One"', "  + A stump at D", 'New: their card 3 "Four"']
    assert said[-2:] == ["The decks differ in: title.", "Same: 1. Changed: 1. New: 1. Gone: 1."]
    data = json.loads(run("compare", tmp_path / "mine.toml", tmp_path / "theirs.json", "--json").stdout)
    numbers = {state: [(card["mine"], card["theirs"]) for card in data[state]] for state in ("same", "new", "gone")}
    assert numbers == {"same": [(2, 2)], "new": [(None, 3)], "gone": [(3, None)]}
    assert "nowhere.toml" in run("compare", tmp_path / "mine.toml", tmp_path / "nowhere.toml", status=2).stderr
