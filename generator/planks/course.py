"""What a set of plank cards is judged by."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from core.analysis.effort import effort_of
from core.errors import SearchLimit
from core.language import tr
from core.planks.card import PlankCard, plank_length
from core.planks.decoys import tempting_stumps
from core.planks.profile import is_along_a_shore, profile_from
from core.planks.solutions import Waypoint
from core.search.outcome import Budget
from generator.compose.candidate import Candidate, Stretch
from generator.compose.standards import FIRM, SLIGHT, SOUND, STRONG, VITAL, Quota, Share, Standards
from generator.order import seeded
from generator.planks.order import PlankOrder
from generator.planks.request import PlankRequest
from generator.planks.solution_wishes import MOST_PERCENT
from generator.planks.stretches import stretches_of

# The length at which a card can easily be made to need each trick and no later one
_EASY_FROM = {"carry": 2, "fetch": 3, "put-back": 4, "unblock": 4, "retreat": 6, "come-back": 8, "rest": 8}
_LEAST_EFFORT_FOR_A_MOVE = 3
_FEWEST_TO_COVER = 16
_FEWEST_FOR_SHARES = 8


def candidate(card: PlankCard, request: PlankRequest, budget: Budget) -> Candidate:
    """A card that is too large to measure is known by its length and habits alone."""
    effort = effort_of(card, budget)
    lengths = tuple(sorted(map(plank_length, card.planks)))
    habits = {"planks": lengths, "start": card.start, "goal": card.goal}
    traits = {"fewer-planks"} if request.planks and lengths != request.planks else set()
    with suppress(SearchLimit):
        if first := _first_waypoint(card, budget):
            profile = profile_from(card, first, budget)
            is_bridged = not card.is_rescue and any(y == 0 for _, y in first.reach)
            found = {
                "padded": profile.padded,
                "sandy": profile.dry_moves or is_bridged,
                "beached": any(is_along_a_shore(card, plank) for plank in card.planks),
                "self-solving": effort < _LEAST_EFFORT_FOR_A_MOVE * profile.moves,
                "decoy": card.decoys and card.decoys & tempting_stumps(card, profile.path),
            }
            traits |= {*profile.tricks, *(trait for trait, has_it in found.items() if has_it)}
            counts = {"repeats": profile.repeats, "forced": profile.moves - profile.choices, "dry": profile.dry_moves}
            return Candidate(card, effort, frozenset(traits), counts, habits, stretches_of(card, first))
    return Candidate(card, effort, frozenset(traits), habits=habits)


def stretches(card: PlankCard, budget: Budget) -> tuple[Stretch, ...]:
    with suppress(SearchLimit):
        if first := _first_waypoint(card, budget):
            return stretches_of(card, first)
    return ()


def _first_waypoint(card: PlankCard, budget: Budget) -> Waypoint | None:
    from core.planks.search import PlankSearch

    return PlankSearch(card, budget).first_waypoint()


def standards(orders: Sequence[PlankOrder]) -> Standards:
    """For orders of one request and kind."""
    request, pinned = orders[0].request, orders[0].pinned
    bands = {order.band for order in orders}
    teaches = request.bands[0] in bands and len(bands) > 1 and not (request.tricks or request.sketch)
    covers = teaches and len(bands) == len(request.bands) and len(orders) >= _FEWEST_TO_COVER
    fixed = {*pinned.figures(), *(["planks"] if request.planks or pinned.planks else [])}
    held_to = Standards(
        ideas=_ideas(orders),
        teaches=teaches,
        covers=covers,
        shares=_shares(noted=len(orders) >= _FEWEST_FOR_SHARES),
        quotas=(*_quotas_for_all(orders, covers), *_quotas_by_band(orders)),
        habits=() if request.keep_stumps else tuple(name for name in ("planks", "start", "goal") if name not in fixed),
        kindred=request.sketch is not None,
        dip_price=STRONG if teaches else SOUND,
    )
    # Whoever asks for a range of lengths wants it covered.
    return replace(held_to, off_length_price=SOUND) if request.most_moves else held_to


def _ideas(orders: Sequence[PlankOrder]) -> dict[str, int]:
    """Of two tricks that are as easy, the seed says which comes first."""
    request = orders[0].request
    rng = seeded(request.seed, "tricks")
    names = sorted(_EASY_FROM, key=lambda name: (_EASY_FROM[name], name == "rest", rng.random()))
    may_rest = any(order.cat_rule in ("rests", "needs-rest") for order in orders)
    left_out = {*request.without_tricks, *([] if may_rest else ["rest"])}
    return {name: _EASY_FROM[name] for name in names if name not in left_out}


def _shares(noted: bool) -> tuple[Share, ...]:
    """In a handful of cards, one move would tip a share."""
    notes = {
        "repeats": tr("More than a tenth of the moves lift the plank that was just laid."),
        "forced": tr("More than a fifth of the moves leave the player no wrong choice."),
        "dry": tr("More than 7 in 100 moves lay a plank along a shore."),
    }
    return tuple(Share(sort, percent, notes[sort] if noted else "") for sort, percent in MOST_PERCENT.items())


def _quotas_for_all(orders: Sequence[PlankOrder], covers: bool) -> Iterator[Quota]:
    request, count = orders[0].request, len(orders)
    yield Quota("padded", 0, 0, VITAL, tr("A card is padded: it moves one plank four times running."))
    note = tr("A card leaves out one of the planks that were asked for: too few were found that need them all.")
    yield Quota("fewer-planks", 0, 0, 2 * VITAL, note)
    if covers and "unblock" not in request.without_tricks:
        if orders[0].is_rescue:
            yield Quota("unblock", count // 3, count, SLIGHT)
        else:
            yield Quota("unblock", math.ceil(count / 2), count, FIRM, tr("Under half of the cards need Unblock."))


def _quotas_by_band(orders: Sequence[PlankOrder]) -> Iterator[Quota]:
    request = orders[0].request
    lowest, *higher = (band.name for band in request.bands)
    note = tr("A card of the easiest band lays a plank on dry land, or starts with the river already bridged.")
    yield Quota("sandy", 0, 0, FIRM, note, frozenset([lowest]))
    yield Quota("beached", 0, 0, SOUND, bands=frozenset([lowest]))
    yield Quota("self-solving", 0, 0, FIRM, tr("A card of a higher band nearly solves itself."), frozenset(higher))
    likes_decoys = request.decoys is None and request.max_spare >= 2 and not (request.sketch or request.stumps)
    for band in request.bands:
        own, name = [order for order in orders if order.band == band], frozenset([band.name])
        if likes_decoys and len(own) > 1 and own[0].in_upper_band and request.symmetry == "none":
            note = tr("An upper band has few cards with a decoy.")
            yield Quota("decoy", max(1, 2 * len(own) // 5), math.ceil(4 * len(own) / 5), SOUND, note, name)
        resting = sum(order.cat_rule == "needs-rest" for order in own)
        if 0 < resting < len(own):
            note = tr("In an upper band, the rescues that need a rest are far from half.")
            yield Quota("rest", resting, resting, FIRM, note, name)
