"""Requests that leave the annealer little room: a large symmetric card, and tight sketches beside an earlier commit."""

import subprocess
import sys
from pathlib import Path

import rivercross
from benchmarks.beside import unpacked
from benchmarks.layouts import CLASSIC, sketch
from benchmarks.measuring import ROOT, report, report_runs, timed
from rivercross import Deck

SEEDS = range(1, 4)
SKETCHES = 40

# One process for all the sketches, so that start-up counts for little. The first request compiles.
_FINISH_SKETCHES = """
import sys, time, rivercross
from contextlib import closing
from threading import Event
from generator.batch.batch import Batch
from generator.batch.runners import ThreadRunner
try:
    from generator.families import request_for
except ImportError:
    from generator.request import Request as request_for

def found(**wishes):
    batch = Batch(request_for(count=1, **wishes))
    with closing(ThreadRunner(1)) as runner:
        batch.run(runner, Event())
    return len(batch.cards)

found(moves=3)
deck, began = rivercross.load(sys.argv[1]), time.process_time()
cards = sum(found(kit=deck.kit, sketch=card, moves=20, seed=seed) for seed, card in enumerate(deck.cards))
print(cards, time.process_time() - began)
"""


def measure(commit: str, folder: Path) -> None:
    path = folder / "hard.toml"
    wishes = ("--size", "14x14", "--symmetry", "rotate", "--moves", 20, "-o", path, "--force")
    runs = [timed("generate", *wishes, "--seed", seed) for seed in SEEDS]
    report_runs("a 14 by 14 card of 20 moves with a half turn", runs, "30 s")
    rivercross.save(Deck(tuple(sketch(number, 6, 2, 8) for number in range(SKETCHES)), kit=CLASSIC), path)
    (found_before, before), (found, now) = (_finished(path, source) for source in (unpacked(commit, folder), ROOT))
    name = f"{SKETCHES} sketches with 10 pins and 8 water marks, 20 moves"
    report(f"{name}: {commit}", f"{found_before} found, {before / SKETCHES:.2f} s each")
    report(f"{name}: now", f"{found} found, {now / SKETCHES:.2f} s each, {before / now:.1f} times as fast", "3 times")


def _finished(sketches: Path, source: Path) -> tuple[int, float]:
    """How many the checkout at `source` finishes, and in how many seconds on one core."""
    command = [sys.executable, "-c", _FINISH_SKETCHES, str(sketches.resolve())]
    cards, seconds = subprocess.run(command, cwd=source, check=True, capture_output=True, text=True).stdout.split()
    return int(cards), float(seconds)
