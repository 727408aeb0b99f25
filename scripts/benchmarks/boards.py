"""Twenty hex crossings, and twenty in which the friend moves, each beside a full Classic deck."""

import statistics
from pathlib import Path

import rivercross
from benchmarks.measuring import Run, report, report_runs, timed

_SEEDS = 3
_CLASSIC = "a full Classic deck"
_SETS = {
    _CLASSIC: ("--kit", "classic"),
    "twenty hex crossings": ("--kit", "hex", "--kind", "crossing", "--count", 20),
    "twenty crossings in which the friend moves": ("--kit", "classic", "--friend-moves", "--count", 20),
}


def measure(folder: Path, seeds: int = _SEEDS) -> None:
    """The sets take turns, so that the machine's drift touches all alike. One counts only if it passes `check`."""
    path = folder / "boards.toml"
    runs: dict[str, list[Run]] = {name: [] for name in _SETS}
    padded = dict.fromkeys(_SETS, 0)
    for seed in range(seeds):
        for name, wishes in _SETS.items():
            runs[name].append(timed("generate", *wishes, "--seed", seed, "-o", path, "--force"))
            timed("check", path, memory=False)
            profiles = (rivercross.solve(card).profile for card in rivercross.load(path).cards)
            padded[name] += sum(profile is None or profile.padded for profile in profiles)
    seconds = {name: statistics.median(run.seconds for run in runs[name]) for name in _SETS}
    for name in _SETS:
        report_runs(name, runs[name], "under 1000 MB")
        if name != _CLASSIC:
            report("  of the time of a full Classic deck", f"{seconds[name] / seconds[_CLASSIC]:.0%}", "200%")
        report("  padded cards, in all the sets", str(padded[name]), "0")
        report("  sets that meet every standard", f"{sum('Note:' not in run.told for run in runs[name])} of {seeds}")
