"""German sentences, written out: articles, cases, and verbs that agree."""

from dataclasses import replace

import pytest

import rivercross
from core.families import family_of
from core.ferry.card import Conflict, Escort, FerryCard, Outnumber, Traveller, classic_card
from core.ferry.refusals import broken, elsewhere
from core.ferry.sentences import boat_sentences, rule_sentence
from core.language import speaking
from tests.support import CROSSING, RESCUE

PIRATES, SAILORS, DOGS = ("Pirat 1", "Pirat 2"), ("Matrose 1", "Matrose 2"), ("Hund 1", "Hund 2")
DWARVES, FAIRIES = ("Zwerg 1", "Zwerg 2"), ("Fee 1", "Fee 2")
CAST = FerryCard(
    travellers=(
        *map(Traveller, ("Bauer", "Ziege", "Schaf", "Hase", "Kohl", "Lena", *PIRATES, *SAILORS, *DOGS)),
        *(Traveller(name, plural="Zwerge") for name in DWARVES),
        *(Traveller(name, plural="Feen") for name in FAIRIES),
    )
)
RULES = {
    "Die Ziege darf nur dann beim Kohl sein, wenn der Bauer dabei ist.": Conflict(("Ziege", "Kohl"), ("Bauer",)),
    "Das Schaf darf nie beim Hasen, bei der Ziege oder bei den Hunden sein.": Conflict(
        groups=(("Schaf",), ("Hase", "Ziege", *DOGS))
    ),
    "Pirat 1 darf nur dann bei Lena sein, wenn mindestens ein Matrose dabei ist.": Conflict(
        ("Pirat 1", "Lena"), SAILORS
    ),
    "Halte den Hasen und die Hunde vom Schaf fern, außer wenn Lena dabei ist.": Conflict(
        groups=(("Hase", *DOGS), ("Schaf",)), unless=("Lena",)
    ),
    "Halte die Piraten immer von den Hunden fern.": Conflict(groups=(PIRATES, DOGS)),
    "Der Hase, die Ziege und das Schaf dürfen nie alle zusammen sein.": Conflict(
        groups=(("Hase",), ("Ziege",), ("Schaf",))
    ),
    "Im Boot: Der Bauer darf nie bei Pirat 2 sein.": Conflict(("Bauer", "Pirat 2"), where="boat"),
    "Die Piraten dürfen gegenüber den Hunden nie in der Überzahl sein.": Outnumber(PIRATES, DOGS),
    "Der Hase darf gegenüber den Matrosen nie in der Überzahl oder gleichauf sein.": Outnumber(
        ("Hase",), SAILORS, or_equal=True
    ),
    "Das Schaf muss immer beim Bauern oder bei mindestens einem Matrosen sein.": Escort(
        ("Schaf",), ("Bauer", *SAILORS)
    ),
    "Die Hunde müssen immer bei Lena sein.": Escort(DOGS, ("Lena",)),
    "Lena darf nie bei Zwergen oder bei Feen sein.": Conflict(groups=(("Lena",), DWARVES + FAIRIES)),
    "Zwerge dürfen gegenüber Feen nie in der Überzahl sein.": Outnumber(DWARVES, FAIRIES),
}


@pytest.fixture(autouse=True)
def german():
    with speaking("de"):
        yield


def in_language(card, language):
    with speaking(language):
        return family_of(card).in_language(card)


@pytest.mark.parametrize("sentence", RULES)
def test_every_kind_of_rule_is_a_correct_sentence(sentence):
    assert rule_sentence(CAST, RULES[sentence]) == sentence


def test_refusals_are_correct_sentences():
    everyone = set(CAST.names)
    assert [
        broken(CAST, Conflict(("Ziege", "Kohl"), ("Bauer",)), everyone, "near"),
        broken(CAST, Outnumber(PIRATES, ("Hase",)), everyone, "far"),
        broken(CAST, Outnumber(PIRATES, DOGS, or_equal=True), everyone, "island"),
        broken(CAST, Escort(("Schaf",), SAILORS), {"Schaf"}, "boat"),
        elsewhere(CAST, {"Hase"}),
        elsewhere(CAST, {"Hase", "Lena"}),
    ] == [
        "Die Ziege und der Kohl wären am Startufer ohne den Bauern zusammen.",
        "Am Zielufer stünde es 2 zu 1 für die Piraten gegen den Hasen.",
        "Auf der Insel stünde es 2 zu 2 zwischen den Piraten und den Hunden.",
        "Das Schaf wäre im Boot ohne mindestens einen Matrosen.",
        "Der Hase ist am anderen Ufer.",
        "Der Hase und Lena sind am anderen Ufer.",
    ]


def test_the_boats_sentences_agree_in_number():
    def sentences(capacity, *rowers):
        travellers = [
            Traveller(name, name in rowers, starts="far" if name == "Hase" else "near")
            for name in ("Bauer", "Hase", *PIRATES)
        ]
        return boat_sentences(FerryCard(capacity=capacity, travellers=travellers))

    assert sentences(1, "Bauer") == [
        "Das Boot hat 1 Platz.",
        "Nur der Bauer kann rudern.",
        "Der Hase beginnt am Zielufer und muss ans Startufer.",
    ]
    assert sentences(2, *PIRATES)[:2] == ["Das Boot hat 2 Plätze.", "Nur die Piraten können rudern."]
    assert sentences(2, "Bauer", *PIRATES)[1] == "Alle außer dem Hasen können rudern."


@pytest.mark.parametrize(
    ("card", "english", "translated"),
    [
        (CROSSING, "Misty Bay", "Nebelbucht"),
        (CROSSING, "Beaver Brook 12", "Biberbach 12"),
        (RESCUE, "Supper for Mittens", "Abendbrot für Minka"),
        (replace(CROSSING, moves=38), "The Long Way: 38 Moves", "Der lange Weg: 38 Züge"),
        (classic_card(), "Behave, Goat!", "Benimm dich, Ziege!"),
        (classic_card(), "Market Day 7", "Markttag 7"),
        (classic_card(), "My own title", "My own title"),
    ],
)
def test_our_titles_are_translated_there_and_back(card, english, translated):
    there = in_language(replace(card, title=english), "de")
    assert (there.title, in_language(there, "en").title) == (translated, english)


def test_a_card_made_in_german_is_printed_in_any_language():
    made = in_language(replace(classic_card(), story="Wolves are always hungry. Goats eat everything in sight."), "de")
    assert made.story == "Wölfe haben immer Hunger. Ziegen fressen alles, was sie sehen."
    english = in_language(made, "en")
    assert english.names == ("Farmer", "Wolf", "Goat", "Cabbage")
    assert english.story == "Wolves are always hungry. Goats eat everything in sight."
    assert in_language(made, "es").names[1:3] == ("Lobo", "Cabra")
    assert in_language(made, "de") == made
    assert rivercross.solve(english).moves == 7


def test_a_german_word_that_a_designer_typed_is_not_taken_for_ours():
    card = FerryCard(title="Das Picknick", travellers=(Traveller("Oma", True, figure="granny"), Traveller("Ben")))
    assert in_language(card, "en") == card
