"""The stories and titles of generated ferry cards."""

import random
from dataclasses import replace

import pytest

from core.ferry.card import FerryCard, classic_card
from core.ferry.rules.conflict import Conflict
from core.ferry.rules.escort import Escort
from core.ferry.sentences import boat_sentences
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
        "Boys can't keep their hands off pets, or off cheese. Boys sit still for Granny's stories."
    )
    for language in ("de", "es"):
        with speaking(language):
            assert translated_story(story).count(".") == 6


@pytest.mark.parametrize(
    ("maker", "victims", "reasons"),
    [
        ("Wolf", "Goat Hen", ["Wolves are always hungry."]),
        ("Wolf", "Scout Goose", ["Wolves frighten people and gobble up animals."]),
        ("Dog", "Pirate Rabbit", ["Dogs will chase anything."]),
        ("Goat", "Cook Carrot", ["What goats can't eat, they butt."]),
        ("Mouse", "Cook", ["Cooks scream at the sight of a mouse."]),
        ("Mouse", "Knight Corn", ["Mice nibble food, and make some people scream."]),
        ("Rabbit", "Carrot", ["Rabbits make short work of vegetables."]),
        ("Scout", "Thief", ["Scouts know better than to cross the water with a villain."]),
        ("Cook", "Duck", ["Cooks want meat for the pot, but can only light a fire on land."]),
        (
            "Girl",
            "Cheese Monkey",
            ["Hungry children can't be trusted with the cheese.", "Monkeys love to pull a girl's hair."],
        ),
    ],
)
def test_a_reason_fits_all_the_victims_of_its_rule(maker, victims, reasons):
    rule = Conflict(groups=((maker,), tuple(victims.split())))
    card = FerryCard(travellers=map(Traveller, (maker, *victims.split())), conflicts=[rule])
    assert [reason.sentence for reason in reasons_for(card)] == reasons


def test_a_boy_whose_cuddles_are_too_tight_does_not_calm_a_rabbit_with_one():
    rules = [Conflict(("Boy", "Duck")), Conflict(("Rabbit", "Carrot"), ("Boy",))]
    assert story_for(FerryCard(travellers=map(Traveller, ("Boy", "Duck", "Rabbit", "Carrot")), conflicts=rules)) == (
        "Boys cuddle small animals far too tightly. Rabbits make short work of vegetables. "
        "A boy can lure rabbits away with dandelions."
    )


def test_only_a_crew_goes_to_the_ship():
    assert story_for(card_with("Pirate", "Cook")).startswith("Across the water, the ship is ready to sail. ")
    assert story_for(card_with("Mouse", "Cook")).startswith("There is a feast at the castle, across the water. ")
    assert story_for(card_with("Cat", "Mouse")) == "Cats love to pounce."


@pytest.mark.parametrize(
    ("passenger", "words"), [("Goat", "Everyone but the goat can row."), ("Cheese", "Only the cooks can row.")]
)
def test_a_thing_is_not_one_of_everyone(passenger, words):
    cooks = [Traveller(f"Cook {number}", True) for number in (1, 2, 3)]
    card = FerryCard(travellers=(*cooks, Traveller(passenger)))
    assert boat_sentences(card)[1] == f"Every trip needs a rower. {words}"


def test_a_story_in_words_that_we_no_longer_use_is_still_translated():
    with speaking("de"):
        assert translated_story("Luckily, there is an island halfway. Rabbits love their greens.") == (
            "Zum Glück liegt in der Mitte eine Insel. Hasen lieben Gemüse."
        )


def test_a_title_warns_only_a_victim():
    assert {title for title in titles_of(card_with("Goat", "Cook")) if "Look Out" in title} == {"Look Out, Cook!"}


def test_no_title_calls_to_one_of_several():
    goats = ("Goat 1", "Goat 2")
    card = FerryCard(travellers=map(Traveller, (*goats, "Corn")), conflicts=[Conflict(groups=(goats, ("Corn",)))])
    assert titles_of(card) == {"Munch, Munch", "The Walking Salad", "Greedy as a Goat", "Market Day", "Off to the Fair"}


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
