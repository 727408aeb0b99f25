"""`rivercross check`."""

import json
from collections import defaultdict
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from core.analysis.course import figures_summary, tricks_summary
from core.analysis.deck_report import Finding, check_deck
from core.card import Card, card_name
from core.deck import Deck
from core.errors import BadInput, IllegalMove, MalformedMove
from core.families import family_of
from core.formats.deck_files import load_deck
from core.limits import DEFAULT_MAX_POSITIONS
from core.puzzle import replay
from core.search.outcome import Budget
from core.solving import solve_card
from core.words import counted
from rivercross.cli.common import (
    AsJson,
    CardNumber,
    DeckFile,
    Exit,
    MaxPositions,
    numbered_cards,
    prepare_solver,
    show,
)
from rivercross.cli.solve import result_record


def check(
    file: DeckFile,
    as_json: AsJson = False,
    card: CardNumber = None,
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
    checked = deck if card is None else Deck(tuple(one for _, one in cards), kit=deck.kit)
    report = check_deck(checked, Budget(max_positions))
    by_card: dict[int | None, list[Finding]] = defaultdict(list)
    for finding in report.findings:
        by_card[finding.card].append(finding)
    if as_json:
        records = [
            result_record(one, verdict.result) | _findings_record(by_card[index])
            for index, ((_, one), verdict) in enumerate(zip(cards, report.verdicts, strict=True))
        ]
        figures = [asdict(kind) | {"tricks": dict(kind.tricks)} for kind in report.figures]
        print(json.dumps(_findings_record(by_card[None]) | {"ok": report.ok, "cards": records, "figures": figures}))
    else:
        for finding in report.findings:
            where = (
                "" if finding.card is None else f"{card_name(cards[finding.card][0], cards[finding.card][1].title)}: "
            )
            flaw = f" [{finding.flaw}]" if finding.flaw else ""
            show(f"{file}: {where}{'' if finding.fails else 'note: '}{finding.message}{flaw}")
        for kind in report.figures:
            show(f"{file}: {figures_summary(kind)} {tricks_summary(kind)}")
        failed = len({finding.card for finding in report.findings if finding.fails})
        show(
            f"{file}: {counted(len(cards), 'card')} checked; {f'{failed:,} did not pass' if failed else 'all passed'}."
        )
    gave_up = any(finding.code == "limit" for finding in report.findings)
    raise typer.Exit(Exit.LIMIT if gave_up else Exit.DONE if report.ok else Exit.FAILED)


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
    won, played = False, None
    try:
        if result.problems:
            raise IllegalMove(f"The card is a draft. {' '.join(problem.message for problem in result.problems)}")
        game = replay(family.puzzle(card), code)
        won, played = game.won, len(game.moves)
        length = counted(played, family.move_word)
        if not won:
            message = f"The {length} can be played, but the card is not won at the end."
        elif result.moves is None:
            message = f"The solution wins in {length}. The search for a shorter one gave up."
        else:
            shortest = ", the shortest possible" if played == result.moves else f"; the shortest takes {result.moves}"
            message = f"The solution wins in {length}{shortest}."
    except MalformedMove as error:
        raise BadInput(f"{where}: {error}") from None
    except IllegalMove as error:
        message = str(error)
    if as_json:
        print(json.dumps({"ok": won, "moves": played, "shortest": result.moves, "message": message}))
    else:
        show(f"{where}: {message}")
    return Exit.DONE if won else Exit.FAILED
