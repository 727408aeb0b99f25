"""Worksheets for the youngest, and the choice of cards for each group."""

import re
from dataclasses import replace

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rivercross
from core.ferry.card import classic_card
from core.ferry.puzzle import FerryPuzzle
from core.language import languages
from core.planks.rules import PlankPuzzle
from editor.families.drawing import ARTS
from editor.ferry.art import youngest as ferry_sheets
from editor.ferry.art.figures import figure_name
from editor.ferry.art.picture_rules import picture_rules
from editor.planks.art import youngest as plank_sheets
from editor.publish.proofs import Proof
from editor.publish.week import plan_week
from tests.english import english_in
from tests.publish.measuring import ISLAND, TORCH, all_words, ladder, smallest_points, words
from tests.publish.test_worksheets import key_of
from tests.support import CROSSING, RESCUE, run

YOUNGEST = {"layout": "worksheet", "youngest": True}


def moves_by_group(sheets):
    found = re.findall(r"Day \d, group (.), sheet \w+: (\d+) moves", all_words(key_of(sheets)))
    return {group: [int(moves) for its, moves in found if its == group] for group, _ in found}


@pytest.mark.parametrize("moves", [2, 5])
def test_a_sheet_has_a_board_for_each_move_and_no_code_and_so_has_its_key(printed, moves):
    sheets = printed([ladder(moves, title="Up")], groups=1, **YOUNGEST)
    (page,) = sheets
    numbers = " ".join(map(str, range(1, moves + 1)))
    assert re.search(rf"in {moves} moves\? Start {numbers}( Spare)?$", words(page))
    assert len(words(page).split()) < 105 and smallest_points(sheets) >= 7
    assert all_words(key_of(sheets)).endswith(f"Start {numbers}")
    assert not re.search(r"\w-\w", words(page) + all_words(key_of(sheets)))


@pytest.mark.parametrize("card", [CROSSING, RESCUE])
@pytest.mark.parametrize("grid", ["square", "hex"])
def test_the_plank_example_is_a_shortest_solution_on_the_cards_own_grid(card, grid):
    tiny, moves = plank_sheets.worked_example(replace(card, grid=grid))
    code = [PlankPuzzle(tiny).write(move) for move in moves]
    assert (tiny.kind, tiny.grid) == (card.kind, grid)
    assert rivercross.replay(tiny, " ".join(code)) and rivercross.solve(tiny).moves == 2


@pytest.mark.parametrize("card", [classic_card(), TORCH, ISLAND])
def test_the_ferry_example_is_a_legal_trip_of_strangers(card):
    tiny, trip = ferry_sheets.worked_example(card)
    assert trip in FerryPuzzle(tiny).moves(FerryPuzzle(tiny).first)
    assert not set(map(figure_name, tiny.travellers)) & set(map(figure_name, card.travellers))


def test_a_ferry_rule_is_pictured_broken_and_then_mended():
    *_, wolf, cabbage = picture_rules(classic_card())
    shown = [
        (sample.allowed, [one.name for one in sample.draw.args[1]]) for sample in (*wolf.samples, *cabbage.samples)
    ]
    assert shown == [
        (False, ["Wolf", "Goat"]),
        (True, ["Wolf", "Goat", "Farmer"]),
        (False, ["Goat", "Cabbage"]),
        (True, ["Goat", "Cabbage", "Farmer"]),
    ]


def test_rocks_and_a_friend_who_moves_are_among_the_rules_only_where_they_count(printed):
    plain = ladder(3)
    other = replace(plain, width=2, rocks={(1, 1)}, friend_moves=True)
    first, second = map(words, printed([plain, other], groups=1, **YOUNGEST))
    assert "rock" not in first and "friend may move" not in first
    assert "Not over a rock." in second and "Your friend may move planks too." in second


@pytest.mark.parametrize("language", languages()[1:])
def test_each_kind_takes_one_page_in_every_language(printed, language):
    cards = [replace(card, title="") for card in (CROSSING, RESCUE, classic_card())]
    sheets = printed(rivercross.Deck(cards), groups=1, language=language, paper="letter", **YOUNGEST)
    assert len(sheets) == 3 and sheets.report.warnings == ()
    assert english_in(all_words(sheets) + all_words(key_of(sheets)), language) == []


