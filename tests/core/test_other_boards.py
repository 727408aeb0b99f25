"""Rocks, hex boards and outlines: their rules, faults, edits and files."""

import csv
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import rivercross
from core.families import family_of
from core.formats.card_map import read_map
from core.formats.deck_files import hex_reading, read_deck, remark_on_unsolved
from core.formats.kits import kit_from_record, save_kit
from core.planks import changes, edits
from core.planks.board import board_of
from core.planks.description import text_lines
from core.planks.faults import kit_misfits, plank_faults
from core.planks.likeness import layout_key, same_puzzle
from core.planks.nearby import small_edits
from core.planks.quality import find_slack
from core.planks.what_if import what_if
from core.same_card import shape
from core.search.outcome import Budget
from rivercross import BadInput, Deck, PlankCard
from tests.core.test_search import assert_agrees, plain_length
from tests.strategies import mixed_cards, plank_cards
from tests.support import CROSSING, DETOUR, RESCUE, SAMPLES, run

with (SAMPLES / "boards.tsv").open(encoding="utf-8") as file:
    EXPECTED = list(csv.DictReader(file, delimiter="\t"))

HEX_MAP = r"""
.   G   .

  .   #   ~

.   .   *
       /
  *   /   ~
     /
*---S   .
"""
HEX = PlankCard(
    grid="hex",
    width=3,
    height=5,
    stumps=[(1, 0), (2, 2), (0, 3), (0, 4), (1, 4)],
    rocks=[(1, 1)],
    missing=[(2, 1), (2, 3)],
    planks=[((0, 4), (1, 4)), ((1, 4), (2, 2))],
    start=(1, 4),
    goal=(1, 0),
)
# The rock at I bars the shortcut, so the way is round by the left.
ROCKY = replace(DETOUR, rocks=[(2, 4)])
# On a square board the plank can go nowhere. With the third line, it is flipped down the diagonal.
LM_SOLVE_HEX = "Dims = (3,3)\nlayout = <<EOF\nX\nXX\n  G\nEOF\nPlanks = [ ((0,0) -> (0,1)) ]\n"
SHOEBOX = {"width": 4, "height": 6, "stumps": 9, "planks": [1, 2], "bands": {"easy": [1, 9]}}


def deck_of(text):
    return read_deck(text.encode())


def answer(card):
    result = rivercross.solve(card, max_positions=20_000)
    assume(result.status != "limit")
    return result.moves, result.shortest_solutions


@pytest.mark.parametrize("row", EXPECTED, ids=lambda row: row["title"])
def test_answers_from_an_independent_solver(row):
    (card,) = [card for card in rivercross.load(SAMPLES / "boards.json").cards if card.title == row["title"]]
    result = rivercross.solve(card)
    if row["moves"] == "unsolvable":
        assert result.status == "unsolvable"
    else:
        assert (result.moves, result.shortest_solutions) == (int(row["moves"]), int(row["shortest_solutions"]))
        assert rivercross.replay(card, result.solution)


@settings(max_examples=150)
@given(mixed_cards, st.booleans())
def test_kernel_equals_readable_rules_on_any_mix(card, explore):
    assert plank_faults(card) == []
    assert_agrees(card, explore)


@settings(max_examples=15)
@given(plank_cards(sides=(9, 14), most_planks=2, other_boards=True))
def test_kernel_equals_readable_rules_on_large_mixes(card):
    assert_agrees(card, explore=True)


def test_a_hex_hole_has_six_lines():
    board = board_of(3, 5, "hex")
    assert board.rays[1, 2] == (
        ((2, 2),),
        ((1, 3), (2, 4)),
        ((0, 3), (0, 4)),
        ((0, 2),),
        ((0, 1), (0, 0)),
        ((1, 1), (2, 0)),
    )
    assert board.crossing(((0, 0), (2, 4)), ((0, 3), (1, 1))) == {(1, 2)}
    assert (board.names[0, 4], board.names[2, 0]) == ("a1", "c5")


