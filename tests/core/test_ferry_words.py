"""Every shape of ferry sentence, with what its words allow and forbid when they are read literally.

The situations follow from the sentence alone, and the rules are held to them. Each sentence is given in
English, German and Spanish.
"""

from dataclasses import replace

import pytest

import rivercross
from core.errors import IllegalMove
from core.ferry.card import FerryCard
from core.ferry.edits import with_rules
from core.ferry.groups import numbered
from core.ferry.puzzle import FerryPuzzle, danger
from core.ferry.rules.conflict import Conflict
from core.ferry.rules.escort import Escort
from core.ferry.rules.outnumber import Outnumber
from core.ferry.sentences import card_sentences, goal_sentence, load_sentence, rule_sentence, rules_by_sentence
from core.ferry.translation import in_language
from core.ferry.traveller import Traveller
from core.language import speaking
from core.puzzle import replay

PIRATES, SAILORS, HENS, ELVES = numbered("Pirate", 3), numbered("Sailor", 2), numbered("Hen", 2), numbered("Elf", 2)
CAST = FerryCard(
    travellers=(
        *map(Traveller, ("Farmer", "Granny", "Wolf", "Goat", "Lena", *PIRATES, *SAILORS, *HENS)),
        *(Traveller(name, plural="Elves") for name in ELVES),
    )
)

