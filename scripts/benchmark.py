"""Measures every figure in docs/performance.md: .venv/bin/python scripts/benchmark.py [PART ...]

With no part, all of them run, which takes about 50 minutes. Run `python scripts/check.py` once first.
"""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks import (
    beside,
    boards,
    choosing,
    commands,
    composing,
    ferry,
    first_run,
    hard_requests,
    layouts,
    printing,
    ranking,
    room,
    same_card,
    waits,
    way_in,
    web,
    window,
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="docs/performance.md names them in its headings")
    parser.add_argument("--commit", help="for beside and hard: another commit to compare with")
    parser.add_argument("--published", type=Path, help="for ranking: cards in order of difficulty, in any format")
    parser.add_argument("--people", type=Path, help="for ranking: a table of times on Tower of London problems")
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the files made")
    arguments = parser.parse_args()
    parts: dict[str, Callable[[Path], None]] = {
        "first": first_run.measure,
        "commands": commands.everyday,
        "beside": partial(beside.measure, arguments.commit or beside.LAST_RELEASE),
        "boards": boards.measure,
        "composing": composing.measure,
        "choosing": choosing.measure,
        "hard": partial(hard_requests.measure, arguments.commit or beside.FIRST_RELEASE),
        "scale": commands.at_scale,
        "ferry": ferry.measure,
        "way-in": way_in.measure,
        "editor": window.measure,
        "waits": waits.measure,
        "web": web.measure,
        "room": room.measure,
        "layouts": layouts.measure,
        "printing": printing.measure,
        "ranking": partial(ranking.measure, arguments.published, arguments.people),
        "same": same_card.measure,
        "longest": commands.longest,
        "marathon": commands.marathon,
    }
    if unknown := set(arguments.parts) - parts.keys():
        parser.error(f"no such part: {', '.join(unknown)}. The parts are {', '.join(parts)}")
    subprocess.run([sys.executable, "-m", "generator.warm_up"], check=True)
    print(f"{os.cpu_count()} cores, {platform.platform()}, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for name in arguments.parts or parts:
            print(f"\n## {name}", flush=True)
            parts[name](folder)


if __name__ == "__main__":
    main()
