"""First layouts from CP-SAT, for the annealer to refine."""

import functools
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice, pairwise

from ortools.sat.python import cp_model

from core.card import Point
from core.planks.card import PlankCard, holes_under, plank_between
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


Step = Callable[[cp_model.CpModel, LayoutModel, Plan], None]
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
    tiers: list[tuple[Step, ...]] = [(_take_pieces, _start_solvable), (_take_pieces,), ()]
    if len(brief.pinned.stumps) > 2:
        tiers.insert(0, (*tiers[0], _use_the_pins))
    for steps in tiers:
        model = with_wishes(layout.model, layout.wishes)
        for add in steps:
            add(model, layout, plan)
        _keep_apart(model, layout, plan.avoid if steps else ())
        _suggest(model, layout, plan, rng)
        answer = Sat(model, work if steps else 20 * work, rng)
        if answer.solved:
            return layout.card(answer)
    return None


def _stroll(brief: Brief, plan: Plan, rng: random.Random) -> list[Point]:
    """A random way out from the near shore, in steps of the plan's planks. Empty if none turns up."""
    most_steps = len(plan.planks) * (1 + plan.rests) if brief.rescue else len(plan.planks) + plan.moves
    ends = brief.holes_for("cat" if brief.rescue else "goal")
    for _ in range(200 if plan.planks else 0):
        way = [rng.choice(brief.near_shore)]
        lengths = (length for _ in count() for length in rng.sample(plan.planks, len(plan.planks)))
        for length in islice(lengths, most_steps):
            (x, y), turn = way[-1], len(way) > 1 and way[-1][1] == way[-2][1]
            sideways = not turn and rng.random() < 0.3
            step = (x + rng.choice((-length, length)), y) if sideways else (x, y - length)
            way += [step] if brief.pinned.holds(step) else []
            if way[-1][1] == 0:
                break
        if way[-1] in ends and len(way) > 1:
            return way[::-1] if brief.rescue else way
    return []


def _suggest(model: cp_model.CpModel, layout: LayoutModel, plan: Plan, rng: random.Random) -> None:
    """A seed alone gives the same layout every time, so hint at a random route and random stumps."""
    brief = layout.brief
    way = _stroll(brief, plan, rng)
    steps = set(pairwise(way))
    clear = {hole for a, b in steps for hole in holes_under(plank_between(a, b))}
    others = [hole for hole in brief.holes if hole not in clear and hole not in way]
    wanted = min(rng.randint(*plan.stumps), round(len(brief.holes) * 0.4), 12 + 2 * plan.moves) - len(way)
    stumps = {*way, *rng.sample(others, max(0, min(wanted, len(others))))}
    stumps |= set(map(brief.twin, stumps)) - clear
    for step, var in layout.step.items() if way else ():
        model.add_hint(var, step in steps)
    for hole in rng.sample(brief.holes, len(brief.holes)):
        model.add_hint(layout.stump[hole], hole in stumps)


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
            model.add_bool_and([~var for hole, var in layout.figure["cat"].items() if hole[1] >= brief.height / 2])


def _start_solvable(model: cp_model.CpModel, layout: LayoutModel, plan: Plan) -> None:
    """Lay the planks where they can be used: in a chain along the route, from the near end."""
    brief = layout.brief
    for (a, b), plank in layout.plank.items():
        model.add_bool_or([~plank, ~layout.off_route[a], ~layout.off_route[b]])
    if brief.rescue:
        for hole, hollow in layout.hollow.items():
            if hole not in brief.pinned.hollow:
                model.add_implication(hollow, ~layout.off_route[hole])
    for length in set(plan.planks):
        # A plank with one place can never move.
        model.add(layout.of_length(layout.place, length) > plan.planks.count(length))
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
        if (a, b) not in brief.pinned.planks:
            model.add_bool_or([~layout.plank[a, b], *links_at[a], *links_at[b]])
    if brief.rescue:
        model.add(layout.route_steps <= len(plan.planks) * (1 + plan.rests))
        for hole, start in layout.figure["start"].items():
            model.add_bool_or([~start, *links_at[hole]])


def _use_the_pins(model: cp_model.CpModel, layout: LayoutModel, plan: Plan) -> None:
    """A pinned stump that the route passes is less likely to end up spare."""
    model.add_bool_and([~layout.off_route[hole] for hole in layout.brief.pinned.stumps if hole in layout.off_route])


def _keep_apart(model: cp_model.CpModel, layout: LayoutModel, others: Sequence[frozenset[Point]]) -> None:
    width = layout.brief.width
    for stumps in others:
        for image in (stumps, {(width - 1 - x, y) for x, y in stumps}):
            differences = [1 - var if hole in image else var for hole, var in layout.stump.items()]
            model.add(sum(differences) >= LEAST_HOLES_APART)
