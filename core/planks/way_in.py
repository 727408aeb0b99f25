"""Build a way in: longer cards whose shortest solutions still have the designer's idea.

`setting_annealer.py` finds them, and each is then proved by itself.
"""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from core.errors import BadInput
from core.families import family_of
from core.kit import Kit, band_named
from core.language import tr, translatable
from core.own_solution import code_of
from core.planks.card import PlankCard
from core.planks.changes import MOST_PROPOSALS, Proposal, proposal_of, without_spares
from core.planks.idea import Idea, idea_in, presence_of, solution_meant, with_variations
from core.planks.profile import profile_of
from core.planks.setting_annealer import SettingAnnealer
from core.profile import filler_notes
from core.search.outcome import Budget

NO_WAY_IN = translatable(
    "No way in was found. Another solution may go round the moves that you marked: "
    "try other moves, another length or fewer pins."
)
HAS_A_VARIATION = translatable("As on your card, the moves that you marked have a variation that is just as short.")

# As the annealer counts work
_WORK_FOR_THE_FIRST, _WORK_FOR_MORE, _WORK_FOR_A_PROOF = 20_000_000, 4_000_000, 30_000
# With no card after so much, each of these is given up.
_WORK_TO_CLOSE_VARIATIONS, _WORK_WITH_THE_START_ASHORE, _WORK_WITH_THE_GOAL_ASHORE = 2_000_000, 6_000_000, 10_000_000


def build_way_in(
    card: PlankCard,
    stretch: tuple[int, int] | None,
    wish: tuple[int, int] | str | None,
    kit: Kit | None,
    budget: Budget,
    seed: int = 0,
) -> Iterator[Proposal]:
    """`stretch` is the idea's first and last move, and `wish` a band or the fewest and most moves.

    Without them, the idea is the whole solution, and the length is doubled. Raises BadInput or SearchLimit at once.
    """
    solution = solution_meant(card, budget)
    now = len(solution.moves)
    idea = idea_in(card, solution, *(stretch or (1, now)))
    if isinstance(wish, str):
        band = band_named(family_of(card).bands(kit), wish)
        wish = band.low, band.high
    fewest, most = wish or (2 * now, 2 * now)
    if most < fewest:
        raise BadInput(tr("moves: give the fewest first, then the most"))
    if most <= now:
        raise BadInput(tr("a way in makes the card longer: ask for {moves} moves or more", moves=now + 1))
    return ways_in(card, idea, range(max(fewest, now + 1), most + 1), kit, budget, seed)


def ways_in(
    card: PlankCard, idea: Idea, lengths: range, kit: Kit | None, budget: Budget, seed: int = 0
) -> Iterator[Proposal]:
    """Good cards as they are found, and some flawed ones once the work is done. Each holds a solution with the idea."""
    annealer = SettingAnnealer(card, idea, lengths, kit, budget, random.Random(seed))
    seen: set[PlankCard] = set()
    flawed: list[Proposal] = []
    while annealer.work < (_WORK_FOR_MORE if seen else _WORK_FOR_THE_FIRST):
        if annealer.is_always_dodged and annealer.work > _WORK_TO_CLOSE_VARIATIONS:
            annealer.idea = with_variations(idea, card, budget)
        if not seen and annealer.work > _WORK_WITH_THE_START_ASHORE:
            annealer.free_the_start()
        if not seen and annealer.work > _WORK_WITH_THE_GOAL_ASHORE:
            annealer.free_the_goal()
        found = annealer.run()
        annealer.work += _WORK_FOR_A_PROOF
        proposal = _proved(found, idea, annealer.idea, kit, budget) if found else None
        if proposal is None or proposal.card in seen:
            continue
        seen.add(proposal.card)
        proposal = replace(proposal, flaws=(*proposal.flaws, *_shores_left(card, proposal.card)))
        if proposal.flaws:
            flawed.append(proposal)
        else:
            yield proposal
    yield from islice(sorted(flawed, key=lambda proposal: len(proposal.flaws)), MOST_PROPOSALS)


def _shores_left(card: PlankCard, longer: PlankCard) -> Iterator[str]:
    for before, after, words in (
        (card.start, longer.start, tr("The hiker no longer starts on the shore.")),
        (card.goal, longer.goal, tr("The goal is no longer on its shore.")),
    ):
        if before and (shore := card.board.shore_of(before)) and after not in shore:
            yield words


def _proved(card: PlankCard, idea: Idea, allowed: Idea, kit: Kit | None, budget: Budget) -> Proposal | None:
    """Without its spare pieces, unless the idea needs them. `allowed` is the idea, perhaps with its variations.

    A variation counts as a flaw, and so does filler.
    """
    tidied = [proposal.card for proposal in without_spares(card, kit, budget)]
    for version in (*tidied, card):
        presence = presence_of(idea, version, budget)
        is_varied = idea.compulsory and not presence.in_all
        if presence.solution is None or (is_varied and not presence_of(allowed, version, budget).in_all):
            continue
        proposal = proposal_of(replace(version, own_solution=code_of(version, presence.solution)), kit, budget)
        profile = profile_of(version, budget)
        notes = filler_notes(profile) if profile else []
        filler = [note.message for note in notes if note.code not in card.meant]
        variation = [tr(HAS_A_VARIATION)] if is_varied else []
        return replace(proposal, flaws=(*variation, *proposal.flaws, *filler))
    return None
