"""A plank card for a child who draws each move on a small board, and writes no code."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from PySide6.QtCore import QRectF

from core.card import Point
from core.language import tr, tr_as
from core.planks.board import Board, Plank, plank_between
from core.planks.card import PlankCard
from core.planks.moves import Carry, CatWalk, Move
from core.planks.rules import PlankPuzzle, walks_from
from editor.art import creatures
from editor.art.arrows import draw_arrow
from editor.art.blocks import Block, Column
from editor.art.family import Exercise, SolutionStep
from editor.art.lettering import LINE
from editor.art.look import HIKERS, Look
from editor.art.pen import LEFT, Pen, between, cut_bottom, cut_left, cut_top, fitted, inset
from editor.art.picture_rules import example_block, rule_panels
from editor.art.sprite import Sprite, draw_sprite
from editor.planks.art import words
from editor.planks.art.board import board_rect, centre_of, draw_stumps
from editor.planks.art.board_marks import middle
from editor.planks.art.lagoon import draw_bed_and_shores, spots_between_holes
from editor.planks.art.picture_rules import draw_bar, draw_guides, draw_plain_stump, picture_rules

# Millimetres from hole to hole. A child can't draw on a board that is smaller than the least.
_LARGEST_PITCH, _GOOD_PITCH, _LEAST_PITCH, _KEY_PITCH = 16.0, 8.5, 7.0, 5.5
_BOW = 0.42
_CELLS_TO_A_WAVE = 4
_GAP = 1.2  # millimetres round each board


def exercise(card: PlankCard, exercise: Exercise) -> list[Block]:
    column, moves, look = exercise.column, exercise.result.moves or 0, exercise.look
    head = [
        _goal(card, column, look),
        *rule_panels(column, picture_rules(card, look), 2.9 * column.text),
        _example(card, column, look),
        column.space(0.4 * column.text),
        column.challenge(tr("Your turn! Draw all the planks after each move."), words.aim(moves)),
    ]
    size, spare_size = (_board_size(card, column.below(head), 1 + moves + spare) for spare in (0, 1))
    if spare_size[0] >= _size_at(card, column, _GOOD_PITCH)[0]:
        size = spare_size

    def blank(caption: str) -> Block:
        return Block(*size, partial(_draw_answer, card, look, column.text, caption, None))

    boards = [Block(*size, partial(_draw_start, card, look, column.text))]
    boards += [blank(str(number)) for number in range(1, moves + 1)]
    with_spare = [*boards, blank(tr("Spare"))]
    if len(column.flowed(head + with_spare)) == len(column.flowed(head + boards)):
        boards = with_spare
    return head + boards


def answer(card: PlankCard, steps: Sequence[SolutionStep], look: Look, column: Column) -> list[Block]:
    """The sheet's boards, filled in."""
    pitch = min(_KEY_PITCH, (column.width - 2 * _GAP) / board_rect(card.board).width())
    size = _size_at(card, column, pitch)
    boards = [Block(*size, partial(_draw_start, card, look, column.text))]
    for number, step in enumerate(steps, 1):
        boards.append(Block(*size, partial(_draw_answer, card, look, column.text, str(number), step)))
    return boards


def _size_at(card: PlankCard, column: Column, pitch: float) -> tuple[float, float]:
    """Of a board with its caption."""
    whole = board_rect(card.board)
    return whole.width() * pitch + 2 * _GAP, whole.height() * pitch + 2 * _GAP + LINE * column.text


def _board_size(card: PlankCard, room: Column, count: int) -> tuple[float, float]:
    """The largest with which all fit in the room. If that is too small to draw on, they run on to the next page."""
    whole = board_rect(card.board)

    def pitch_with(across: int) -> float:
        height = room.height / math.ceil(count / across) - LINE * room.text
        return min((room.width / across - 2 * _GAP) / whole.width(), (height - 2 * _GAP) / whole.height())

    pitch = min(_LARGEST_PITCH, max(_LEAST_PITCH, *map(pitch_with, range(1, count + 1))))
    return _size_at(card, room, min(pitch, (room.width - 2 * _GAP) / whole.width()))


