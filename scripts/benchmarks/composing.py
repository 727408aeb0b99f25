"""Full decks and a large set: how long they take, and how good they are."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path

import rivercross
from benchmarks.measuring import report, report_runs, timed
from core.analysis.deck_statistics import KindStatistics, crowded_lessons
from core.analysis.effort import effort_of
from rivercross import Deck, PlankCard, Report

SEEDS = range(1, 7)


def measure(folder: Path) -> None:
    path = folder / "composed.toml"
    for kit, target in (("junior", "8 s"), ("classic", "15 s")):
        runs, checks, decks = [], [], []
        for seed in SEEDS:
            runs.append(timed("generate", "--kit", kit, "--seed", seed, "-o", path, "--force"))
            checks.append(_checked(path))
            decks.append(rivercross.load(path))
        report_runs(f"a full {kit.title()} deck", runs, target)
        _report_curve(decks)
        for kind in ("crossing", "rescue"):
            _report_statistics(kind, checks)
    run = timed("generate", "--kit", "classic", "--count", 1000, "--seed", 1, "-o", path, "--force")
    report_runs("1,000 Classic cards of both kinds", [run], "120 s, 1 GB")
    for statistics in _checked(path).statistics:
        shares = (statistics.share(moves) for moves in (statistics.repeats, statistics.choices, statistics.dry_moves))
        words = "{:.1%} repeats, {:.0%} choices, {:.1%} dry".format(*shares)
        report(
            f"  its {statistics.cards} {statistics.kind}s", f"{words}, {statistics.padded_cards} padded", "none padded"
        )


def _checked(path: Path) -> Report:
    """A time counts only if the cards are good."""
    check = rivercross.check(rivercross.load(path))
    if not check.ok:
        raise SystemExit(f"{path} fails its check")
    return check


def _report_curve(decks: Sequence[Deck]) -> None:
    neighbours = [pair for deck in decks for pair in pairwise(deck.cards) if pair[0].kind == pair[1].kind]
    fall = max(1 - effort_of(later) / effort_of(earlier) for earlier, later in neighbours)
    report("  the greatest fall of effort from a card to the next", f"{max(0, fall):.1%}", "at most 5%")
    report("  the most cards of a deck that start on sand", str(max(map(_cards_on_sand, decks))), "at most 4")


def _cards_on_sand(deck: Deck) -> int:
    cards = (card for card in deck.cards if isinstance(card, PlankCard))
    return sum(any(map(card.board.is_along_a_shore, card.planks)) for card in cards)


def _report_statistics(kind: str, checks: Sequence[Report]) -> None:
    """The range of each statistic over the decks. The targets are for crossings."""
    decks = [statistics for check in checks for statistics in check.statistics if statistics.kind == kind]
    rows: tuple[tuple[str, Callable[[KindStatistics], float], str, str], ...] = (
        ("repeats", lambda deck: deck.share(deck.repeats), ".1%", "at most 10%"),
        ("real choices", lambda deck: deck.share(deck.choices), ".1%", "at least 80%"),
        ("dry moves", lambda deck: deck.share(deck.dry_moves), ".1%", "at most 7%"),
        ("padded cards", lambda deck: deck.padded_cards, "", "0"),
        ("cards that need unblock", lambda deck: dict(deck.tricks)["unblock"], "", "at least 10"),
        ("tricks that some card needs", lambda deck: sum(cards > 0 for _, cards in deck.tricks), "", "6"),
    )
    statistics = [(name, list(map(value, decks)), style, target) for name, value, style, target in rows]
    statistics.append(("cards with two new tricks", [_crowded_cards(kind, check) for check in checks], "", "0"))
    for name, values, style, target in statistics:
        span = f"{min(values):{style}} to {max(values):{style}}"
        report(f"  {kind}s: {name}", span, target if kind == "crossing" else "")


def _crowded_cards(kind: str, check: Report) -> int:
    verdicts = check.verdicts[:20] if kind == "crossing" else check.verdicts[20:]
    return len(list(crowded_lessons(verdict.result.profile for verdict in verdicts)))
