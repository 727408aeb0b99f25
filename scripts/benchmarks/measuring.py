"""Timing whole commands, and printing figures."""

import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import psutil

COMMAND = [sys.executable, "-P", "-m", "rivercross"]


@dataclass(frozen=True)
class Run:
    """`megabytes` is the peak, sampled, of the resident memory of the command and its workers together."""

    seconds: float
    megabytes: float


def timed(*arguments: object, status: int = 0) -> Run:
    began, peak = time.perf_counter(), 0
    process = psutil.Popen([*COMMAND, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while True:
        with suppress(psutil.Error):
            peak = max(peak, sum(one.memory_info().rss for one in (process, *process.children())))
        with suppress(psutil.TimeoutExpired):
            ended = process.wait(0.05)
            break
    if ended != status:
        sys.exit(f"rivercross {' '.join(map(str, arguments))} ended with status {ended}")
    return Run(time.perf_counter() - began, peak / 1e6)


def spread(values: Sequence[float], unit: str) -> str:
    figure = f"{statistics.median(values):.3g} {unit}"
    return f"{figure} (median of {len(values)}; worst {max(values):.3g})" if len(values) > 1 else figure


def report(name: str, figure: str, target: str = "") -> None:
    print(f"{name:<58} {figure}" + (f"   [target {target}]" if target else ""), flush=True)


def report_runs(name: str, runs: Sequence[Run], target: str = "") -> None:
    report(
        name,
        f"{spread([run.seconds for run in runs], 's')}, {max(run.megabytes for run in runs):.0f} MB",
        target,
    )
