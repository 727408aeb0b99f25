"""What CP-SAT contributes: the same orders, with random layouts in its place."""

import random
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import rivercross
from benchmarks.measuring import report, spread
from core.planks import edits
from core.planks.card import Pins, PlankCard
from core.planks.faults import plank_faults
from core.search.outcome import Budget
from generator.order import seeded
from generator.planks.layouts import LayoutSource, lay_out
from generator.planks.maker import make_plank_card
from generator.planks.order import PlankOrder, plank_order
from generator.planks.plan import Plan
from generator.planks.request import PlankRequest
from generator.planning import plan_orders
from generator.warm_up import load

CARDS = 40
SKETCHES = Path(__file__).with_name("sketches.toml")
CLASSIC = rivercross.load_kit("classic")


def sketch(number: int, stumps: int = 2, planks: int = 1, water: int = 0) -> PlankCard:
    """Hiker, goal and some other pieces of an Expert crossing, pinned."""
    rng, card = seeded("sketch", number), rivercross.load(SKETCHES).cards[number % 5]
    assert isinstance(card, PlankCard)
    pins = Pins(
        frozenset(rng.sample(sorted(card.stumps - {card.start, card.goal}), stumps)),
        frozenset(rng.sample(card.planks, planks)),
        frozenset(("start", "goal")),
        frozenset(rng.sample(edits.open_water(card), water)),
    )
    return replace(card, pins=pins)


def random_layout(order: PlankOrder, plan: Plan, rng: random.Random) -> PlankCard | None:
    """Pieces thrown on the board until they make a card without faults that has the pins and the counts."""
    pinned = order.pinned
    barred = pinned.pins.water | {hole for plank in pinned.planks for hole in order.board.under(plank)}
    figures = ("goal", "cat", "start") if order.is_rescue else ("goal", "start")
    for _ in range(1000):
        card = replace(pinned, kind=order.kind, cat_rests=order.cat_rule != "one-walk")
        card = replace(card, stumps=card.stumps | card.occupied())
        for figure in figures:
            spots = [hole for hole in order.holes_for(figure) if hole not in barred]
            card = edits.with_figure(card, figure, card.figures().get(figure) or rng.choice(spots))
        free = [hole for hole in order.holes if hole not in barred and hole not in card.stumps]
        rng.shuffle(free)
        for _ in range(plan.rests):
            card = edits.with_stump(card, free.pop(), hollow=True)
        stumps, wanted = {*card.stumps, *map(order.partner, card.stumps)}, rng.randint(*plan.stumps)
        while free and len(stumps) < wanted:
            stumps |= {free[-1], order.partner(free.pop())}
        card = replace(card, stumps=frozenset(stumps))
        lengths = list(plan.planks)
        for length in order.pinned_lengths.elements():
            lengths.remove(length)
        for length in lengths:
            places = [place for place in edits.free_places(card) if order.board.length(place) == length]
            card = edits.with_plank(card, rng.choice(places)) if places else card
        whole = len(card.planks) == len(plan.planks) and plan.stumps[0] <= len(stumps) <= plan.stumps[1]
        if whole and any(card.start in plank for plank in card.planks) and not plank_faults(card):
            return card
    return None


REQUESTS: dict[str, Callable[[int], PlankRequest]] = {
    "crossing, 10 moves": lambda _: PlankRequest(kit=CLASSIC, moves=10),
    "crossing, 24 moves": lambda _: PlankRequest(kit=CLASSIC, moves=24),
    "rescue that needs a rest, 16 moves": lambda _: PlankRequest(
        kit=CLASSIC, kind="rescue", moves=16, cat_rule="needs-rest"
    ),
    "mirrored, 16 stumps, 12 moves": lambda _: PlankRequest(kit=CLASSIC, moves=12, symmetry="mirror", stumps=(16, 16)),
    "12 by 16 board, 20 moves": lambda _: PlankRequest(size=(12, 16), moves=20),
    "5 pinned pieces, 20 moves": lambda number: PlankRequest(kit=CLASSIC, moves=20, sketch=sketch(number)),
    "10 pinned pieces and 8 water, 20 moves": lambda number: PlankRequest(
        kit=CLASSIC, moves=20, sketch=sketch(number, 6, 2, 8)
    ),
}


def _trial(name: str, source: LayoutSource) -> str:
    seconds, found, layouts = [], 0, []

    def watched(order: PlankOrder, plan: Plan, rng: random.Random) -> PlankCard | None:
        layouts.append(source(order, plan, rng))
        return layouts[-1]

    for number in range(CARDS):
        order, began = plank_order(plan_orders(REQUESTS[name](number))[0], 0), time.perf_counter()
        found += make_plank_card(order, seeded(name, number), Budget(), watched).card is not None
        seconds.append(time.perf_counter() - began)
    solvable = sum(1 for card in layouts if card and rivercross.solve(card, max_positions=100_000).status == "solved")
    times = f"{sum(seconds):.1f} s in all, {spread(seconds, 's')}"
    return f"{found}/{CARDS} found, {times}, {solvable / len(layouts):.0%} start solvable"


def measure(folder: Path) -> None:
    load("generator")
    for name in REQUESTS:
        report(f"{name}: CP-SAT", _trial(name, lay_out))
        report(f"{name}: random", _trial(name, random_layout))
