"""Keep My Solution, in the public Python API."""

from collections.abc import Iterable
from threading import Event

from core.analysis import shortcuts
from core.card import Card
from core.kit import Kit
from core.limits import DEFAULT_MAX_POSITIONS
from core.search.outcome import Budget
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
