"""How well length and effort rank puzzles whose difficulty is known."""

import csv
import json
from collections.abc import Iterator, Sequence
from itertools import permutations
from pathlib import Path
from statistics import correlation

import rivercross
from benchmarks.measuring import report
from core.analysis.effort import simulate
from core.families import family_of
from core.formats.deck_files import read_deck
from core.search.graph import Graph
from core.search.outcome import Budget
from rivercross import Card

Pegs = tuple[tuple[int, ...], ...]
_PEG_HEIGHTS = (3, 2, 1)


def measure(published: Path | None, people: Path | None, folder: Path) -> None:
    if published is None:
        print("Skipped: give --published FILE, with cards from easiest to hardest.")
    else:
        graphs = [family_of(card).graph(card, Budget()) for card in _cards_in(published)]
        _report("published cards' order", graphs, range(len(graphs)), "0.91")
    if people is None:
        print("Skipped: give --people FILE, a CSV table with the columns start, target and median_seconds.")
    else:
        rows = list(csv.DictReader(people.read_text("utf-8").splitlines()))
        graphs = [_tower_of_london(_pegs(row["start"]), _pegs(row["target"])) for row in rows]
        _report("problems' times", graphs, [float(row["median_seconds"]) for row in rows], "0.84")


def _cards_in(path: Path) -> Sequence[Card]:
    """A deck in any format, or a TSV table whose columns `positions` and `nodes` are in Planks format 1."""
    if path.suffix != ".tsv":
        return rivercross.load(path).cards
    rows = csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t")
    texts = (f'Planks format 1\nPositions = "{row["positions"]}"\nNodes = "{row["nodes"]}"\n' for row in rows)
    return [read_deck(text.encode()).cards[0] for text in texts]


def _report(what: str, graphs: Sequence[Graph], known: Sequence[float], target: str) -> None:
    lengths, efforts = [graph.to_win[0] for graph in graphs], [simulate(graph).effort for graph in graphs]
    for name, figures, wanted in (("length", lengths, ""), ("effort", efforts, target)):
        spearman = correlation(_ranks(figures), _ranks(known))
        report(f"Spearman with {len(graphs)} {what}: {name}", f"{spearman:.3f}", wanted)


def _ranks(values: Sequence[float]) -> list[float]:
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


def _pegs(text: str) -> Pegs:
    """Each peg is listed from the bottom, with 0 for an empty place."""
    return tuple(tuple(ball for ball in peg if ball) for peg in json.loads(text))


def _tower_of_london(start: Pegs, target: Pegs) -> Graph:
    positions, neighbours = [start], []
    for pegs in positions:
        onward = list(_after_one_move(pegs))
        positions += [after for after in onward if after not in positions]
        neighbours.append([positions.index(after) for after in onward])
    return Graph.from_neighbours(neighbours, [positions.index(target)], positions.__getitem__)


def _after_one_move(pegs: Pegs) -> Iterator[Pegs]:
    for source, target in permutations(range(len(pegs)), 2):
        if pegs[source] and len(pegs[target]) < _PEG_HEIGHTS[target]:
            after = list(pegs)
            after[source], after[target] = pegs[source][:-1], (*pegs[target], pegs[source][-1])
            yield tuple(after)
