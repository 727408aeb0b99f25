"""`rivercross compare`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from core import comparison
from core.card import card_name
from core.comparison import STATES, CardPair, Comparison
from core.formats.deck_files import load_deck
from rivercross.cli.common import AsJson, show


def compare(
    mine: Annotated[Path, typer.Argument(help="Your deck.")],
    theirs: Annotated[Path, typer.Argument(help="Another copy of it.")],
    as_json: AsJson = False,
) -> None:
    """List the cards that are the same, changed, new and gone in another copy of a deck."""
    found = comparison.compare(load_deck(mine), load_deck(theirs))
    if as_json:
        cards = {state: [_record(found, pair) for pair in found.pairs if pair.state == state] for state in STATES}
        print(json.dumps({**cards, "settings": found.settings, "reordered": found.reordered}))
        return
    for pair in found.pairs:
        for line in _lines(found, pair):
            show(line)
    if found.settings:
        show(f"The decks differ in: {', '.join(found.settings)}.")
    if found.reordered:
        show("The cards are in another order.")
    show(found.summary())


def _record(found: Comparison, pair: CardPair) -> dict[str, Any]:
    return {
        "title": found.card_of(pair).title,
        "mine": None if pair.mine is None else pair.mine + 1,
        "theirs": None if pair.theirs is None else pair.theirs + 1,
        "only_mine": pair.only_mine,
        "only_theirs": pair.only_theirs,
        "new_attempts": pair.new_attempts,
    }


def _lines(found: Comparison, pair: CardPair) -> Iterator[str]:
    if pair.state == "same":
        return
    name = card_name(found.number_of(pair), found.card_of(pair).title)
    if pair.state == "new":
        yield f"New: their {name}"
    elif pair.theirs is None or pair.theirs == pair.mine:
        yield f"{pair.state.capitalize()}: {name}"
    else:
        yield f"Changed: {name}, which is their card {pair.theirs + 1}"
    yield from (f"  - {line}" for line in pair.only_mine)
    yield from (f"  + {line}" for line in pair.only_theirs)
