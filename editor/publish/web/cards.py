"""The cards as the page's script wants them, with the drawings that they need. See `Card` in source/types.d.ts."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

from core.analysis.crux import crux_of
from core.analysis.landmarks import LONG_FROM, moves_left_at
from core.card import Card, card_name
from core.deck import Deck
from core.families import family_of
from core.kit import Bands, band_label
from core.language import speaking, tr
from core.playtests.versions import fingerprint, puzzle_record
from core.same_card import shape
from core.search.outcome import Budget
from core.solving import Result, solve_card
from editor.art.badges import band_colour, draw_badge
from editor.art.family import Arts
from editor.art.theme import Theme
from editor.art.web import Drawings

HINT_LIMIT = 150_000
"""How many positions a browser may search for one hint: a few seconds' work for a phone."""


@dataclass
class PageCards:
    records: list[dict[str, Any]] = field(default_factory=list)
    drawings: Drawings = field(default_factory=dict)
    shared: list[dict[str, Any]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def page_cards(arts: Arts, deck: Deck, theme: Theme, blind: bool, language: str, budget: Budget) -> PageCards:
    """Drafts are left out, and the other cards keep their numbers. The notes stay in the designer's language."""
    cards = PageCards()
    for number, card in enumerate(deck.cards, 1):
        budget.check_cancelled()
        result = solve_card(card, deck.kit, budget)
        if note := _note(card, result, budget):
            cards.notes.append(f"{card_name(number, card.title)}: {note}")
        if result.status == "invalid" or result.moves == 0:
            continue
        with speaking(language):
            _add(arts, cards, number, card, None if blind else result, family_of(card).bands(deck.kit), theme)
        if (result.moves or 0) >= LONG_FROM:
            cards.records[-1]["leftAtCrux"] = moves_left_at(crux_of(card, budget))
    return cards


def _add(
    arts: Arts, cards: PageCards, number: int, card: Card, result: Result | None, bands: Bands, theme: Theme
) -> None:
    colour = band_colour(bands, result.band, theme) if result else theme.colour("yellow")
    badge = f"badge-{card.kind}-{colour[1:]}"
    translated = family_of(card).in_language(card)
    look = arts.of(card).web_look(translated, theme)
    cards.drawings |= look.drawings
    cards.drawings[badge] = partial(draw_badge, badge=arts.badge(card.kind), colour=colour, text="", x=0, y=0, size=1)
    if look.shared not in cards.shared:
        cards.shared.append(look.shared)
    record = {
        "number": number,
        "title": translated.title,
        "deckTitle": card.title,
        "kind": card.kind,
        "fingerprint": fingerprint(card),
        "shape": shape(card),
        "badge": badge,
        "puzzle": puzzle_record(card),
        "look": look.data,
        "shared": cards.shared.index(look.shared),
    }
    if result and result.moves:
        record |= {"band": band_label(bands, result.band), "best": {"moves": result.moves, "time": result.time or 0}}
    elif result and result.status == "unsolvable":
        record["unsolvable"] = True
    cards.records.append(record)


def _note(card: Card, result: Result, budget: Budget) -> str:
    if result.status == "invalid":
        return tr("This draft is left out. {reason}", reason=result.problems[0].message)
    if result.moves == 0:
        return tr("It is left out, because it is won before the first move.")
    if result.status == "unsolvable":
        return tr("It has no solution, so nobody can win it.")
    if result.status == "limit":
        return tr("The search gave up, so it may have no solution. It is too large for hints.")
    if family_of(card).search(card, Budget(HINT_LIMIT, budget.cancel)).solve().status == "limit":
        return tr("It is too large for hints, but it can be played.")
    return ""
