"""Cards and helpers that many tests use."""

import os
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

from core.formats.card_map import read_map
from core.planks.card import PlankCard

ROOT = Path(__file__).resolve().parents[1]
SAMPLES = ROOT / "tests" / "samples"
COMMAND = [sys.executable, "-P", "-m", "rivercross"]


def drawn(text, **fields):
    card = read_map(text)
    return replace(card, kind="rescue" if card.cat else "crossing", **fields)


# 2F-FH FH-HP
CROSSING = drawn(
    """
    . . . G
          |
    . * . *

    . . . .

    . * . .
      |
    . | . .
      |
    . S . .
    """,
    title="Two steps",
)
# 24-FH (cat) H-2
RESCUE = drawn(
    """
    . . . .

    . C . .

    . . . .

    . * . .
      |
    . | . .
      |
    . B---*
    """,
    title="One bridge",
)
# The designer means the long way round, by the left. The stump at J makes a shortcut: 13-3J 3J-JL.
DETOUR = drawn(
    """
    . . . .

    * . G .

    . . . .

    * . * .

    . . . .

    *---S .
    """,
    title="Detour",
)
DETOUR_CODE = "13-1B 1B-BD BD-DL"
# The one plank is flipped up the river, four times.
LADDER = drawn("G\n\n*\n\n*\n\n*\n\n*\n|\nS")
# Far more positions than any budget: the goal can't be reached, and twelve planks roam a full board.
HUGE = PlankCard(
    title="Huge",
    width=20,
    height=20,
    stumps=frozenset((x, y) for x in range(20) for y in range(2, 20)) | {(0, 0)},
    planks=tuple(((x, 19), (x + 1, 19)) for x in range(12)),
    start=(0, 19),
    goal=(0, 0),
)


def environment(**changes):
    env = {
        key: value for key, value in os.environ.items() if key not in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
    }
    return env | {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8"} | changes


def run(*arguments, status=0, env=None, **more):
    """Run the command line as a process, with no display."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=environment(**(env or {})),
        timeout=300,
        **more,
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stdout + done.stderr
    return done


def wait_for(condition):
    """Poll. The deadline only keeps a broken test from hanging."""
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def plank_length(plank):
    (ax, ay), (bx, by) = plank
    return abs(ax - bx) + abs(ay - by)


def holes_under(plank):
    (ax, ay), (bx, by) = plank
    return [(x, y) for x in range(ax, bx + 1) for y in range(ay, by + 1) if (x, y) not in plank]
