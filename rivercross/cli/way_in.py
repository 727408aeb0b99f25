"""`rivercross way-in`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from core.card import card_name
from core.deck import Deck
from core.errors import SearchLimit, located
from core.export import export_bytes
from core.families import family_of
from core.formats.atomic import checksum_on_disk, write_atomically
from core.formats.deck_files import load_deck
from core.formats.format import format_for
from core.planks.changes import MOST_PROPOSALS, Proposal
from core.planks.way_in import NO_WAY_IN
from rivercross.cli.common import (
    AsJson,
    CardNumbers,
    DeckFile,
    Exit,
    Force,
    cards_text,
    numbers_in,
    prepare_solver,
    refuse_to_replace,
    show,
    tell,
)
from rivercross.cli.editing import one_card
from rivercross.own_solution import build_way_in

EXAMPLES = "rivercross way-in deck.toml --card 3 --idea 2-5 --band advanced -o longer.toml"


def way_in(
    file: DeckFile,
    card: CardNumbers = None,
    idea: Annotated[
        str | None, typer.Option(metavar="2-5", help="The moves that are the idea. By default, the whole solution.")
    ] = None,
    moves: Annotated[
        str | None, typer.Option(metavar="N", help="The new length, such as 12 or 8-12. By default, twice the old.")
    ] = None,
    band: Annotated[str | None, typer.Option(metavar="NAME", help="The new band, in place of a length.")] = None,
    count: Annotated[int, typer.Option(min=1, metavar="N", help="The most cards to make.")] = MOST_PROPOSALS,
    seed: Annotated[int, typer.Option(metavar="N", help="Another seed gives other cards.")] = 0,
    output: Annotated[Path | None, typer.Option("-o", "--output", help="A new deck for the cards.")] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Make longer plank cards in which every shortest solution still has your idea."""
    deck = load_deck(file)
    number, original = one_card(deck, file, card)
    where = f"{file}: {card_name(number, original.title)}"
    stretch, lengths = _pair("--idea", idea, "2-5"), _pair("--moves", moves, "12 or 8-12")
    if output:
        format, checksum = format_for(output, None), checksum_on_disk(output)
        refuse_to_replace(output, force)
    prepare_solver()
    try:
        with located(where):
            found = build_way_in(original, stretch, deck.kit, moves=lengths, band=band, count=count, seed=seed)
    except SearchLimit as error:
        tell(f"rivercross: {where}: {error}")
        raise typer.Exit(Exit.LIMIT) from None
    if found and output:
        made = Deck(tuple(proposal.card for proposal in found), kit=deck.kit)
        write_atomically(output, export_bytes(made, format, output, None), expecting=checksum)
    if as_json:
        print(json.dumps({"ok": bool(found), "cards": list(map(_record, found))}))
    else:
        for index, proposal in enumerate(found, 1):
            show(_described(index, proposal))
    if not found:
        tell(f"rivercross: {where}: {NO_WAY_IN}")
        raise typer.Exit(Exit.FAILED)
    tell(f"Wrote {cards_text(len(found))} to {output}." if output else "Add -o FILE to save these cards.")


def _pair(option: str, text: str | None, example: str) -> tuple[int, int] | None:
    numbers = numbers_in(option, text, example, 1, 2)
    return (numbers[0], numbers[-1]) if numbers else None


def _record(proposal: Proposal) -> dict[str, object]:
    return {
        "moves": proposal.moves,
        "solution": proposal.card.own_solution,
        "shortest_solutions": proposal.ways,
        "flaws": list(proposal.flaws),
    }


def _described(index: int, proposal: Proposal) -> str:
    family = family_of(proposal.card)
    heading = f"{index}. {family.length_text(proposal.moves)}: {proposal.card.own_solution}"
    return "\n".join([heading, *(f"But: {flaw}" for flaw in proposal.flaws), *family.text_lines(proposal.card), ""])