# The rule, its sentences, the companies that they allow, and those that they forbid.
RULES = [
    (
        Conflict(("Wolf", "Goat"), ("Farmer",)),
        "The wolf can't be with the goat unless the farmer is there.",
        "Der Wolf darf nur dann bei der Ziege sein, wenn der Bauer dabei ist.",
        "El lobo no puede estar con la cabra, salvo que esté el granjero.",
        ["", "Wolf", "Goat, Lena", "Wolf, Goat, Farmer"],
        ["Wolf, Goat", "Wolf, Goat, Granny"],
    ),
    (
        Conflict(groups=(("Wolf",), ("Granny", *HENS))),
        "The wolf can never be with Granny or any hen.",
        "Der Wolf darf nie bei der Oma oder bei einem Huhn sein.",
        "El lobo nunca puede estar con la abuela ni ninguna gallina.",
        ["Wolf, Goat", "Granny, Hen 1, Hen 2"],
        ["Wolf, Granny", "Wolf, Hen 2", "Wolf, Hen 1, Hen 2, Farmer"],
    ),
    (
        Conflict(groups=(PIRATES, HENS), unless=("Lena", *SAILORS)),
        "No pirate can be with any hen unless Lena or a sailor is there.",
        "Kein Pirat darf bei einem Huhn sein, außer wenn Lena oder ein Matrose dabei ist.",
        "Ningún pirata puede estar con ninguna gallina, salvo que esté Lena o un marinero.",
        ["Pirate 1, Pirate 2", "Pirate 3, Hen 1, Lena", "Pirate 1, Pirate 2, Pirate 3, Hen 1, Sailor 2"],
        ["Pirate 3, Hen 2", "Pirate 1, Pirate 2, Hen 1, Hen 2, Farmer"],
    ),
    (
        Conflict(groups=(HENS, ("Goat",))),
        "No hen can ever be with the goat.",
        "Kein Huhn darf jemals bei der Ziege sein.",
        "Ninguna gallina puede estar nunca con la cabra.",
        ["Hen 1, Hen 2", "Goat, Wolf"],
        ["Hen 2, Goat", "Hen 1, Hen 2, Goat, Farmer"],
    ),
    (
        Conflict(groups=(("Wolf", *PIRATES), ("Goat", "Hen 1")), unless=("Granny",)),
        "The wolf and the pirates: none of them can be with the goat or Hen 1 unless Granny is there.",
        "Der Wolf und die Piraten: Niemand von ihnen darf bei der Ziege oder bei Huhn 1 sein, außer wenn die Oma "
        "dabei ist.",
        "El lobo y los piratas: nadie de este grupo puede estar con la cabra ni la gallina 1, salvo que esté "
        "la abuela.",
        ["Wolf, Pirate 1", "Pirate 1, Hen 2", "Wolf, Goat, Granny"],
        ["Wolf, Goat", "Pirate 2, Hen 1"],
    ),
    (
        Conflict(groups=(PIRATES[:2], ("Lena",))),
        "Pirate 1 and Pirate 2: none of them can ever be with Lena.",
        "Pirat 1 und Pirat 2: Niemand von ihnen darf jemals bei Lena sein.",
        "El pirata 1 y el pirata 2: nadie de este grupo puede estar nunca con Lena.",
        ["Pirate 3, Lena", "Pirate 1, Pirate 2"],
        ["Pirate 2, Lena"],
    ),
    (
        Conflict(groups=(("Wolf",), ("Goat", "Lena"), HENS), unless=("Farmer",)),
        "Unless the farmer is there, these can't all be together: the wolf, (the goat or Lena) and a hen.",
        "Diese dürfen nur dann alle zusammen sein, wenn der Bauer dabei ist: der Wolf, (die Ziege oder Lena) und ein "
        "Huhn.",
        "Salvo que esté el granjero, no pueden estar todos juntos: el lobo, (la cabra o Lena) y una gallina.",
        ["Wolf, Goat, Lena", "Wolf, Hen 1, Hen 2", "Wolf, Goat, Hen 1, Farmer"],
        ["Wolf, Lena, Hen 2", "Wolf, Goat, Lena, Hen 1, Hen 2"],
    ),
    (
        Conflict(groups=(("Wolf",), ("Goat",), ("Granny",))),
        "These can never all be together: the wolf, the goat and Granny.",
        "Diese dürfen nie alle zusammen sein: der Wolf, die Ziege und die Oma.",
        "Nunca pueden estar todos juntos: el lobo, la cabra y la abuela.",
        ["Wolf, Goat", "Goat, Granny", "Wolf, Granny"],
        ["Wolf, Goat, Granny", "Wolf, Goat, Granny, Farmer"],
    ),
    (
        Conflict(groups=(("Goat",), ELVES)),
        "The goat can never be with any of the Elves.",
        "Die Ziege darf nie bei jemandem von den Elves sein.",
        "La cabra nunca puede estar con nadie de Elves.",
        ["Elf 1, Elf 2"],
        ["Goat, Elf 2"],
    ),
    (
        Outnumber(PIRATES, SAILORS),
        "Wherever a sailor is, there can't be more pirates than sailors.",
        "Wo ein Matrose ist, dürfen nicht mehr Piraten als Matrosen sein.",
        "Donde esté un marinero, los piratas no pueden ser más que los marineros.",
        ["Pirate 1", "Pirate 1, Pirate 2, Pirate 3", "Pirate 1, Sailor 2", "Sailor 1", "Pirate 1, Pirate 2, Lena"],
        ["Pirate 1, Pirate 3, Sailor 1", "Pirate 1, Pirate 2, Pirate 3, Sailor 1, Sailor 2, Farmer"],
    ),
    (
        Outnumber(("Wolf",), SAILORS, or_equal=True),
        "Wherever a sailor is, there must be more sailors than wolves.",
        "Wo ein Matrose ist, müssen mehr Matrosen als Wölfe sein.",
        "Donde esté un marinero, los marineros tienen que ser más que los lobos.",
        ["", "Wolf", "Sailor 1", "Wolf, Sailor 1, Sailor 2"],
        ["Wolf, Sailor 2", "Wolf, Sailor 1, Farmer"],
    ),
    (
        Outnumber(("Wolf", *PIRATES), ("Farmer", "Lena")),
        "Wherever the farmer or Lena is, there can't be more of these (the wolf and the pirates) than of these (the "
        "farmer and Lena).",
        "Wo der Bauer oder Lena ist, dürfen von diesen (der Wolf und die Piraten) nicht mehr sein als von diesen (der "
        "Bauer und Lena).",
        "Donde esté el granjero o Lena, no puede haber más de estos (el lobo y los piratas) que de estos (el granjero "
        "y Lena).",
        ["Wolf, Pirate 1", "Wolf, Lena", "Wolf, Pirate 1, Farmer, Lena"],
        ["Wolf, Pirate 1, Lena", "Pirate 1, Pirate 2, Pirate 3, Farmer, Lena"],
    ),
    (
        Outnumber(PIRATES[:2], SAILORS, or_equal=True),
        "Wherever a sailor is, there must be more of these (the sailors) than of these (Pirate 1 and Pirate 2).",
        "Wo ein Matrose ist, müssen von diesen (die Matrosen) mehr sein als von diesen (Pirat 1 und Pirat 2).",
        "Donde esté un marinero, tiene que haber más de estos (los marineros) que de estos "
        "(el pirata 1 y el pirata 2).",
        ["Pirate 1, Pirate 2", "Pirate 3, Sailor 1", "Pirate 1, Sailor 1, Sailor 2"],
        ["Pirate 1, Sailor 1", "Pirate 1, Pirate 2, Sailor 1, Sailor 2"],
    ),
    (
        Escort(("Goat", *HENS), ("Granny", *SAILORS)),
        "Wherever the goat or a hen is, Granny or a sailor must be too.",
        "Wo die Ziege oder ein Huhn ist, muss auch die Oma oder ein Matrose sein.",
        "Donde esté la cabra o una gallina, tiene que estar también la abuela o un marinero.",
        ["", "Granny", "Goat, Granny", "Goat, Hen 1, Hen 2, Sailor 2"],
        ["Goat", "Hen 2", "Hen 1, Hen 2, Farmer"],
    ),
    (
        Escort(("Lena",), ELVES),
        "Wherever Lena is, one of the Elves must be too.",
        "Wo Lena ist, muss auch jemand von den Elves sein.",
        "Donde esté Lena, tiene que estar también alguien de Elves.",
        ["Elf 1", "Lena, Elf 2", "Lena, Elf 1, Elf 2"],
        ["Lena", "Lena, Farmer"],
    ),
]


