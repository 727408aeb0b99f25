"""What a designer means by a card: decoys, meant flaws and their own solution."""

from dataclasses import replace

import pytest

import rivercross
from core.planks import changes, edits, tricks
from core.search.outcome import Budget
from core.solving import judge_card
from tests.support import CROSSING, LADDER

# 2F-FH FH-HP, with three stumps that it never uses.
CLUTTERED = replace(CROSSING, stumps=CROSSING.stumps | {(2, 4), (0, 4), (0, 0)})


def codes(card):
    report = rivercross.check(rivercross.Deck((card,)))
    return report.ok, [finding.flaw for finding in report.findings]


def test_check_accepts_decoys_and_says_which_tempt_nobody():
    assert codes(CLUTTERED) == (False, ["spare-stumps"])
    assert codes(replace(CLUTTERED, decoys={(0, 4)})) == (True, ["dull-decoy"])
    quality = judge_card(replace(CROSSING, decoys={(1, 1)})).quality
    assert quality.notes[0].message == "The stump at H is marked as a decoy, but the solution uses it."


def test_check_accepts_a_meant_flaw_and_no_other():
    assert codes(replace(CLUTTERED, meant=frozenset({"spare-stumps"}))) == (True, [])
    assert codes(replace(CLUTTERED, meant=frozenset({"idle-plank"}))) == (False, ["spare-stumps"])


def test_padding_is_a_note_and_never_a_failure():
    assert codes(LADDER) == (True, ["padded"])
    assert codes(replace(LADDER, meant=frozenset({"padded"}))) == (True, [])


def test_added_decoys_are_marked_and_pass_the_check():
    card = rivercross.bundled_deck("classic").cards[8]
    proposals = changes.with_decoys(card, None, Budget())
    assert proposals
    for proposal in proposals:
        assert proposal.card.decoys - card.decoys == proposal.card.stumps - card.stumps != set()
        assert not proposal.card.decoys & set(judge_card(proposal.card).quality.slack.spare_stumps)


def test_proposals_name_their_flaws_and_good_ones_come_first():
    flawed = 0
    for card in rivercross.bundled_deck("junior").cards[2:12:3]:
        proposals = changes.easier(card, None, Budget()) + changes.harder(card, None, Budget())
        for proposal in proposals:
            assert bool(proposal.flaws) != codes(proposal.card.unclaimed())[0]
            flawed += bool(proposal.flaws)
        harder = [bool(proposal.flaws) for proposal in proposals if proposal.moves > card.moves]
        assert harder == sorted(harder)
    assert flawed


@pytest.mark.parametrize(
    ("solution", "expected"),
    [
        ("2F-FH FH-HP", (True, [])),
        ("2F-FH FH-2F 2F-FH FH-HP", (False, ["shortcut"])),
        ("2F-FH", (False, ["broken-solution"])),
        ("2F-HP", (False, ["broken-solution"])),
        ("nonsense", (False, ["broken-solution"])),
    ],
)
def test_check_holds_a_card_to_its_designers_solution(solution, expected):
    assert codes(replace(CROSSING, own_solution=solution)) == expected


def test_decoys_and_the_solution_follow_the_card_about():
    card = replace(CLUTTERED, decoys={(0, 4)}, own_solution="2F-FH FH-HP")
    mirrored = edits.mirrored(card)
    assert (mirrored.decoys, mirrored.own_solution) == ({(3, 4)}, "3J-JL JL-DL")
    larger = edits.resized(card, 9, 9)
    assert rivercross.replay(larger, larger.own_solution)
    assert edits.without_stump(card, (0, 4)).decoys == set()


def test_a_card_whose_tricks_cannot_be_told_still_passes(monkeypatch):
    monkeypatch.setattr(tricks, "MOST_WATCHED", 1)
    report = rivercross.check(rivercross.Deck((CROSSING,)))
    assert (report.ok, [finding.code for finding in report.findings]) == (True, ["tricks-unknown"])
    assert report.verdicts[0].result.tricks is None


def test_the_report_sums_a_course():
    hardest_first = rivercross.bundled_deck("junior").cards[19::-1]
    report = rivercross.check(rivercross.Deck((*hardest_first, *[LADDER] * 9), wanted=40))
    assert report.findings[0].card == 0
    notes = {(finding.card, finding.code) for finding in report.findings if not finding.fails}
    assert notes >= {(0, "new-tricks"), (None, "repeats"), (None, "count")}
    (figures,) = rivercross.check(rivercross.Deck((LADDER, CROSSING))).statistics
    assert (figures.cards, figures.moves, figures.repeats, figures.padded_cards) == (2, 6, 4, 1)
