"""Cards that come into the deck from elsewhere: generated, pasted or imported."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from PySide6.QtWidgets import QWidget

from core.card import Card
from core.deck import Deck
from core.errors import Cancelled
from core.families import family_of
from core.family import Family
from core.kit import Kit, grade
from core.language import tr
from core.progress import counted_off
from editor.background.waits import wait_for
from editor.deck.kit_choice import describe_kit
from editor.studio.studio import Studio
from editor.widgets import Answer, ask


def with_kit(studio: Studio, deck: Deck, kit: Kit | None) -> Deck:
    """The cards are graded by the new kit's bands, and those that are still blank take its board."""
    if kit == deck.kit:
        return deck
    blank_card = cache(studio.blank_card)
    cards = []
    for card in deck.cards:
        if card == blank_card(card.kind, deck.kit).in_place_of(card):
            card = blank_card(card.kind, kit).in_place_of(card)
        elif kit:
            card = card.on_board_of(kit)
        cards.append(_regraded(card, deck.kit, kit))
    return replace(deck, kit=kit, cards=tuple(cards))


def receive(parent: QWidget, studio: Studio, undo_text: str, arriving: Deck, at: int) -> bool:
    """Put cards before the one at `at`, in one undo step. False if the designer thinks better of it.

    The present card gives way to them if it is still blank. If they need another kit, a deck that has no card of their
    family takes theirs, and any other deck asks.
    """
    try:
        if arriving.cards:
            _receive(parent, studio, undo_text, arriving, at)
    except Cancelled:
        return False
    return True


def _receive(parent: QWidget, studio: Studio, undo_text: str, arriving: Deck, at: int) -> None:
    document = studio.document
    deck, waiting = document.deck, partial(wait_for, parent, undo_text)
    if document.card and document.card == studio.blank_card(document.card.kind, deck.kit):
        deck = replace(deck, cards=(*deck.cards[: document.index], *deck.cards[document.index + 1 :]))
        if document.index < at:
            at -= 1
    kit = deck.kit
    if not waiting(lambda: _at_home(arriving.cards, arriving.kit, deck.kit)):
        new_family = waiting(lambda: _families(deck.cards).isdisjoint(_families(arriving.cards)))
        if new_family and waiting(lambda: _at_home(deck.cards, deck.kit, arriving.kit)):
            kit = arriving.kit
        else:
            common = arriving.kit if waiting(lambda: _fit(deck.cards, arriving.kit)) else None
            answer = _ask_about_kit(parent, common)
            if answer is Answer.CANCEL:
                raise Cancelled(undo_text)
            if answer is Answer.YES:
                kit = common

    def joined() -> Deck:
        own = with_kit(studio, deck, kit)
        new = [_regraded(card, arriving.kit, kit) for card in counted_off(arriving.cards)]
        if kit:
            new = [card.on_board_of(kit) for card in new]
        if arriving.source is None:  # only cards that were read from a text bring comments of their own
            new = [replace(card, origin=None) for card in new]
        return replace(own, cards=(*own.cards[:at], *new, *own.cards[at:]))

    document.edit(undo_text, waiting(joined), at)


def _ask_about_kit(parent: QWidget, common: Kit | None) -> Answer:
    trouble = tr("The new cards were made for another kit. With the deck's own, they don't fit or change band.")
    if common:
        way_out = tr(
            "The deck can take their kit ({kit}), and its cards are then graded by that.", kit=describe_kit(common)
        )
    else:
        way_out = tr("The deck can do without a kit. Any pieces are then allowed, and the classic bands hold.")
    return ask(parent, tr("Another kit"), f"{trouble}\n\n{way_out}", yes=tr("Change the Kit"), no=tr("Leave the Kit"))


def _families(cards: Sequence[Card]) -> set[Family]:
    return set(map(family_of, cards))


def _fit(cards: Sequence[Card], kit: Kit | None) -> bool:
    return kit is None or not any(family_of(card).misfits(card, kit) for card in cards)


def _at_home(cards: Sequence[Card], own: Kit | None, other: Kit | None) -> bool:
    """Whether cards lose nothing by going from their own kit to another."""
    return own == other or (_fit(cards, other) and all(_regraded(card, own, other) == card for card in cards))


def _regraded(card: Card, old: Kit | None, new: Kit | None) -> Card:
    family = family_of(card)
    if card.band is None or family.bands(old) == family.bands(new):
        return card
    if card.placed and any(band.name == card.band for band in family.bands(new)):
        return card
    card = card.placed_in(None)
    return replace(card, band=None if card.moves is None else grade(family.bands(new), card.moves).name)