def in_each_language(card, words=card_sentences):
    printed = []
    for language in ("en", "de", "es"):
        with speaking(language):
            printed.append(words(in_language(card)))
    return printed


def allows(card, company, place):
    return danger(card, frozenset(filter(None, company.split(", "))), place) is None


@pytest.mark.parametrize(("rule", "en", "de", "es", "allowed", "forbidden"), RULES, ids=[row[1] for row in RULES])
def test_a_rule_forbids_just_what_its_sentence_does(rule, en, de, es, allowed, forbidden):
    card = with_rules(CAST, [rule])
    assert in_each_language(card, lambda card: rule_sentence(card, card.rules[0])) == [en, de, es]
    for place in ("near", "far", "island", "boat"):
        assert [company for company in allowed + forbidden if allows(card, company, place)] == allowed


@pytest.mark.parametrize(
    ("where", "sentences", "safe_in"),
    [
        (
            "boat",
            [
                "In the boat, the wolf can never be with the goat.",
                "Im Boot gilt: Der Wolf darf nie bei der Ziege sein.",
                "En el bote, el lobo nunca puede estar con la cabra.",
            ],
            ["near", "far", "island"],
        ),
        (
            "banks",
            [
                "On land, the wolf can never be with the goat.",
                "An Land gilt: Der Wolf darf nie bei der Ziege sein.",
                "En tierra, el lobo nunca puede estar con la cabra.",
            ],
            ["boat"],
        ),
    ],
)
def test_a_rule_that_names_a_place_holds_only_there(where, sentences, safe_in):
    card = with_rules(CAST, [Conflict(("Wolf", "Goat"), where=where)])
    assert in_each_language(card, lambda card: rule_sentence(card, card.rules[0])) == sentences
    assert [place for place in ("near", "far", "island", "boat") if allows(card, "Wolf, Goat", place)] == safe_in