def _goal(card: PlankCard, column: Column, look: Look) -> Block:
    """Who must get where, in figures and in words."""
    text = column.text
    you, friend = HIKERS[look.hiker], HIKERS[look.friend]
    if card.is_rescue:
        figures, sentence = [you, creatures.CAT, creatures.HOUSE], tr("Make a path of planks from the cat to its home.")
    else:
        figures, sentence = [you, friend], tr("Move the planks, until you can walk to your friend.")

    def draw(pen: Pen, rect: QRectF) -> None:
        picture, rest = cut_left(rect, (4 * len(figures) + 2) * text)
        with pen.at(picture.left(), picture.center().y() - 0.2 * text, text):
            pen.text(QRectF(0, -1, 2.2, 2), tr_as("a child, beside their figure", "You"), 0.9, bold=True)
            last = 4 * len(figures)
            for index, figure in enumerate(figures[:-1]):
                draw_sprite(pen, figure, 3.2 + 4 * index, 0, 2.6)
            draw_arrow(pen, [(last - 3.4, 0), (last - 1.7, 0)], 0.18)
            draw_sprite(pen, figures[-1], last, 0, 2.6)
        pen.text(rest, sentence, 1.1 * text, bold=True, align=LEFT)

    return Block(column.width, 3.1 * text, draw)


def worked_example(card: PlankCard) -> tuple[PlankCard, list[Move]]:
    """A tiny card of the same kind and grid, which owes nothing else to this one, and its solution."""
    tiny = PlankCard(width=5 if card.board.is_hex else 4, height=3, grid=card.grid)
    board = tiny.board

    def hole(right: int, down: int) -> Point:
        return board.shifted((0, 0), right, down)

    if card.is_rescue:
        start, home, landing, island = (0, 2), (1, 2), (3, 2), board.shifted((3, 2), 0, -1)
        planks = plank_between(start, home), plank_between(home, landing)
        stumps, hollow = frozenset({start, home, landing, island}), frozenset({home, island})
        tiny = replace(tiny, kind="rescue", stumps=stumps, hollow=hollow, start=start, goal=home, cat=island)
        return replace(tiny, planks=planks), [Carry(planks[0], plank_between(landing, island)), CatWalk(island, home)]
    way = [hole(0, 2), hole(0, 1), hole(2, 1), hole(3, 1), board.far_shore[-1]]
    first, long, second, last = map(plank_between, way, way[1:])
    tiny = replace(tiny, stumps=frozenset(way), planks=(first, long), start=way[0], goal=way[-1])
    return tiny, [Carry(first, second), Carry(second, last)]


def _example(card: PlankCard, column: Column, look: Look) -> Block:
    tiny, moves = worked_example(card)
    puzzle, steps = PlankPuzzle(tiny), []
    position = puzzle.first
    for move in moves:
        steps.append(SolutionStep(position, move, puzzle.apply(position, move)))
        position = steps[-1].after
    text = 0.8 * column.text

    def draw(pen: Pen, rect: QRectF) -> None:
        cell, rest = cut_left(rect, rect.width() / (1 + len(steps)))
        _draw_start(tiny, look, text, pen, cell)
        for number, step in enumerate(steps, 1):
            cell, rest = cut_left(rest, cell.width())
            _draw_answer(tiny, look, text, str(number), step, pen, cell)

    if card.is_rescue:
        advice = tr("1: Carry the short plank to the cat.\n2: The cat walks home.")
    else:
        advice = tr("1: Take the short plank. Walk. Lay it down.\n2: Move it again. Done!")
    return example_block(column, advice, 8.2 * column.text, draw)


def _draw_start(card: PlankCard, look: Look, text: float, pen: Pen, rect: QRectF) -> None:
    board = card.board
    with pen.at(*_captioned(pen, board, rect, tr("Start"), text)):
        _draw_ground(pen, card)
        _draw_goal(pen, card, look)
        _draw_beside(pen, board, creatures.CAT, card.cat)
        _draw_beside(pen, board, HIKERS[look.hiker], card.start, _clearer_side(card))
        _draw_bars(pen, board, card.planks)


