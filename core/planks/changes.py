"""One-click changes to a valid plank card. Each gives a few different proposals, the best first."""

from collections.abc import Callable
from dataclasses import dataclass
from heapq import nlargest

from core.kit import Kit
from core.planks import edits
from core.planks.card import PlankCard
from core.planks.decoys import tempting_stumps
from core.planks.nearby import keeps_pins, small_edits
from core.planks.profile import profile_of
from core.planks.quality import find_slack
from core.planks.starts import starts_of
from core.planks.what_if import length_of
from core.search.outcome import Budget, Outcome
from core.solving import judge_card, search_from

MOST_PROPOSALS = 6
_MOST_TRIED = 50_000
_MOST_EDITS = 8
_BEAM = 200
_MOST_NEW_DECOYS = 2


@dataclass(frozen=True)
class Proposal:
    """`flaws` are the sentences that would keep the card from passing a check."""

    card: PlankCard
    moves: int
    ways: int
    flaws: tuple[str, ...] = ()


Change = Callable[[PlankCard, Kit | None, Budget], list[Proposal]]


def _outcome(card: PlankCard, budget: Budget) -> Outcome:
    outcome = search_from(card, None, budget)
    if outcome.status == "limit":
        raise budget.exceeded()
    return outcome


def proposal_of(card: PlankCard, kit: Kit | None, budget: Budget) -> Proposal:
    verdict = judge_card(card, kit, budget)
    if verdict.result.moves is None or verdict.quality is None:
        raise budget.exceeded()
    flaws = tuple(flaw.message for flaw in verdict.quality.flaws)
    ways = verdict.result.distinct_solutions or verdict.result.shortest_solutions or 0
    return Proposal(card, verdict.result.moves, ways, flaws)


def fewest_edits(
    card: PlankCard, kit: Kit | None, budget: Budget, fits: Callable[[PlankCard, int], bool]
) -> list[Proposal]:
    """The solvable cards that `fits` accepts, among the nearest found. Of each layer, only the longest go on."""
    layer, seen = [card], {card}
    for _ in range(_MOST_EDITS):
        found, lengths = [], {}
        for parent in layer:
            for _, changed in small_edits(parent, kit):
                if changed not in seen:
                    seen.add(changed)
                    length = length_of(changed, budget)
                    lengths[changed] = length if isinstance(length, int) else 0
                    if lengths[changed] and fits(changed, lengths[changed]):
                        found.append(proposal_of(changed, kit, budget))
            if len(seen) > _MOST_TRIED or len(found) >= 4 * MOST_PROPOSALS:
                return found
        if found:
            return found
        layer = nlargest(_BEAM, lengths, key=lengths.__getitem__)
    return []


def spread(proposals: list[Proposal], moves: int) -> list[Proposal]:
    """Good cards before flawed ones. Among each, the tightest of each length first, and the nearest length first."""
    ranked = sorted(proposals, key=lambda proposal: (len(proposal.flaws), proposal.ways))
    tightest: dict[int, Proposal] = {}
    for proposal in ranked:
        tightest.setdefault(proposal.moves, proposal)

    def order(proposal: Proposal) -> tuple[bool, bool, int]:
        return bool(proposal.flaws), proposal is not tightest[proposal.moves], abs(proposal.moves - moves)

    return sorted(ranked, key=order)[:MOST_PROPOSALS]


def harder(card: PlankCard, kit: Kit | None, budget: Budget) -> list[Proposal]:
    moves = len(_outcome(card, budget).path)
    return spread(fewest_edits(card, kit, budget, lambda _, length: length > moves), moves)


def easier(card: PlankCard, kit: Kit | None, budget: Budget) -> list[Proposal]:
    moves = len(_outcome(card, budget).path)
    return spread(fewest_edits(card, kit, budget, lambda _, length: length < moves), moves) if moves > 1 else []


def repaired(card: PlankCard, kit: Kit | None, budget: Budget) -> list[Proposal]:
    found = fewest_edits(card, kit, budget, lambda *_: True)
    return spread(found, max((proposal.moves for proposal in found), default=0))


def made_unique(card: PlankCard, kit: Kit | None, budget: Budget) -> list[Proposal]:
    now = proposal_of(card, kit, budget)

    def fits(changed: PlankCard, length: int) -> bool:
        if length < now.moves:
            return False
        outcome = search_from(changed, None, budget)
        return (outcome.distinct or outcome.ways) == 1

    return spread(fewest_edits(card, kit, budget, fits), now.moves) if now.ways > 1 else []


def hardest_start(card: PlankCard, kit: Kit | None, budget: Budget) -> list[Proposal]:
    """The same stumps and planks, laid out as far from the goal as they can be."""
    moves = len(_outcome(card, budget).path)
    longer = (
        (length, start) for length, start in starts_of(card, budget) if length > moves and keeps_pins(card, start)
    )
    return [proposal_of(start, kit, budget) for _, start in nlargest(MOST_PROPOSALS, longer, key=lambda pair: pair[0])]


def without_spares(card: PlankCard, kit: Kit | None, budget: Budget) -> list[Proposal]:
    """Pieces go one at a time: two that are each spare may not both be."""
    moves, pruned = len(_outcome(card, budget).path), card
    while True:
        slack = find_slack(pruned, moves, budget)
        options = [edits.without_plank(pruned, plank) for plank in slack.idle_planks]
        options += [edits.without_rock(pruned, rock) for rock in slack.idle_rocks]
        options += [edits.without_stump(pruned, stump) for stump in slack.spare_stumps]
        options += [
            edits.with_stump(pruned, stump) for stump in slack.needless_hollows if stump not in card.pins.stumps
        ]
        tighter = next((option for option in options if keeps_pins(pruned, option)), None)
        if tighter is None:
            return [] if pruned is card else [proposal_of(pruned, kit, budget)]
        pruned = tighter


def with_decoys(card: PlankCard, kit: Kit | None, budget: Budget) -> list[Proposal]:
    """One or two new stumps that tempt, but give no new shortest solution. They are marked as decoys."""
    now = _outcome(card, budget)
    room = kit.stumps - len(card.stumps) if kit else _MOST_NEW_DECOYS

    def decoyed(base: PlankCard) -> list[PlankCard]:
        """With one more decoy. Those that open the most new positions come first."""
        positions = search_from(base, None, budget, explore=True).positions
        lures = {}
        for hole in set(edits.open_water(base)) - base.pins.water:
            changed = edits.with_decoy(base, hole)
            outcome = search_from(changed, None, budget, explore=True)
            if (len(outcome.path), outcome.ways) == (len(now.path), now.ways) and outcome.positions > positions:
                profile = profile_of(changed, budget)
                if profile and changed.decoys - card.decoys <= tempting_stumps(changed, profile.path):
                    lures[changed] = (outcome.positions, hole)
        return sorted(lures, key=lures.__getitem__, reverse=True)

    singles = decoyed(card)[: MOST_PROPOSALS // 2] if room >= 1 else []
    doubles = [double for single in singles for double in decoyed(single)[:1]] if room >= _MOST_NEW_DECOYS else []
    return [proposal_of(changed, kit, budget) for changed in dict.fromkeys(doubles + singles)]
