"""The pieces that plank cards need: listed, pictured, and to cut out."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from PySide6.QtCore import QRectF

from core.card import Card
from core.language import tr, tr_count
from core.planks.card import PlankCard
from editor.art import creatures
from editor.art.blocks import Block, Column, PieceSet, cut_out
from editor.art.look import HIKERS
from editor.art.pen import Pen
from editor.art.sprite import Sprite, draw_sprite
from editor.art.wood import Pose, draw_plank, draw_stump
from editor.planks.art.rocks import draw_rock


def planks_needed(cards: Iterable[PlankCard]) -> Counter[int]:
    needed: Counter[int] = Counter()
    for card in cards:
        needed |= Counter(card.board.length(plank) for plank in card.planks if all(map(card.holds, plank)))
    del needed[0]
    return needed


def rocks_needed(cards: Iterable[Card]) -> int:
    return max((len(card.rocks) for card in cards if isinstance(card, PlankCard)), default=0)


def things_needed(cards: Sequence[PlankCard]) -> list[str]:
    stumps, hollow = max(len(card.stumps) for card in cards), max(len(card.hollow) for card in cards)
    things = []
    for grid in sorted({card.grid for card in cards}, reverse=True):
        boards = [card.board for card in cards if card.grid == grid]
        size = {"width": max(board.width for board in boards), "height": max(board.height for board in boards)}
        if boards[0].is_hex:
            things.append(tr("a hex board of {width} by {height} holes", **size))
        else:
            things.append(tr("a board of {width} by {height} holes", **size))
    if hollow:
        things.append(
            tr_count(
                "{count} stump ({hollow} of them hollow)",
                "{count} stumps ({hollow} of them hollow)",
                stumps,
                hollow=hollow,
            )
        )
    else:
        things.append(tr_count("{count} stump", "{count} stumps", stumps))
    for length, count in sorted(planks_needed(cards).items()):
        things.append(
            tr_count("{count} plank of length {length}", "{count} planks of length {length}", count, length=length)
        )
    if rocks := rocks_needed(cards):
        things.append(tr_count("{count} rock", "{count} rocks", rocks))
    things.append(tr("the hiker"))
    if any(card.friend_moves for card in cards):
        things.append(tr("the friend"))
    if any(card.is_rescue for card in cards):
        things.append(tr("the cat"))
    return things


def things_strip(cards: Sequence[PlankCard], width: float, text: float) -> Block:
    lengths = sorted(planks_needed(cards))
    has_rocks = rocks_needed(cards) > 0
    pitch = min(3.4 * text, width / (2 + has_rocks + sum(lengths)))

    def draw(pen: Pen, strip: QRectF) -> None:
        with pen.at(strip.left() + 0.35 * pitch, strip.center().y(), pitch):
            draw_stump(pen, 0, 0)
            x = 0.6
            if any(card.hollow for card in cards):
                draw_stump(pen, 0.9, 0, hollow=True)
                x += 0.9
            if has_rocks:
                draw_rock(pen, x + 0.35, 0)
                x += 1
            for length in lengths:
                draw_plank(pen, Pose(x + length / 2, 0, 0), length)
                x += length

    return Block(width, 0.85 * pitch, draw)


def piece_sets(
    cards: Mapping[int, PlankCard], pitch_of: Callable[[PlankCard], float], column: Column
) -> list[PieceSet]:
    """Planks are drawn to the scale at which their cards are printed, so that they fit."""
    by_pitch: dict[float, list[int]] = defaultdict(list)
    for number, card in cards.items():
        by_pitch[round(pitch_of(card), 2)].append(number)
    sets = []
    for pitch, numbers in by_pitch.items():
        heading = tr("Planks and figures for all plank cards")
        if len(by_pitch) > 1:
            heading = tr_count(
                "Planks and figures for card {numbers}",
                "Planks and figures for cards {numbers}",
                len(numbers),
                numbers=", ".join(map(str, numbers)),
            )
        sets.append(PieceSet(heading, plank_pieces([cards[number] for number in numbers], pitch), repeatable=True))
    return sets


def plank_pieces(cards: Sequence[PlankCard], pitch: float, hikers: Iterable[str] = HIKERS) -> list[Block]:
    """One player's planks and figures, for cards whose holes are `pitch` apart."""
    if any(card.friend_moves for card in cards):
        hikers = HIKERS
    sprites = [HIKERS[name] for name in hikers]
    if any(card.is_rescue for card in cards):
        sprites.append(creatures.CAT)
    lengths = sorted(planks_needed(cards).elements(), reverse=True)
    return [*(plank_piece(length, pitch) for length in lengths), *(figure_piece(one, pitch) for one in sprites)]


def plank_piece(length: int, pitch: float) -> Block:
    def draw(pen: Pen, x: float, y: float) -> None:
        with pen.at(x, y, pitch):
            draw_plank(pen, Pose(0, 0, 0), length)

    return cut_out((length - 0.16) * pitch, 0.38 * pitch, draw)


def figure_piece(sprite: Sprite, pitch: float) -> Block:
    return cut_out(0.68 * pitch, 0.8 * pitch, lambda pen, x, y: draw_sprite(pen, sprite, x, y, 0.72 * pitch))
