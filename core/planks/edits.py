"""Changes to a plank card. Each returns a new card."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product

from core.card import Point
from core.errors import BadInput, MalformedMove
from core.limits import MAX_SIDE
from core.planks.board import Board, Plank, board_of, plank_between
from core.planks.card import FIGURES, Pins, PlankCard
from core.planks.labels import labels_of
from core.planks.moves import Carry, CatWalk, Move, Position, read_moves, write_move
from core.planks.rules import obstacle, walks_from

Mover = Callable[[Point], Point]
"""Says where each point goes."""


def _with_figures(card: PlankCard, figures: dict[str, Point]) -> PlankCard:
    return replace(card, start=figures.get("start"), goal=figures.get("goal"), cat=figures.get("cat"))


def _repinned(card: PlankCard) -> PlankCard:
    """Drop the pins of pieces that are gone, and the water marks under new ones. A decoy mark goes likewise."""
    if not card.decoys <= card.stumps:
        card = replace(card, decoys=card.decoys & card.stumps)
    pins = card.pins
    if not pins:
        return card
    figures = pins.figures.intersection(card.figures())
    water = pins.water - card.stumps - card.rocks
    kept = Pins(pins.stumps & card.stumps, pins.planks.intersection(card.planks), figures, water)
    return replace(card, pins=kept)


def with_stump(card: PlankCard, point: Point, hollow: bool = False) -> PlankCard:
    hollows = card.hollow | {point} if hollow else card.hollow - {point}
    return _repinned(replace(card, stumps=card.stumps | {point}, hollow=hollows, rocks=card.rocks - {point}))


def without_stump(card: PlankCard, point: Point) -> PlankCard:
    """Take a stump away, and whatever it held."""
    planks = tuple(plank for plank in card.planks if point not in plank)
    card = _with_figures(card, {figure: at for figure, at in card.figures().items() if at != point})
    return _repinned(replace(card, stumps=card.stumps - {point}, hollow=card.hollow - {point}, planks=planks))


def with_rock(card: PlankCard, point: Point) -> PlankCard:
    """The rock takes the place of a stump there, and of a plank that passes over."""
    card = without_stump(card, point)
    planks = tuple(plank for plank in card.planks if point not in card.board.under(plank))
    return _repinned(replace(card, rocks=card.rocks | {point}, planks=planks))


def without_rock(card: PlankCard, point: Point) -> PlankCard:
    return replace(card, rocks=card.rocks - {point})


def with_rock_moved(card: PlankCard, source: Point, target: Point) -> PlankCard:
    return with_rock(without_rock(card, source), target)


def with_decoy(card: PlankCard, point: Point, is_decoy: bool = True) -> PlankCard:
    """Mark a stump as a decoy, putting one there if need be, or take the mark away."""
    if not is_decoy:
        return replace(card, decoys=card.decoys - {point})
    return replace(with_stump(card, point, point in card.hollow), decoys=card.decoys | {point})


def with_plank(card: PlankCard, plank: Plank) -> PlankCard:
    return replace(card, planks=(*card.planks, plank))


def without_plank(card: PlankCard, plank: Plank) -> PlankCard:
    planks = list(card.planks)
    planks.remove(plank)
    return _repinned(replace(card, planks=tuple(planks)))


def with_plank_moved(card: PlankCard, source: Plank, target: Plank) -> PlankCard:
    moved = with_plank(without_plank(card, source), target)
    if source in card.pins.planks:
        return replace(moved, pins=replace(moved.pins, planks=moved.pins.planks | {target}))
    return moved


def with_figure(card: PlankCard, figure: str, point: Point) -> PlankCard:
    """Stand a figure on a hole, with the kind of stump that it needs. A cat makes the card a rescue."""
    if figure == "cat":
        card = with_kind(card, "rescue")
    hollow = point in card.hollow or (card.is_rescue and figure != "start")
    return _with_figures(with_stump(card, point, hollow), card.figures() | {figure: point})


def without_figure(card: PlankCard, figure: str) -> PlankCard:
    return _repinned(_with_figures(card, {name: at for name, at in card.figures().items() if name != figure}))


def with_kind(card: PlankCard, kind: str) -> PlankCard:
    if kind == card.kind:
        return card
    if kind == "crossing":
        return replace(without_figure(card, "cat"), kind=kind, cat_rests=True)
    return replace(card, kind=kind, hollow=card.hollow | (card.stumps & {card.goal}), friend_moves=False)


def with_friend_moving(card: PlankCard, moves: bool) -> PlankCard:
    return replace(card, friend_moves=moves)


def with_grid(card: PlankCard, grid: str) -> PlankCard:
    """Each piece keeps its column and row. A plank stays if it still lies well, and the outline goes."""
    if grid == card.grid:
        return card
    changed = replace(card, grid=grid, missing=frozenset(), planks=(), own_solution="")
    for plank in card.planks:
        if not obstacle(changed, plank, changed.planks):
            changed = with_plank(changed, plank)
    return _repinned(replace(changed, pins=card.pins))


def free_places(card: PlankCard, lifted: Plank | None = None) -> list[Plank]:
    """The places where a plank could lie, with the `lifted` one out of the way."""
    others = [plank for plank in card.planks if plank != lifted]
    return [place for place in card.places() if place != lifted and not obstacle(card, place, others)]


def open_water(card: PlankCard) -> list[Point]:
    """The holes where a stump could go."""
    covered = {point for plank in card.planks for point in card.board.under(plank)}
    taken = covered | card.stumps | card.rocks
    return [point for point in card.board.drilled if point not in taken]


def room_for_rocks(card: PlankCard) -> list[Point]:
    """The holes where a rock could go."""
    return [point for point in open_water(card) if not card.board.shore_of(point)]


def mapped(card: PlankCard, move: Mover, onto: Board | None = None) -> PlankCard:
    """Move every piece and pin, `onto` another board if one is given. Whatever lands on no hole is dropped."""
    board = onto or card.board
    moved = replace(card, width=board.width, height=board.height, grid=board.grid, missing=board.missing)

    def points(before: frozenset[Point]) -> frozenset[Point]:
        return frozenset(filter(board.has_hole, map(move, before)))

    def planks(before: tuple[Plank, ...] | frozenset[Plank]) -> tuple[Plank, ...]:
        after = (plank_between(move(a), move(b)) for a, b in before)
        return tuple(plank for plank in after if all(map(board.has_hole, plank)))

    figures = {figure: move(at) for figure, at in card.figures().items() if board.has_hole(move(at))}
    pins = Pins(
        points(card.pins.stumps),
        frozenset(planks(card.pins.planks)),
        card.pins.figures,
        points(card.pins.water),
    )
    moved = replace(
        moved,
        stumps=points(card.stumps),
        hollow=points(card.hollow),
        rocks=points(card.rocks),
        planks=planks(card.planks),
        pins=pins,
        decoys=points(card.decoys),
        own_solution=_mapped_solution(card, moved, move),
    )
    return _repinned(_with_figures(moved, figures))


def _mapped_solution(card: PlankCard, moved: PlankCard, move: Mover) -> str:
    """The designer's solution in the labels of the `moved` card. Code that can't follow is left as it was."""
    try:
        steps = list(read_moves(labels_of(card), card.own_solution)) if card.own_solution else []
    except MalformedMove:
        return card.own_solution
    solution: list[Move] = []
    for step in steps:
        if isinstance(step, CatWalk):
            holes = [move(step.source), move(step.target)]
            solution.append(CatWalk(*holes))
        else:
            holes = [move(hole) for hole in (*step.source, *step.target)]
            solution.append(Carry(plank_between(*holes[:2]), plank_between(*holes[2:])))
        if not all(map(moved.holds, holes)):
            return card.own_solution
    return " ".join(write_move(labels_of(moved), step) for step in solution)


def mirrored(card: PlankCard) -> PlankCard:
    return _with_its_outline(card, card.board.mirrored, card.width, card.height)


def flipped(card: PlankCard) -> PlankCard:
    return _with_its_outline(card, card.board.flipped, card.width, card.height)


def _with_its_outline(card: PlankCard, move: Mover, width: int, height: int) -> PlankCard:
    """Move the pieces and the outline onto a board of this size.

    Every other row of a hex board juts out to the right, so a piece may land just off the side. Then all go one step
    sideways; and if that is not enough, and the board was not meant to shrink, it gains a column.
    """
    steps, widths = [0], [width]
    if card.board.is_hex:
        steps += [1, -1]
        if width >= card.width and width < MAX_SIDE:
            widths.append(width + 1)
    options = []
    for new_width, step in product(widths, steps):
        stepped = then_shifted(card.board, move, step)
        outline = frozenset(map(stepped, card.missing))
        board = board_of(new_width, height, card.grid)
        if card.missing and card.board.is_hex and (width, height) == (card.width, card.height):
            outline = frozenset(board.holes).difference(map(stepped, card.board.drilled))
        options.append(mapped(card, stepped, board_of(new_width, height, card.grid, outline.intersection(board.holes))))
    return max(options, key=_pieces_left)


def then_shifted(board: Board, move: Mover, right: int, down: int = 0) -> Mover:
    return lambda point: board.shifted(move(point), right, down)


def _pieces_left(card: PlankCard) -> int:
    return len(card.stumps) + len(card.rocks) + len(card.pins.water)


def cropped(card: PlankCard, move: Mover, grid: str) -> PlankCard:
    """Move the pieces, and lay them on the smallest board of this grid that holds them all, with no outline."""
    board = board_of(1, 1, grid)
    points = [move(point) for point in card.stumps | card.occupied() | card.rocks | card.pins.water]
    to_the_corner = board.shift_between(board.corner_of(points), board.holes[0])
    points = [board.shifted(point, *to_the_corner) for point in points]
    width, height = max(x for x, _ in points) + 1, max(y for _, y in points) + 1
    return mapped(card, then_shifted(board, move, *to_the_corner), board_of(width, height, grid))


def runs_sideways(card: PlankCard) -> bool:
    """Whether a crossing leads more along the river than over it, as other tools' boards do."""
    if card.is_rescue or card.start is None or card.goal is None:
        return False
    return card.board.leads_sideways(card.start, card.goal)


