"""The designer's own solution and idea, in the public Python API."""

from collections.abc import Iterable
from itertools import islice
from threading import Event

from core.analysis import shortcuts
from core.card import Card
from core.errors import BadInput
from core.kit import Kit
from core.language import tr
from core.limits import DEFAULT_MAX_POSITIONS
from core.planks import way_in
from core.planks.card import PlankCard
from core.planks.changes import MOST_PROPOSALS, Proposal
from core.search.outcome import Budget
from generator.request import check_between
from rivercross.api import PathLike, load_kit


def keep_solution(
    card: Card,
    solution: str | Iterable[str] | None = None,
    kit: Kit | PathLike | None = None,
    *,
    max_positions: int = DEFAULT_MAX_POSITIONS,
    cancel: Event | None = None,
) -> shortcuts.KeptSolution:
    """Store the solution that you mean with a card, and find the smallest edits that close any shorter one.

    With no solution, the card's own is used. Raises IllegalMove or MalformedMove if it does not win.
    """
    if solution is None:
        solution = card.own_solution
    code = solution if isinstance(solution, str) else "\n".join(solution)
    return shortcuts.keep_solution(card, code, load_kit(kit) if kit else None, Budget(max_positions, cancel))


def build_way_in(
    card: Card,
    idea: tuple[int, int] | None = None,
    kit: Kit | PathLike | None = None,
    *,
    moves: int | tuple[int, int] | None = None,
    band: str | None = None,
    count: int = MOST_PROPOSALS,
    seed: int = 0,
    cancel: Event | None = None,
) -> list[Proposal]:
    """Up to `count` longer plank cards, on each of which every shortest solution is proved to have the idea.

    `idea` is its first and last move, counted from 1, in the card's own solution or else in the one that `solve` gives.
    By default it is the whole solution, and the length is doubled. To find none is no proof that there is none.
    """
    if not isinstance(card, PlankCard):
        raise BadInput(tr("a way in can be built only for a plank card"))
    if band and moves is not None:
        raise BadInput(tr("ask for a band or a length, not both"))
    check_between("count", count, 1)
    wish = (moves, moves) if isinstance(moves, int) else moves or band
    found = way_in.build_way_in(card, idea, wish, load_kit(kit) if kit else None, Budget(cancel=cancel), seed)
    return list(islice(found, count))
