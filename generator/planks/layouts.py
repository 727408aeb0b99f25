"""First layouts from CP-SAT, for the annealer to refine."""

import functools
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count, islice, pairwise

from ortools.sat.python import cp_model

from core.card import Point
from core.planks.card import PlankCard, holes_under, plank_between
from core.planks.faults import plank_faults
from core.planks.likeness import LEAST_HOLES_APART
from generator.planks.model import LayoutModel
from generator.planks.order import PlankOrder
from generator.planks.plan import Plan
from generator.sat import Sat, with_wishes

# On a larger one, stumps that are strewn at random never come to matter in both halves.
_LARGEST_FULL_SYMMETRIC_BOARD = 48

Step = Callable[[cp_model.CpModel, LayoutModel, Plan], None]
LayoutSource = Callable[[PlankOrder, Plan, random.Random], PlankCard | None]


@functools.lru_cache(maxsize=16)
def _model(order: PlankOrder) -> LayoutModel:
    return LayoutModel(order)


def model_for(order: PlankOrder) -> LayoutModel:
    return _model(order.essence())


def lay_out(order: PlankOrder, plan: Plan, rng: random.Random) -> PlankCard | None:
    """A layout that meets every wish, and as much of the plan as can be had cheaply."""
    fewest_stumps, most_stumps = plan.stumps
    if fewest_stumps > most_stumps:
        return None  # another worker is still proving the clash
    layout = model_for(order)
    work = max(0.05, len(order.holes) / 400)
    tiers: list[tuple[Step, ...]] = [(_take_pieces, _leave_room), (_take_pieces,), ()]
    if len(order.pinned.stumps) > 2 and not order.request.keep_stumps:
        tiers.insert(0, (*tiers[0], _use_the_pins))
    for steps in tiers:
        model = _likely_solvable(layout).clone() if _leave_room in steps else with_wishes(layout.model, layout.wishes)
        for add in steps:
            add(model, layout, plan)
        _keep_apart(model, layout, [card.stumps for card in order.unlike] if steps else ())
        _suggest(model, layout, plan, rng)
        answer = Sat(model, work if steps else 20 * work, rng)
        if answer.solved:
            return layout.card_of(index for index, var in enumerate(layout.chosen) if answer.true(var))
    return None


@functools.lru_cache(maxsize=16)
def drawn_layout(order: PlankOrder) -> PlankCard | None:
    """The sketch with its unpinned pieces too, if it is a whole layout that meets the wishes."""
    sketch = order.request.sketch
    if sketch is None or sketch.kind != order.kind or plank_faults(sketch):
        return None
    layout = replace(sketch.bare(), decoys=order.pinned.decoys, cat_rests=order.cat_rule != "one-walk")
    return layout if model_for(order).admits(layout) else None


def _stroll(order: PlankOrder, plan: Plan, rng: random.Random) -> list[Point]:
    """A random way out from the near shore, in steps of the plan's planks. Empty if none turns up."""
    most_steps = len(plan.planks) * (1 + plan.rests) if order.is_rescue else len(plan.planks) + plan.moves
    ends = order.holes_for("cat" if order.is_rescue else "goal")
    if not plan.planks:
        return []
    for _ in range(200):
        way = [rng.choice(order.near_shore)]
        lengths = (length for _ in count() for length in rng.sample(plan.planks, len(plan.planks)))
        for length in islice(lengths, most_steps):
            (x, y), turn = way[-1], len(way) > 1 and way[-1][1] == way[-2][1]
            sideways = not turn and rng.random() < 0.3
            step = (x + rng.choice((-length, length)), y) if sideways else (x, y - length)
            if order.pinned.holds(step):
                way.append(step)
            if way[-1][1] == 0:
                break
        if way[-1] in ends and len(way) > 1:
            return way[::-1] if order.is_rescue else way
    return []


def _half_turn_stroll(order: PlankOrder, plan: Plan, rng: random.Random) -> list[Point]:
    """A way across that is its own image, but for a corner beside the centre, so that it uses both halves."""
    sides = {0, *plan.planks}
    centres = [
        (x, y) for x, y in order.water if abs(order.width - 1 - 2 * x) in sides and 2 * y - (order.height - 1) in sides
    ]
    for _ in range(200 if centres else 0):
        half = [rng.choice(centres)]
        while half[-1][1] < order.height - 1 and order.pinned.holds(half[-1]):
            (x, y), length = half[-1], rng.choice(plan.planks)
            sideways = len(half) > 1 and half[-2][1] != y and rng.random() < 0.4
            half.append((x + rng.choice((-length, length)), y) if sideways else (x, y + length))
        if order.pinned.holds(half[-1]):
            corner = order.twin(half[0])[0], half[0][1]
            return list(dict.fromkeys([*reversed(half), corner, *map(order.twin, half)]))
    return []