def test_a_rock_bars_a_gap_and_a_missing_hole_does_not():
    assert rivercross.solve(ROCKY).moves == 3
    assert rivercross.solve(replace(DETOUR, missing=[(2, 4)])).moves == 2
    with pytest.raises(rivercross.IllegalMove, match="The rock at I is in the way"):
        rivercross.replay(ROCKY, "13-3J")


@pytest.mark.parametrize(
    ("card", "message"),
    [
        (replace(CROSSING, rocks=[(1, 4)]), "The plank between 2 and F passes over the rock at E."),
        (replace(CROSSING, rocks=[(0, 5)]), "The rock at 1 is on a shore; rocks lie out in the water."),
        (replace(CROSSING, rocks=[(1, 1)]), "H holds both a rock and a stump."),
        (replace(CROSSING, rocks=[(9, 1)]), "The rock at [9, 1] is off the board."),
        (replace(CROSSING, rocks=[(0, 1)], missing=[(0, 1)]), "The rock at D lies where the board has no hole."),
        (replace(CROSSING, missing=[(1, 1)]), "The stump at H stands where the board has no hole."),
        (replace(RESCUE, friend_moves=True), "A rescue has no friend; the friend moves only in a crossing."),
        (
            replace(HEX, planks=[((1, 0), (1, 4))]),
            "The plank between b1 and b5 must join two holes in one row or diagonal.",
        ),
    ],
)
def test_each_fault_has_its_message(card, message):
    assert [fault.message for fault in plank_faults(card)] == [message]


def test_a_card_must_fit_the_grid_and_outline_of_its_kit():
    def misfits(card, **keys):
        return [misfit.message for misfit in kit_misfits(card, kit_from_record(SHOEBOX | keys, "box"))]

    assert misfits(CROSSING, missing=[[1, 4]]) == []
    assert misfits(CROSSING, missing=[[1, 1]]) == ["The stump at H stands where the box kit has no hole."]
    assert misfits(ROCKY, missing=[[2, 4]]) == ["The rock at I lies where the box kit has no hole."]
    assert misfits(CROSSING, missing=[[1, 1]], width=5) == []  # it can be set up one hole to the right
    assert misfits(HEX) == ["The card needs a hex board; the box kit has a square one."]
    assert misfits(CROSSING, grid="hex") == ["The card needs a square board; the box kit has a hex one."]


@settings(max_examples=60)
@given(plank_cards(sides=(3, 4), most_planks=2, other_boards=True))
def test_idle_rocks_are_what_their_definition_says(card):
    assume(card.rocks)
    moves = plain_length(card)
    assume(moves)
    idle = {rock for rock in card.rocks if plain_length(edits.without_rock(card, rock)) == moves}
    assert set(find_slack(card, moves).idle_rocks) == idle


def test_an_idle_rock_fails_the_check_and_can_be_pruned():
    card = edits.with_rock(ROCKY, (3, 2))
    flaws = [finding.message for finding in rivercross.check(Deck((card,))).findings if finding.fails]
    assert flaws == ["The rock at O is idle: taking it away changes nothing."]
    (pruned,) = changes.without_spares(card, None, Budget())
    assert (3, 2) not in pruned.card.rocks and pruned.moves == 3


def test_what_if_and_small_edits_know_rocks():
    assert {change.hole: change.length for change in what_if(ROCKY)}[2, 4] == 2
    with_rocks = {change.hole: change.length for change in what_if(ROCKY, rocks=True)}
    assert (with_rocks[0, 4], with_rocks[3, 2]) == ("unsolvable", 3)
    assert {"Take away the rock at I.", "Add a rock at A."} <= dict(small_edits(ROCKY, None)).keys()
    assert not any("rock" in edit for edit, _ in small_edits(DETOUR, None))


@given(mixed_cards)
def test_no_small_edit_makes_a_fault(card):
    assert not any(plank_faults(changed) for _, changed in small_edits(card, None))