def crew(*rowers, **traits):
    """Farmer, Granny, Boy, Girl and Goat, in that order, with a list of five values for each trait."""
    names = ("Farmer", "Granny", "Boy", "Girl", "Goat")
    return tuple(
        Traveller(name, name in rowers, **{trait: values[at] for trait, values in traits.items()})
        for at, name in enumerate(names)
    )


EVERYONE = ("Farmer", "Granny", "Boy", "Girl", "Goat")
WEIGHTS, TIMES = (60, 60, 30, 30, 31), (5, 10, 2, 1, 1)
SHY_GOAT = (Conflict(("Goat", "Boy"), ("Granny",)),)
# The card, one of its sentences, the plays that it allows, and those whose last trip it forbids.
GENERAL_RULES = [
    (
        FerryCard(travellers=crew("Farmer")),
        "The boat has 2 seats. Each person, animal or thing takes one seat.",
        "Das Boot hat 2 Plätze. Auch Tiere und Dinge brauchen je einen Platz.",
        "El bote tiene 2 asientos. Cada persona, animal o cosa ocupa un asiento.",
        ["Farmer>", "Farmer+Goat>"],
        ["Farmer+Goat+Boy>"],
    ),
    (
        FerryCard(travellers=crew(*EVERYONE, weight=WEIGHTS), load_limit=60, capacity=3),
        "The boat has 3 seats and carries a weight of 60 at most.",
        "Das Boot hat 3 Plätze und trägt höchstens ein Gewicht von 60.",
        "El bote tiene 3 asientos y aguanta un peso máximo de 60.",
        ["Farmer>", "Boy+Girl>"],
        ["Boy+Goat>"],
    ),
    (
        FerryCard(travellers=crew("Farmer")),
        "Every trip needs a rower. Only the farmer can row.",
        "Bei jeder Fahrt muss jemand rudern. Das kann nur der Bauer.",
        "El bote no cruza sin remero. Solo el granjero sabe remar.",
        ["Farmer+Goat> Farmer<"],
        ["Boy>", "Farmer+Goat> Goat<"],
    ),
    (
        FerryCard(travellers=crew("Farmer", "Granny", "Boy")),
        "Every trip needs a rower. Only the farmer, Granny and the boy can row.",
        "Bei jeder Fahrt muss jemand rudern. Das können nur der Bauer, die Oma und der Junge.",
        "El bote no cruza sin remero. Solo el granjero, la abuela y el chico saben remar.",
        ["Boy>", "Granny+Girl>"],
        ["Girl+Goat>"],
    ),
    (
        FerryCard(travellers=crew(*EVERYONE[:4])),
        "Every trip needs a rower. Everyone but the goat can row.",
        "Bei jeder Fahrt muss jemand rudern. Das können alle außer der Ziege.",
        "El bote no cruza sin remero. Todos saben remar, menos la cabra.",
        ["Girl>", "Girl+Goat>"],
        ["Goat>"],
    ),
    (
        FerryCard(travellers=crew(*EVERYONE)),
        "Every trip needs a rower. Everyone can row.",
        "Bei jeder Fahrt muss jemand rudern. Das können alle.",
        "El bote no cruza sin remero. Todos saben remar.",
        ["Goat> Goat<"],
        ["Goat> Boy>"],
    ),
    (
        FerryCard(travellers=crew(*EVERYONE, time=TIMES)),
        "At most 2 can cross at a time.",
        "Höchstens 2 dürfen gleichzeitig auf die Brücke.",
        "Pueden cruzar como máximo 2 a la vez.",
        ["Boy>", "Boy+Girl>"],
        ["Boy+Girl+Goat>"],
    ),
    (
        FerryCard(travellers=crew(*EVERYONE, time=TIMES, weight=WEIGHTS), load_limit=90),
        "At most 2 can cross at a time, and together they may weigh 90 at most.",
        "Höchstens 2 dürfen gleichzeitig auf die Brücke und zusammen höchstens 90 wiegen.",
        "Pueden cruzar como máximo 2 a la vez, con un peso total de hasta 90.",
        ["Farmer+Boy>"],
        ["Farmer+Goat>"],
    ),
    (
        FerryCard(travellers=crew(*EVERYONE, time=TIMES)),
        "Someone must carry the torch on every trip, there or back.",
        "Auf jedem Weg, hin oder zurück, muss jemand die Fackel tragen.",
        "En cada viaje, de ida o de vuelta, alguien tiene que llevar la antorcha.",
        ["Boy+Girl> Girl< Goat>"],
        ["Boy+Girl> Goat>"],
    ),
    (
        FerryCard(travellers=crew("Girl", time=TIMES)),
        "At most 2 can cross at a time. Each person, animal or thing counts as one.",
        "Höchstens 2 dürfen gleichzeitig auf die Brücke. Auch Tiere und Dinge zählen mit.",
        "Pueden cruzar como máximo 2 a la vez. Cada persona, animal o cosa cuenta como uno.",
        ["Girl+Goat>"],
        ["Girl+Goat+Boy>"],
    ),
    (
        FerryCard(travellers=crew("Girl", time=TIMES)),
        "Every trip needs the torch. Only the girl can carry it.",
        "Die Fackel muss immer mit. Nur das Mädchen kann sie tragen.",
        "La antorcha va en cada viaje. Solo la chica puede llevarla.",
        ["Boy+Girl> Girl<"],
        ["Boy>", "Boy+Girl> Boy<"],
    ),
    (
        FerryCard(travellers=crew(*EVERYONE), island="stop", conflicts=SHY_GOAT),
        "Every trip begins or ends at the island. It counts as a bank, and each trip as a crossing.",
        "Jeder Weg beginnt oder endet an der Insel. Sie zählt als Ufer, und jeder Weg zählt einzeln.",
        "Cada viaje empieza o termina en la isla, que cuenta como una orilla. Cada tramo es un viaje.",
        ["Farmer+Girl (island) Farmer>", "Farmer+Girl (island) Farmer<"],
        ["Farmer>", "Farmer+Goat (island) Farmer< Boy (island)"],
    ),
    (
        FerryCard(travellers=crew(*EVERYONE), island="optional", conflicts=SHY_GOAT),
        "A trip may also begin or end at the island. It counts as a bank, and each trip as a crossing.",
        "Ein Weg darf auch an der Insel beginnen oder enden. Sie zählt als Ufer, und jeder Weg zählt einzeln.",
        "Puedes ir directo o parar en la isla, que cuenta como una orilla. Cada tramo es un viaje.",
        ["Farmer> Farmer (island) Farmer<", "Farmer (island) Farmer> Farmer<"],
        ["Farmer+Goat (island) Farmer< Boy (island)"],
    ),
    (
        FerryCard(travellers=crew("Farmer", starts=("near", "near", "near", "near", "far"))),
        "The goat starts on the far bank and must end on the near one.",
        "Die Ziege beginnt am Zielufer und muss ans Startufer.",
        "La cabra empieza en la orilla lejana y debe terminar en la cercana.",
        ["Farmer> Farmer+Goat<"],
        ["Farmer+Goat>"],
    ),
    (
        FerryCard(travellers=crew(*EVERYONE), conflicts=SHY_GOAT),
        "The rules hold on each bank and in the boat. After each trip, everyone steps onto the bank.",
        "Die Regeln gelten an jedem Ufer und im Boot. Wer ankommt, geht immer erst an Land.",
        "Las reglas valen en cada orilla y en el bote. Tras cada viaje, todos bajan a la orilla.",
        ["Farmer+Goat> Farmer< Granny+Boy>"],
        ["Granny>", "Granny+Goat> Granny< Boy>", "Granny+Goat> Granny< Boy+Girl>", "Goat+Boy>"],
    ),
    (
        FerryCard(travellers=crew(*EVERYONE, time=TIMES), conflicts=SHY_GOAT),
        "The rules hold on each bank and on the bridge. After each trip, everyone steps onto the bank.",
        "Die Regeln gelten an jedem Ufer und auf der Brücke. Wer ankommt, geht immer erst an Land.",
        "Las reglas valen en cada orilla y en el puente. Tras cada viaje, todos bajan a la orilla.",
        ["Granny+Goat>"],
        ["Goat+Boy>"],
    ),
    (
        FerryCard(travellers=crew(*EVERYONE), conflicts=(*SHY_GOAT, Conflict(("Farmer", "Girl"), where="boat"))),
        "A rule that names no place holds on each bank and in the boat. After each trip, everyone steps onto the bank.",
        "Nennt eine Regel keinen Ort, gilt sie an jedem Ufer und im Boot. Wer ankommt, geht immer erst an Land.",
        "Si una regla no dice dónde, vale en cada orilla y en el bote. Tras cada viaje, todos bajan a la orilla.",
        ["Girl+Goat> Goat< Farmer>"],
        ["Farmer+Girl>", "Granny>"],
    ),
]


