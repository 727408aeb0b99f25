from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rivercross
from core.analysis.shortcuts import keep_solution
from core.errors import BadInput
from core.ferry import edits
from core.ferry.card import classic_card
from core.ferry.faults import ferry_faults
from core.ferry.likeness import same_cast
from core.ferry.rules.conflict import Conflict
from core.ferry.rules.rule import Rule
from core.ferry.sentences import card_sentences
from core.ferry.traveller import Traveller
from core.solving import judge_card
from tests.strategies import ferry_cards
from tests.support import SAMPLES, run

CLASSIC = classic_card()
KNOWN = {card.title: card for card in rivercross.load(SAMPLES / "ferry.json").cards}


def test_the_classic_card():
    result = rivercross.solve(CLASSIC)
    assert (result.moves, result.shortest_solutions, result.band) == (7, 2, "beginner")
    assert card_sentences(CLASSIC)[2] == "The wolf can't be with the goat unless the farmer is there."


@pytest.mark.parametrize(
    ("card", "code", "reason"),
    [
        (CLASSIC, "Farmer+Wolf>", "The goat and the cabbage would be together on the near bank without the farmer"),
        (CLASSIC, "farmer + goat, farmer, farmer+wolf, farmer", "Move 4.*The wolf and the goat.*on the far bank"),
        (CLASSIC, "Goat>", "someone aboard who can row"),
        (CLASSIC, "Farmer+Goat+Wolf>", "only 2 seats"),
        (CLASSIC, "Farmer+Goat> Farmer+Wolf<", "The wolf is on the other bank"),
        (CLASSIC, "Farmer+Goat<", "boat is at the near bank"),
        (KNOWN["Two adults, two children"], "Man+Boy>", "Too heavy"),
        (
            KNOWN["3 missionaries, 2 seats"],
            "Missionary 1>",
            "The cannibals would outnumber the missionaries on the near bank",
        ),
        (KNOWN["3 jealous couples, 2 seats"], "Wife 1+Husband 2>", "in the boat"),
    ],
)
def test_an_unsafe_crossing_is_refused(card, code, reason):
    with pytest.raises(rivercross.IllegalMove, match=reason):
        rivercross.replay(card, code)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (
            {"conflicts": (Conflict(("Wolff", "Goat")),)},
            'names "Wolff", who is not a traveller; did you mean "Wolf"?',
        ),
        ({"travellers": (*CLASSIC.travellers, Traveller("Goat"))}, '"Goat" is used more than once'),
        ({"travellers": tuple(Traveller(name) for name in CLASSIC.names)}, "Nobody can row"),
        ({"conflicts": (Conflict(("Wolf", "Goat")),)}, "The start is already unsafe: The wolf and the goat"),
        ({"capacity": 0}, "at least one seat"),
    ],
)
def test_faults(changes, message):
    (problem,) = rivercross.solve(replace(CLASSIC, **changes)).problems
    assert message in problem.message


def test_an_unsolvable_card_says_how_many_seats_would_do():
    assert rivercross.solve(KNOWN["4 missionaries, 2 seats"]).reason == "With 3 seats it could be solved."
    too_heavy = replace(KNOWN["Two adults, two children"], load_limit=1)
    assert rivercross.solve(too_heavy).reason == "No number of seats would help."


def test_a_rule_that_changes_nothing_is_a_flaw():
    assert judge_card(CLASSIC).quality.flaws == ()
    (flaw,) = judge_card(replace(CLASSIC, load_limit=10)).quality.flaws
    assert "weight of 10" in flaw.message


@given(ferry_cards, st.randoms())
def test_renaming_and_reordering_keep_the_puzzle(card, rng):
    other = card
    for index, traveller in enumerate(card.travellers):
        other = edits.with_traveller(other, index, replace(traveller, name=f"Someone {index}"))
    other = replace(other, travellers=tuple(rng.sample(other.travellers, len(other.travellers))))
    assert ferry_faults(other) == []
    assert same_cast(card, other)
    assert rivercross.solve(other).shortest_solutions == rivercross.solve(card).shortest_solutions


def test_other_rules_make_another_puzzle():
    assert not same_cast(CLASSIC, replace(CLASSIC, conflicts=CLASSIC.conflicts[:1]))


def test_removing_a_traveller_takes_their_rules_along():
    card = edits.without_traveller(CLASSIC, CLASSIC.names.index("Wolf"))
    assert card.conflicts == CLASSIC.conflicts[1:]
    with pytest.raises(rivercross.BadInput, match="already a traveller"):
        edits.with_traveller(card, 0, Traveller("Goat"))


class Chaperone(Rule):
    """Of no kind that a card knows."""

    where, wording = "everywhere", ""
    sides = (("Goat",), ("Farmer",))
    is_broken = sentence = refusal = faults = record = parts = with_names = None


def test_a_rule_of_an_unknown_kind_is_refused():
    with pytest.raises(BadInput, match="no rule of the kind Chaperone"):
        edits.with_rule(CLASSIC, Chaperone())
    with pytest.raises(BadInput, match='"escorts" holds no rule of the kind Chaperone'):
        replace(CLASSIC, escorts=[Chaperone()])
    with pytest.raises(BadInput, match='"escorts" holds no rule of the kind Conflict'):
        replace(CLASSIC, escorts=CLASSIC.conflicts)


def test_the_least_time_is_the_best_however_many_crossings_it_takes(tmp_path):
    times = {"Girl": 1, "Boy": 1, "Farmer": 3, "Granny": 3, "Cook": 3}
    long_way = "Girl+Boy> Girl< Farmer+Granny+Cook> Boy< Girl+Boy>"
    travellers = [Traveller(name, True, time=time) for name, time in times.items()]
    card = rivercross.FerryCard(capacity=3, travellers=travellers, own_solution=long_way)
    assert (rivercross.solve(card).time, rivercross.solve(card).moves) == (7, 3)
    rivercross.save(rivercross.Deck((card,)), tmp_path / "tie.toml")
    assert "shortcut" not in run("check", tmp_path / "tie.toml").stdout
    assert not keep_solution(card, long_way).shortcut
    said = run("check", tmp_path / "tie.toml", "--card", 1, "--solution", long_way).stdout
    assert "wins in 7 minutes and 5 crossings, the least time possible." in said
