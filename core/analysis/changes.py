"""One-click changes to a valid plank card. Each gives a few different proposals, the best first."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from heapq import nlargest

from core.analysis.starts import starts_of
from core.analysis.what_if import length_of, plank_changes, stump_changes
from core.kit import Kit
from core.limits import MAX_PLANKS
from core.planks import edits
from core.planks.card import PlankCard, plank_length
from core.planks.faults import kit_misfits
from core.planks.quality import MOST_SPARE_STUMPS, find_slack
from core.search.outcome import Budget, Outcome
from core.solving import search_from

MOST_PROPOSALS = 6
_MOST_TRIED = 50_000
_MOST_EDITS = 8
_BEAM = 200


@dataclass(frozen=True)
class Proposal:
    card: PlankCard
    moves: int
    ways: int


Change = Callable[[PlankCard, Kit | None, Budget], list[Proposal]]


def _outcome(card: PlankCard, budget: Budget) -> Outcome:
    outcome = search_from(card, None, budget)
    if outcome.status == "limit":
        raise budget.exceeded()
    return outcome


def _proposal(card: PlankCard, budget: Budget) -> Proposal:
    outcome = _outcome(card, budget)
    return Proposal(card, len(outcome.path), outcome.ways)


def _keeps_pins(card: PlankCard, changed: PlankCard) -> bool:
    return changed.pins == card.pins and all(
        getattr(card, name) == getattr(changed, name) for name in card.pins.figures
    )


def _one_edit_away(card: PlankCard, kit: Kit | None) -> Iterator[PlankCard]:
    """A stump or a plank added, taken away or (a plank) moved, within the kit and the pins."""
    changed = [after for hole, after in stump_changes(card) if hole not in card.occupied()]
    for plank in card.planks:
        changed += [after for _, after in plank_changes(card, plank)] + [edits.without_plank(card, plank)]
    if len(card.planks) < MAX_PLANKS:
        changed += [
            edits.with_plank(card, place) for place in edits.free_places(card) if kit or plank_length(place) <= 3
        ]
    misfits = len(kit_misfits(card, kit)) if kit else 0
    for after in changed:
        if _keeps_pins(card, after) and (kit is None or len(kit_misfits(after, kit)) <= misfits):
            yield after


def _fewest_edits(
    card: PlankCard, kit: Kit | None, budget: Budget, fits: Callable[[PlankCard, int], bool]
) -> list[Proposal]:
    """The solvable cards that `fits` accepts, among the nearest found. Of each layer, only the longest go on."""
    layer, seen = [card], {card}
    for _ in range(_MOST_EDITS):
        found, lengths = [], {}
        for parent in layer:
            for changed in _one_edit_away(parent, kit):
                if changed not in seen:
                    seen.add(changed)
                    length = length_of(changed, budget)
                    lengths[changed] = length if isinstance(length, int) else 0
                    if lengths[changed] and fits(changed, lengths[changed]):
                        found.append(_proposal(changed, budget))
            if len(seen) > _MOST_TRIED or len(found) >= 4 * MOST_PROPOSALS:
                return found
        if found:
            return found
        layer = nlargest(_BEAM, lengths, key=lengths.__getitem__)
    return []


def _spread(proposals: list[Proposal], moves: int) -> list[Proposal]:
    """The tightest proposal of each length first, nearest length first, then the rest."""
    ranked = sorted(proposals, key=lambda proposal: (abs(proposal.moves - moves), proposal.ways))
    firsts = list({proposal.moves: proposal for proposal in reversed(ranked)}.values())[::-1]
    firsts.sort(key=lambda proposal: abs(proposal.moves - moves))
    return [*firsts, *(proposal for proposal in ranked if proposal not in firsts)][:MOST_PROPOSALS]


def harder(card: PlankCard, kit: Kit | None, budget: Budget) -> list[Proposal]:
    moves = _proposal(card, budget).moves
    return _spread(_fewest_edits(card, kit, budget, lambda _, length: length > moves), moves)


def easier(card: PlankCard, kit: Kit | None, budget: Budget) -> list[Proposal]:
    moves = _proposal(card, budget).moves
    return _spread(_fewest_edits(card, kit, budget, lambda _, length: length < moves), moves) if moves > 1 else []


def repaired(card: PlankCard, kit: Kit | None, budget: Budget) -> list[Proposal]:
    found = _fewest_edits(card, kit, budget, lambda *_: True)
    return _spread(found, max((proposal.moves for proposal in found), default=0))


def made_unique(card: PlankCard, kit: Kit | None, budget: Budget) -> list[Proposal]:
    now = _proposal(card, budget)

    def fits(changed: PlankCard, length: int) -> bool:
        return length >= now.moves and search_from(changed, None, budget).ways == 1

    return _spread(_fewest_edits(card, kit, budget, fits), now.moves) if now.ways > 1 else []


def hardest_start(card: PlankCard, kit: Kit | None, budget: Budget) -> list[Proposal]:
    """The same stumps and planks, laid out as far from the goal as they can be."""
    moves = _proposal(card, budget).moves
    longer = (
        (length, start) for length, start in starts_of(card, budget) if length > moves and _keeps_pins(card, start)
    )
    return [_proposal(start, budget) for _, start in nlargest(MOST_PROPOSALS, longer, key=lambda pair: pair[0])]


def without_spares(card: PlankCard, kit: Kit | None, budget: Budget) -> list[Proposal]:
    """Pieces go one at a time: two that are each spare may not both be."""
    moves, pruned = _proposal(card, budget).moves, card
    while True:
        slack = find_slack(pruned, moves, budget)
        options = [edits.without_plank(pruned, plank) for plank in slack.idle_planks]
        options += [edits.without_stump(pruned, stump) for stump in slack.spare_stumps]
        options += [
            edits.with_stump(pruned, stump) for stump in slack.needless_hollows if stump not in card.pins.stumps
        ]
        tighter = next((option for option in options if _keeps_pins(pruned, option)), None)
        if tighter is None:
            return [] if pruned is card else [_proposal(pruned, budget)]
        pruned = tighter


def with_decoys(card: PlankCard, kit: Kit | None, budget: Budget) -> list[Proposal]:
    """Stumps that open new positions but no new shortest solution, up to the spare stumps a good card may have."""
    now = _proposal(card, budget)
    room = max(1, MOST_SPARE_STUMPS - len(find_slack(card, now.moves, budget).spare_stumps))
    room = min(room, kit.stumps - len(card.stumps)) if kit else room

    def decoys(base: PlankCard) -> list[PlankCard]:
        positions = search_from(base, None, budget, explore=True).positions
        lures = {}
        for hole in set(edits.open_water(base)) - base.pins.water:
            changed = edits.with_stump(base, hole)
            outcome = search_from(changed, None, budget, explore=True)
            if (len(outcome.path), outcome.ways) == (now.moves, now.ways) and outcome.positions > positions:
                lures[changed] = (outcome.positions, hole)
        return sorted(lures, key=lures.__getitem__, reverse=True)

    singles = decoys(card)[: MOST_PROPOSALS // 2] if room > 0 else []
    doubles = [double for single in singles if room > 1 for double in decoys(single)[:1]]
    return [replace(now, card=changed) for changed in dict.fromkeys(doubles + singles)]
