"""A tight sketch leaves so few layouts that CP-SAT can list them all. Solving each proves which lengths there are."""

import math
import random
import threading
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from core.errors import SearchLimit
from core.language import tr, tr_count
from core.planks.card import PlankCard
from core.planks.moves import Position
from core.planks.rules import PlankPuzzle
from core.planks.search import PlankSearch
from core.search.outcome import Budget
from generator.order import Found
from generator.planks.certifying import certified
from generator.planks.order import PlankOrder
from generator.planks.piece_model import PieceModel
from generator.planks.solution_wishes import solution_wishes
from generator.request import moves_text
from generator.sat import all_solutions, with_wishes

MOST_LAYOUTS = 30_000
_MOST_FREE_HOLES = 8
_MOST_ESTIMATED = 20 * MOST_LAYOUTS
_MOST_POSITIONS = 20_000
_LAYOUTS_COMPARED = 4
_MOST_TRIED = 1500
_WORK_OF_A_CHECK = 0.00005

_lock = threading.Lock()
_listings: dict[object, "Listing | None"] = {}


@dataclass(frozen=True)
class Listing:
    """The solvable layouts by length, and how many layouts there are in all."""

    layouts: dict[int, list[PlankCard]]
    total: int

    @property
    def proof(self) -> str:
        if not self.layouts:
            return tr("This shape allows no puzzle at all: every layout of it was tried.")
        # Translators: {lengths} is such as "2 to 9 moves".
        return tr_count(
            "This shape allows {lengths}: its {count} layout was tried.",
            "This shape allows {lengths}: all {count} layouts were tried.",
            self.total,
            lengths=moves_text(min(self.layouts), max(self.layouts)),
        )


def listing_for(order: PlankOrder, budget: Budget) -> Listing | None:
    """None unless the order is for a sketch that leaves few enough layouts. The last few are remembered."""
    if not order.request.sketch or order.decoys or _estimate(order) > _MOST_ESTIMATED:
        return None
    any_length = replace(order, lengths=range(1, 2)).requirements()
    key = replace(any_length, request=replace(order.request, seed=0, band=None, moves=None, most_moves=None))
    with _lock:
        if key not in _listings:
            while len(_listings) > 3:
                del _listings[next(iter(_listings))]
            _listings[key] = _list_all(any_length, budget)
        return _listings[key]


def listed_card(listing: Listing, order: PlankOrder, rng: random.Random, budget: Budget) -> Found:
    """One of the listed layouts that is a good card, of about the target length and with few flaws."""
    layouts = [(moves, card) for moves in order.lengths for card in listing.layouts.get(moves, ())]
    if not layouts:
        return Found(None, 0, proof=listing.proof)
    rng.shuffle(layouts)
    too_common = {_pieces(card) for card in order.unlike}

    def distance_from_the_order(layout: tuple[int, PlankCard]) -> tuple[bool, bool, int, int]:
        moves, card = layout
        lacks_planks = len(card.planks) < len(order.request.planks or ())
        on_sand = sum(map(card.board.is_along_a_shore, card.planks))
        return _pieces(card) in too_common, lacks_planks, on_sand, abs(moves - order.target)

    good: list[PlankCard] = []
    tried = 0
    layouts.sort(key=distance_from_the_order)
    for moves, card in layouts[: math.ceil(_MOST_TRIED * order.request.effort)]:
        tried += 1
        if done := certified(card, order, solution_wishes(order, moves), budget):
            good.append(done)
            if not done.notes or len(good) == _LAYOUTS_COMPARED:
                break
    if good:
        return Found(min(good, key=lambda card: len(card.notes)), tried * _WORK_OF_A_CHECK)
    proof = tr("No layout of that length makes a good card with these wishes.") if tried == len(layouts) else ""
    return Found(None, tried * _WORK_OF_A_CHECK, long_enough=True, proof=proof)


def _pieces(card: PlankCard) -> object:
    return card.stumps, card.goal, card.board.lengths(card.planks)


def _estimate(order: PlankOrder) -> float:
    """Roughly how many layouts there are, without asking CP-SAT."""
    pinned, free = order.pinned, order.free_holes
    if len(free) > _MOST_FREE_HOLES:
        return math.inf
    full = replace(pinned, stumps=frozenset(order.holes) - order.no_stump)
    places = Counter(order.board.lengths(full.places()))
    layouts = 2 ** len(free) * math.comb(len(order.holes_for_rocks), max(0, order.rocks - len(pinned.rocks)))
    for length, unpinned in (order.box - order.pinned_lengths).items():
        layouts *= sum(math.comb(places[length], used) for used in range(unpinned + 1))
    for figure in {"start", "goal"} - pinned.figures().keys():
        layouts *= max(1, len(full.stumps.intersection(order.holes_for(figure))))
    return float(layouts)


def _list_all(order: PlankOrder, budget: Budget) -> Listing | None:
    pieces = PieceModel(order)
    solutions = all_solutions(with_wishes(pieces.model, pieces.wishes), pieces.chosen, MOST_LAYOUTS, budget)
    if solutions is None:
        return None
    budget = replace(budget, max_positions=_MOST_POSITIONS)
    layouts: dict[int, list[PlankCard]] = defaultdict(list)
    known: dict[object, dict[Position, int]] = defaultdict(dict)
    for solution in solutions:
        card = pieces.card_of(solution)
        lengths = known[card.stumps, card.hollow, card.rocks, card.goal]
        first = PlankPuzzle(card).first
        if first not in lengths:
            try:
                # One search measures every position that this one can be turned into.
                graph = PlankSearch(card, budget).graph()
            except SearchLimit:
                return None
            lengths.update((graph.position(index), moves) for index, moves in enumerate(graph.to_win))
        if lengths[first] > 0:
            layouts[lengths[first]].append(card)
    return Listing(dict(layouts), len(solutions))