@settings(max_examples=200)
@given(mixed_cards, st.sampled_from(["mirror", "flip", "higher", "wider"]))
def test_mirroring_flipping_and_growing_lose_no_piece_and_change_no_answer(card, edit):
    assume(not (card.is_rescue and edit == "flip"))
    changed = {
        "mirror": edits.mirrored,
        "flip": edits.flipped,
        "higher": lambda card: edits.resized(card, card.width, card.height + 1),
        "wider": lambda card: edits.resized(card, card.width + 1, card.height),
    }[edit](card)
    assert plank_faults(changed) == []
    assert (len(changed.stumps), len(changed.rocks)) == (len(card.stumps), len(card.rocks))
    assert answer(changed) == answer(card)
    assert layout_key(changed) == layout_key(card) and same_puzzle(card, changed)
    assert shape(changed) == shape(card)


def test_a_hex_card_gains_a_column_only_if_it_must():
    assert (edits.mirrored(HEX).width, edits.mirrored(HEX).missing) == (3, HEX.missing)
    assert edits.mirrored(edits.mirrored(HEX)) == HEX
    full = PlankCard(grid="hex", width=2, height=2, stumps=[(0, 0), (1, 1)])
    assert edits.mirrored(full).width == 3
    assert edits.mirrored(replace(full, stumps=[(1, 0), (1, 1)])).width == 2


def test_a_hex_card_is_shifted_down_to_whichever_side_has_room():
    card = PlankCard(grid="hex", width=2, height=4, stumps=[(1, 1)])
    assert edits.shifted(card, 0, 1).stumps == {(1, 2)}
    assert edits.shifted(replace(card, stumps=[(0, 2)]), 0, -1).stumps == {(0, 1)}


def test_a_rock_a_grid_or_a_friend_who_moves_makes_another_puzzle():
    for other in (ROCKY, replace(DETOUR, grid="hex"), replace(DETOUR, friend_moves=True)):
        assert shape(other) != shape(DETOUR)
        assert layout_key(other) != layout_key(DETOUR) or not same_puzzle(DETOUR, other)


def test_it_does_not_matter_which_of_two_movers_is_the_hiker():
    card = replace(CROSSING, friend_moves=True)
    swapped = replace(card, start=card.goal, goal=card.start)
    assert layout_key(card) == layout_key(swapped) and same_puzzle(card, swapped)


def test_a_hex_map_is_read_written_and_shown(tmp_path):
    assert deck_of(f"[[cards]]\ngrid = 'hex'\nmap = '''{HEX_MAP}'''").cards == (HEX,)
    rivercross.save(Deck((HEX,)), tmp_path / "deck.toml")
    text = (tmp_path / "deck.toml").read_text()
    assert HEX_MAP in text and "format = 3" in text and "# rock  ~ no hole" in text
    assert text_lines(HEX)[:3] == [".   G   .       a5  b5  c5", "", "  .   #   ~       a4  b4"]


def test_a_hex_map_may_be_indented_and_lack_its_blank_lines():
    typed = "".join(f"    {line.lower()}\r\n" for line in HEX_MAP.splitlines() if line)
    assert read_map(typed, "hex") == HEX


def test_a_missing_hole_under_a_plank_is_saved_beside_the_map(tmp_path):
    card = replace(CROSSING, missing=[(1, 4), (0, 0)])
    rivercross.save(Deck((card,)), tmp_path / "deck.toml")
    assert "missing = [[1, 4]]" in (tmp_path / "deck.toml").read_text()
    assert rivercross.load(tmp_path / "deck.toml").cards == (card,)


@pytest.mark.parametrize(
    ("grid", "typed", "message"),
    [
        ("square", HEX_MAP, 'this is the map of a hex board; add grid = "hex" to the card'),
        ("hex", "S . .\n . . G", "line 2: on a hex map, all rows have as many holes"),
        ("hex", "S   .\n|\n  *   G", '"|" means nothing here'),
        ("square", "S-#-G", "line 1, column 2: this plank runs into a rock"),
        ("square", "S-~-G", "draw it right over a place that has no hole"),
    ],
)
def test_a_mistyped_map_is_explained(grid, typed, message):
    with pytest.raises(BadInput) as refusal:
        read_map(typed, grid)
    assert message in str(refusal.value)


