"""A ferry card for a child who moves paper tokens, and circles who is in the boat on each trip."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from core.ferry.card import FerryCard
from core.ferry.moves import Crossing, first_position
from core.ferry.sentences import boat_sentences, card_sentences, goal_sentence, rules_by_sentence
from core.ferry.traveller import FAR, ISLAND, LANDINGS, NEAR, Traveller
from core.language import tr
from editor.art.arrows import draw_arrow
from editor.art.blocks import Block, Column
from editor.art.family import Exercise, SolutionStep
from editor.art.look import Look
from editor.art.pen import INK, Pen, cut_left, cut_right, inset
from editor.art.picture_rules import example_block, rule_panels
from editor.ferry.art import words
from editor.ferry.art.figures import figure_name
from editor.ferry.art.lineup import draw_tagged
from editor.ferry.art.picture_rules import picture_rules
from editor.ferry.art.steps import draw_step
from editor.ferry.art.worksheet import with_tokens

_SPARE_TRIPS = 2  # there and back
_FIGURES = (12.0, 10.5, 9.0)  # millimetres, from roomy to tight
_KEY_FIGURE = 8.0
_NUMBER, _WAY, _STEP = 0.6, 0.9, 1.15  # in figures
_STRANGERS = (("captain", "cook", "guide", "scout", "knight"), ("duck", "monkey", "mouse", "sheep", "hen", "dog"))


def exercise(card: FerryCard, exercise: Exercise) -> list[Block]:
    column, result = exercise.column, exercise.result
    pictured = {*boat_sentences(card)[:2], *rules_by_sentence(card)}
    rules = picture_rules(card)
    unpictured = [sentence for sentence in card_sentences(card) if sentence not in pictured]
    small_print = " ".join([*(rule.words for rule in rules if not rule.samples), *unpictured])
    head = [
        column.challenge(goal_sentence(card), words.aim(result)),
        *rule_panels(column, [rule for rule in rules if rule.samples], 2.9 * column.text),
        *([column.paragraph(small_print, 0.85)] if small_print else []),
        _example(card, column),
    ]
    advice = column.heading(tr("Your turn! Circle who goes on each trip."), 1.1)
    trips = [None] * ((result.moves or 0) + _SPARE_TRIPS)
    tables = [[column.space(1.5), advice, *_rows(card, column, figure, trips, result.moves)] for figure in _FIGURES]
    return head + with_tokens(card, column.below(head), tables, tr("Cut these out. Lay each one on their name."))


def answer(card: FerryCard, steps: Sequence[SolutionStep], look: Look, column: Column) -> list[Block]:
    """The sheet's rows, filled in."""
    return _rows(card, column, _KEY_FIGURE, [step.move for step in steps], len(steps))


def _row_width(card: FerryCard) -> float:
    return _NUMBER + _STEP * len(card.travellers) + _WAY * (len(LANDINGS) if card.island else 1)


def _rows(
    card: FerryCard, column: Column, figure: float, trips: Sequence[Crossing | None], needed: int | None
) -> list[Block]:
    """Trips there and back stand side by side, where there is room. Those beyond the `needed` are dashed."""
    across = 2 if column.width >= 2 * _row_width(card) * _FIGURES[-1] else 1
    width = column.width / across
    height = 1.25 * min(figure, width / _row_width(card))
    return [
        Block(width, height, partial(_draw_row, card, number, trip, number > (needed or math.inf)))
        for number, trip in enumerate(trips, 1)
    ]


def _draw_row(card: FerryCard, number: int, trip: Crossing | None, spare: bool, pen: Pen, rect: QRectF) -> None:
    """Everyone, and the way that the boat goes. With a `trip`, it is filled in as with a pencil."""
    figure = min(rect.height() / 1.25, rect.width() / _row_width(card))
    pen.box(inset(rect, 0.4), 2, None, "rule-line", 0.2, dashed=spare)
    label, rest = cut_left(rect, _NUMBER * figure)
    pen.text(label, str(number), 0.36 * figure, bold=True)
    landings = LANDINGS if card.island else [FAR if number % 2 else NEAR]
    ways, rest = cut_right(rest, _WAY * figure * len(landings))
    for index, traveller in enumerate(card.travellers):
        with pen.at(rest.left() + rest.width() * (index + 0.5) / len(card.travellers), rest.center().y(), figure):
            with pen.at(0, 0, 0.9):
                draw_tagged(pen, card, traveller)
            if trip and traveller.name in trip.aboard:
                pen.disc(0, 0, 0.55, None, INK, 0.06)
    for index, landing in enumerate(landings):
        with pen.at(ways.left() + _WAY * figure * (index + 0.45), ways.center().y(), figure):
            _draw_way(pen, landing)
            if trip and card.island and trip.to == landing:
                pen.disc(0, 0, 0.42, None, INK, 0.06)


def _draw_way(pen: Pen, landing: str) -> None:
    if landing == ISLAND:
        pen.shape("M -0.32 0.16 Q 0 -0.2 0.32 0.16 Z", "sand", INK, 0.03)
        pen.shape("M 0 0 L 0 -0.25 M -0.16 -0.18 Q 0 -0.36 0.16 -0.18", None, INK, 0.04)
    else:
        reach = 0.28 if landing == FAR else -0.28
        draw_arrow(pen, [(-reach, 0), (reach, 0)], 0.06, INK)


def worked_example(card: FerryCard) -> tuple[FerryCard, Crossing]:
    """A first trip of other travellers than the card's, so that it suggests nothing."""
    present = {figure_name(traveller) for traveller in card.travellers}
    people, animals = ([figure for figure in figures if figure not in present] or figures for figures in _STRANGERS)
    time = 1 if card.timed else None
    rower = Traveller("rower", rows=True, figure=people[0], time=time)
    others = [Traveller(figure, figure=figure, time=time) for figure in animals[:2]]
    aboard = [rower, others[-1]][: card.capacity]
    tiny = FerryCard(travellers=(rower, *others), island=card.island)
    return tiny, Crossing(frozenset(one.name for one in aboard), tiny.landings_from(NEAR)[0])


def _example(card: FerryCard, column: Column) -> Block:
    tiny, trip = worked_example(card)
    start = first_position(tiny)
    step = SolutionStep(start, trip, start.after(trip.aboard, trip.to or FAR))

    def draw(pen: Pen, rect: QRectF) -> None:
        picture, rest = cut_left(rect, 0.42 * rect.width(), column.text)
        draw_step(tiny, pen, picture, Look(), step)
        margin = rest.height() / 2 - 1.6 * column.text
        _draw_row(tiny, 1, trip, False, pen, rest.adjusted(0, margin, 0, -margin))

    advice = tr("Circle who goes, and where to.") if card.island else tr("Move the pieces. Circle who goes.")
    return example_block(column, advice, 3.8 * column.text, draw)
