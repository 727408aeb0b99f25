"""Spanish sentences, written out: gender and number, "al" and "del", "e" and "u"."""

from dataclasses import replace

import pytest

from core.families import family_of
from core.ferry.card import FerryCard, classic_card
from core.ferry.hints import ferry_hints
from core.ferry.refusals import broken, elsewhere
from core.ferry.rules.conflict import Conflict
from core.ferry.rules.escort import Escort
from core.ferry.rules.outnumber import Outnumber
from core.ferry.sentences import boat_sentences, card_sentences, rule_sentence
from core.ferry.traveller import Traveller
from core.formats.kits import bundled_kit
from core.language import speaking, tr
from core.planks.faults import kit_misfits
from core.puzzle import replay
from core.words import listed, listed_or
from tests.support import CROSSING, RESCUE

PIRATES, SAILORS, SHEEP = ("Pirata 1", "Pirata 2"), ("Marinero 1", "Marinero 2"), ("Oveja 1", "Oveja 2")
FAIRIES = ("Hada 1", "Hada 2")
CAST = FerryCard(
    travellers=(
        *map(Traveller, ("Granjero", "Abuela", "Lobo", "Cabra", "Col", "Inés", "Óscar", *PIRATES, *SAILORS, *SHEEP)),
        *(Traveller(name, plural="las hadas") for name in FAIRIES),
    )
)
RULES = {
    "El pirata 1 no puede estar con Inés, salvo que esté una oveja.": Conflict(("Pirata 1", "Inés"), SHEEP),
    "Ninguna oveja puede estar nunca con nadie de las hadas.": Conflict(groups=(SHEEP, FAIRIES)),
    "Nunca pueden estar todos juntos: el lobo, (la cabra u Óscar) e Inés.": Conflict(
        groups=(("Lobo",), ("Cabra", "Óscar"), ("Inés",))
    ),
    "En tierra, Inés nunca puede estar con el lobo.": Conflict(("Inés", "Lobo"), where="banks"),
    "Donde esté un pirata, las hadas no pueden ser más que los piratas.": Outnumber(FAIRIES, PIRATES),
    "Las hadas: nadie de este grupo puede estar nunca con la col.": Conflict(groups=(FAIRIES, ("Col",))),
}


@pytest.fixture(autouse=True)
def spanish():
    with speaking("es"):
        yield


def translated(card):
    return family_of(card).in_language(card)


@pytest.mark.parametrize("sentence", RULES)
def test_own_names_and_plurals_fit_into_rules(sentence):
    assert rule_sentence(CAST, RULES[sentence]) == sentence


def test_the_classic_card():
    card = translated(classic_card())
    assert (card.title, card.names) == ("El lobo, la cabra y la col", ("Granjero", "Lobo", "Cabra", "Col"))
    assert card_sentences(card) == [
        "El bote tiene 2 asientos. Cada persona, animal o cosa ocupa un asiento.",
        "El bote no cruza sin remero. Solo el granjero sabe remar.",
        "El lobo no puede estar con la cabra, salvo que esté el granjero.",
        "La cabra no puede estar con la col, salvo que esté el granjero.",
        "Las reglas valen en cada orilla y en el bote. Tras cada viaje, todos bajan a la orilla.",
    ]


def test_verbs_agree_with_those_who_row_and_those_who_start_across():
    crew = (*(Traveller(name, rows=True) for name in PIRATES), Traveller("Abuela", starts="far"))
    assert boat_sentences(FerryCard(travellers=crew, load_limit=72.5)) == [
        "El bote tiene 2 asientos y aguanta un peso máximo de 72,5. Cada persona, animal o cosa ocupa un asiento.",
        "El bote no cruza sin remero. Solo los piratas saben remar.",
        "La abuela empieza en la orilla lejana y debe terminar en la cercana.",
    ]


def test_refusals():
    assert [
        broken(CAST, Conflict(("Lobo", "Inés"), SAILORS), {"Lobo", "Inés"}, "near"),
        broken(CAST, Outnumber(PIRATES, ("Granjero",)), {*PIRATES, "Granjero"}, "island"),
        broken(CAST, Outnumber(("Lobo",), SHEEP, or_equal=True), {"Lobo", "Oveja 1"}, "boat"),
        broken(CAST, Escort(SHEEP, ("Abuela", "Óscar")), {"Oveja 2"}, "far"),
        elsewhere(CAST, {"Col"}),
        elsewhere(CAST, {"Lobo", "Cabra"}),
    ] == [
        "El lobo e Inés se encontrarían en la orilla cercana sin ningún marinero.",
        "Habría ventaja de los piratas sobre el granjero en la isla: 2 contra 1.",
        "Habría un empate del lobo con las ovejas en el bote: 1 contra 1.",
        "La oveja 2 estaría en la orilla lejana sin la abuela ni Óscar.",
        "La col está en la otra orilla.",
        "El lobo y la cabra están en la otra orilla.",
    ]


def test_hints():
    card = translated(classic_card())
    code = "Granjero+Cabra> Granjero< Granjero+Lobo> Granjero+Cabra< Granjero+Col> Granjero< Granjero+Cabra>"
    played = replay(family_of(card).puzzle(card), code)
    assert [hint.words for hint in ferry_hints(card, played.positions[0], played.moves)] == [
        "La cabra tendrá que volver una vez más. ¡Volver puede ayudar!",
        "La cabra va en el próximo viaje.",
        "Envía al granjero y a la cabra a la orilla lejana.",
    ]


def test_and_and_or_change_with_the_sound_that_follows():
    ends = ("Hijo", "Isla", "Hiena", "Oso")
    assert [listed(("Ana", end)) for end in ends] == ["Ana e Hijo", "Ana e Isla", "Ana y Hiena", "Ana y Oso"]
    assert [listed_or(("7", end)) for end in ("8", "9", "Hombre")] == ["7 u 8", "7 o 9", "7 u Hombre"]
    holes = [tr("Lay it between {one} and {other}.", one="E", other=other) for other in ("I", "M")]
    assert holes == ["Colócala entre E e I.", "Colócala entre E y M."]


@pytest.mark.parametrize(
    ("card", "english", "title"),
    [
        (CROSSING, "Misty Lagoon", "Laguna de la Niebla"),
        (CROSSING, "Golden Rapids 2", "Rápidos de Oro 2"),
        (RESCUE, "Where Is Ginger?", "¿Dónde está Canela?"),
        (classic_card(), "Sit Still, Goat", "No te muevas, cabra"),
    ],
)
def test_generated_titles(card, english, title):
    assert translated(replace(card, title=english)).title == title


def test_a_call_is_recognised_with_or_without_the_capital_that_it_once_had():
    card = translated(classic_card())
    with speaking("en"):
        titles = {translated(replace(card, title=f"No te muevas, {goat}")).title for goat in ("cabra", "Cabra")}
    assert titles == {"Sit Still, Goat"}


def test_our_kit_has_its_spanish_name():
    faults = kit_misfits(replace(CROSSING, width=9), bundled_kit("classic"))
    assert any("el del kit Clásico es de 5 por 7" in str(fault) for fault in faults)
