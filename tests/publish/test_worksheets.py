"""Worksheets and their key."""

import re
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rivercross
from core.ferry.card import classic_card
from editor.families.drawing import ARTS
from editor.publish.proofs import Proof
from editor.publish.week import plan_week
from tests.publish.measuring import ISLAND, JUNIOR_KIT, MM, TORCH, all_words, ladder, pixels, smallest_points, words
from tests.support import CROSSING, RESCUE


def key_of(sheets):
    assert sheets.report.files[1].name == "out-key.pdf"
    return pypdfium2.PdfDocument(sheets.report.files[1].read_bytes())


def test_a_week_for_three_groups_tells_only_the_teacher_who_is_in_which(printed):
    cards = [ladder(12 - index * 2 // 3, title=f"Climb {letter}") for index, letter in enumerate("abcdefghijklmnop")]
    deck = rivercross.Deck(cards, kit=JUNIOR_KIT)
    sheets = printed(deck, layout="worksheet")
    key, pages = all_words(key_of(sheets)), list(map(words, sheets))
    assert len(pages) == 15 and smallest_points(sheets) >= 7 and sheets.report.warnings == ()
    assert "1B-BD means" in key
    lengths = {}
    for number, page in enumerate(pages, 1):
        title, day, code, moves = re.match(
            r"Name Date (.*) Day (\d) ([A-Z]{3}) .*Can you do it in (\d+) moves", page
        ).groups()
        assert not re.search("Beginner|Intermediate|Advanced|Expert|[Gg]roup", page)
        assert f"{code}, page {number} " in key
        lengths[day, re.search(rf"Day {day}, group (.), sheet {code}: {moves} moves", key)[1]] = int(moves)
        card = next(card for card in deck.cards if card.title == title)
        solution = rivercross.solve(card).solution
        assert solution[0] in key and not any(move in re.sub(r"different puzzle: \S+", "", page) for move in solution)
    assert [lengths["1", group] for group in "ABC"] == [2, 3, 4]
    assert all(lengths[day, "A"] < lengths[day, "B"] < lengths[day, "C"] for day in "12345")


@settings(max_examples=60)
@given(
    st.lists(st.tuples(st.sampled_from([CROSSING, RESCUE, TORCH]), st.integers(1, 30)), max_size=30),
    st.integers(1, 4),
    st.integers(1, 6),
)
def test_any_week_is_as_long_as_it_can_be_and_repeats_no_card(cards, groups, days):
    proofs = [
        Proof(n, card, ARTS.of(card), rivercross.Result("solved", moves, band="beginner"), None, n)
        for n, (card, moves) in enumerate(cards)
    ]
    week = plan_week(proofs, groups, days)
    assert len(week) == min(days, len(cards) // groups)
    assert len({proof.number for day in week for proof in day}) == len(week) * groups
    for day in week:
        if len({proof.card.kind for proof in day}) == 1:  # then they are one card, and equal in effort
            assert [proof.result.moves for proof in day] == sorted(proof.result.moves for proof in day)


def test_a_short_deck_and_a_draft_are_remarked_on(printed):
    sheets = printed([CROSSING, replace(RESCUE, cat=None), RESCUE, CROSSING], layout="worksheet")
    short, draft = sheets.report.warnings
    assert short == "The cards last for only 1 day." and draft.startswith('card 2 "One bridge" is left out: DRAFT.')
    assert len(sheets) == 3 and "DRAFT" not in all_words(sheets)


def test_one_group_gets_every_card_in_black_and_white(printed):
    sheets = printed([RESCUE, classic_card(), TORCH, ISLAND], layout="worksheet", groups=1, paper="letter")
    rescue, classic, torch, island = map(words, sheets)
    assert set(rescue.split()) >= {"2", "4", "F", "H", "1.", "4."} and "in 2 moves?" in rescue
    assert "Who crosses?" in classic and "in 7 crossings?" in classic and classic.count("Cabbage") == 2
    assert "in 17 minutes?" in torch and "Time" in torch and "10 Di" in torch
    assert "Island" in island and "73 Farmer" in island
    assert "Farmer+Goat>" in all_words(key_of(sheets)) and "Farmer+" not in classic
    assert all(np.ptp(pixels(page, 1), axis=2).max() == 0 for page in sheets)


@pytest.mark.parametrize("travellers", [4, 10])
def test_ferry_tokens_fit_the_banks_and_the_boat_and_the_boat_the_river(printed, travellers):
    card = rivercross.FerryCard(
        capacity=3, travellers=[rivercross.Traveller(f"Scout {n}", True) for n in range(travellers)]
    )
    (page,) = printed([card], layout="worksheet")
    shapes = [np.array(shape.get_bounds()) * MM for shape in page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_PATH])]
    sizes = np.array([(right - left, top - bottom) for left, bottom, right, top in shapes])
    upright = np.array(shapes)[(np.abs(sizes[:, 1] / np.maximum(sizes[:, 0], 1) - 1.15) < 0.01) & (sizes[:, 0] > 14)]
    # A place on each bank and a token for everyone, and three seats: all of one size.
    assert len(upright) == 3 * travellers + 3 and np.ptp(upright[:, 2] - upright[:, 0]) < 0.3
    banks, middle = upright[: 2 * travellers], 105
    river = banks[banks[:, 0] > middle, 0].min() - banks[banks[:, 0] < middle, 2].max()
    seats = upright[2 * travellers : 2 * travellers + 3]
    assert seats[:, 2].max() - seats[:, 0].min() + 20 < river


def test_our_longest_ferry_cards_take_one_sheet_each_even_of_letter_paper(printed):
    deck = rivercross.bundled_deck("ferry")
    longest = range(len(deck.cards) - 4, len(deck.cards) + 1)
    sheets = printed(deck, layout="worksheet", groups=1, paper="letter", cards=longest)
    assert len(sheets) == 5 and sheets.report.warnings == ()
