"""Whole commands, as a user runs them."""

from pathlib import Path

import levels
import rivercross
from benchmarks.measuring import ROOT, Run, report, report_runs, timed
from rivercross import Conflict, Deck, FerryCard, PlankCard, Traveller

SEEDS = range(1, 6)
DENSE = ROOT / "tests" / "samples" / "dense.json"


def largest_card() -> PlankCard:
    stumps = frozenset((x, y) for x in range(20) for y in range(2, 20)) | {(0, 0)}
    planks = tuple(((x, 19), (x + 1, 19)) for x in range(12))
    return PlankCard(width=20, height=20, stumps=stumps, planks=planks, start=(0, 19), goal=(0, 0))


def crowded_card() -> FerryCard:
    travellers = tuple(Traveller(f"T{number}", rows=True) for number in range(16))
    return FerryCard(capacity=4, travellers=travellers, conflicts=(Conflict(("T1", "T2"), ("T0",)),))


def _generate(path: Path, *wishes: object) -> Run:
    return timed("generate", *wishes, "-o", path, "--force")


def _checked(path: Path, *wishes: object) -> Run:
    """A figure counts only if the cards are good."""
    run = _generate(path, *wishes)
    timed("check", path)
    return run


def everyday(folder: Path) -> None:
    deck = folder / "deck.toml"
    report_runs(
        "solve --explore, 1,482,589 positions",
        [timed("solve", DENSE, "--explore", status=1) for _ in SEEDS],
        "1.5 s, 400 MB",
    )
    rivercross.save(Deck((crowded_card(),)), deck)
    report_runs("solve 16 travellers and 4 seats", [timed("solve", deck) for _ in SEEDS], "2 s")
    rivercross.save(Deck((largest_card(),)), deck)
    report_runs("20 by 20 with 12 planks, to its limit", [timed("solve", deck, status=3)], "1 GB")
    pdf = folder / "cards.pdf"
    report_runs(
        "print 40 cards",
        [timed("print", levels.DECKS / "classic.toml", "-o", pdf, "--force") for _ in SEEDS],
        "3 s",
    )
    report("size of that PDF", f"{pdf.stat().st_size / 1e6:.2f} MB", "5 MB")


def at_scale(folder: Path) -> None:
    path = folder / "set.toml"
    for count in (250, 500, 2000):
        run = _checked(path, "--kit", "classic", "--count", count, "--seed", 1)
        report_runs(f"{count:,} Classic cards of both kinds", [run])
    report_runs("check those 2,000", [timed("check", path) for _ in range(3)])


def _record(folder: Path, size: str, planks: str, seconds: int, seed: int) -> int | None:
    path = folder / f"longest-{size}-{seed}.toml"
    _checked(
        path,
        "--size",
        size,
        "--planks",
        planks,
        "--bare-shores",
        "--longest",
        "--seconds",
        seconds,
        "--seed",
        seed,
    )
    return rivercross.load(path).cards[0].moves


def longest(folder: Path) -> None:
    for size, target in (("5x7", "36"), ("6x8", "60"), ("7x9", "85")):
        report(f"--longest, 60 s, {size}, planks 1,2,2", f"{_record(folder, size, '1,2,2', 60, 1)} moves", target)


def marathon(folder: Path) -> None:
    report(
        "--longest, 600 s, 10x12, planks 1,2,2,3,3",
        f"{_record(folder, '10x12', '1,2,2,3,3', 600, 1)} moves",
        "250",
    )
