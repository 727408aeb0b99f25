"""The stories and titles of generated ferry cards."""

import random
from dataclasses import replace

from core.ferry.card import FerryCard, classic_card
from core.ferry.rules.conflict import Conflict
from core.ferry.rules.escort import Escort
from core.ferry.stories import reasons_for, story_for, translated_story
from core.ferry.titles import any_title, translated_title
from core.ferry.traveller import Traveller
from core.ferry.world import ESCORTS, OUTNUMBERINGS, TROUBLES
from core.language import speaking


def card_with(maker, other, **traits):
    travellers = (Traveller(maker, True, **traits), Traveller(other, **traits))
    return FerryCard(travellers=travellers, conflicts=(Conflict((maker, other)),))


def titles_of(card):
    rng = random.Random(1)
    return {any_title(card, rng) for _ in range(1500)}


def test_every_rule_of_the_world_has_a_reason():
    pairs = [(maker, victim) for maker, trouble in TROUBLES.items() for victim in trouble.victims]
    pairs += [(who, escort) for who, escorts in ESCORTS.items() for escort in escorts]
    assert [pair for pair in (*pairs, *OUTNUMBERINGS) if not reasons_for(card_with(*pair))] == []


def test_a_story_explains_each_rule_and_sets_the_scene_if_there_is_room():
    assert story_for(classic_card()) == (
        "Wolves are always hungry. A farmer's pitchfork keeps wolves away. "
        "Goats eat everything in sight. A farmer takes goats by the horns."
    )
    assert story_for(card_with("Mouse", "Cheese")) == (
        "It is market day, and the market is over the river. Mice love to nibble."
    )
    assert story_for(card_with("Zork", "Mouse")) == ""


def test_every_guard_and_escort_is_named_in_the_story():
    pairs = [(maker, trouble.victims[0], trouble.guards) for maker, trouble in TROUBLES.items()]
    for maker, victim, guards in pairs:
        for guard in guards:
            cast = map(Traveller, (maker, victim, guard))
            card = FerryCard(travellers=cast, conflicts=[Conflict((maker, victim), (guard,))])
            assert guard.lower() in story_for(card).split(". ")[-1].lower()
    for who, escorts in ESCORTS.items():
        for escort in escorts:
            card = FerryCard(travellers=map(Traveller, (who, escort)), escorts=[Escort((who,), (escort,))])
            assert escort.lower() in story_for(card).split(". ")[-1].lower()


def test_a_story_explains_each_victim_and_the_boat():
    cast = (Traveller("Granny"), Traveller("Boy", True), Traveller("Duck"), Traveller("Cheese", starts="far"))
    rule = Conflict(groups=(("Boy",), ("Duck", "Cheese")), unless=("Granny",))
    story = story_for(FerryCard(travellers=cast, conflicts=[rule], load_limit=70, island="stop"))
    assert story == (
        "The boat is old, and sinks easily. The river is too wide to cross in one go. "
        "Not everyone is going the same way. Not every grown-up has learnt to row. "
        "Some animals don't like a boy's cuddles. Hungry children can't be trusted with the cheese. "
        "Boys sit still for Granny's stories."
    )
    for language in ("de", "es"):
        with speaking(language):
            assert translated_story(story).count(".") == 7


def test_no_title_scolds_a_guard_or_calls_a_child_boy():
    titles = titles_of(replace(classic_card(), travellers=(*classic_card().travellers, Traveller("Boy"))))
    assert {title for title in titles if "Behave" in title or "Boy" in title} == {"Behave, Wolf!", "Behave, Goat!"}


def test_a_title_suits_its_card():
    by_boat, by_bridge = titles_of(card_with("Goat", "Cabbage")), titles_of(card_with("Goat", "Cabbage", time=2))
    assert {"Greedy as a Goat", "Ahoy, Goat!"} <= by_boat
    assert "By Torchlight" in by_bridge - by_boat
    assert not any("Cabbage" in title or "Oars" in title or "Ahoy" in title for title in by_bridge)


def test_only_our_own_words_are_translated():
    card = classic_card()
    assert all(translated_title(replace(card, title=title)) for title in titles_of(card))
    assert translated_story(story_for(card))
    assert translated_title(replace(card, title="My own")) is None
    assert translated_story("Wolves are always hungry. So am I.") is None
