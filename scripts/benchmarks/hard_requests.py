"""Requests that leave the annealer little room: a large symmetric card, and tight sketches beside an earlier commit."""

import statistics
import subprocess
import sys
from pathlib import Path

import rivercross
from benchmarks.beside import unpacked
from benchmarks.layouts import CLASSIC, sketch
from benchmarks.measuring import ROOT, report, report_runs, spread, timed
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
deck = rivercross.load(sys.argv[1])
for seed, card in enumerate(deck.cards):
    began = time.process_time()
    print(found(kit=deck.kit, sketch=card, moves=20, seed=seed), time.process_time() - began)
"""


def measure(commit: str, folder: Path) -> None:
    path = folder / "hard.toml"
    wishes = ("--size", "14x14", "--symmetry", "rotate", "--moves", 20, "-o", path, "--force")
    runs = [timed("generate", *wishes, "--seed", seed) for seed in SEEDS]
    report_runs("a 14 by 14 card of 20 moves with a half turn", runs, "30 s")
    rivercross.save(Deck(tuple(sketch(number, 6, 2, 8) for number in range(SKETCHES)), kit=CLASSIC), path)
    report(f"{SKETCHES} sketches with 10 pins and 8 water marks, 20 moves", "on one core, failures included")
    before, now = _finish(commit, path, unpacked(commit, folder)), _finish("now", path, ROOT)
    ratios = (f"{mid(before) / mid(now):.1f} by the {mid.__name__}" for mid in (statistics.mean, statistics.median))
    report("  times as fast", ", ".join(ratios), "3")


def _finish(name: str, sketches: Path, source: Path) -> list[float]:
    """The seconds that the checkout at `source` takes for each sketch."""
    command = [sys.executable, "-c", _FINISH_SKETCHES, str(sketches.resolve())]
    lines = subprocess.run(command, cwd=source, check=True, capture_output=True, text=True).stdout.splitlines()
    found = sum(int(line.split()[0]) for line in lines)
    seconds = [float(line.split()[1]) for line in lines]
    report(f"  {name}", f"{found} found; mean {statistics.mean(seconds):.2f} s, {spread(seconds, 's')}")
    return seconds
