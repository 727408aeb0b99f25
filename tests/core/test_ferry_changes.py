"""The Assistant's work on ferry cards, the traditional puzzles, and cards in another language."""

from dataclasses import replace

import pytest

import rivercross
from core.ferry import changes, edits
from core.ferry.card import classic_card
from core.ferry.differences import differences
from core.ferry.quality import rule_effects
from core.ferry.sentences import card_sentences
from core.ferry.translation import in_language
from core.language import speaking
from core.solving import judge_card

CLASSIC = classic_card()
TRADITIONAL = {card.title: card for card in rivercross.traditional_cards()}
PIRATES = TRADITIONAL["Pirates and Sailors"]


def test_the_traditional_puzzles_have_their_known_answers_and_no_flaw():
    verdicts = list(map(judge_card, TRADITIONAL.values()))
    assert [verdict.result.moves for verdict in verdicts] == [7, 5, 9, 11, 11, 11, 13, 13, 16, 17]
    assert verdicts[1].result.time == 17
    assert not any(verdict.quality.flaws for verdict in verdicts)


def test_what_each_rule_adds():
    effects = rule_effects(TRADITIONAL["Four Knights and an Island"])
    *_, island = effects
    assert (island.sentence, island.best) == (
        "A trip may also begin or end at the island. It counts as a bank, and each trip as a crossing.",
        None,
    )
    assert [effect.best.crossings for effect in rule_effects(CLASSIC)] == [5, 5]


def test_rules_with_one_wording_are_printed_judged_and_translated_as_one():
    knights = TRADITIONAL["Three Shy Squires"]
    shy = "A squire can't be with any knight unless the knight with the squire's own number is there."
    assert card_sentences(knights)[2:-1] == [shy]
    assert [(effect.sentence, effect.best.crossings) for effect in rule_effects(knights)] == [(shy, 9)]
    with speaking("xx"):
        translated = in_language(knights)
    assert translated.names[0].startswith("«") and translated.rules[0].wording.startswith("«")


def test_a_card_with_no_rule_or_very_many_solutions_gets_notes_and_still_passes():
    crowd = rivercross.FerryCard(travellers=[rivercross.Traveller(name, True, time=None) for name in "ABC"])
    report = rivercross.check(rivercross.Deck([crowd, TRADITIONAL["Four Knights and an Island"]]))
    assert report.ok
    assert [(found.card, found.code) for found in report.findings if found.flaw] == [
        (0, "no-rule"),
        (1, "many-solutions"),
    ]


@pytest.mark.parametrize(
    ("change", "card", "lengths"),
    [
        (changes.harder, CLASSIC, range(8, 99)),
        (changes.easier, PIRATES, range(1, 11)),
        (changes.repaired, replace(PIRATES, capacity=1), range(1, 99)),
    ],
)
def test_proposals_do_what_they_say(change, card, lengths):
    proposals = change(card)
    assert proposals and not proposals[0].idle
    for proposal in proposals:
        verdict = judge_card(proposal.card)
        assert verdict.result.moves == proposal.best.crossings in lengths
        assert len(verdict.quality.flaws) == len(proposal.idle)
        assert proposal.edits


def test_the_first_proposals_are_cards_that_a_designer_would_make():
    harder = changes.harder(CLASSIC)[0].card
    assert [traveller.name for traveller in harder.travellers if traveller.rows] == ["Farmer"]
    assert changes.easier(PIRATES)[0].card.rules
    assert ("Start on the far bank: the sailors.",) in [proposal.edits for proposal in changes.easier(PIRATES)]


def test_our_story_follows_a_change_of_the_rules_and_the_designers_stays():
    wolf = "Wolves are always hungry. A farmer's pitchfork keeps wolves away."
    ours = replace(CLASSIC, story=f"{wolf} Goats eat everything in sight. A farmer takes goats by the horns.")
    cards = [proposal.card for proposal in changes.easier(ours)]
    assert any(len(card.rules) == 1 for card in cards)
    for card in cards:
        assert (wolf in card.story) == any(rule.sides[0][0].startswith("Wolf") for rule in card.rules)
    assert {one.card.story for one in changes.easier(replace(CLASSIC, story="Mine."))} == {"Mine."}


def test_a_story_in_words_that_we_no_longer_use_follows_a_change_too():
    saved = replace(CLASSIC, story="Wolves are always hungry. Goats butt anyone in a funny hat.")
    assert {"funny hat" in one.card.story for one in changes.easier(saved)} == {False}


def test_times_are_no_rule_while_everyone_has_the_same():
    def codes(*times):
        walkers = [rivercross.Traveller(name, True, time=time) for name, time in zip("ABC", times, strict=True)]
        return [note.code for note in judge_card(rivercross.FerryCard(travellers=walkers)).quality.notes]

    assert (codes(2, 2, 2), codes(1, 2, 5)) == (["no-rule"], [])


def test_in_another_language_our_names_and_words_change_and_the_puzzle_does_not():
    own = replace(CLASSIC, title="Mine", travellers=(*CLASSIC.travellers, rivercross.Traveller("Zed", True)))
    with speaking("xx"):
        pirates, mine = in_language(PIRATES), in_language(own)
        assert "«Pîràtés»" in card_sentences(pirates)[2]
        cards = map(in_language, TRADITIONAL.values())
        assert all(sentence.startswith("«") for card in cards for sentence in card_sentences(card))
    assert (pirates.title, pirates.names[0], pirates.travellers[0].figure) == (
        "«Pîràtés ànd Sàîlörs»",
        "«Sàîlör» 1",
        "sailor",
    )
    assert (mine.title, mine.names[-1]) == ("Mine", "Zed")
    assert rivercross.replay(pirates, rivercross.solve(pirates).solution)


def test_the_differences_of_two_cards_are_what_changed_and_no_more():
    def told(changed):
        return [("+" if one.is_new else "-") + one.words for one in differences(CLASSIC, changed)]

    wolf_rule = "The wolf can't be with the goat unless the farmer is there."
    assert told(CLASSIC) == []
    assert told(replace(CLASSIC, capacity=3)) == ["+The boat has 3 seats."]
    assert told(replace(CLASSIC, conflicts=CLASSIC.conflicts[1:])) == [f"-{wolf_rule}"]
    assert told(edits.with_several(CLASSIC, 2, 2)) == ["+Goat 2"]
    assert told(edits.without_traveller(CLASSIC, 1)) == ["-Wolf", f"-{wolf_rule}"]
