"""Rocks, hex boards, outlines and the friend who moves, on paper."""

import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

import rivercross
from core.planks.rules import PlankPuzzle
from core.puzzle import replay
from editor.art.family import steps_of
from editor.art.look import HIKERS, Look
from editor.art.pen import Pen, fitted
from editor.families.drawing import ARTS
from editor.planks.art import steps
from editor.planks.art.board import board_rect
from editor.planks.art.pieces import plank_pieces
from rivercross import Deck, load_kit
from tests.other_boards import MEETING, ROCKY, SLANTED
from tests.publish.measuring import JUNIOR_KIT, all_words, place_of, words
from tests.publish.test_plank_words import WITH_RULES
from tests.strategies import mixed_cards, plank_drafts
from tests.support import CROSSING, RESCUE

BRIDGED = replace(MEETING, missing={(1, 4)})
RULES = {
    "square": "a row or a column",
    "hex": "along a row or a diagonal",
    "rock": "No plank may pass over a rock",
    "friend": "Either may make any move",
    "waits": "The friend only waits, unless",
    "outline": "where the board has no hole",
}


def rules_in(text):
    return {name for name, rule in RULES.items() if rule in text}


@pytest.mark.parametrize(
    ("cards", "stated"),
    [
        ([CROSSING], {"square"}),
        ([SLANTED], {"hex"}),
        ([ROCKY], {"square", "rock"}),
        ([MEETING, RESCUE], {"square", "friend"}),
        ([replace(ROCKY, missing={(0, 0)})], {"square", "rock"}),
        ([BRIDGED, SLANTED], {"square", "hex", "friend", "waits", "outline"}),
    ],
)
def test_the_rules_are_those_that_the_deck_uses(printed, cards, stated):
    assert rules_in(all_words(printed(Deck(cards), rules=True))) == stated


@pytest.mark.parametrize("options", WITH_RULES, ids=str)
def test_every_layout_with_rules_states_the_new_ones(printed, options):
    card = replace(SLANTED, width=4, rocks={(2, 1)}, friend_moves=True)
    text = all_words(printed(Deck([card]), **options))
    assert rules_in(text) == {"hex", "rock", "friend"}
    assert "Both move planks, until they meet." in text and "2F" not in text


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("de", ["Reihe oder Diagonale", "über einen Felsen", "Jeder von beiden"]),
        ("es", ["una diagonal", "una roca", "cualquiera de los dos"]),
    ],
)
def test_the_new_rules_are_translated(printed, language, phrases):
    text = all_words(printed(Deck([SLANTED, ROCKY, MEETING]), rules=True, language=language))
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_a_hex_example_is_solved_by_the_move_that_it_explains(qapp):
    lessons = ARTS.lessons([SLANTED], ["rescue"])
    for lesson in lessons:
        quoted = lesson.example.code.partition(" means")[0]
        assert lesson.example.card.grid == "hex" and quoted in rivercross.solve(lesson.example.card).solution
    assert len(lessons) == 2


def test_the_list_of_pieces_has_rocks_the_friend_and_each_board(printed):
    text = all_words(printed(Deck([ROCKY, MEETING, SLANTED]), rules=True))
    assert "board of 4 by 6 holes, a hex board of 3 by 3 holes" in text
    assert "1 rock, the hiker and the friend" in text


def test_a_worksheet_has_both_figures_to_cut_out_where_both_move(qapp):
    assert [len(plank_pieces([card], 20, ["girl"])) for card in (ROCKY, MEETING)] == [3, 4]


def test_each_picture_of_a_meeting_shows_who_moved_and_where_they_stood(qapp, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        steps, "draw_sprite", lambda pen, sprite, x, y, size: drawn.append((sprite, round(x), round(y)))
    )
    image = QImage(90, 90, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for step in steps_of(replay(PlankPuzzle(MEETING), ["2F-FH", "67-6H"])):
            steps.draw_step(MEETING, Pen(painter), QRectF(image.rect()), Look(), step)
    assert drawn == [(HIKERS["girl"], 1, 3), (HIKERS["boy"], 1, 0)]


@pytest.mark.parametrize("layout", ["board", "drilling"])
def test_a_hex_kit_has_all_neighbours_one_pitch_apart_and_no_missing_hole(printed, layout):
    kit = replace(JUNIOR_KIT, grid="hex", missing={(2, 2)})
    page = printed(Deck(kit=kit), layout=layout, pitch=22)[0]
    apart = [math.dist(place_of(page, "b3"), place_of(page, other)) for other in ("a3", "c3", "b4", "b2", "c2")]
    assert apart == pytest.approx([22] * 5, abs=0.4)
    assert "c4" not in words(page).split() and "d4" in words(page).split()


def test_the_workshop_makes_as_many_rocks_as_a_card_needs(printed):
    two = replace(ROCKY, rocks={(1, 2), (0, 2)})
    assert "Make 2 rocks" in all_words(printed([ROCKY, two], layout="drilling"))
    assert "rock" not in all_words(printed([CROSSING], layout="drilling"))
    kit = load_kit("junior")
    assert len(ARTS.kit.kit_pieces(kit, 25, [ROCKY, two])) == len(ARTS.kit.kit_pieces(kit, 25)) + 2


@given(plank_drafts() | mixed_cards, st.booleans())
def test_any_draft_can_be_drawn(qapp, card, mono):
    image = QImage(90, 90, QImage.Format.Format_RGB32)
    image.fill(QColor("magenta"))
    with QPainter(image) as painter, (pen := Pen(painter, mono)).clipped(rect := QRectF(10, 10, 70, 70)):
        ARTS.of(card).draw_picture(card, pen, rect, Look(labels=True), ROCKY)
        ARTS.of(card).draw_key(card, pen, rect)
    assert image.pixelColor(45, 45) != QColor("magenta")


def test_the_water_is_deeper_where_an_outline_has_no_hole(qapp):
    def colour_beside(card, point):
        image, whole = QImage(400, 600, QImage.Format.Format_RGB32), board_rect(card.board)
        left, top, scale = fitted(whole, QRectF(image.rect()))
        with QPainter(image) as painter:
            ARTS.of(card).draw_picture(card, Pen(painter), QRectF(image.rect()), Look(), None)
        x, y = card.board.centre(point)
        return image.pixelColor(round(left + (x + 0.15) * scale), round(top + y * scale)).name()

    for grid in ("square", "hex"):
        pond = rivercross.PlankCard(width=4, height=7, grid=grid, missing={(1, 3)})
        assert [colour_beside(pond, point) for point in ((1, 3), (2, 3))] == ["#3aa3cb", "#55bfe0"]
