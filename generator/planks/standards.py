"""What a set of plank cards is judged by."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from core.language import tr
from core.planks.tricks import TRICKS
from generator.compose.standards import FIRM, SLIGHT, SOUND, STRONG, VITAL, Quota, Share, Standards
from generator.order import seeded
from generator.planks.order import PlankOrder
from generator.planks.request import PlankRequest
from generator.planks.solution_wishes import MOST_PERCENT

# The length at which a card can easily be made to need each trick and no later one
_EASY_FROM = {"carry": 2, "fetch": 3, "put-back": 4, "unblock": 4, "retreat": 6, "come-back": 8, "rest": 8}
_EASY_FROM |= {"make-way": 8, "hand-over": 9}
_FEWEST_TO_COVER = 16
_FEWEST_FOR_SHARES = 8
_OFF_LENGTH_PRICE = 15
_THRIFT = 0.45
# A set of meetings seldom meets every standard, and later rounds mend little. More effort buys more of both.
_WORK_ON_MEETINGS, _ROUNDS_FOR_MEETINGS = 0.02, 6


def standards_for(orders: Sequence[PlankOrder]) -> Standards:
    """For orders of one request and kind."""
    request, pinned = orders[0].request, orders[0].pinned
    bands = {order.band for order in orders}
    teaches = request.bands[0] in bands and len(bands) > 1 and not (request.tricks or request.sketch)
    covers = teaches and len(bands) == len(request.bands) and len(orders) >= _FEWEST_TO_COVER
    fixed = {*pinned.figures(), *(["planks"] if request.planks or pinned.planks else [])}
    if request.friend_moves:
        fixed.add("planks")  # few sets of them make a long meeting
    free = [feature for feature in ("planks", "start", "goal") if feature not in fixed]
    held_to = Standards(
        ideas=_ideas(orders),
        teaches=teaches,
        covers=covers,
        shares=_shares(request, noted=len(orders) >= _FEWEST_FOR_SHARES),
        quotas=(*_quotas_for_all(orders, covers), *_quotas_by_band(orders)),
        kept_low=("uneven",) if request.friend_moves else (),
        varied_in_a_band=() if request.keep_stumps else tuple(free),
        alike_price=_alike_price(request),
        easier_price=STRONG if teaches else SOUND,
        fall_price=2 * FIRM if teaches else SOUND,
        off_length_price=_OFF_LENGTH_PRICE,
        spreads_lengths=teaches and len(orders) >= _FEWEST_FOR_SHARES,
        thrift=_THRIFT if covers else 1,
    )
    if request.friend_moves:
        rounds = math.ceil(_ROUNDS_FOR_MEETINGS * request.effort)
        held_to = replace(held_to, work_on_a_group=_WORK_ON_MEETINGS * request.effort, most_rounds=rounds)
    # Whoever asks for a range of lengths wants it covered.
    return replace(held_to, off_length_price=SOUND) if request.most_moves else held_to


def _alike_price(request: PlankRequest) -> int:
    """The completions of one sketch can't help it. A long meeting is often mended into one that is nearly the same."""
    if request.sketch:
        return SLIGHT
    return VITAL if request.friend_moves else FIRM


def _ideas(orders: Sequence[PlankOrder]) -> dict[str, int]:
    """The tricks in the order of teaching. Of two that are equally easy, the seed says which comes first."""
    request = orders[0].request
    rng = seeded(request.seed, "tricks")
    names = [name for name in _EASY_FROM if request.friend_moves or not TRICKS[name].takes_two]
    names.sort(key=lambda name: (_EASY_FROM[name], name == "rest", rng.random()))
    may_rest = any(order.cat_rule in ("rests", "needs-rest") for order in orders)
    left_out = {*request.without_tricks, *([] if may_rest else ["rest"])}
    if "unblock" in left_out:
        left_out.add("make-way")
    return {name: _EASY_FROM[name] for name in names if name not in left_out}


def _shares(request: PlankRequest, noted: bool) -> tuple[Share, ...]:
    """A small set gets no note, since there one move more or less decides a share."""
    notes = {
        "repeats": tr("More than {percent} in 100 moves lift the plank that was just laid."),
        "forced": tr("More than {percent} in 100 moves leave the player no wrong choice."),
        "dry": tr("More than {percent} in 100 moves lay a plank along a shore."),
    }
    if not noted:
        return tuple(Share(sort, percent, "", SLIGHT) for sort, percent in MOST_PERCENT.items())
    # Two movers have half the planks each, so they miss by many moves. That must not outweigh all else.
    price = STRONG if request.friend_moves else FIRM
    return tuple(Share(sort, most, notes[sort].format(percent=most), price) for sort, most in MOST_PERCENT.items())


def _quotas_for_all(orders: Sequence[PlankOrder], covers: bool) -> Iterator[Quota]:
    request, count = orders[0].request, len(orders)
    yield Quota("padded", 0, 0, VITAL, tr("A card is padded: it moves one plank four times running."))
    yield Quota("on-sand", 0, 0, VITAL, tr("A card starts with a plank on sand."))
    note = tr("A card leaves out one of the planks that were asked for: too few were found that need them all.")
    yield Quota("fewer-planks", 0, 0, 2 * VITAL, note)
    if covers and "unblock" not in request.without_tricks:
        if orders[0].is_rescue:
            yield Quota("unblock", count // 3, count, SLIGHT)
        else:
            yield Quota("unblock", math.ceil(count / 2), count, FIRM, tr("Under half of the cards need Unblock."))
    if request.friend_moves:
        yield Quota("lopsided", 0, 0, 2 * FIRM, tr("On a card, one of the two has only one move to make."))
    if covers and request.friend_moves and "hand-over" not in request.without_tricks:
        yield Quota("hand-over", count // 4, count, SOUND, tr("Under a quarter of the cards need Hand over."))


def _quotas_by_band(orders: Sequence[PlankOrder]) -> Iterator[Quota]:
    request = orders[0].request
    lowest, *higher = (band.name for band in request.bands)
    note = tr("A card of the easiest band lays a plank on dry land, or starts with the river already bridged.")
    yield Quota("dry-or-bridged", 0, 0, FIRM, note, frozenset([lowest]))
    yield Quota("self-solving", 0, 0, FIRM, tr("A card of a higher band nearly solves itself."), frozenset(higher))
    likes_decoys = request.decoys is None and request.max_spare >= 2 and not (request.sketch or request.stumps)
    for band in request.bands:
        own, name = [order for order in orders if order.band == band], frozenset([band.name])
        if likes_decoys and len(own) > 1 and own[0].in_upper_band and request.symmetry == "none":
            note = tr("In an upper band, too few or too many cards have a decoy.")
            yield Quota("decoy", max(1, 2 * len(own) // 5), math.ceil(4 * len(own) / 5), SOUND, note, name)
        resting = sum(order.cat_rule == "needs-rest" for order in own)
        if 0 < resting < len(own):
            note = tr("In an upper band, the rescues that need a rest are far from half.")
            yield Quota("rest", resting, resting, FIRM, note, name)
