"""Rebuilds the decks in levels/. Run it with the project's Python: .venv/bin/python scripts/build_levels.py

The marathon deck is found by the clock, not by a seed, so it is only ever added to: give the files that
`rivercross generate --longest` wrote, and each replaces the card of its board size if it is longer.
"""

import sys
from dataclasses import replace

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


def main(files: list[str]) -> None:
    if files:
        build_marathon(files)
        return
    for offset, kit in enumerate(("junior", "classic")):
        write(kit, rivercross.generate(kit, seed=SEED + offset))
    build_ferry()


if __name__ == "__main__":
    main(sys.argv[1:])
