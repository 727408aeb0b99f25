"""German sentences, written out: articles, cases, and verbs that agree."""

from dataclasses import replace

import pytest

import rivercross
from core.families import family_of
from core.ferry.card import FerryCard, classic_card
from core.ferry.refusals import broken, elsewhere
from core.ferry.rules.conflict import Conflict
from core.ferry.rules.escort import Escort
from core.ferry.rules.outnumber import Outnumber
from core.ferry.sentences import boat_sentences, rule_sentence
from core.ferry.traveller import Traveller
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
    "Das Schaf darf nie beim Hasen, bei der Ziege oder bei einem Hund sein.": Conflict(
        groups=(("Schaf",), ("Hase", "Ziege", *DOGS))
    ),
    "Pirat 1 darf nur dann bei Lena sein, wenn ein Matrose dabei ist.": Conflict(("Pirat 1", "Lena"), SAILORS),
    "Im Boot gilt: Der Bauer darf nie bei Pirat 2 sein.": Conflict(("Bauer", "Pirat 2"), where="boat"),
    "Lena darf nie bei jemandem von den Zwergen oder bei jemandem von den Feen sein.": Conflict(
        groups=(("Lena",), DWARVES + FAIRIES)
    ),
    "Wo jemand von den Feen ist, dürfen nicht mehr Zwerge als Feen sein.": Outnumber(DWARVES, FAIRIES),
}


@pytest.fixture(autouse=True)
def german():
    with speaking("de"):
        yield


def in_language(card, language):
    with speaking(language):
        return family_of(card).in_language(card)


@pytest.mark.parametrize("sentence", RULES)
def test_cases_and_own_plurals_fit_into_rules(sentence):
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
        "Das Schaf wäre im Boot ohne einen Matrosen.",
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
        "Das Boot hat 1 Platz. Auch Tiere und Dinge brauchen je einen Platz.",
        "Bei jeder Fahrt muss jemand rudern. Das kann nur der Bauer.",
        "Der Hase beginnt am Zielufer und muss ans Startufer.",
    ]
    assert sentences(2, *PIRATES)[:2] == [
        "Das Boot hat 2 Plätze. Auch Tiere und Dinge brauchen je einen Platz.",
        "Bei jeder Fahrt muss jemand rudern. Das können nur die Piraten.",
    ]
    assert sentences(2, "Bauer", *PIRATES)[1].endswith("Das können alle außer dem Hasen.")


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
