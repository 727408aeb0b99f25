"""Solving and generating ferry cards, by whole commands."""

from dataclasses import replace
from pathlib import Path

import rivercross
from benchmarks.measuring import report, report_runs, timed
from rivercross import Conflict, Deck, FerryCard, Traveller

SEEDS = range(1, 6)


def island_cards() -> dict[str, FerryCard]:
    """Ten travellers of whom no two are look-alikes, so that the search can merge no positions."""
    knights, squires = ([f"{rank} {number}" for number in range(1, 6)] for rank in ("Knight", "Squire"))
    rules = tuple(
        Conflict(groups=((squire,), tuple(knight for knight in knights if knight != own)), unless=(own,))
        for squire, own in zip(squires, knights, strict=True)
    )
    pairs = FerryCard(
        travellers=tuple(Traveller(name, rows=True) for name in knights + squires), conflicts=rules, island="optional"
    )
    walkers = tuple(Traveller(f"Walker {time}", rows=True, time=time) for time in range(1, 11))
    return {
        "5 knights, 5 squires and an island": pairs,
        "the same, stopping there on every trip": replace(pairs, island="stop"),
        "10 crossing times, 4 at a time, and an island": FerryCard(capacity=4, travellers=walkers, island="optional"),
    }


def measure(folder: Path) -> None:
    path = folder / "ferry.toml"
    for name, card in island_cards().items():
        rivercross.save(Deck((card,)), path)
        report_runs(f"solve {name}", [timed("solve", path) for _ in SEEDS], "2 s")
    runs = []
    cards: list[FerryCard] = []
    for seed in SEEDS:
        runs.append(timed("generate", "--kind", "ferry", "--count", 20, "--seed", seed, "-o", path, "--force"))
        timed("check", path)
        cards += [card for card in rivercross.load(path).cards if isinstance(card, FerryCard)]
    report_runs("generate 20 cards across the bands", runs, "20 s")
    solutions = [rivercross.solve(card).distinct_solutions or 0 for card in cards]
    report(f"most travellers on those {len(cards)} cards", str(max(len(card.travellers) for card in cards)), "8")
    report("most rules", str(max(len(card.rules) + (card.load_limit is not None) for card in cards)), "4")
    report("most distinct solutions", str(max(solutions)), "12")
