"""The pages that are not cards: the rules, and pieces to cut out."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF

from core.deck import Deck
from core.ferry.card import FerryCard, Traveller
from core.planks.card import PlankCard, plank_length
from core.words import counted, listed
from editor.art import creatures
from editor.art.badges import BAND_COLOURS, draw_badge
from editor.art.look import HIKERS
from editor.art.pen import LEFT, TOP_LEFT, Pen, inset, text_size
from editor.art.sprite import Sprite, draw_sprite
from editor.ferry.art.scene import draw_boat, draw_traveller
from editor.planks.art.board import Pose, draw_plank, draw_stump
from editor.publish.proofs import Proof
from editor.rules_text import CODE, CREDIT, RULES

_CUT_LINE = "#8a8a8a"
_TRAVELLER_SIZE = 19.0


@dataclass(frozen=True)
class Block:
    """Something of a fixed size that is laid out in rows on a page."""

    width: float
    height: float
    draw: Callable[[Pen, QRectF], None]


def planks_needed(cards: Iterable[PlankCard]) -> Counter[int]:
    needed: Counter[int] = Counter()
    for card in cards:
        needed |= Counter(plank_length(plank) for plank in card.planks if all(map(card.holds, plank)))
    del needed[0]
    return needed


def draw_rules(pen: Pen, deck: Deck, proofs: Sequence[Proof], room: QRectF) -> None:
    kinds = {proof.card.kind for proof in proofs}
    kinds |= {"crossing"} if "rescue" in kinds else set()
    pen.text(
        QRectF(room.left(), room.top(), room.width(), 16),
        deck.title or "River crossings",
        10,
        bold=True,
        smallest=4,
    )
    y = room.top() + 19
    size = 3.5 if len(kinds) == len(RULES) else 4.3
    code = [line for line, kind in zip(CODE[1], RULES, strict=True) if kind in kinds]
    sections = [(kind, *RULES[kind]) for kind in RULES if kind in kinds] + [("", CODE[0], tuple(code))]
    for index, (kind, heading, lines) in enumerate(sections):
        if kind:
            draw_badge(pen, kind, BAND_COLOURS[index], "", room.left() + 6, y + 5, 12)
        pen.text(QRectF(room.left() + 16, y, room.width() - 16, 8), heading, 5.2, bold=True, align=LEFT)
        y += 9
        for line in lines:
            height = text_size(line, size, room.width() - 16)[1]
            pen.text(QRectF(room.left() + 16, y, room.width() - 16, height), line, size, align=TOP_LEFT)
            y += height + 0.5 * size
        y += 3
    _draw_piece_list(
        pen,
        [proof.card for proof in proofs],
        QRectF(room.left() + 16, y, room.width() - 16, room.bottom() - y - 8),
    )
    pen.text(QRectF(room.left(), room.bottom() - 6, room.width(), 6), CREDIT, 2.6, "#75685c")


def _draw_piece_list(pen: Pen, cards: Sequence[object], room: QRectF) -> None:
    boards = [card for card in cards if isinstance(card, PlankCard)]
    ferries = [card for card in cards if isinstance(card, FerryCard)]
    things, planks = [], planks_needed(boards)
    if boards:
        things.append(f"a board of {max(card.width for card in boards)} by {max(card.height for card in boards)} holes")
        hollow = max(len(card.hollow) for card in boards)
        things.append(
            counted(max(len(card.stumps) for card in boards), "stump")
            + (f" ({hollow} of them hollow)" if hollow else "")
        )
        things += [f"{counted(number, 'plank')} of length {length}" for length, number in sorted(planks.items())]
        things += ["the hiker", *(["the cat"] if any(card.is_rescue for card in boards) else [])]
    if ferries:
        things += ["a boat", f"up to {counted(max(len(card.travellers) for card in ferries), 'traveller')}"]
    pen.text(QRectF(room.left(), room.top(), room.width(), 8), "You need", 5.2, bold=True, align=LEFT)
    words = QRectF(room.left(), room.top() + 9, room.width(), 14)
    pen.text(words, f"{listed(things)[:1].upper()}{listed(things)[1:]}.", 4, align=TOP_LEFT)
    if boards and room.height() > 38:
        with pen.at(room.left() + 5, words.bottom() + 6, min(14, room.width() / (4 + sum(planks)))):
            draw_stump(pen, 0, 0)
            draw_stump(pen, 0.9, 0, hollow=True)
            x = 1.5
            for length in sorted(planks):
                draw_plank(pen, Pose(x + length / 2, 0, 0), length)
                x += length


def heading_block(words: str, width: float) -> Block:
    return Block(width, 9, lambda pen, rect: pen.text(rect, words, 4.2, bold=True, align=LEFT, smallest=2.5))


def _cut_out(width: float, height: float, draw: Callable[[Pen, float, float], None]) -> Block:
    def draw_in(pen: Pen, rect: QRectF) -> None:
        pen.box(inset(rect, 0.6), 1.5, None, _CUT_LINE, 0.15, dashed=True)
        draw(pen, rect.center().x(), rect.center().y())

    return Block(width + 1.2, height + 1.2, draw_in)


def plank_pieces(cards: Sequence[PlankCard], pitch: float) -> list[Block]:
    """One player's planks and figures, for cards whose holes are `pitch` apart."""

    def plank(length: int, pen: Pen, x: float, y: float) -> None:
        with pen.at(x, y, pitch):
            draw_plank(pen, Pose(0, 0, 0), length)

    def figure(sprite: Sprite, pen: Pen, x: float, y: float) -> None:
        draw_sprite(pen, sprite, x, y, 0.72 * pitch)

    sprites = [*HIKERS.values(), *([creatures.CAT] if any(card.is_rescue for card in cards) else [])]
    lengths = sorted(planks_needed(cards).elements(), reverse=True)
    planks = [_cut_out((length - 0.16) * pitch, 0.38 * pitch, partial(plank, length)) for length in lengths]
    return planks + [_cut_out(0.68 * pitch, 0.8 * pitch, partial(figure, sprite)) for sprite in sprites]


def ferry_pieces(cards: Sequence[FerryCard]) -> list[Block]:
    """A boat, and everyone who is on any of the cards. Who rows and what they weigh is on each card."""
    cast = {one.name: Traveller(one.name, figure=one.figure) for card in cards for one in card.travellers}

    def traveller(one: Traveller, pen: Pen, x: float, y: float) -> None:
        draw_traveller(pen, FerryCard(), one, (x, y - 0.14 * _TRAVELLER_SIZE), _TRAVELLER_SIZE)

    def boat(pen: Pen, x: float, y: float) -> None:
        with pen.at(x, y - 5, 26):
            draw_boat(pen, 0, 0, 2.6, 0)

    width, height = 1.18 * _TRAVELLER_SIZE, 1.42 * _TRAVELLER_SIZE
    return [
        _cut_out(72, height, boat),
        *(_cut_out(width, height, partial(traveller, one)) for one in cast.values()),
    ]
