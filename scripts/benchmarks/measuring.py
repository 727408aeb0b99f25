"""Timing whole commands, and printing figures."""

import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

COMMAND = [sys.executable, "-P", "-m", "rivercross"]
ROOT = Path(__file__).resolve().parents[2]
_SECONDS_BETWEEN_SAMPLES = 0.05


@dataclass(frozen=True)
class Run:
    """`megabytes` is the peak, sampled, of the resident memory of the command and its workers together.

    `told` is what it wrote to standard error.
    """

    seconds: float
    megabytes: float
    told: str


def timed(*arguments: object, status: int = 0, source: Path = ROOT, memory: bool = True, **settings: str) -> Run:
    """`source` is the checkout whose command is run. Sampling `memory` slows a command that uses every core."""
    environment = os.environ | {"PYTHONPATH": str(source)} | settings
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy has its bytecode
    command = [*COMMAND, *map(str, arguments)]
    ended = threading.Event()
    if not memory:
        ended.set()
    with ThreadPoolExecutor() as sampler, tempfile.TemporaryFile("w+", errors="replace") as errors:
        began = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors, env=environment)
        peak = sampler.submit(_peak_bytes, psutil.Process(process.pid), ended)
        try:
            process.wait()
        finally:
            ended.set()
        seconds = time.perf_counter() - began
        errors.seek(0)
        told = errors.read()
    if process.returncode != status:
        sys.exit(f"rivercross {' '.join(map(str, arguments))} ended with status {process.returncode}:\n{told}")
    return Run(seconds, peak.result() / 1e6, told)


def _peak_bytes(process: psutil.Process, ended: threading.Event) -> int:
    peak = 0
    while not ended.wait(_SECONDS_BETWEEN_SAMPLES):
        with suppress(psutil.Error):
            peak = max(peak, sum(one.memory_info().rss for one in (process, *process.children())))
    return peak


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
