"""Questions about another tool's board: whether it is hex, and whether to turn one that runs from left to right."""

from PySide6.QtWidgets import QWidget

from core.card import Card
from core.deck import Deck
from core.errors import Cancelled
from core.families import family_of
from core.formats.deck_files import hex_reading
from core.formats.format import format_named
from core.language import tr, tr_count
from core.search.outcome import Budget
from core.solving import Result, solve_card
from editor.background.waits import wait_for
from editor.studio.studio import Studio
from editor.widgets import Answer, ask

_MOST_POSITIONS = 10_000


def _upright(card: Card) -> Card:
    upright: Card = family_of(card).upright(card)
    return upright


def turned_if_wanted(parent: QWidget, deck: Deck) -> tuple[Card, ...]:
    """The cards of a file that has just been read. Those in our own formats lie as their designer meant them to."""
    if deck.source is None or format_named(deck.source.format).holds_all:
        return deck.cards
    if as_hex := _as_hex_if_wanted(parent, deck):
        return as_hex.cards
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


def _as_hex_if_wanted(parent: QWidget, deck: Deck) -> Deck | None:
    """LM-Solve's files don't say which grid they are for. One that makes no sense on a square grid may be hex."""
    as_hex = hex_reading(deck)
    if as_hex is None:
        return None
    try:
        if _result(parent, deck).status not in ("invalid", "unsolvable"):
            return None
        on_hex = _result(parent, as_hex)
    except Cancelled:
        return None
    if on_hex.status == "invalid":
        return None
    words = [tr("This file does not say whether its board is square or hex. On a square one, it has no solution.")]
    if on_hex.moves:
        words.append(
            tr_count("On a hex one, it takes {count} move.", "On a hex one, it takes {count} moves.", on_hex.moves)
        )
    elif on_hex.status == "unsolvable":
        words.append(tr("On a hex one, it has none either."))
    answer = ask(parent, tr("A hex board?"), " ".join(words), yes=tr("Read as Hex"), cancel=tr("Read as Square"))
    return as_hex if answer is Answer.YES else None


def _result(parent: QWidget, deck: Deck) -> Result:
    """By the readable rules, since the solver may still be compiling."""
    (card,), budget = deck.cards, Budget(_MOST_POSITIONS)
    return wait_for(parent, tr("Checking the file"), lambda: solve_card(card, None, budget, plain=True))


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
