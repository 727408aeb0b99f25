"""`rivercross keep`."""

import json
from typing import Annotated, Any

import typer

from core.analysis.shortcuts import KeptSolution, keep_solution
from core.card import card_name
from core.deck import Deck
from core.errors import BadInput, FileChanged, IllegalMove, MalformedMove, SearchLimit
from core.export import change_in_place
from core.families import family_of
from core.formats.deck_files import load_deck
from core.limits import DEFAULT_MAX_POSITIONS
from core.search.outcome import Budget
from core.solving import solution_code
from rivercross.cli.common import AsJson, CardNumbers, DeckFile, Exit, MaxPositions, prepare_solver, show, tell
from rivercross.cli.editing import one_card, with_card

EXAMPLES = 'rivercross keep deck.toml --card 3 --solution "2F-FH FH-HP"\n\nrivercross keep deck.toml --card 3 --use 1'


def keep(
    file: DeckFile,
    card: CardNumbers = None,
    solution: Annotated[
        str | None, typer.Option(metavar="CODE", help="The solution that you mean, unless the card holds it already.")
    ] = None,
    use: Annotated[int | None, typer.Option(min=1, metavar="N", help="Make the edits of this proposal.")] = None,
    as_json: AsJson = False,
    max_positions: MaxPositions = DEFAULT_MAX_POSITIONS,
) -> None:
    """Store your own solution with a card. If there is a shorter one, propose the smallest edits that close it."""
    deck = load_deck(file)
    number, before = one_card(deck, file, card)
    where = f"{file}: {card_name(number, before.title)}"
    prepare_solver()
    try:
        code = before.own_solution if solution is None else solution
        kept = keep_solution(before, code, deck.kit, Budget(max_positions))
    except SearchLimit as error:
        tell(f"rivercross: {where}: {error}")
        raise typer.Exit(Exit.LIMIT) from None
    except (BadInput, IllegalMove, MalformedMove) as error:
        raise BadInput(f"{where}: {error}") from None
    made: tuple[str, ...] = ()
    if use is not None:
        if use > len(kept.fixes):
            raise BadInput(f"{where}: there is no proposal {use}; there are {len(kept.fixes)}")
        fix = kept.fixes[use - 1]
        kept, made = KeptSolution(fix.card, kept.moves), fix.edits

    def with_solution(latest: Deck) -> Deck:
        if latest.cards[number - 1 : number] != (before,):
            raise FileChanged(f"{where}: something else has changed this card meanwhile, so nothing was stored")
        return with_card(latest, number, kept.card)

    change_in_place(file, with_solution)
    if as_json:
        print(json.dumps(_record(kept) | {"edits_made": list(made)}))
    else:
        show("\n".join([f"{where}: your solution is stored.", *made, *_described(kept)]))
    raise typer.Exit(Exit.FAILED if kept.shortcut else Exit.DONE)


def _record(kept: KeptSolution) -> dict[str, Any]:
    fixes = [
        {"edits": list(fix.edits), "shortest_solutions": fix.shortest_solutions, "flaws": list(fix.flaws)}
        for fix in kept.fixes
    ]
    return {"ok": not kept.shortcut, "moves": kept.moves, "shortcut": list(kept.shortcut), "fixes": fixes}


def _described(kept: KeptSolution) -> list[str]:
    length = family_of(kept.card).length_text
    if not kept.shortcut:
        return [f"It takes {length(kept.moves)}, and none is better."]
    code = solution_code(kept.card, kept.shortcut)
    lines = [f"It takes {length(kept.moves)}, but there is a shortcut of {length(len(kept.shortcut))}: {code}"]
    if not kept.fixes:
        return [*lines, kept.cause, "No small change was found that closes the shortcut and keeps your solution."]
    lines.append("Each of these closes it and keeps yours; take one with --use N.")
    for number, fix in enumerate(kept.fixes, 1):
        lines.append(f"{number:>3}. {' '.join(fix.edits)}")
        lines += [f"     But: {flaw}" for flaw in fix.flaws]
    return lines
