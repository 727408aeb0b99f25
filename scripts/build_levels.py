"""Rebuilds the decks in levels/. Run it with the project's Python: .venv/bin/python scripts/build_levels.py

Name junior, classic, hex, meetings or ferry to rebuild only those.
The marathon deck is found by the clock, not by a seed, so it is only ever added to: give the files that
`rivercross generate --longest` wrote, and each replaces the card of its board size if it is longer.
"""

import random
import sys
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

import levels
import rivercross
from core.ferry.quality import MOST_DISTINCT_SOLUTIONS
from generator.compose.own_cards import compose_from
from generator.titles import fresh_title
from rivercross import Card, Deck, Kit, PlankCard

SEED = 2026
FERRY_DECKS, MEETING_DECKS = 5, 12
SPARES = 60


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


def as_handed_down(card: Card) -> Card:
    """Some traditional puzzles have more solutions than we would allow a new one."""
    is_wide = (rivercross.solve(card).distinct_solutions or 0) > MOST_DISTINCT_SOLUTIONS
    return replace(card, meant=frozenset(["many-solutions"])) if is_wide else card


def best_twenty(pool: list[Card], kit: Kit | None = None, keep: Collection[int] = ()) -> tuple[Card, ...]:
    composed = compose_from(pool, 20, keep, kit)
    print(*composed.notes, sep="\n")
    cards: list[Card] = []
    for index in composed.indexes:
        # The cards that were not chosen took many of the best titles.
        titles = [card.title for card in cards]
        cards.append(replace(pool[index], title=fresh_title(pool[index], titles, titles, index, random.Random(index))))
    return tuple(cards)


def build_ferry() -> None:
    """The traditional puzzles, with the classic card first, and then a course of the best of several new decks."""
    old = [graded(card) for card in rivercross.traditional_cards()]
    pool: list[Card] = []
    for offset in range(FERRY_DECKS):
        pool += rivercross.generate(kind="ferry", count=20, seed=SEED + offset, exclude=[*old, *pool]).cards
    finale = max(range(len(pool)), key=lambda index: pool[index].moves or 0)
    write("ferry", Deck((*map(as_handed_down, old), *best_twenty(pool, keep=[finale])), "Ferry puzzles"))


def without_the_dull_card(deck: Deck, title: str, trick: str) -> Deck:
    """A card that proved dull in play gives way to the one that suits the course best, of many that need this trick."""
    (dull,) = (card for card in deck.cards if card.title == title)
    kept = [card for card in deck.cards if card is not dull]
    spares = rivercross.generate(
        deck.kit, kind=dull.kind, moves=dull.moves, tricks=trick, count=SPARES, seed=SEED, exclude=deck.cards
    ).cards
    pool = [*kept, *(replace(card, title=title) for card in spares)]
    composed = compose_from(pool, len(deck.cards), range(len(kept)), deck.kit)
    print(*composed.notes, sep="\n")
    return replace(deck, cards=tuple(pool[index] for index in composed.indexes))


def build_full_deck(kit: str, seed: int) -> None:
    write(kit, rivercross.generate(kit, seed=seed, on_note=print))


def build_hex() -> None:
    write("hex", without_the_dull_card(rivercross.generate("hex", seed=SEED + 1), "Saving Whiskers", "unblock"))


def build_meetings() -> None:
    """One run seldom meets every standard, so this is the best of several."""
    decks = [rivercross.generate("classic", friend_moves=True, seed=SEED + at, effort=2) for at in range(MEETING_DECKS)]
    pool = [card for deck in decks for card in deck.cards]
    write("meetings", replace(decks[0], cards=best_twenty(pool, decks[0].kit)))


BUILDERS: dict[str, Callable[[], None]] = {
    "junior": partial(build_full_deck, "junior", SEED),
    "classic": partial(build_full_deck, "classic", SEED + 2),
    "hex": build_hex,
    "meetings": build_meetings,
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
