"""What a new user waits for: nothing is installed, and nothing is compiled."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.beside import FIRST_RELEASE, LAST_RELEASE, compare_first_card, compare_generating, unpacked
from benchmarks.measuring import ROOT, report

_COLD_RUNS, _WARM_SEEDS = 3, 5
_FIRST_COMMANDS = (
    ("a fresh clone to a full Junior deck", "generate --seed 1 -o deck.toml", "60 s"),
    ("  then the first ferry card", "generate --kind ferry --moves 7 --seed 1 -o ferry.toml", ""),
    ("  then the first solve, of that deck", "solve deck.toml", ""),
    ("  then the first print", "print deck.toml -o cards.pdf", ""),
    ("  then the first --longest --seconds 5", "generate --size 5x7 --longest --seconds 5 -o record.toml", ""),
    ("  then the same Junior deck again", "generate --seed 1 -o again.toml", ""),
)


def measure(folder: Path) -> None:
    _fresh_clone()
    compare_first_card(unpacked(FIRST_RELEASE, folder), _COLD_RUNS, "120%")
    last = unpacked(LAST_RELEASE, folder)
    compare_generating("once compiled, a full Junior deck", (), last, _WARM_SEEDS, "100%")
    compare_generating("once compiled, 8 ferry cards", ("--kind", "ferry", "--count", 8), last, _WARM_SEEDS, "100%")


def _fresh_clone() -> None:
    """The last commit, run as the README says. pip has no cache, so the time depends on the network."""
    with tempfile.TemporaryDirectory() as scratch:
        clone = Path(scratch, "rivercross")
        subprocess.run(["git", "clone", "--quiet", "-c", "advice.detachedHead=false", ROOT, clone], check=True)
        settings = {"RIVERCROSS_CACHE": f"{scratch}/cache", "PIP_CACHE_DIR": f"{scratch}/pip", "PYTHONPATH": ""}
        for name, arguments, target in _FIRST_COMMANDS:
            command = [sys.executable, "scripts/run.py", *arguments.split()]
            began = time.perf_counter()
            done = subprocess.run(command, cwd=clone, env=os.environ | settings, capture_output=True, text=True)
            if done.returncode:
                sys.exit(f"run.py {arguments} ended with status {done.returncode}:\n{done.stderr}")
            report(name, f"{time.perf_counter() - began:.1f} s", target)