@pytest.mark.parametrize(
    ("card", "en", "de", "es", "allowed", "forbidden"), GENERAL_RULES, ids=[row[1] for row in GENERAL_RULES]
)
def test_a_general_rule_forbids_just_what_its_sentence_does(card, en, de, es, allowed, forbidden):
    for sentence, printed in zip((en, de, es), in_each_language(card), strict=True):
        assert sentence in printed
    for code in allowed:
        replay(FerryPuzzle(card), code)
    for code in forbidden:
        trips = sum(map(code.count, "<>("))
        with pytest.raises(IllegalMove, match=f"^Move {trips},"):
            replay(FerryPuzzle(card), code)


def test_a_trip_takes_as_long_as_its_slowest_needs_even_to_an_island():
    card = FerryCard(travellers=crew(*EVERYONE, time=TIMES), island="optional")
    assert [sentences[-1] for sentences in in_each_language(card)] == [
        "The clocks show the minutes that each needs for a trip. A group is as slow as its slowest member.",
        "Die Uhren zeigen die Minuten für einen Weg. In einer Gruppe zählt der Langsamste.",
        "El reloj dice cuántos minutos tarda cada uno en un viaje. Un grupo tarda lo que el más lento.",
    ]
    puzzle = FerryPuzzle(card)
    assert list(map(puzzle.cost, replay(puzzle, "Farmer+Boy> Boy< Granny+Boy (island)").moves)) == [5, 2, 10]


