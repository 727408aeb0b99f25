"""Other tools' boards often run from left to right, which leaves the hiker in mid-river. A quarter turn mends that."""

from PySide6.QtWidgets import QWidget

from core.card import Card
from core.deck import Deck
from core.families import family_of
from core.formats.format import format_named
from core.language import tr, tr_count
from editor.background.waits import wait_for
from editor.studio.studio import Studio
from editor.widgets import Answer, ask


def _upright(card: Card) -> Card:
    upright: Card = family_of(card).upright(card)
    return upright


def turned_if_wanted(parent: QWidget, deck: Deck) -> tuple[Card, ...]:
    """The cards of a file that has just been read. Those in our own formats lie as their designer meant them to."""
    if deck.source is None or format_named(deck.source.format).holds_all:
        return deck.cards
    turned = wait_for(parent, tr("Checking the file"), lambda: tuple(map(_upright, deck.cards)), can_cancel=False)
    sideways = sum(new is not old for new, old in zip(turned, deck.cards, strict=True))
    if sideways == 0:
        return deck.cards
    words = tr_count(
        "{count} card runs from side to side, with the hiker in mid-river. Turn it a quarter?",
        "{count} cards run from side to side, with the hiker in mid-river. Turn them a quarter?",
        sideways,
    )
    answer = ask(parent, tr("Turn upright?"), words, yes=tr("Turn"), cancel=tr("Don't Turn"))
    return turned if answer is Answer.YES else deck.cards


def add_turn_command(studio: Studio) -> None:
    document = studio.document

    def turn() -> None:
        if document.card:
            document.edit_card(tr("Turn Upright"), _upright(document.card))

    def follow() -> None:
        command.setEnabled(document.card is not None and _upright(document.card) is not document.card)

    hint = tr("A quarter turn, for a card that runs from side to side.")
    command = studio.commands.add("board.upright", tr("Tur&n Upright"), turn, hint=hint)
    document.card_changed.connect(follow)
    follow()
