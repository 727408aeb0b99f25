"""`rivercross solve`."""

import json
import textwrap
from dataclasses import dataclass, replace
from typing import Annotated, Any

import typer

from core.analysis.profile_words import statistics_sentence, tricks_sentence
from core.card import Card, card_name
from core.families import family_of
from core.formats.deck_files import load_deck, remark_on_unsolved
from core.kit import Kit
from core.language import tr_count
from core.limits import DEFAULT_MAX_POSITIONS
from core.search.outcome import Budget
from core.solving import Result, headline, solve_card, solve_if_small
from core.words import sentence
from rivercross.cli.common import (
    AsJson,
    CardNumbers,
    DeckFile,
    MaxPositions,
    exit_for,
    numbered_cards,
    prepare_solver,
    show,
)
from rivercross.cli.two_cores import map_on_two_cores

_LINE = 76


def solve(
    file: DeckFile,
    as_json: AsJson = False,
    explore: Annotated[bool, typer.Option("--explore", help="Visit and count every reachable position.")] = False,
    max_positions: MaxPositions = DEFAULT_MAX_POSITIONS,
    card: CardNumbers = None,
) -> None:
    """Find each card's shortest solution, or prove that it has none."""
    deck = load_deck(file)
    cards = numbered_cards(deck, file, card)
    solver = _Solver(deck.kit, Budget(max_positions), explore, as_json, remark_on_unsolved(deck))
    at_once = solve_if_small(cards[0][1], deck.kit, solver.budget) if len(cards) == 1 and not explore else None
    if at_once is None:
        prepare_solver()
    answers = [solver.answer(*cards[0], at_once)] if at_once else map_on_two_cores(solver.solve, cards)
    statuses, records = set(), []
    for status, text in answers:
        statuses.add(status)
        if as_json:
            records.append(text)
        else:
            show(text)
    if as_json:
        print('{"cards": [' + ", ".join(records) + "]}")
    elif not cards:
        show(f"{file} has no cards.")
    else:
        shown = [one for _, one in cards]
        for family in dict.fromkeys(map(family_of, shown)):
            if legend := family.legend(shown):
                show(legend)
    raise typer.Exit(exit_for(statuses))


@dataclass(frozen=True)
class _Solver:
    """Gives a card's status and the text to print. `remark` is what the file may have to do with an unsolved card."""

    kit: Kit | None
    budget: Budget
    explore: bool
    as_json: bool
    remark: str

    def solve(self, numbered: tuple[int, Card]) -> tuple[str, str]:
        number, card = numbered
        return self.answer(number, card, solve_card(card, self.kit, self.budget, self.explore, profile=True))

    def answer(self, number: int, card: Card, result: Result) -> tuple[str, str]:
        if result.status in ("unsolvable", "invalid"):
            result = replace(result, reason=f"{result.reason} {self.remark}".strip())
        if self.as_json:
            return result.status, json.dumps(result_record(card, result, self.explore))
        return result.status, _described(number, card, result, self.kit)


def result_record(card: Card, result: Result, explore: bool = False) -> dict[str, Any]:
    record: dict[str, Any] = {
        "title": card.title,
        "kind": card.kind,
        "status": result.status,
        "moves": result.moves,
        "solution": list(result.solution),
        "shortest_solutions": result.shortest_solutions,
        "band": result.band,
    }
    if result.status == "solved":
        record["steps"] = list(result.steps)
    if profile := result.profile:
        record["tricks"] = list(profile.tricks)
        record |= {name: getattr(profile, name) for name in ("repeats", "padded", "choices", "dry_moves")}
    elif result.profile_gave_up:
        record["tricks"] = None
    if result.time is not None:
        record["time"] = result.time
    if result.distinct_solutions is not None:
        record["distinct_solutions"] = result.distinct_solutions
    if explore:
        record["positions"] = result.positions
    if result.problems:
        record["problems"] = [problem.message for problem in result.problems]
    if result.reason:
        record["reason"] = result.reason
    return record


def _described(number: int, card: Card, result: Result, kit: Kit | None) -> str:
    verdict = [headline(card, result, kit)]
    if ways := result.shortest_solutions:
        verdict.append(tr_count("{count} shortest solution", "{count} shortest solutions", ways))
        if result.distinct_solutions not in (None, ways):
            verdict.append(f"{result.distinct_solutions:,} distinct")
    if result.positions is not None:
        verdict.append(tr_count("{count} position", "{count} positions", result.positions))
    body = [*family_of(card).text_lines(card), "", *(problem.message for problem in result.problems)]
    if result.reason:
        body.append(result.reason)
    body += _in_columns([f"{step:>3}. {move}" for step, move in enumerate(result.solution, 1)])
    if result.profile and result.moves:
        body += ["", f"{tricks_sentence(result.profile)} {statistics_sentence(result.profile)}"]
    heading = sentence(f"{card_name(number, card.title)} ({card.kind}): {', '.join(verdict)}")
    return heading + "\n\n" + textwrap.indent("\n".join(body), "  ") + "\n"


def _in_columns(cells: list[str]) -> list[str]:
    width = max(map(len, cells), default=0) + 2
    across = max(1, _LINE // width)
    rows = (cells[at : at + across] for at in range(0, len(cells), across))
    return ["".join(cell.ljust(width) for cell in row).rstrip() for row in rows]