def test_only_pairs_with_the_same_guards_and_place_share_a_sentence():
    rules = [
        Conflict(("Wolf", "Goat"), ("Farmer",)),
        Conflict(("Wolf", "Granny"), ("Lena",)),
        Conflict(("Wolf", "Hen 1"), ("Farmer",)),
        Conflict(("Wolf", "Hen 2"), ("Farmer",), where="boat"),
        Conflict(("Wolf", "Lena"), ("Farmer", "Granny")),
        Conflict(("Goat", "Lena"), ("Farmer",)),
    ]
    assert list(rules_by_sentence(with_rules(CAST, rules))) == [
        "The wolf can't be with the goat or Hen 1 unless the farmer is there.",
        "The wolf can't be with Granny unless Lena is there.",
        "In the boat, the wolf can't be with Hen 2 unless the farmer is there.",
        "The wolf can't be with Lena unless the farmer or Granny is there.",
        "The goat can't be with Lena unless the farmer is there.",
    ]


@pytest.mark.parametrize(
    ("who", "bystander", "subject"),
    [
        (numbered("Child", 2), "Goat", "a child"),
        (numbered("Child", 2), "Girl", "Child 1 or Child 2"),
        (numbered("Traveller", 2), "Goat", "Traveller 1 or Traveller 2"),
        (numbered("Pirate", 2), "Pirate", "Pirate 1 or Pirate 2"),
        (numbered("Officer", 2), "Goat", "an officer"),
        (numbered("Orc", 2), "Goat", "Orc 1 or Orc 2"),
    ],
)
def test_a_word_stands_for_a_group_only_if_it_fits_nobody_else(who, bystander, subject):
    card = FerryCard(travellers=tuple(map(Traveller, (*who, bystander, "Lena"))))
    assert rule_sentence(card, Escort(who, ("Lena",))) == f"Wherever {subject} is, Lena must be too."