def upright(card: PlankCard) -> PlankCard:
    """A card that runs sideways, given the turn that brings its hiker towards the near shore."""
    if not runs_sideways(card):
        return card
    assert card.start is not None and card.goal is not None
    board = card.board
    if board.is_hex:
        with suppress(BadInput):  # turned, it may be over the limit of size
            return cropped(card, partial(board.turned, times=board.turns_to_upright(card.start, card.goal)), card.grid)
        return card
    return _with_its_outline(
        card, partial(board.quarter_turned, clockwise=card.start > card.goal), card.height, card.width
    )


def shifted(card: PlankCard, dx: int, dy: int) -> PlankCard:
    """The outline stays where it is. On a hex board, up and down slant to whichever side loses no piece."""
    board = card.board
    options = (mapped(card, partial(board.shifted, right=dx + aside, down=dy)) for aside in board.ways_down(dy))
    return max(options, key=_pieces_left)


def resized(card: PlankCard, width: int, height: int) -> PlankCard:
    """The near shore and the left edge stay where they are."""
    new_board = replace(card, width=width, height=height).board
    right, down = new_board.shift_between(card.board.near_shore[0], new_board.near_shore[0])
    return _with_its_outline(card, partial(new_board.shifted, right=right, down=down), width, height)


def with_stump_moved(card: PlankCard, source: Point, target: Point) -> PlankCard:
    """Move a stump to an empty hole with its figures. Planks follow if they still lie well."""
    moved = mapped(without_rock(card, target), lambda point: target if point == source else point)
    for plank in moved.planks:
        if target in plank and obstacle(moved, plank, (other for other in moved.planks if other != plank)):
            moved = without_plank(moved, plank)
    return moved


def starting_at(card: PlankCard, position: Position, hiker: Point, friend: Point | None = None) -> PlankCard:
    """A friend who moves stays on the goal if that is in their reach, unless `friend` says where they stand."""
    if position.friend:
        stays = card.goal in walks_from(position.friend, position.planks)
        card = replace(card, goal=friend or (card.goal if stays else position.friend))
    return _repinned(replace(card, planks=tuple(position.planks), start=hiker, cat=position.cat))


def all_pinned(card: PlankCard) -> PlankCard:
    figures = frozenset(figure for figure in FIGURES if figure in card.figures())
    return replace(card, pins=Pins(card.stumps, frozenset(card.planks), figures, card.pins.water))
