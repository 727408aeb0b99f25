"""Solving a card of any kind."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from core.analysis.effort import compile_effort
from core.card import Card, Point, Problem
from core.errors import SearchLimit
from core.families import ALL_FAMILIES, family_of
from core.family import Quality, Search
from core.kit import Kit, band_label, band_of
from core.language import number_text, tr
from core.own_solution import own_solution_flaws
from core.profile import Profile, filler_notes
from core.puzzle import cost_of
from core.search.cache import mark_compiled
from core.search.outcome import Budget, Outcome
from core.search.plain import plain_search
from core.words import time_text

Status = Literal["solved", "unsolvable", "limit", "invalid"]
_SMALL_CARD_POSITIONS = 600


@dataclass(frozen=True)
class Result:
    """The answer for one card.

    "solved" and "unsolvable" are proofs; "limit" says that the search gave up; "invalid" lists `problems`.
    `positions` is set only after exploring. For an unsolvable card, `reached` is where the hiker can get to.
    `steps` is the solution as data, and `time` its total on a timed card.
    `profile` is what a solved plank card's solution is like, unless `profile_gave_up`.
    `distinct_solutions` counts a ferry card's best solutions with look-alikes not told apart, and those of a card
    where the friend moves with the order of the two's turns not told apart.
    """

    status: Status
    moves: int | None = None
    solution: tuple[str, ...] = ()
    shortest_solutions: int | None = None
    band: str | None = None
    positions: int | None = None
    problems: tuple[Problem, ...] = ()
    reason: str = ""
    reached: frozenset[Point] = field(default=frozenset(), repr=False)
    steps: tuple[dict[str, Any], ...] = field(default=(), repr=False, hash=False)
    time: float | None = None
    profile: Profile | None = field(default=None, repr=False)
    profile_gave_up: bool = field(default=False, repr=False)
    distinct_solutions: int | None = None

    @property
    def tricks(self) -> tuple[str, ...] | None:
        """The names of the tricks that the card needs, or None if they are not known."""
        return self.profile.tricks if self.profile else None

    @property
    def cost(self) -> float | None:
        """What the best solution has least of: time on a timed card, otherwise moves."""
        return self.moves if self.time is None else self.time


@dataclass(frozen=True)
class Verdict:
    """A result, and how good the card is. `quality` is None unless it was measured to the end."""

    result: Result
    quality: Quality | None = None
    misfits: tuple[Problem, ...] = ()


def search_from(card: Card, position: Any, budget: Budget, explore: bool = False, plain: bool = False) -> Outcome:
    """Search a valid card from any of its positions. `plain` avoids the kernel, for before it is compiled."""
    family = family_of(card)
    if plain:
        puzzle = family.puzzle(card)
        return plain_search(puzzle, puzzle.first if position is None else position, budget, explore)
    return family.search(card, budget).solve(position, explore)


def solve_card(
    card: Card,
    kit: Kit | None = None,
    budget: Budget = Budget(),
    explore: bool = False,
    plain: bool = False,
    profile: bool = False,
) -> Result:
    family = family_of(card)
    if faults := family.faults(card):
        return Result("invalid", problems=tuple(faults))
    search = None if plain else family.search(card, budget)
    outcome = search.solve(None, explore) if search else search_from(card, None, budget, explore, plain=True)
    if outcome.status == "limit":
        return Result(
            "limit", reason=tr("The search gave up after {number} positions.", number=number_text(budget.max_positions))
        )
    result = Result(
        outcome.status, positions=outcome.positions if explore else None, distinct_solutions=outcome.distinct
    )
    if outcome.status == "unsolvable":
        try:
            reason = "" if plain else family.why_unsolvable(card, outcome, budget)
        except SearchLimit:
            reason = ""
        return replace(result, shortest_solutions=0, reason=reason, reached=outcome.reached | outcome.friend_reached)
    if search:
        outcome = replace(outcome, path=search.solution_to_show(outcome))
    result = _with_solution(result, card, kit, outcome)
    return _with_profile(result, search) if profile and search else result


def solve_if_small(card: Card, kit: Kit | None, budget: Budget) -> Result | None:
    """What `solve_card` gives with a profile, if that can be had before the kernel would have loaded."""
    family = family_of(card)
    if family.faults(card) or budget.max_positions < _SMALL_CARD_POSITIONS:
        return None
    try:
        found = family.quick_answer(card, replace(budget, max_positions=_SMALL_CARD_POSITIONS))
    except SearchLimit:
        return None
    if found is None:
        return None
    outcome, profile = found
    return _with_solution(Result("solved", profile=profile, distinct_solutions=outcome.distinct), card, kit, outcome)


def _with_solution(result: Result, card: Card, kit: Kit | None, outcome: Outcome) -> Result:
    family = family_of(card)
    puzzle = family.puzzle(card)
    return replace(
        result,
        moves=len(outcome.path),
        solution=tuple(map(puzzle.write, outcome.path)),
        steps=tuple(map(puzzle.step, outcome.path)),
        time=cost_of(puzzle, outcome.path) if puzzle.timed else None,
        shortest_solutions=outcome.ways,
        band=band_of(card, family.bands(kit), len(outcome.path)).name,
    )


def _with_profile(result: Result, search: Search) -> Result:
    try:
        return replace(result, profile=search.profile())
    except SearchLimit:
        reason = tr("There are too many shortest solutions to tell which tricks they all use.")
        return replace(result, profile_gave_up=True, reason=reason)


def judge_card(
    card: Card, kit: Kit | None = None, budget: Budget = Budget(), plain: bool = False, quality: bool = True
) -> Verdict:
    misfits = tuple(family_of(card).misfits(card, kit)) if kit else ()
    verdict = Verdict(solve_card(card, kit, budget, plain=plain, profile=quality), None, misfits)
    return with_quality(verdict, card, kit, budget) if quality and not plain else verdict


def with_quality(verdict: Verdict, card: Card, kit: Kit | None, budget: Budget) -> Verdict:
    family, result = family_of(card), verdict.result
    if result.status == "solved" and result.profile is None and not result.profile_gave_up:
        result = _with_profile(result, family.search(card, budget))
        verdict = replace(verdict, result=result)
    if result.moves is None or result.cost is None:
        return verdict
    try:
        quality = family.quality(card, result.moves, result.shortest_solutions or 0, family.bands(kit), budget)
    except SearchLimit:
        return verdict
    flaws = (*own_solution_flaws(card, result.cost), *quality.flaws)
    notes = (*quality.notes, *filler_notes(result.profile)) if result.profile else quality.notes
    quality = replace(
        quality,
        flaws=tuple(flaw for flaw in flaws if flaw.code not in card.meant),
        notes=tuple(note for note in notes if note.code not in card.meant),
        meant=tuple(problem for problem in (*flaws, *notes) if problem.code in card.meant),
    )
    return replace(verdict, quality=quality)


def headline(card: Card, result: Result, kit: Kit | None = None) -> str:
    """A result in a few words."""
    if result.moves is None:
        return {"unsolvable": tr("Unsolvable"), "limit": tr("Search gave up"), "invalid": tr("Draft")}[result.status]
    family = family_of(card)
    length, band = family.length_text(result.moves), band_label(family.bands(kit), result.band)
    if result.time is None:
        return f"{length}, {band}"
    return f"{time_text(result.time)}, {length}, {band}"


def solution_code(card: Card, moves: tuple[str, ...]) -> str:
    return family_of(card).move_separator.join(moves)


def compile_solver() -> None:
    """Compile or load every search kernel now."""
    for family in ALL_FAMILIES:
        family.compile_search()
    compile_effort()
    mark_compiled("solver")