def test_a_name_keeps_its_letter_case_in_sentences_and_among_the_choices():
    card = FerryCard(travellers=[Traveller(name, True) for name in "ABab"], conflicts=[Conflict(("a", "B"), ("A",))])
    assert in_each_language(card, lambda card: rule_sentence(card, card.rules[0])[:2]) == ["a ", "a ", "a "]
    assert rule_sentence(card, Conflict(("B", "a"), where="boat")) == "In the boat, B can never be with a."
    with pytest.raises(rivercross.MalformedMove, match="the choices are A, B, a and b"):
        replay(FerryPuzzle(card), "ab>")


def test_a_story_that_an_earlier_release_told_is_still_translated():
    card = replace(CAST, title="No Escape 2", story="Wolves are always hungry. Babies can't be left alone.")
    with speaking("de"):
        assert in_language(card).story == "Wölfe haben immer Hunger. Babys dürfen nicht allein bleiben."
        assert in_language(card).title != card.title


def test_a_girl_beside_children_keeps_every_sentence_from_saying_child():
    children = numbered("Child", 2)
    card = FerryCard(travellers=tuple(map(Traveller, (*children, "Girl", *SAILORS))))
    assert rule_sentence(card, Conflict(groups=(children, SAILORS))).startswith("Child 1 and Child 2: none of them")
    assert "more of these (Child 1 and Child 2)" in rule_sentence(card, Outnumber(children, SAILORS))


def test_rules_about_groups_never_share_a_sentence():
    conflicts = Conflict(groups=(("Wolf",), HENS)), Conflict(groups=(PIRATES, ("Goat",)))
    escorts = Escort(("Goat",), ("Farmer",)), Escort(("Lena",), ("Granny",))
    assert list(rules_by_sentence(with_rules(CAST, conflicts + escorts))) == [
        "The wolf can never be with any hen.",
        "No pirate can ever be with the goat.",
        "Wherever the goat is, the farmer must be too.",
        "Wherever Lena is, Granny must be too.",
    ]


@pytest.mark.parametrize(
    ("goat_starts", "time", "goal"),
    [
        ("near", None, "Bring everyone to the far bank."),
        ("near", 2, "Bring everyone to the far bank in the least time."),
        ("far", None, "Bring everyone to the other bank."),
        ("far", 2, "Bring everyone to the other bank in the least time."),
    ],
)
def test_the_goal_is_the_one_that_wins(goat_starts, time, goal):
    card = FerryCard(travellers=(Traveller("Farmer", True, time=time), Traveller("Goat", starts=goat_starts)))
    assert goal_sentence(card) == goal
    code = "Farmer+Goat>" if goat_starts == "near" else "Farmer> Farmer+Goat< Farmer>"
    assert replay(FerryPuzzle(card), code).won


def test_a_bridge_is_never_called_a_boat():
    card = FerryCard(
        travellers=crew(time=TIMES, weight=WEIGHTS),
        load_limit=90,
        conflicts=(*SHY_GOAT, Conflict(("Farmer", "Girl"), where="boat")),
    )
    assert load_sentence(card) == "The bridge carries a weight of 90 at most."
    assert load_sentence(replace(card, travellers=crew())) == "The boat carries a weight of 90 at most."
    sentences = card_sentences(card)
    assert "Nobody can carry the torch." in sentences
    assert "On the bridge, the farmer can never be with the girl." in sentences
    assert sentences[-1].startswith("A rule that names no place holds on each bank and on the bridge.")


def test_a_card_says_no_more_of_where_its_rules_hold_than_it_needs():
    def last_sentence(*rules):
        return card_sentences(FerryCard(travellers=crew(*EVERYONE), conflicts=rules))[-1]

    assert last_sentence() == "Every trip needs a rower. Everyone can row."
    assert last_sentence(Conflict(("Boy", "Goat"), where="boat")).startswith("In the boat, the boy")
    assert last_sentence(Conflict(("Boy", "Goat"), where="banks")) == "After each trip, everyone steps onto the bank."
