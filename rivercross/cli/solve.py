"""`rivercross solve`."""

import json
import textwrap
from itertools import zip_longest
from typing import Annotated, Any

import typer

from core.analysis.profile_words import figures_sentence, tricks_sentence
from core.card import Card, card_name
from core.ferry.card import FerryCard
from core.ferry.sentences import card_sentences
from core.formats.card_map import LEGEND, draw_map
from core.formats.deck_files import load_deck
from core.limits import DEFAULT_MAX_POSITIONS
from core.planks.card import PlankCard
from core.planks.labels import labels_of
from core.search.outcome import Budget
from core.solving import Result, headline, solve_card, solve_if_small
from core.words import counted, listed, sentence
from rivercross.cli.common import (
    AsJson,
    CardNumber,
    DeckFile,
    MaxPositions,
    exit_for,
    numbered_cards,
    prepare_solver,
    show,
)


def solve(
    file: DeckFile,
    as_json: AsJson = False,
    explore: Annotated[bool, typer.Option("--explore", help="Visit and count every reachable position.")] = False,
    max_positions: MaxPositions = DEFAULT_MAX_POSITIONS,
    card: CardNumber = None,
) -> None:
    """Find each card's shortest solution, or prove that it has none."""
    deck = load_deck(file)
    cards = numbered_cards(deck, file, card)
    budget = Budget(max_positions)
    at_once = solve_if_small(cards[0][1], deck.kit, budget) if len(cards) == 1 and not explore else None
    if at_once is None:
        prepare_solver()
    records = []
    for number, one in cards:
        result = at_once or solve_card(one, deck.kit, budget, explore, profile=True)
        records.append(result_record(one, result, explore))
        if not as_json:
            show("\n".join(_described(number, one, result)) + "\n")
    if as_json:
        print(json.dumps({"cards": records}))
    elif not cards:
        show(f"{file} has no cards.")
    elif any(isinstance(one, PlankCard) for _, one in cards):
        show(LEGEND)
    raise typer.Exit(exit_for(record["status"] for record in records))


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


def _described(number: int, card: Card, result: Result) -> list[str]:
    verdict = headline(card, result)
    if result.shortest_solutions:
        verdict += f", {counted(result.shortest_solutions, 'shortest solution')}"
    if result.positions is not None:
        verdict += f", {counted(result.positions, 'position')}"
    details = (
        _plank_lines(card) if isinstance(card, PlankCard) else _ferry_lines(card) if isinstance(card, FerryCard) else []
    )
    notes = [problem.message for problem in result.problems] + ([result.reason] if result.reason else [])
    steps = [f"{step:>3}. {move}" for step, move in enumerate(result.solution, 1)]
    widest = max(map(len, steps), default=0) + 2
    across = max(1, 76 // widest)
    rows = [
        "".join(step.ljust(widest) for step in steps[at : at + across]).rstrip() for at in range(0, len(steps), across)
    ]
    body = [*details, "", *notes, *rows]
    if result.profile and result.moves:
        body += ["", f"{tricks_sentence(result.profile)} {figures_sentence(result.profile)}"]
    return [
        sentence(f"{card_name(number, card.title)} ({card.kind}): {verdict}"),
        "",
        textwrap.indent("\n".join(body), "  "),
    ]


def _plank_lines(card: PlankCard) -> list[str]:
    """The board, with its labels beside it."""
    labels = labels_of(card)
    cell = 2 if labels.single else 4
    names = ["".join(labels.hole((x, y)).ljust(cell) for x in range(card.width)) for y in range(card.height)]
    spaced = [line for row in names for line in (row, "")]
    pairs = zip_longest(draw_map(card)[0].splitlines(), spaced[:-1], fillvalue="")
    lines = [f"{board.ljust(2 * card.width + 4)}{row}".rstrip() for board, row in pairs]
    if card.is_rescue:
        lines += [
            "",
            "The cat may rest on hollow stumps." if card.cat_rests else "The cat goes home in one walk.",
        ]
    return lines


def _ferry_lines(card: FerryCard) -> list[str]:
    weighed = card.load_limit is not None
    cast = listed(f"{one.name} ({one.weight:g})" if weighed else one.name for one in card.travellers)
    return [f"Travellers: {cast}.", *card_sentences(card)]
