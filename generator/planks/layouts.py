"""First layouts from CP-SAT, for the annealer to refine."""

import functools
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ortools.sat.python import cp_model

from core.card import Point
from core.planks.card import PlankCard
from core.planks.likeness import LEAST_HOLES_APART
from generator.orders import Order
from generator.planks.brief import Brief
from generator.planks.model import LayoutModel
from generator.sat import Sat, refuse_if_impossible, with_wishes


@dataclass(frozen=True)
class Plan:
    """What one try aims for, beyond the order. It bends where it can't be met."""

    moves: int
    planks: tuple[int, ...]
    stumps: tuple[int, int]
    rests: int
    far_island: bool
    avoid: Sequence[frozenset[Point]] = ()


LayoutSource = Callable[[Brief, Plan, random.Random], PlankCard | None]


@functools.lru_cache(maxsize=16)
def _model(order: Order) -> LayoutModel:
    return LayoutModel(Brief(order))


def model_for(order: Order) -> LayoutModel:
    return _model(replace(order, target=order.lengths[0]))


def check_possible(order: Order) -> None:
    layout = model_for(order)
    refuse_if_impossible(layout.model, layout.wishes)


def lay_out(brief: Brief, plan: Plan, rng: random.Random) -> PlankCard | None:
    """A layout that meets every wish, and as much of the plan as can be had cheaply."""
    layout = model_for(brief.order)
    work = max(0.05, len(brief.holes) / 400)
    for steps in ((_take_pieces, _start_solvable), (_take_pieces,), ()):
        model = with_wishes(layout.model, layout.wishes)
        for add in steps:
            add(model, layout, plan)
        _keep_apart(model, layout, plan.avoid if steps else ())
        _scatter(model, layout, plan, rng)
        answer = Sat(model, work if steps else 20 * work, rng)
        if answer.solved:
            return layout.card(answer)
    return None


def _scatter(model: cp_model.CpModel, layout: LayoutModel, plan: Plan, rng: random.Random) -> None:
    """A seed alone gives the same layout every time, so suggest stumps and figures at random."""
    holes = rng.sample(layout.brief.holes, len(layout.brief.holes))
    wanted = min(rng.randint(*plan.stumps), round(len(holes) * 0.4))
    stumps = [layout.stump[hole] if index < wanted else ~layout.stump[hole] for index, hole in enumerate(holes)]
    for literal in stumps:
        model.add_hint(literal, True)
    for variables in layout.figure.values():
        rng.shuffle(holes)
        if first := next((hole for hole in holes if hole in variables), None):
            model.add_hint(variables[first], True)


def _take_pieces(model: cp_model.CpModel, layout: LayoutModel, plan: Plan) -> None:
    brief = layout.brief
    planks = Counter(plan.planks)
    for length in layout.lengths:
        model.add(layout.of_length(layout.plank, length) == planks[length])
    model.add_linear_constraint(layout.stump_count, *plan.stumps)
    if brief.rescue:
        figures = {hole for figure, hole in brief.pinned.figures().items() if figure != "start"}
        model.add(sum(layout.hollow.values()) <= 2 + plan.rests + len(brief.pinned.hollow - figures))
        model.add(sum(layout.hollow.values()) >= 2 + plan.rests)
        if plan.far_island:
            model.add_bool_and(
                [~var for hole, var in layout.figure["cat"].items() if hole[1] >= brief.height / 2]
            )


def _start_solvable(model: cp_model.CpModel, layout: LayoutModel, plan: Plan) -> None:
    """Lay the planks where they can be used: in a chain along the route, from the near end."""
    brief = layout.brief
    loose = {gap: var for gap, var in layout.plank.items() if gap not in brief.pinned.planks}
    for (a, b), plank in loose.items():
        model.add_bool_or([~plank, ~layout.off_route[a], ~layout.off_route[b]])
    if brief.rescue:
        for hole, hollow in layout.hollow.items():
            if hole not in brief.pinned.hollow:
                model.add_implication(hollow, ~layout.off_route[hole])
    for length in set(plan.planks):
        # A plank with one place can never move.
        model.add(layout.of_length(layout.place, length) > plan.planks.count(length))
    if brief.pinned.planks:
        return
    anchor = layout.figure["goal" if brief.rescue else "start"]
    chained = {gap: model.new_bool_var("") for gap in layout.plank}
    for gap, link in chained.items():
        model.add_bool_and([layout.plank[gap], layout.on_route[gap]]).only_enforce_if(link)
    links_at: dict[Point, list[cp_model.IntVar]] = {hole: [] for hole in brief.holes}
    for gap, link in chained.items():
        for end in gap:
            links_at[end].append(link)
    for (a, b), link in chained.items():
        for near, far in ((a, b), (b, a)):
            step = layout.step[(far, near) if brief.rescue else (near, far)]
            before = [other for other in links_at[near] if other is not link]
            model.add_bool_or([~link, ~step, *before, *([anchor[near]] if near in anchor else [])])
        model.add_bool_or([~layout.plank[a, b], *links_at[a], *links_at[b]])
    if brief.rescue:
        model.add(layout.route_steps <= len(plan.planks) * (1 + plan.rests))
        for hole, start in layout.figure["start"].items():
            model.add_bool_or([~start, *links_at[hole]])


def _keep_apart(model: cp_model.CpModel, layout: LayoutModel, others: Sequence[frozenset[Point]]) -> None:
    width = layout.brief.width
    for stumps in others:
        for image in (stumps, {(width - 1 - x, y) for x, y in stumps}):
            differences = [1 - var if hole in image else var for hole, var in layout.stump.items()]
            model.add(sum(differences) >= LEAST_HOLES_APART)
