"""Generating just what a deck is missing."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from core.analysis.deck_report import Gap
from core.card import Card
from core.deck import Deck
from generator.batch.batch import Batch
from generator.families import family_for
from generator.order import Order
from generator.planning import group_orders
from generator.request import Request


def _request_like(deck: Deck, sample: Card) -> Request:
    return replace(family_for(sample.kind).request_like(sample, deck.kit), seed=secrets.randbelow(10**6))


def replacement(deck: Deck, card: Card, moves: int | None, band: str | None) -> Batch:
    """Another card of the same kind and length; failing a length, of the band."""
    request = family_for(card.kind).with_same_rules(replace(_request_like(deck, card), count=1), card)
    bands = request.bands
    if moves and moves >= bands[0].low:
        request = replace(request, moves=moves)
    else:
        request = replace(request, band=band if band in [one.name for one in bands] else bands[0].name)
    return Batch(request, deck.cards)


def gap_filling(deck: Deck, gaps: Sequence[Gap]) -> Batch:
    samples = {card.kind: card for card in deck.cards}
    orders: list[Order] = []
    for gap in gaps:
        orders += group_orders(_request_like(deck, samples[gap.kind]), gap.kind, gap.band, gap.count)
    return Batch(orders[0].request, deck.cards, orders=orders)


def slotted_in(cards: Sequence[Card], lengths: Sequence[int | None], new: Sequence[Card]) -> list[Card]:
    """The deck with the new cards inserted among those of their kind, in order of length."""
    graded = list(zip(cards, lengths, strict=True))
    for card in new:
        own = [at for at, (other, _) in enumerate(graded) if other.kind == card.kind]
        easier = [at for at in own if (length := graded[at][1]) is not None and length <= (card.moves or 0)]
        graded.insert(easier[-1] + 1 if easier else own[0], (card, card.moves))
    return [card for card, _ in graded]
