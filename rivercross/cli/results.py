"""`rivercross results`."""

import json
import sys
from dataclasses import fields
from pathlib import Path
from typing import Annotated

import typer

from core.card import card_name
from core.deck import Deck
from core.errors import BadInput, located
from core.export import change_in_place
from core.families import family_of
from core.formats.atomic import check_writable, write_atomically
from core.formats.deck_files import load_deck
from core.formats.text import decode
from core.kit import Kit, band_label
from core.playtests.band_moves import band_moves
from core.playtests.copied_text import MOST_BYTES
from core.playtests.grid import Grid, grid_csv
from core.playtests.merging import Merged, merge_results
from core.playtests.names import without_names
from core.playtests.observed import Observed, in_observed_order, observe
from core.playtests.report import clock_text, observed_csv, observed_record, order_sentence, player_name
from core.playtests.results_file import Played, load_results, read_results
from core.solving import Result, solve_card
from core.words import shortened
from rivercross.cli.common import AsJson, DeckFile, Exit, Force, prepare_solver, refuse_to_replace, show, tell

EXAMPLES = "rivercross results deck.toml ann-results.json mail.txt\n\nrivercross results deck.toml --csv playtest.csv"

_ROW = "{:>4}  {:<24}  {:<12}  {:>8}  {:>6}  {:>5}  {:>5}  {:>6}  {:>10}"


def results(
    file: DeckFile,
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="[RESULTS]...", help="What players saved or copied; - for input.")
    ] = None,
    as_json: AsJson = False,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the figures for a spreadsheet.")] = None,
    sort: Annotated[bool, typer.Option("--sort", help="Put the played cards in order of observed difficulty.")] = False,
    grid: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a CSV of players by cards.")] = None,
    remove_names: Annotated[bool, typer.Option("--remove-names", help="Take the players' names out.")] = False,
    remove_comments: Annotated[
        bool, typer.Option("--remove-comments", help="Take their names and their comments out.")
    ] = False,
    force: Force = False,
) -> None:
    """Add players' results to the deck, which is saved in place, and report how each card went."""
    deck = load_deck(file)
    for output in filter(None, (csv, grid)):
        refuse_to_replace(output, force)
        check_writable(output)
    played, refusals = _read_all(files or [])
    for refusal in refusals:
        tell(f"rivercross: {refusal}")
    if refusals and len(refusals) == len(files or []):
        raise typer.Exit(Exit.BAD_INPUT)
    merged = Merged(deck)

    def with_results(latest: Deck) -> Deck:
        nonlocal merged
        merged = merge_results(latest, played)
        kept = without_names(merged.deck, remove_comments) if remove_names or remove_comments else merged.deck
        return in_observed_order(kept) if sort else kept

    changed = change_in_place(file, with_results)
    prepare_solver()
    observed = (one for one in observe(changed) if one.card.attempts)
    cards = [(one, solve_card(one.card, deck.kit)) for one in observed]
    if csv:
        write_atomically(csv, observed_csv(cards).encode())
    if grid:
        players = Grid(changed)
        write_atomically(grid, grid_csv(players, players.played_cards()).encode())
    if as_json:
        counts = {field.name: getattr(merged, field.name) for field in fields(Merged) if field.name != "deck"}
        records = [observed_record(*card) for card in cards]
        print(json.dumps({"file": str(file), **counts, "refused": refusals, "cards": records}))
    else:
        _show_report(merged.sentences() if files else [], cards, deck.kit)
    if refusals:
        raise typer.Exit(Exit.BAD_INPUT)
    raise typer.Exit(Exit.FAILED if merged.left_out else Exit.DONE)


def _read_all(files: list[Path]) -> tuple[list[Played], list[str]]:
    """One damaged file doesn't keep out the rest of a class's."""
    played, refusals = [], []
    for file in files:
        try:
            played += _read_input() if str(file) == "-" else load_results(file)
        except BadInput as error:
            refusals.append(str(error))
    return played, refusals


def _read_input() -> list[Played]:
    with located("the input"):
        return read_results(decode(sys.stdin.buffer.read(MOST_BYTES + 1)).text)


def _show_report(news: list[str], cards: list[tuple[Observed, Result]], kit: Kit | None) -> None:
    if news:
        show(" ".join(news))
    if any(one.players for one, _ in cards):
        show(_ROW.format("card", "title", "band", "solved", "time", "moves", "hints", "rating", "difficulty"))
    elif not news:
        show("No player's results are in this deck yet.")
    for one, result in cards:
        if one.players:
            show(_row(one, band_label(family_of(one.card).bands(kit), result.band) if result.band else ""))
    moves = {move.number: move for move in band_moves(cards, kit)}
    for one, _ in cards:
        remarks = [order_sentence(one)] if one.out_of_order else []
        if move := moves.get(one.number):
            remarks.append(f'{move.sentence} To move it: mark --card {move.number} --band "{move.band.name}"')
        if one.earlier_attempts:
            remarks.append(f"Attempts on an earlier version, not counted: {one.earlier_attempts}.")
        for said in one.comments:
            remarks.append(f"{player_name(said, one.card.attempts)} says: {' '.join(said.comment.split())}")
        for remark in remarks:
            show(f"{card_name(one.number, one.card.title)}: {remark}")


def _row(one: Observed, band: str) -> str:
    return _ROW.format(
        one.number,
        shortened(" ".join(one.card.title.split()), 24),
        shortened(band, 12),
        f"{one.solved} of {one.players}",
        "" if one.seconds is None else clock_text(one.seconds),
        "" if one.moves is None else f"{one.moves:g}",
        one.hints,
        one.rating or "",
        clock_text(one.difficulty or 0),
    )