def test_a_kit_keeps_its_grid_and_outline_and_lends_it_to_its_cards(tmp_path):
    kit = kit_from_record(SHOEBOX | {"missing": [[0, 0]]}, "box")
    save_kit(replace(kit, grid="hex"), tmp_path / "kit.toml")
    assert rivercross.load_kit(tmp_path / "kit.toml") == replace(kit, grid="hex")
    rivercross.save(Deck((CROSSING,), kit=kit), tmp_path / "deck.json")
    assert '"format": 3' in (tmp_path / "deck.json").read_text()
    assert rivercross.load(tmp_path / "deck.json").cards[0].missing == {(0, 0)}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"missing": [[4, 0]]}, r"missing: \[4, 0\] is off the board"),
        ({"missing": [[x, 5] for x in range(4)]}, "at least one hole on each shore"),
        ({"grid": "hexx"}, 'did you mean "hex"'),
    ],
)
def test_a_bad_outline_or_grid_is_refused(keys, message):
    with pytest.raises(BadInput, match=message):
        kit_from_record(SHOEBOX | keys)


@pytest.mark.parametrize("format", ["planks", "html", "map"])
@pytest.mark.parametrize(
    ("card", "name"),
    [
        (HEX, "a hex board"),
        (ROCKY, "rocks"),
        (replace(CROSSING, missing=[(0, 0)]), "a board with holes left out"),
        (replace(CROSSING, friend_moves=True), "a friend who moves"),
    ],
)
def test_other_tools_formats_refuse_by_name(tmp_path, format, card, name):
    with pytest.raises(BadInput, match=f"can't hold {name}"):
        rivercross.save(Deck((card,)), tmp_path / "out", format=format)


def test_an_lm_solve_file_is_read_as_hex_when_the_user_says_so(tmp_path):
    source = tmp_path / "swamp.txt"
    source.write_text(LM_SOLVE_HEX)
    square = rivercross.load(source)
    assert rivercross.solve(square.cards[0]).status == "unsolvable"
    assert "--grid hex" in run("convert", source, tmp_path / "square.toml").stderr
    run("convert", source, tmp_path / "hex.toml", "--grid", "hex")
    (card,) = rivercross.load(tmp_path / "hex.toml").cards
    assert (card.grid, card.stumps, card.goal) == ("hex", {(1, 0), (0, 1), (1, 1), (2, 2)}, (2, 2))
    assert rivercross.solve(card).moves == 2
    assert hex_reading(square).cards == (card,) and not remark_on_unsolved(hex_reading(square))
    assert hex_reading(rivercross.load(tmp_path / "square.toml")) is None
    with pytest.raises(BadInput, match="only LM-Solve's files"):
        rivercross.load(tmp_path / "square.toml", grid="hex")


def test_a_hex_card_that_runs_sideways_is_turned_upright():
    card = read_map("S---*   *   G", "hex")
    upright = family_of(card).upright(card)
    assert (upright.height, upright.start[1], upright.goal[1]) == (4, 3, 0)
    assert rivercross.solve(upright).moves == 2 and family_of(card).upright(upright) is upright


def test_the_sample_of_format_3_opens_whole():
    deck = rivercross.load(SAMPLES / "format-3-boards.toml")
    assert deck.cards == (replace(HEX, friend_moves=True),) and deck.kit.board is HEX.board


@pytest.mark.parametrize(
    "typed",
    [
        "format = 3\n[[cards]]\ntags = ['a']\ngrid = 'square'\nmap = 'S # G'\n",
        '{"format": 3, "cards": [{"tags": ["a"], "grid": "square", "map": "S # G"}]}',
    ],
)
def test_a_deck_that_goes_back_to_format_2_keeps_no_newer_key(tmp_path, typed):
    deck = deck_of(typed)
    deck = replace(deck, cards=(edits.without_rock(deck.cards[0], (1, 0)),))
    rivercross.save(deck, tmp_path / "deck", format=deck.source.format)
    assert "grid" not in (tmp_path / "deck").read_text() and rivercross.load(tmp_path / "deck") == deck
