"""A plank card's own keys in a file."""

from collections import Counter
from collections.abc import Iterable

from core.card import Point
from core.errors import BadInput
from core.family import Records
from core.formats.card_map import draw_map, read_map
from core.formats.fields import Fields, as_point, as_text, as_truth, as_whole, pair_of
from core.formats.keys import POINT, TRUTH, Key, Plain, Record, SetOf, Table, choice, without_blanks
from core.language import tr, translatable
from core.planks.board import Plank, plank_between
from core.planks.card import FIGURES, Pins, PlankCard
from core.planks.grids import GRIDS

_as_ends = pair_of(as_point, translatable("a plank such as [[1, 5], [1, 3]]"))
PLANK = Plain(lambda typed: plank_between(*_as_ends(typed)), lambda plank: _points(plank))
PINS = Table(
    Pins,
    Key("stumps", SetOf(POINT)),
    Key("planks", SetOf(PLANK)),
    Key("water", SetOf(POINT)),
    Key("figures", SetOf(choice(*FIGURES))),
)
ABOVE_THE_BOARD = Table(
    PlankCard,
    Key("grid", choice(*GRIDS), since=3),
    Key("friend_moves", TRUTH, since=3),
)
BESIDE_THE_BOARD = Table(
    PlankCard,
    Key("decoys", SetOf(POINT), since=2),
    Key("pins", PINS),
)
BOARD_KEYS = ("map", "width", "height", "stumps", "hollow", "rocks", "missing", "planks", *FIGURES)
"""A map and lists of points state the board between them."""


def _plank_card(fields: Fields, kind: str, shared: Record) -> PlankCard:
    above = ABOVE_THE_BOARD.arguments(fields)
    drawn = fields.optional("map", lambda text: read_map(as_text(text), above.get("grid", "square")))
    if drawn is None:
        drawn = PlankCard(width=fields.need("width", as_whole), height=fields.need("height", as_whole))
    for side in ("width", "height"):
        if fields.get(side, as_whole, getattr(drawn, side)) != getattr(drawn, side):
            raise BadInput(tr("{key}: in the map it is {number}", key=side, number=getattr(drawn, side)))
    figures: Record = {}
    for figure in FIGURES:
        figures[figure] = fields.get(figure, as_point, getattr(drawn, figure))
        if getattr(drawn, figure) not in (None, figures[figure]):
            raise BadInput(tr("{key}: the map shows it somewhere else", key=figure))
    has_home = drawn.goal is not None and drawn.goal in drawn.hollow and drawn.goal[1] == drawn.height - 1
    return PlankCard(
        kind=kind or ("rescue" if figures["cat"] or has_home else "crossing"),
        width=drawn.width,
        height=drawn.height,
        stumps=drawn.stumps.union(fields.each("stumps", as_point)),
        hollow=drawn.hollow.union(fields.each("hollow", as_point)),
        rocks=drawn.rocks.union(fields.each("rocks", as_point)),
        missing=drawn.missing.union(fields.each("missing", as_point)),
        planks=drawn.planks + fields.each("planks", PLANK.read),
        cat_rests=fields.get("cat_rests", as_truth, True),
        **above,
        **BESIDE_THE_BOARD.arguments(fields),
        **figures,
        **shared,
    )


def _points(points: Iterable[Point]) -> list[list[int]]:
    return [list(point) for point in sorted(points)]


def _planks(planks: Iterable[Plank]) -> list[list[list[int]]]:
    return [_points(plank) for plank in sorted(planks)]


def _plank_record(card: PlankCard, with_map: bool) -> Record:
    record: Record = {"cat_rests": card.cat_rests} if card.is_rescue or not card.cat_rests else {}
    record |= ABOVE_THE_BOARD.write(card)
    if with_map:
        record["map"], shown = draw_map(card)
    else:
        record |= {"width": card.width, "height": card.height}
        shown = PlankCard(width=card.width, height=card.height)
    record |= {figure: list(point) for figure, point in card.figures().items() if getattr(shown, figure) is None}
    pieces = {
        "stumps": _points(card.stumps - shown.stumps),
        "planks": _planks((Counter(card.planks) - Counter(shown.planks)).elements()),
    }
    record |= without_blanks(pieces) if with_map else pieces
    rarer = {name: _points(getattr(card, name) - getattr(shown, name)) for name in ("hollow", "rocks", "missing")}
    return record | without_blanks(rarer) | BESIDE_THE_BOARD.write(card)


def _format_needed(card: PlankCard) -> int:
    if card.rocks or card.missing:
        return 3
    return max(ABOVE_THE_BOARD.format_needed(card), BESIDE_THE_BOARD.format_needed(card))


PLANK_RECORDS = Records(
    names=(*BOARD_KEYS, "cat_rests", *ABOVE_THE_BOARD.names, *BESIDE_THE_BOARD.names),
    read=_plank_card,
    write=_plank_record,
    format_needed=_format_needed,
)
