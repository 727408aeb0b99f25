"""How long `compare` takes to find what each of 1,000 cards has become in another deck."""

import random
import statistics
from dataclasses import replace
from pathlib import Path

import rivercross
from benchmarks.measuring import report, timed
from core.planks.card import PlankCard
from core.planks.edits import mirrored, open_water, with_stump
from rivercross import Deck

_CARDS, _RUNS = 1000, 3


def _untitled_card(dice: random.Random) -> PlankCard:
    blank = PlankCard(width=5, height=7)
    start, goal, *others = dice.sample(blank.board.holes, 14)
    card = replace(blank, stumps=frozenset([start, goal, *others]), start=start, goal=goal)
    return replace(card, planks=tuple(dice.sample(card.places(), 4)))


def measure(folder: Path) -> None:
    dice = random.Random(1)
    cards = [_untitled_card(dice) for _ in range(_CARDS)]
    edited = [mirrored(with_stump(card, dice.choice(open_water(card)))) for card in cards]
    mine, theirs = folder / "mine.toml", folder / "theirs.toml"
    rivercross.save(Deck(tuple(cards)), mine, force=True)
    for changed in (0, _CARDS // 10, _CARDS):
        later = (edited[:changed] + cards[changed:])[::-1]
        rivercross.save(Deck(tuple(later)), theirs, force=True)
        runs = [timed("compare", mine, theirs, memory=False) for _ in range(_RUNS)]
        pairs = rivercross.compare(Deck(tuple(cards)), Deck(tuple(later))).pairs
        right = sum(pair.mine is not None and pair.theirs == _CARDS - 1 - pair.mine for pair in pairs)
        figure = f"{statistics.median(run.seconds for run in runs):.2f} s (median of {_RUNS}), {right} found"
        report(f"compare {_CARDS} cards reordered, {changed} edited and mirrored", figure, "2 s")