def _suggest(model: cp_model.CpModel, layout: LayoutModel, plan: Plan, rng: random.Random) -> None:
    """A seed alone gives the same layout every time, so hint at a random route and random stumps."""
    order = layout.order
    is_sparse = order.request.symmetry != "none" and len(order.holes) > _LARGEST_FULL_SYMMETRIC_BOARD
    through_the_centre = is_sparse and order.request.symmetry == "rotate" and plan.planks and not order.is_rescue
    way = (through_the_centre and _half_turn_stroll(order, plan, rng)) or _stroll(order, plan, rng)
    steps = set(pairwise(way))
    clear = {hole for a, b in steps for hole in holes_under(plank_between(a, b))}
    others = [hole for hole in order.holes if hole not in clear and hole not in way]
    wanted = min(rng.randint(*plan.stumps), round(len(order.holes) * 0.4), 12 + 2 * plan.moves) - len(way)
    if is_sparse:
        wanted = plan.stumps[0] // 2 - len(way)
    stumps = {*way, *rng.sample(others, max(0, min(wanted, len(others))))}
    stumps |= set(map(order.twin, stumps)) - clear
    if way:
        for step, var in layout.step.items():
            model.add_hint(var, step in steps)
    for hole in rng.sample(order.holes, len(order.holes)):
        model.add_hint(layout.stump[hole], hole in stumps)


def _take_pieces(model: cp_model.CpModel, layout: LayoutModel, plan: Plan) -> None:
    order = layout.order
    planks = Counter(plan.planks)
    for length in layout.lengths:
        model.add(layout.of_length(layout.plank, length) == planks[length])
    model.add_linear_constraint(layout.stump_count, plan.stumps[0], plan.stumps[1] + order.decoys)
    if order.is_rescue:
        figures = {hole for figure, hole in order.pinned.figures().items() if figure != "start"}
        model.add(sum(layout.hollow.values()) <= 2 + plan.rests + len(order.pinned.hollow - figures))
        model.add(sum(layout.hollow.values()) >= 2 + plan.rests)
        if plan.far_island:
            model.add_bool_and([~var for hole, var in layout.figure["cat"].items() if hole[1] >= order.height / 2])


def _leave_room(model: cp_model.CpModel, layout: LayoutModel, plan: Plan) -> None:
    for length in set(plan.planks):
        # A plank with one place can never move.
        model.add(layout.of_length(layout.place, length) > plan.planks.count(length))
    if layout.order.is_rescue:
        model.add(layout.route_steps <= len(plan.planks) * (1 + plan.rests))


@functools.lru_cache(maxsize=16)
def _likely_solvable(layout: LayoutModel) -> cp_model.CpModel:
    """Lay the planks where they can be used: in a chain along the route, from the near end."""
    order, model = layout.order, with_wishes(layout.model, layout.wishes)
    for (a, b), plank in layout.plank.items():
        model.add_bool_or([~plank, ~layout.off_route[a], ~layout.off_route[b]])
    if order.is_rescue:
        for hole, hollow in layout.hollow.items():
            if hole not in order.pinned.hollow:
                model.add_implication(hollow, ~layout.off_route[hole])
    anchor = layout.figure["goal" if order.is_rescue else "start"]
    chained = {gap: model.new_bool_var("") for gap in layout.plank}
    for gap, link in chained.items():
        model.add_bool_and([layout.plank[gap], layout.on_route[gap]]).only_enforce_if(link)
    links_at: dict[Point, list[cp_model.IntVar]] = {hole: [] for hole in order.holes}
    for gap, link in chained.items():
        for end in gap:
            links_at[end].append(link)
    for (a, b), link in chained.items():
        for near, far in ((a, b), (b, a)):
            step = layout.step[(far, near) if order.is_rescue else (near, far)]
            before = [other for other in links_at[near] if other is not link]
            model.add_bool_or([~link, ~step, *before, *([anchor[near]] if near in anchor else [])])
        if (a, b) not in order.pinned.planks:
            model.add_bool_or([~layout.plank[a, b], *links_at[a], *links_at[b]])
    if order.is_rescue:
        for hole, start in layout.figure["start"].items():
            model.add_bool_or([~start, *links_at[hole]])
    return model


def _use_the_pins(model: cp_model.CpModel, layout: LayoutModel, plan: Plan) -> None:
    """A pinned stump that the route passes is less likely to end up spare."""
    model.add_bool_and([~layout.off_route[hole] for hole in layout.order.pinned.stumps if hole in layout.off_route])


def _keep_apart(model: cp_model.CpModel, layout: LayoutModel, others: Sequence[frozenset[Point]]) -> None:
    if layout.order.request.keep_stumps:
        return
    width = layout.order.width
    for stumps in others:
        for image in (stumps, {(width - 1 - x, y) for x, y in stumps}):
            differences = [1 - var if hole in image else var for hole, var in layout.stump.items()]
            model.add(sum(differences) >= LEAST_HOLES_APART)
