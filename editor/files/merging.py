"""Bringing another file's cards into the open deck: by Import, or because its own file has changed on disk."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from core.comparison import CardPair, Comparison, compare, their_changes
from core.deck import Deck
from core.errors import Cancelled
from core.language import tr, tr_count
from editor.background.waits import wait_for
from editor.deck.arrivals import receive
from editor.files.merge_dialog import MergeDialog
from editor.studio.studio import Studio

T = TypeVar("T")


def import_deck(window: QWidget, studio: Studio, arriving: Deck, name: str) -> None:
    """Cards that are all new are simply added. A copy of the open deck is compared with it first."""
    with suppress(Cancelled):
        comparison = _compared(window, studio, arriving, name)
        if comparison.count("same") or comparison.count("changed"):
            proposal = [pair for pair in comparison.pairs if pair.state in ("changed", "new")]
            _merge(studio, MergeDialog(window, studio, comparison, name, proposal), name)
            return
        count = len(arriving.cards)
        undo_text = tr_count("Import {count} Card", "Import {count} Cards", count)
        if receive(window, studio, undo_text, arriving, len(comparison.mine.cards)):
            words = tr_count(
                "Added {count} card at the end of the deck.", "Added {count} cards at the end of the deck.", count
            )
            studio.say(words)


def merge_with_disk(window: QWidget, studio: Studio, theirs: Deck, name: str, original: Deck | None) -> bool:
    """Proposes what was changed on disk since both were the `original`, if that is known. False if it is cancelled."""
    try:
        comparison = _compared(window, studio, theirs, name)
        proposal: list[CardPair] = [pair for pair in comparison.pairs if pair.state == "new"]
        if original:
            proposal = _waiting(window, name, lambda: their_changes(comparison, original))
        dialog = MergeDialog(window, studio, comparison, name, proposal)
        if original:
            my_work = _waiting(window, name, lambda: compare(original, comparison.mine))
            dialog.settings.setChecked(not my_work.settings)
            dialog.order.setChecked(not my_work.reordered)
        return _merge(studio, dialog, name)
    except Cancelled:
        return False


def _compared(window: QWidget, studio: Studio, theirs: Deck, name: str) -> Comparison:
    mine = studio.document.deck
    return _waiting(window, name, lambda: compare(mine, theirs))


def _waiting(window: QWidget, name: str, work: Callable[[], T]) -> T:
    return wait_for(window, tr("Compare with {name}", name=name), work)


def _merge(studio: Studio, dialog: MergeDialog, name: str) -> bool:
    is_accepted = bool(dialog.exec())
    if is_accepted:
        studio.document.edit(tr("Take Changes"), dialog.merged())
        studio.say(tr("Took the ticked changes from {name}.", name=name))
    dialog.deleteLater()
    return is_accepted
