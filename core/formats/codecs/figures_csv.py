"""A deck's figures for a spreadsheet. It can be written, but not read back."""

from pathlib import Path
from typing import Any

from core.analysis.insight import find_insight
from core.card import Card
from core.deck import Deck
from core.errors import BadInput, SearchLimit
from core.ferry.card import FerryCard
from core.formats.format import Format
from core.formats.spreadsheet import csv_text
from core.kit import Kit
from core.planks.card import PlankCard, plank_length
from core.progress import counted_off
from core.solving import judge_card, solution_code

COLUMNS = (
    "number title author kind status band moves shortest_solutions width height stumps hollow planks travellers "
    "seats idle_planks spare_stumps positions choices backward_moves gates effort attempts solution "
    "tricks repeats padded real_choices dry_moves decoys tags mark"
).split()


def _figures(card: Card, kit: Kit | None) -> dict[str, Any]:
    verdict = judge_card(card, kit)
    result = verdict.result
    row: dict[str, Any] = {key: getattr(result, key) for key in ("status", "band", "moves", "shortest_solutions")}
    row |= {"title": card.title, "author": card.author, "kind": card.kind, "attempts": len(card.attempts)}
    row["solution"] = solution_code(card, result.solution)
    row |= {"tags": ", ".join(card.tags), "mark": card.mark}
    if profile := result.profile:
        row |= {
            "tricks": " ".join(profile.tricks),
            "repeats": profile.repeats,
            "padded": int(profile.padded),
            "real_choices": profile.choices,
            "dry_moves": profile.dry_moves,
        }
    if isinstance(card, PlankCard):
        row |= {
            "width": card.width,
            "height": card.height,
            "stumps": len(card.stumps),
            "hollow": len(card.hollow),
            "decoys": len(card.decoys),
        }
        row["planks"] = " ".join(map(str, sorted(map(plank_length, card.planks))))
        if verdict.quality:
            slack = verdict.quality.slack
            row |= {"idle_planks": len(slack.idle_planks), "spare_stumps": len(slack.spare_stumps)}
    elif isinstance(card, FerryCard):
        row |= {"travellers": len(card.travellers), "seats": card.capacity}
    try:
        insight = find_insight(card) if result.status == "solved" else None
    except SearchLimit:
        insight = None
    if insight:
        row |= {
            "positions": insight.positions,
            "choices": round(insight.choices, 2),
            "gates": len(insight.gates),
        }
        row |= {"backward_moves": insight.backward_moves, "effort": round(insight.effort, 1)}
    return row


def _write(deck: Deck) -> str:
    numbered = enumerate(counted_off(deck.cards), 1)
    return csv_text(COLUMNS, ({"number": number} | _figures(card, deck.kit) for number, card in numbered))


def _read(text: str, folder: Path | None) -> tuple[Deck, None]:
    raise BadInput("a CSV file holds a deck's figures, not its cards; open the deck itself")


def _recognises(text: str) -> bool:
    return text.startswith("number,title,")


FORMAT = Format(
    "csv",
    "Figures for a spreadsheet",
    (".csv",),
    9,
    _recognises,
    _read,
    _write,
    words_kept=("title", "author", "tags", "mark"),
)
