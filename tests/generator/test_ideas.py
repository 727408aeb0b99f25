"""Design by idea: tricks, ranges of lengths, decoys, a designer's own stumps, and a second volume."""

import re
from dataclasses import replace
from itertools import product

import pytest

import rivercross
from core.planks import edits
from core.planks.card import Pins
from core.planks.decoys import tempting_stumps
from core.planks.profile import profile_of
from core.planks.rules import PlankPuzzle
from core.search.outcome import Budget
from generator.batch.variety import Variety
from generator.compose.candidate import Candidate
from generator.planks.measuring import stretches_in
from tests.generator.batches import finished, generated
from tests.support import drawn, run

JUNIOR = rivercross.load_kit("junior")
SHAPE = drawn(
    """
    . . . G

    . * . *

    * * . *

    * * . .

    . . . .

    * S . .
    """,
    pins=Pins(figures=frozenset({"start", "goal"})),
)
SHAPE_KIT = replace(JUNIOR, planks=(1, 2))


@pytest.mark.parametrize("trick", ["carry", "fetch", "put-back", "unblock", "retreat", "come-back", "rest"])
def test_each_trick_can_be_asked_for_and_forbidden(trick):
    wishes = {"kind": "rescue" if trick == "rest" else "crossing", "moves": 6, "most_moves": 8, "count": 1}
    assert trick in rivercross.solve(generated(tricks=(trick,), **wishes)[0]).tricks
    assert trick not in rivercross.solve(generated(without_tricks=(trick,), **wishes)[0]).tricks


def test_all_the_ideas_at_once_on_the_command_line(tmp_path):
    wishes = "--moves 8-12 --trick unblock --without-trick retreat --decoys 2 --count 3 --seed 1"
    run("generate", *wishes.split(), "-o", tmp_path / "set.toml")
    deck = rivercross.load(tmp_path / "set.toml")
    assert rivercross.check(deck).ok and len({card.moves for card in deck.cards}) > 1
    for card in deck.cards:
        result = rivercross.solve(card)
        assert 8 <= result.moves <= 12 and "unblock" in result.tricks and "retreat" not in result.tricks
        assert len(card.decoys) == 2 and card.decoys <= tempting_stumps(card, result.profile.path)
        plain = replace(card, stumps=card.stumps - card.decoys, decoys=frozenset())
        assert rivercross.solve(plain).moves == result.moves


def test_no_decoys_means_none_even_in_an_upper_band():
    assert not any(card.decoys for card in generated(band="advanced", count=3, decoys=0))


@pytest.mark.parametrize(
    ("wishes", "message"),
    [
        ({"tricks": "unblok"}, "unblock"),
        ({"tricks": "fetch", "without_tricks": "fetch"}, "both asked for and forbidden"),
        ({"tricks": "rest", "kind": "crossing"}, "for rescues"),
        ({"moves": (9, 7)}, "fewest first"),
        ({"decoys": -1}, "decoys must be at least 0"),
        ({"keep_stumps": True}, "without a sketch"),
    ],
)
def test_ideas_that_make_no_sense(wishes, message):
    with pytest.raises(rivercross.BadInput, match=message):
        rivercross.generate(**wishes)


def test_a_trick_that_takes_more_moves_than_there_are():
    with pytest.raises(rivercross.ImpossibleRequest, match='"come-back" and 3 moves'):
        finished(tricks=("come-back",), moves=3)


def lengths_of_the_shape():
    """By laying the planks in every way, with no help from CP-SAT."""
    places = [[None, *(place for place in SHAPE.places() if SHAPE.board.length(place) == length)] for length in (1, 2)]
    cards = (replace(SHAPE, planks=tuple(filter(None, planks))) for planks in product(*places))
    return sorted({rivercross.solve(card).moves for card in cards} - {None, 0})


def test_kept_stumps_stay_and_their_range_of_lengths_is_proved():
    lengths = lengths_of_the_shape()
    batch = finished(kit=SHAPE_KIT, sketch=SHAPE, keep_stumps=True)
    assert re.fullmatch(
        rf"This shape allows {lengths[0]} to {lengths[-1]} moves: all \d+ layouts were tried\.", batch.notes[0]
    )
    assert batch.cards and batch.shortfall() == "" and rivercross.check(batch.deck()).ok
    assert max(card.moves for card in batch.cards) == lengths[-1]
    assert all((card.stumps, card.start, card.goal) == (SHAPE.stumps, SHAPE.start, SHAPE.goal) for card in batch.cards)


def test_on_kept_stumps_that_are_all_solid_a_rescue_chooses_island_and_home():
    (card,) = generated(kit=JUNIOR, sketch=replace(SHAPE, goal=None), keep_stumps=True, kind="rescue", moves=3, count=1)
    assert card.stumps == SHAPE.stumps and card.hollow == {card.cat, card.goal}


def test_a_length_beyond_the_shape_is_refused_with_the_proof():
    longest = lengths_of_the_shape()[-1]
    with pytest.raises(rivercross.ImpossibleRequest, match=f"takes {longest + 1} moves.* to {longest} moves"):
        finished(kit=SHAPE_KIT, sketch=SHAPE, keep_stumps=True, moves=longest + 1)


def after_its_first_move(card):
    """Less any stump that is left behind."""
    puzzle = PlankPuzzle(card)
    move = profile_of(card).path[0]
    later = replace(card, planks=tuple(puzzle.apply(puzzle.first, move).planks), start=move.target[0], moves=None)
    moves = rivercross.solve(later).moves
    for stump in sorted(later.stumps - later.occupied()):
        if rivercross.solve(without := replace(later, stumps=later.stumps - {stump})).moves == moves:
            later = without
    return later


@pytest.mark.parametrize("number", [1, 4, 8, 13])
def test_the_rest_of_a_card_is_known_as_a_stretch_of_it(number):
    card, *others = (rivercross.bundled_deck("junior").cards[at] for at in (number, number + 1, number + 2))
    known = Variety()
    known.stretches.add(stretches_in(card, Budget()))

    def repeats(new):
        return known.has_stretch(Candidate(new, 0, stretches=stretches_in(new, Budget())))

    assert repeats(edits.mirrored(after_its_first_move(card)))
    assert not any(map(repeats, others))


def runs_of_five(card):
    code = rivercross.solve(card).solution
    return {code[at : at + 5] for at in range(len(code) - 4)}


def test_a_second_volume_from_the_same_seed_repeats_no_title_card_or_stretch():
    wishes = {"moves": 4, "most_moves": 7, "count": 8, "seed": 1}
    first = generated(**wishes)
    second = generated(first, **wishes)
    assert rivercross.check(rivercross.Deck(first + second, kit=JUNIOR)).ok
    assert len({card.title for card in first + second}) == 16
    for old, new in product(first, second):
        assert runs_of_five(old).isdisjoint(runs_of_five(new) | runs_of_five(edits.mirrored(new)))
