"""Generating crossings in which the friend moves too."""

import json
import random
from dataclasses import replace

import pytest

import rivercross
from core.planks import edits
from core.planks.rules import PlankPuzzle, mover_of
from core.planks.tricks import TRICKS
from core.puzzle import replay
from core.search.outcome import Budget
from generator.longest.chain import Chain, Turn
from generator.longest.turn import take_turn
from generator.planks.measuring import candidate_of
from generator.planks.meeting_maker import MeetingMaker
from generator.planks.order import PlankOrder
from generator.planks.request import PlankRequest
from rivercross import BadInput, ImpossibleRequest, PlankCard
from tests.core.test_meetings import CLEARING, HANDING, LADDER, WEAVING
from tests.generator.batches import finished, generated
from tests.generator.test_solution_kernel import annealed
from tests.support import RESCUE, run

CLASSIC = rivercross.load_kit("classic")


def needs_both(card):
    alone = replace(card, friend_moves=False)
    lengths = [rivercross.solve(one).moves for one in (alone, replace(alone, start=card.goal, goal=card.start))]
    return card.friend_moves and all(length is None or length > card.moves for length in lengths)


@pytest.mark.parametrize(
    "wishes",
    [
        {"moves": 2},
        {"moves": 7, "max_solutions": 1},
        {"kit": CLASSIC, "moves": 8, "tricks": ("hand-over",)},
        {"kit": CLASSIC, "moves": 6, "tricks": ("make-way",), "decoys": 1},
        {"kit": CLASSIC, "moves": 6, "symmetry": "rotate"},
        {"kit": CLASSIC, "moves": 6, "bare_shores": True},
        {"grid": "hex", "moves": 6},
    ],
)
def test_neither_could_do_a_card_as_well_alone(wishes):
    (card,) = generated(friend_moves=True, **wishes)
    result = rivercross.solve(card)
    assert needs_both(card) and result.moves == wishes["moves"]
    assert set(wishes.get("tricks", ())) <= set(result.tricks)
    assert result.distinct_solutions <= wishes.get("max_solutions", 3)


def test_a_sketch_says_itself_that_the_friend_moves():
    sketch = PlankCard(width=5, height=7, stumps=[(0, 6), (4, 0)], start=(0, 6), goal=(4, 0), friend_moves=True)
    (card,) = generated(kit=CLASSIC, sketch=sketch, moves=7, count=1)
    assert (card.start, card.goal) == ((0, 6), (4, 0)) and needs_both(card)


def test_every_layout_of_a_kept_shape_is_tried():
    batch = finished(sketch=replace(LADDER, planks=()), keep_stumps=True, planks=(1, 2), moves=2, count=1)
    (card,) = batch.deck().cards
    assert card.planks == LADDER.planks and "layouts were tried" in " ".join(batch.notes)


@pytest.mark.parametrize(
    ("wishes", "reason"),
    [
        ({"friend_moves": True, "kind": "rescue"}, "a rescue has no friend to move"),
        ({"friend_moves": True, "sketch": RESCUE}, "a rescue has no friend to move"),
        ({"tricks": "hand-over"}, '"hand-over" is for crossings in which the friend moves'),
        ({"friend_moves": True, "tricks": "make-way", "without_tricks": "unblock"}, 'needs "unblock" too'),
    ],
)
def test_wishes_that_make_no_sense(wishes, reason):
    with pytest.raises(BadInput, match=reason):
        rivercross.generate(**wishes)


@pytest.mark.parametrize(
    ("wishes", "named"),
    [
        ({"moves": 1}, ["a friend who moves too", "1 move"]),
        ({"moves": 4, "planks": (1,)}, ["a friend who moves too", "only the planks 1"]),
        ({"moves": 3, "tricks": ("hand-over",)}, ['the trick "hand-over"', "3 moves"]),
    ],
)
def test_a_clash_is_proved_and_named(wishes, named):
    with pytest.raises(ImpossibleRequest) as clash:
        finished(friend_moves=True, **wishes)
    assert set(named) <= set(clash.value.wishes)


def test_a_card_that_is_nearly_all_one_movers_is_a_last_resort():
    request = PlankRequest(friend_moves=True)
    assert ["lopsided" in candidate_of(card, request, Budget()).traits for card in (CLEARING, HANDING)] == [True, False]


def long_meeting(seed, **steering):
    order = PlankOrder(PlankRequest(kit=CLASSIC, friend_moves=True), "crossing", range(12, 19), 15, **steering)
    return MeetingMaker(order, random.Random(seed), Budget()).make().card


def test_a_long_meeting_is_never_padded_even_if_the_first_one_found_is_taken():
    cards = [long_meeting(seed, patience=0) for seed in range(8)]
    assert [rivercross.solve(card).profile.padded for card in cards] == [False] * 8


def test_a_replacement_is_often_the_old_card_mended():
    old = long_meeting(0)
    new = [long_meeting(seed, replaces=old, patience=0) for seed in range(1, 9)]
    assert 2 <= sum(len(card.stumps ^ old.stumps) <= 4 for card in new) < 8


def test_the_annealer_measures_as_the_core_does():
    rng, seen = random.Random(0), set()
    for card, moves in [(CLEARING, 10), (HANDING, 12), (WEAVING, 12), (edits.mirrored(WEAVING), 12)] * 25:
        changed = annealed(CLASSIC, replace(card, moves=moves), 3000, rng)
        annealer = annealed(CLASSIC, replace(changed.accepted_card(), moves=changed.state.moves or 2), 1, rng)
        if not annealer.state.moves:
            continue
        card, search = annealer.accepted_card(), annealer.state.search
        result = rivercross.solve(card)
        puzzle = PlankPuzzle(card)
        game = replay(puzzle, result.solution)
        movers = [mover_of(position, move.source) for position, move in zip(game.positions, game.moves, strict=False)]
        assert annealer.state.moves == result.moves
        assert result.distinct_solutions in search.ways[: search.count][search.to_win[: search.count] == result.moves]
        tricks = {name for name in TRICKS if annealer.measured(name)}
        assert tricks >= set(result.tricks)
        if result.distinct_solutions == 1:
            assert tricks - {"retreat"} == set(result.tricks) - {"retreat"}  # that depends on the order of turns
            assert annealer.measured("repeats") == result.profile.repeats
            assert annealer.measured("lesser-share") == min(map(movers.count, ("hiker", "friend")))
            seen |= tricks
    assert seen >= {"hand-over", "make-way", "come-back"}


def test_the_search_for_the_longest_card_takes_one_below_expert_and_it_needs_both():
    order = PlankOrder(PlankRequest(friend_moves=True), "crossing", range(1, 1000), 999)
    turns = [take_turn(order, number, Chain(), Turn(seconds=0, progress=0, record=0), None) for number in range(20)]
    cards = [chain.new_record for chain in turns if chain.new_record]
    assert any(card.moves < 12 for card in cards) and all(map(needs_both, cards))


def test_the_command(tmp_path):
    deck = tmp_path / "set.toml"
    assert run("generate", "--friend-moves", "--moves", 5, "--jobs", 1, "--seed", 1, "-o", deck).returncode == 0
    (record,) = json.loads(run("solve", deck, "--json").stdout)["cards"]
    assert record["moves"] == 5 and record["distinct_solutions"] <= 3
    assert needs_both(rivercross.load(deck).cards[0])
