"""This checkout beside an earlier commit. Their runs take turns, so that the machine's drift touches both alike."""

import compileall
import statistics
import subprocess
import tempfile
import zipfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import rivercross
from benchmarks.commands import DENSE, crowded_card, largest_card
from benchmarks.measuring import ROOT, Run, report, timed
from rivercross import Deck

FIRST_RELEASE, LAST_RELEASE = "4e27f48", "d15b905"
_RUNS = 11


def measure(commit: str, folder: Path) -> None:
    earlier = unpacked(commit, folder)
    # The earlier commit's own decks, since it may not read today's.
    junior, classic = (earlier / "levels" / "decks" / f"{name}.toml" for name in ("junior", "classic"))
    one, many = rivercross.load(junior), rivercross.load(classic)
    decks = {
        "one": replace(one, cards=one.cards[19:20]),
        "many": Deck(many.cards * 50, kit=many.kit),
        "crowded": Deck((crowded_card(),)),
        "largest": Deck((largest_card(),)),
    }
    files = {name: folder / f"beside-{name}.toml" for name in decks}
    for name, deck in decks.items():
        rivercross.save(deck, files[name])
    for name, arguments, status, target in (
        ("solve one Junior card, the longest crossing", ("solve", files["one"]), 0, "110%"),
        ("solve --explore, 1,482,589 positions", ("solve", DENSE, "--explore"), 1, "90%"),
        ("solve 16 travellers and 4 seats", ("solve", files["crowded"]), 0, "110%"),
        ("solve 20 by 20 with 12 planks, to its limit", ("solve", files["largest"]), 3, "110%"),
        ("solve 2,000 Classic cards", ("solve", files["many"], "--json"), 0, "60%"),
        ("check 40 Classic cards", ("check", classic), 0, "110%"),
        ("print 40 Classic cards", ("print", classic, "-o", folder / "beside.pdf", "--force"), 0, "110%"),
    ):
        pairs = [
            [timed(*arguments, status=status, source=source, memory=False) for source in (earlier, ROOT)]
            for _ in range(1 + _RUNS)
        ]
        report_pairs(name, commit, pairs[1:], target)  # the first pair compiles
    for kit in ("junior", "classic"):
        compare_generating(f"generate a full {kit.title()} deck", ("--kit", kit), earlier, _RUNS, "67%")
    compare_generating("generate 8 ferry cards", ("--kind", "ferry", "--count", 8), earlier, _RUNS, "110%")
    compare_first_card(earlier, _RUNS, "110%")


def compare_first_card(earlier: Path, runs: int, target: str) -> None:
    """With the libraries installed, and an empty cache for each run."""
    compileall.compile_dir(earlier, quiet=1)
    pairs = []
    for _ in range(runs):
        pair = []
        for source in (earlier, ROOT):
            with tempfile.TemporaryDirectory() as empty:
                arguments = ("generate", "--moves", 8, "--seed", 1, "-o", Path(empty, "card.toml"))
                pair.append(timed(*arguments, source=source, memory=False, RIVERCROSS_CACHE=empty))
        pairs.append(pair)
    report_pairs("the first card, from an empty cache", earlier.name, pairs, target)


def compare_generating(name: str, wishes: Sequence[object], earlier: Path, seeds: int, target: str) -> None:
    """Each pair of runs has a new seed. A deck counts only if it passes `check`, and one with a note is counted."""
    path, pairs = earlier.with_name("beside.toml"), []
    for seed in range(1 + seeds):
        arguments = ("generate", *wishes, "--seed", seed, "-o", path, "--force")
        pairs.append([timed(*arguments, source=source, memory=False) for source in (earlier, ROOT)])
        timed("check", path, memory=False)
    report_pairs(name, earlier.name, pairs[1:], target)  # the first pair compiles
    before, now = (sum("Note:" not in run.told for run in runs) for runs in zip(*pairs[1:], strict=True))
    report("  sets that meet every standard", f"{now} of {seeds}, and {before} at {earlier.name}")


def report_pairs(name: str, commit: str, pairs: Sequence[Sequence[Run]], target: str) -> None:
    """Each pair has the earlier commit's run, and then this checkout's."""
    before, now = (statistics.median(run.seconds for run in runs) for runs in zip(*pairs, strict=True))
    report(name, f"{now:.2f} s, {now / before:.0%} of {commit}'s {before:.2f} s (medians of {len(pairs)})", target)


def unpacked(commit: str, folder: Path) -> Path:
    archive, source = folder / f"{commit}.zip", folder / commit
    subprocess.run(["git", "archive", "--output", archive.resolve(), commit], cwd=ROOT, check=True)
    with zipfile.ZipFile(archive) as files:
        files.extractall(source)
    return source
