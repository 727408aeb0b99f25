"""How well each figure of "Why is it hard?" ranks cards whose order of difficulty is known."""

from collections.abc import Sequence
from pathlib import Path
from statistics import correlation
from typing import Any

import rivercross
from benchmarks.measuring import report
from core.analysis.insight import find_insight


def _ranks(values: Sequence[Any]) -> list[float]:
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


def measure(published: Path | None, folder: Path) -> None:
    if published is None:
        print("Skipped: give --published FILE, with cards from easiest to hardest.")
        return
    insights = [insight for card in rivercross.load(published).cards if (insight := find_insight(card))]
    figures: dict[str, Sequence[Any]] = {
        "length": [len(insight.path) for insight in insights],
        "reachable positions": [insight.positions for insight in insights],
        "choices along the solution": [insight.choices for insight in insights],
        "moves away from the goal": [insight.backward_moves for insight in insights],
        "positions that every solution passes": [len(insight.gates) for insight in insights],
        "simulated effort": [insight.effort for insight in insights],
        "length, then effort": [(len(insight.path), insight.effort) for insight in insights],
    }
    for name, values in figures.items():
        report(
            f"Spearman over {len(insights)} cards: {name}",
            f"{correlation(_ranks(values), range(len(values))):.2f}",
        )