def test_each_group_keeps_to_its_longest_and_begins_easily(printed):
    cards = [ladder(moves) for moves in (9, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 2, 2)]
    found = moves_by_group(printed(cards, layout="worksheet", days=3, longest=[3, 5, 8]))
    assert {group: (moves[0], max(moves)) for group, moves in found.items()} == {"A": (2, 3), "B": (2, 5), "C": (2, 8)}
    easiest = moves_by_group(printed(cards, days=2, **YOUNGEST))
    assert easiest == {"A": [2, 2], "B": [2, 3], "C": [2, 3]}


def test_with_one_group_the_longer_cards_are_left_out(printed):
    assert len(printed([ladder(2), ladder(6), ladder(3)], layout="worksheet", groups=1, longest=[3])) == 2


@pytest.mark.parametrize(
    ("longest", "message"),
    [
        ([3, 5], "longest: give one number, or one for each group; the number of groups is 3"),
        ([5, 3, 8], "no number may be less than the one before it"),
        ([0], "it must be from 1 to 999, not 0"),
        ([2], "too few cards are short enough; the shortest take these moves: 2, 3, 4"),
    ],
)
def test_limits_that_cannot_be_kept_are_refused(printed, longest, message):
    with pytest.raises(rivercross.BadInput, match=message):
        printed([ladder(4), ladder(2), ladder(3)], layout="worksheet", longest=longest)


def test_the_bridge_and_torch_is_neither_for_the_weakest_nor_for_a_first_day(printed):
    easy = replace(classic_card(), capacity=3, title="Roomy")
    cards = [TORCH, *[classic_card()] * 4, easy]
    key = all_words(key_of(printed(cards, layout="worksheet", days=2)))
    assert "By night Day 2, group C" in key and "Roomy Day 1, group A" in key


def test_of_two_cards_of_one_length_the_weaker_group_gets_the_one_with_no_wrong_turn(printed):
    plain = ladder(3, title="Plain")
    forked = replace(plain, title="Forked", width=5, stumps={(x, y) for _, y in plain.stumps for x in range(5)})
    assert "Plain Day 1, group A" in all_words(key_of(printed([forked, plain], layout="worksheet", groups=2)))


@settings(max_examples=100)
@given(
    st.lists(st.tuples(st.sampled_from([CROSSING, RESCUE]), st.integers(1, 12)), max_size=30),
    st.lists(st.integers(1, 12), min_size=1, max_size=4).map(sorted),
    st.integers(1, 6),
    st.booleans(),
)
def test_any_week_keeps_the_limits_and_is_as_long_as_they_allow(cards, longest, days, easiest):
    proofs = [
        Proof(n, card, ARTS.of(card), rivercross.Result("solved", moves, band="beginner"), None, n)
        for n, (card, moves) in enumerate(cards)
    ]
    week = plan_week(proofs, len(longest), days, longest, easiest)
    enough = [sum(moves <= most for _, moves in cards) // groups for groups, most in enumerate(longest, 1)]
    assert len(week) == min(days, *enough)
    assert len({proof.number for day in week for proof in day}) == len(week) * len(longest)
    assert all(proof.result.moves <= most for day in week for proof, most in zip(day, longest, strict=True))


def test_an_ordinary_sheet_has_two_spare_lines(printed):
    planks, ferry = map(words, printed([ladder(2), classic_card()], layout="worksheet", groups=1))
    assert re.search(r" 1\. 2\. 3\. 4\. Cut", planks) and " 9 Cut" in ferry


def test_the_command_takes_both_choices(tmp_path):
    rivercross.save(rivercross.Deck([ladder(moves) for moves in (9, 2, 3, 8)]), tmp_path / "deck.toml")
    command = ("print", "deck.toml", "--layout", "worksheet", "--youngest", "--groups", 2, "-o", "week.pdf")
    assert "such as 3,5,8" in run(*command, "--longest", "two", cwd=tmp_path, status=2).stderr
    assert "Wrote 2 cards on 2 pages" in run(*command, "--longest", "2, 8", cwd=tmp_path).stdout
    assert "Draw all the planks" in all_words(pypdfium2.PdfDocument((tmp_path / "week.pdf").read_bytes()))
