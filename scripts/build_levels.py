"""Rebuilds the decks in levels/. Run it with the project's Python: .venv/bin/python scripts/build_levels.py

Name junior, classic or ferry to rebuild only those.
The marathon deck is found by the clock, not by a seed, so it is only ever added to: give the files that
`rivercross generate --longest` wrote, and each replaces the card of its board size if it is longer.
"""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import levels
import rivercross
from rivercross import Card, Deck, PlankCard

SEED = 2026


def graded(card: Card) -> Card:
    result = rivercross.solve(card)
    return replace(card, band=result.band, moves=result.moves, origin=None)


def write(name: str, deck: Deck) -> None:
    report = rivercross.check(deck)
    if not report.ok:
        sys.exit(f"{name}: {[finding.message for finding in report.findings if finding.fails]}")
    rivercross.save(deck, levels.DECKS / f"{name}.toml")
    print(f"{name}: {len(deck.cards)} cards")


def build_marathon(files: list[str]) -> None:
    path = levels.DECKS / "marathon.toml"
    cards = [
        graded(card)
        for file in [*([str(path)] if path.exists() else []), *files]
        for card in rivercross.load(file).cards
    ]
    cards.sort(key=lambda card: card.moves or 0)
    longest = {(card.width, card.height): card for card in cards if isinstance(card, PlankCard)}
    write("marathon", Deck(tuple(sorted(longest.values(), key=lambda card: card.moves or 0)), "Marathon"))


def build_ferry() -> None:
    """The traditional puzzles, with the classic card first, and then a course of new ones."""
    old = [graded(card) for card in rivercross.traditional_cards()]
    new = rivercross.generate(kind="ferry", count=20, seed=SEED, exclude=old).cards
    write("ferry", Deck((*old, *new), "Ferry puzzles"))


def build_full_deck(kit: str, seed: int) -> None:
    write(kit, rivercross.generate(kit, seed=seed, on_note=print))


BUILDERS: dict[str, Callable[[], None]] = {
    "junior": partial(build_full_deck, "junior", SEED),
    "classic": partial(build_full_deck, "classic", SEED + 2),
    "ferry": build_ferry,
}


def main(arguments: list[str]) -> None:
    if records := [argument for argument in arguments if argument not in BUILDERS]:
        build_marathon(records)
    for name, build in BUILDERS.items():
        if name in arguments or not arguments:
            build()


if __name__ == "__main__":
    main(sys.argv[1:])
