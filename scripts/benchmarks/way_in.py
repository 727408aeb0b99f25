"""Build a Way In: the time until a card of twice the length arrives."""

import time
from pathlib import Path

import rivercross
from benchmarks.measuring import report, spread
from core.planks.way_in import HAS_A_VARIATION
from rivercross import Card

IDEAS, SECONDS = 10, 10


def _measure_ideas(name: str, ideas: list[tuple[Card, tuple[int, int] | None]], target: str = "") -> None:
    """A card on which the idea has a variation is counted apart."""
    waits, in_time, flawless, varied = [], 0, 0, 0
    for card, stretch in ideas:
        began = time.perf_counter()
        found = rivercross.build_way_in(card, stretch, "classic", count=1)
        waits.append(time.perf_counter() - began)
        if found and waits[-1] <= SECONDS and rivercross.solve(found[0].card).moves == 2 * (card.moves or 0):
            varied += HAS_A_VARIATION in found[0].flaws
            in_time += HAS_A_VARIATION not in found[0].flaws
            flawless += not found[0].flaws
    report(f"{name}: doubled in {SECONDS} s", f"{in_time} of {len(ideas)}, {flawless} with no flaw or filler", target)
    report("  more, with a variation that the designer's card has too", str(varied))
    report("  the wait", spread(waits, "s"))


def measure(folder: Path) -> None:
    short = rivercross.generate("classic", kind="crossing", moves=(4, 6), count=IDEAS, seed=1).cards
    rivercross.solve(short[0])  # loads the kernel, as an open editor has
    _measure_ideas("whole Classic cards of 4 to 6 moves", [(card, None) for card in short], "8 of 10")
    others = rivercross.generate("classic", kind="crossing", moves=(4, 6), count=3 * IDEAS, seed=4).cards
    _measure_ideas("more such cards", [(card, None) for card in others])
    longer = rivercross.generate("classic", kind="crossing", moves=(8, 10), count=IDEAS // 2, seed=1).cards
    stretches = [(card, (3, 6 + index % 3)) for index, card in enumerate(longer)]
    _measure_ideas("4 to 6 moves within cards of 8 to 10", list(stretches))
