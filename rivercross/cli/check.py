"""`rivercross check`."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from core.analysis.deck_report import Finding, Report, check_deck
from core.analysis.deck_statistics import statistics_summary, tricks_summary
from core.card import Card, card_name
from core.deck import Deck
from core.errors import BadInput, IllegalMove, MalformedMove
from core.families import family_of
from core.formats.deck_files import load_deck, remark_on_unsolved
from core.limits import DEFAULT_MAX_POSITIONS
from core.puzzle import Replay, cost_of, replay
from core.search.outcome import Budget
from core.solving import Result, solve_card
from core.words import time_text
from rivercross.cli.common import (
    AsJson,
    CardNumbers,
    DeckFile,
    Exit,
    MaxPositions,
    cards_text,
    numbered_cards,
    prepare_solver,
    show,
)
from rivercross.cli.solve import result_record


def check(
    file: DeckFile,
    as_json: AsJson = False,
    card: CardNumbers = None,
    solution: Annotated[
        str | None, typer.Option(metavar="CODE", help='Replay this solution, such as "2F-FH …".')
    ] = None,
    max_positions: MaxPositions = DEFAULT_MAX_POSITIONS,
) -> None:
    """Is each card legal, solvable, in its band and good? Is the deck in order, without gaps or repeats?"""
    deck = load_deck(file)
    cards = numbered_cards(deck, file, card)
    if solution is not None and len(cards) != 1:
        raise BadInput(f"{file}: say which card the solution is for, with --card N")
    prepare_solver()
    if solution is not None:
        raise typer.Exit(_check_solution(file, *cards[0], solution, Budget(max_positions), as_json))
    checked = Deck(tuple(one for _, one in cards), kit=deck.kit) if card else deck
    report = check_deck(checked, Budget(max_positions), numbers=[number for number, _ in cards])
    findings = [*report.findings, *_remarks(deck, report)]
    if as_json:
        print(json.dumps(_report_record(checked, report, findings)))
    else:
        _show_report(file, cards, report, findings)
    if any(finding.code == "limit" for finding in findings):
        raise typer.Exit(Exit.LIMIT)
    raise typer.Exit(Exit.DONE if report.ok else Exit.FAILED)


def _remarks(deck: Deck, report: Report) -> Iterator[Finding]:
    if remark := remark_on_unsolved(deck):
        for index, verdict in enumerate(report.verdicts):
            if verdict.result.status in ("unsolvable", "invalid"):
                yield Finding(index, verdict.result.status, remark, fails=False)


def _report_record(deck: Deck, report: Report, findings: list[Finding]) -> dict[str, Any]:
    by_card: dict[int | None, list[Finding]] = defaultdict(list)
    for finding in findings:
        by_card[finding.card].append(finding)
    records = [
        result_record(card, verdict.result) | _findings_record(by_card[index])
        for index, (card, verdict) in enumerate(zip(deck.cards, report.verdicts, strict=True))
    ]
    statistics = [asdict(kind) | {"tricks": dict(kind.tricks)} for kind in report.statistics]
    return _findings_record(by_card[None]) | {"ok": report.ok, "cards": records, "statistics": statistics}


def _show_report(file: Path, cards: list[tuple[int, Card]], report: Report, findings: list[Finding]) -> None:
    for finding in findings:
        parts = [str(file)]
        if finding.card is not None:
            number, card = cards[finding.card]
            parts.append(card_name(number, card.title))
        if not finding.fails:
            parts.append("note")
        parts.append(f"{finding.message} [{finding.flaw}]" if finding.flaw else finding.message)
        show(": ".join(parts))
    if any(finding.flaw == "shortcut" for finding in findings):
        show(f"{file}: to see a shortcut and the edits that close it, use rivercross keep --card N.")
    for kind in report.statistics:
        show(f"{file}: {statistics_summary(kind)} {tricks_summary(kind)}")
    failed = len({finding.card for finding in findings if finding.fails})
    outcome = f"{failed:,} did not pass" if failed else "all passed"
    show(f"{file}: {cards_text(len(cards))} checked; {outcome}.")


def _findings_record(findings: list[Finding]) -> dict[str, Any]:
    return {
        "ok": not any(finding.fails for finding in findings),
        "problems": [finding.message for finding in findings if finding.fails],
        "notes": [finding.message for finding in findings if not finding.fails],
        "codes": sorted({finding.code for finding in findings}),
        "flaws": sorted({finding.flaw for finding in findings if finding.flaw}),
    }


def _check_solution(file: Path, number: int, card: Card, code: str, budget: Budget, as_json: bool) -> Exit:
    family, where = family_of(card), f"{file}: {card_name(number, card.title)}"
    result = solve_card(card, None, budget)
    won, played, time = False, None, None
    try:
        if result.problems:
            raise IllegalMove(f"The card is a draft. {' '.join(problem.message for problem in result.problems)}")
        puzzle = family.puzzle(card)
        game = replay(puzzle, code)
        won, played = game.won, len(game.moves)
        time = cost_of(puzzle, game.moves) if puzzle.timed else None
        message = _judgement(card, result, game, time)
    except MalformedMove as error:
        raise BadInput(f"{where}: {error}") from None
    except IllegalMove as error:
        message = str(error)
    if as_json:
        times = {} if result.time is None else {"time": time, "least_time": result.time}
        print(json.dumps({"ok": won, "moves": played, "shortest": result.moves, "message": message} | times))
    else:
        show(f"{where}: {message}")
    return Exit.DONE if won else Exit.FAILED


def _judgement(card: Card, result: Result, game: Replay, time: float | None) -> str:
    length_text = family_of(card).length_text
    length = length_text(len(game.moves))
    if not game.won:
        return f"The {length} can be played, but the card is not won at the end."
    wins = f"The solution wins in {length}" if time is None else f"The solution wins in {time_text(time)} and {length}"
    if result.moves is None:
        return f"{wins}. The search for a shorter one gave up."
    if (time, len(game.moves)) == (result.time, result.moves):
        return f"{wins}, the shortest possible."
    if result.time is None:
        return f"{wins}; the shortest takes {result.moves}."
    if time == result.time:
        return f"{wins}, the least time possible."
    return f"{wins}; the best takes {time_text(result.time)} and {length_text(result.moves)}."