def _draw_answer(
    card: PlankCard, look: Look, text: float, caption: str, step: SolutionStep | None, pen: Pen, rect: QRectF
) -> None:
    """A board to draw on. With a `step`, it is filled in as with a pencil."""
    board = card.board
    with pen.at(*_captioned(pen, board, rect, caption, text)):
        _draw_ground(pen, card)
        if not card.friend_moves:
            _draw_goal(pen, card, look)
        if step is None and len(card.resting_places()) <= 2:  # else it is not known where the cat will be
            _draw_beside(pen, board, creatures.CAT, card.cat)
        if step:
            _draw_beside(pen, board, creatures.CAT, step.after.cat)
            _draw_bars(pen, board, step.before.planks - step.after.planks, gone=True)
            _draw_move(pen, card, step)
            _draw_bars(pen, board, step.after.planks)


def _draw_goal(pen: Pen, card: PlankCard, look: Look) -> None:
    _draw_beside(pen, card.board, creatures.HOUSE if card.is_rescue else HIKERS[look.friend], card.goal, side=1)


def _clearer_side(card: PlankCard) -> int:
    """For the hiker: the left, unless a plank slants that way. The house has the right."""
    x, y = centre_of(card.board, card.start) or (0, 0)
    ends = [end for plank in card.planks if card.start in plank for end in plank]
    in_the_way = any(end_x < x and end_y < y for end_x, end_y in map(card.board.centre, ends))
    return 1 if in_the_way and card.start != card.goal else -1


def _draw_beside(pen: Pen, board: Board, figure: Sprite, stump: Point | None, side: int = -1) -> None:
    """On the stump's rim, where it hides no plank."""
    if at := centre_of(board, stump):
        draw_sprite(pen, figure, at[0] + 0.33 * side, at[1] - 0.36, 0.85)


def _draw_bars(pen: Pen, board: Board, planks: Iterable[Plank], gone: bool = False) -> None:
    for one, other in sorted(planks):
        draw_bar(pen, board.centre(one), board.centre(other), gone)


def _draw_move(pen: Pen, card: PlankCard, step: SolutionStep) -> None:
    """An arrow beside the cat's way, or one that bows away from the stumps, from where a plank was to where it is."""
    board, move = card.board, step.move
    if isinstance(move, CatWalk):
        way = walks_from(move.source, step.before.planks)[move.target]
        draw_arrow(pen, [(x + 0.42, y + 0.42) for x, y in map(board.centre, way)], 0.06)
        return
    start, end = middle(board, move.source), middle(board, move.target)
    (x, y), length = between(start, end), math.dist(start, end) or 1

    def clearance(bend: float) -> float:
        top_of_bow = x - bend * (end[1] - start[1]) / length, y + bend * (end[0] - start[0]) / length
        taken = [*map(board.centre, card.stumps), *(middle(board, plank) for plank in step.after.planks)]
        return min(math.dist(top_of_bow, spot) for spot in taken) if board_rect(board).contains(*top_of_bow) else 0

    draw_arrow(pen, [start, end], 0.06, bend=max(_BOW, -_BOW, key=clearance), short_by=0.15)


def _captioned(pen: Pen, board: Board, rect: QRectF, caption: str, text: float) -> tuple[float, float, float]:
    """Write the caption over a board, and say where the board goes."""
    words, room = cut_top(cut_bottom(rect, _GAP)[1], LINE * text + _GAP)
    pen.text(words, caption, text, bold=True)
    return fitted(board_rect(board), inset(room, _GAP).adjusted(0, -_GAP, 0, _GAP))


def _draw_ground(pen: Pen, card: PlankCard) -> None:
    """With the lines along which planks may lie, and so few waves that a pencil's lines stand out."""
    board, whole = card.board, board_rect(card.board)
    with pen.clipped(whole, 0.2):
        draw_bed_and_shores(pen, board, whole)
    for spot in islice(spots_between_holes(board, 0, board.width - 1), 0, None, _CELLS_TO_A_WAVE):
        with pen.at(*spot):
            pen.shape("M -0.18 0 Q -0.09 0.1 0 0 Q 0.09 0.1 0.18 0", None, "ripple", 0.014)
    neighbours = (plank for plank, under in board.spans.items() if not under)
    draw_guides(pen, ((board.centre(one), board.centre(other)) for one, other in neighbours))
    draw_stumps(pen, replace(card, stumps=frozenset(), cat=None))  # the holes and the rocks
    for stump in sorted(card.stumps):
        draw_plain_stump(pen, board.centre(stump), stump in card.hollow)
    pen.box(whole, 0.2, None, "sand-edge", 0.025)
