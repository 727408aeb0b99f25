"""Generating with rocks, on hex boards and within an outline."""

from dataclasses import replace

import pytest

import rivercross
from core.planks import edits
from generator.batch.journal import fingerprint
from generator.batch.tasks import check_orders
from generator.families import request_for
from generator.planning import plan_orders
from rivercross import BadInput, ImpossibleRequest, PlankCard
from tests.generator.batches import finished, generated
from tests.support import DETOUR, run

JUNIOR, CLASSIC, HEX = map(rivercross.load_kit, ("junior", "classic", "hex"))
HOURGLASS = replace(CLASSIC, name="hourglass", missing=[(x, y) for x in (0, 4) for y in (2, 3, 4)])


def each_rock_matters(card):
    return all(rivercross.solve(edits.without_rock(card, rock)).moves < card.moves for rock in card.rocks)


@pytest.mark.parametrize(
    ("wishes", "rocks"),
    [
        ({"kit": CLASSIC, "moves": 9}, 2),
        ({"kit": JUNIOR, "kind": "rescue", "moves": 6}, 1),
        ({"kit": HEX, "moves": 8}, 3),
        ({"kit": HEX, "moves": 7, "friend_moves": True}, 1),
        ({"kit": HOURGLASS, "moves": 8, "decoys": 1}, 1),
    ],
)
def test_each_card_has_so_many_rocks_and_each_matters(wishes, rocks):
    (card,) = generated(rocks=rocks, **wishes)
    assert len(card.rocks) == rocks and each_rock_matters(card)


def test_no_piece_stands_outside_the_outline():
    for card in generated(kit=HOURGLASS, moves=7, count=4, both_kinds=True):
        assert card.missing == HOURGLASS.missing and card.stumps.isdisjoint(HOURGLASS.missing)


@pytest.mark.parametrize("size", [(5, 6), (5, 7)])
@pytest.mark.parametrize("symmetry", ["mirror", "rotate"])
def test_a_hex_card_can_be_symmetric_though_its_board_is_not(size, symmetry):
    (card,) = generated(size=size, grid="hex", symmetry=symmetry, moves=5)
    image = card.board.mirrored if symmetry == "mirror" else card.board.half_turned
    assert card.grid == "hex" and set(map(image, card.stumps)) == card.stumps


def test_the_rocks_of_a_sketch_stay_and_count():
    sketch = PlankCard(width=5, height=7, start=(2, 6), stumps=[(2, 6)], rocks=[(2, 3)])
    (card,) = generated(kit=CLASSIC, sketch=sketch, rocks=2, moves=7, count=1)
    assert len(card.rocks) == 2 and (2, 3) in card.rocks and card.start == (2, 6)


def test_every_place_for_a_rock_is_tried_on_a_kept_shape():
    sketch = edits.all_pinned(DETOUR)
    batch = finished(kit=JUNIOR, sketch=sketch, keep_stumps=True, planks=(2,), rocks=1, moves=3, count=1)
    (card,) = batch.deck().cards
    assert card.stumps == DETOUR.stumps and each_rock_matters(card)
    assert "layouts were tried" in " ".join(batch.notes)


@pytest.mark.parametrize(
    ("wishes", "named"),
    [
        ({"size": (4, 5), "planks": (1, 1), "rocks": 1}, ["1 rock", "planks of length 1"]),
        ({"size": (2, 4), "rocks": 5}, ["5 rocks"]),
        ({"kit": JUNIOR, "sketch": replace(DETOUR, rocks=[(2, 4)]), "rocks": 0}, ["0 rocks", "the rock at I"]),
        ({"kit": JUNIOR, "sketch": replace(DETOUR, rocks=[(3, 5)])}, ["the rock at 4"]),
        ({"kit": replace(JUNIOR, missing=[(2, 3)]), "sketch": DETOUR}, ["the outline", "the stump at J"]),
        ({"kit": replace(JUNIOR, missing=[(x, y) for x in range(4) for y in (1, 2, 3)])}, ["the outline"]),
        ({"size": (2, 4), "grid": "hex", "planks": (2,)}, ["2 by 4 hex board"]),
    ],
)
def test_clashes_are_proved_and_named(wishes, named):
    with pytest.raises(ImpossibleRequest) as clash:
        check_orders(plan_orders(request_for(moves=3, **wishes)), None)
    assert all(words in str(clash.value) for words in named), clash.value


@pytest.mark.parametrize(
    ("wishes", "message"),
    [
        ({"kit": CLASSIC, "grid": "hex"}, "a kit has its own grid"),
        ({"sketch": DETOUR, "grid": "hex"}, "a sketch has its own grid"),
        ({"sketch": DETOUR, "kit": HEX}, "have different grids"),
        ({"grid": "hexes"}, 'did you mean "hex"'),
        ({"rocks": 21}, "the limit is 20"),
        ({"kind": "ferry", "rocks": 1}, "ferry"),
    ],
)
def test_bad_wishes_are_refused(wishes, message):
    with pytest.raises(BadInput, match=message):
        request_for(**wishes)


def test_a_run_is_not_resumed_on_another_grid_or_outline():
    kits = (JUNIOR, replace(JUNIOR, grid="hex"), replace(JUNIOR, missing=[(0, 1)]))
    assert len({fingerprint({"kit": kit}, ()) for kit in kits}) == 3


def test_the_command_makes_hex_cards_with_rocks(tmp_path):
    output = tmp_path / "hex.toml"
    run("generate", "--grid", "hex", "--rocks", 1, "--moves", 6, "--jobs", 1, "--seed", 1, "-o", output)
    deck = rivercross.load(output)
    assert deck.kit == HEX and [(card.grid, len(card.rocks), card.moves) for card in deck.cards] == [("hex", 1, 6)]
    assert "# rock" in run("solve", output).stdout
