"""How long it takes to find what each of 1,000 cards has become in another deck."""

import random
import time
from dataclasses import replace
from pathlib import Path

from benchmarks.measuring import report
from core.planks.card import PlankCard
from core.planks.edits import mirrored, open_water, with_stump
from core.playtests.versions import fingerprint
from core.same_card import CardFinder, OldCard, side_by_side

_CARDS = 1000


def _untitled_card(dice: random.Random) -> PlankCard:
    blank = PlankCard(width=5, height=7)
    start, goal, *others = dice.sample(blank.board.holes, 14)
    card = replace(blank, stumps=frozenset([start, goal, *others]), start=start, goal=goal)
    return replace(card, planks=tuple(dice.sample(card.places(), 4)))


def measure(folder: Path) -> None:
    dice = random.Random(1)
    cards = [_untitled_card(dice) for _ in range(_CARDS)]
    edited = [mirrored(with_stump(card, dice.choice(open_water(card)))) for card in cards]
    for changed in (0, _CARDS // 10, _CARDS):
        later = (edited[:changed] + cards[changed:])[::-1]
        began = time.process_time()
        olds = [OldCard(number, card, fingerprint(card)) for number, card in enumerate(cards, 1)]
        found = CardFinder(later).find(side_by_side(olds))
        seconds = time.process_time() - began
        right = sum(index == _CARDS - number for number, index in enumerate(found, 1))
        report(f"{_CARDS} cards reordered, {changed} edited and mirrored", f"{seconds:.2f} s, {right} found")
