"""A card's statistics, as a row for a spreadsheet."""

from typing import Any

from core.analysis.insight import find_insight
from core.card import Card
from core.errors import SearchLimit
from core.families import family_of
from core.kit import Kit
from core.solving import judge_card, solution_code


def statistics_of(card: Card, kit: Kit | None) -> dict[str, Any]:
    verdict = judge_card(card, kit)
    result = verdict.result
    solved = ("status", "band", "moves", "shortest_solutions", "time", "distinct_solutions")
    row: dict[str, Any] = {column: getattr(result, column) for column in solved}
    row |= {"title": card.title, "author": card.author, "kind": card.kind, "attempts": len(card.attempts)}
    row |= {"tags": ", ".join(card.tags), "mark": card.mark, "solution": solution_code(card, result.solution)}
    row |= family_of(card).columns(card, verdict.quality)
    if profile := result.profile:
        row |= {
            "tricks": " ".join(profile.tricks),
            "repeats": profile.repeats,
            "padded": int(profile.padded),
            "real_choices": profile.choices,
            "dry_moves": profile.dry_moves,
        }
    try:
        insight = find_insight(card) if result.status == "solved" else None
    except SearchLimit:
        insight = None
    if insight:
        row |= {
            "positions": insight.positions,
            "choices": round(insight.choices, 2),
            "gates": len(insight.gates),
            "backward_moves": insight.backward_moves,
            "effort": round(insight.effort, 1),
        }
    return row
