"""Random routes over the river. CP-SAT is given one as a hint, so that each layout is different."""

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from core.card import Point
from core.planks.board import Board
from generator.planks.order import PlankOrder
from generator.planks.plan import Plan

_TRIES = 200


def random_route(order: PlankOrder, plan: Plan, rng: random.Random) -> list[Point]:
    """The way of the hiker to the goal, or of the cat to its home, in steps of the plan's planks. May be empty."""
    if not plan.planks:
        return []
    board = order.board
    most_steps = len(plan.planks) * (1 + plan.rests) if order.is_rescue else len(plan.planks) + plan.moves
    ends = order.holes_for("cat" if order.is_rescue else "goal")
    for _ in range(_TRIES):
        route = [rng.choice(board.near_shore)]
        for length in islice(_each_in_turn(plan.planks, rng), most_steps):
            turns = not _ends_sideways(board, route) and rng.random() < 0.3
            direction = rng.choice(board.sideways if turns else board.towards_far_shore)
            route += _steps_from(board, route[-1], [direction], [length])
            if route[-1] in board.far_shore:
                break
        if route[-1] in ends and len(route) > 1 and board.missing.isdisjoint(route):
            return route[::-1] if order.is_rescue else route
    return []


def half_turn_route(board: Board, plan: Plan, rng: random.Random) -> list[Point]:
    """A way across that a half turn leaves the same, but for one corner beside the centre. May be empty."""
    # Each is a hole, and a corner by which one or two planks lead from it to its own image.
    middles = [
        (hole, corner)
        for hole in board.water
        for corner in (hole, *_steps_from(board, hole, board.sideways, set(plan.planks)))
        if board.half_turned(hole) in (corner, *_steps_from(board, corner, board.towards_far_shore, plan.planks))
    ]
    if not middles:
        return []
    for _ in range(_TRIES):
        middle, corner = rng.choice(middles)
        half = [middle]
        while half[-1] not in board.near_shore:
            turns = len(half) > 1 and not _ends_sideways(board, half) and rng.random() < 0.4
            direction = rng.choice(board.sideways if turns else board.towards_near_shore)
            step = _steps_from(board, half[-1], [direction], [rng.choice(plan.planks)])
            if not step:
                break
            half += step
        else:
            return list(dict.fromkeys([*reversed(half), corner, *map(board.half_turned, half)]))
    return []


def _each_in_turn(lengths: Sequence[int], rng: random.Random) -> Iterator[int]:
    while True:
        yield from rng.sample(lengths, len(lengths))


def _ends_sideways(board: Board, route: list[Point]) -> bool:
    return len(route) > 1 and board.direction(route[-2], route[-1]) in board.sideways


def _steps_from(board: Board, hole: Point, directions: Iterable[int], lengths: Iterable[int]) -> list[Point]:
    """Where planks of these lengths, laid in these directions, would end on the board."""
    rays = [board.rays[hole][direction] for direction in directions]
    return [ray[length - 1] for length in lengths for ray in rays if length <= len(ray)]
