"""The commands that mark and tag the selected cards, and the menu that suggests words for the filter."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QDialog, QLineEdit, QMenu, QWidget

from core.analysis.profile_words import trick_titles
from core.card import MARKS, Card, tidy_tags
from core.language import tr, tr_count
from core.planks.card import any_friend_moves
from core.planks.tricks import TRICKS
from editor.card_views.marks import mark_title
from editor.deck import commands
from editor.deck.search import padded_word, trick_word
from editor.studio.studio import Studio
from editor.widgets import column, form, ok_cancel, plain_label

_MOST_TAGS_SUGGESTED = 20


def read_tags(text: str) -> tuple[str, ...]:
    return tidy_tags(text.split(","))


class TagDialog(QDialog):
    def __init__(self, parent: QWidget, count: int, shared: Sequence[str]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Tags"))
        self.tags = QLineEdit(", ".join(shared))
        self.tags.setMinimumWidth(280)
        words = tr_count(
            "Words of your own for {count} card, with commas between them.",
            "Words of your own that these {count} cards share, with commas between them.",
            count,
        )
        self.setLayout(column(plain_label(words), form((tr("Tags"), self.tags)), ok_cancel(self), margin=12))


class Marking:
    def __init__(self, panel: QWidget, studio: Studio, selected: Callable[[], list[int]]) -> None:
        self._panel, self._document, self._selected = panel, studio.document, selected
        add, hint = studio.commands.add, tr("Again, to take the mark away.")
        add("mark.keep", tr("Mark as &Keep"), partial(self._mark, "keep"), "Ctrl+K", hint=hint)
        add("mark.maybe", tr("Mark as &Maybe"), partial(self._mark, "maybe"), "Ctrl+Shift+K", hint=hint)
        add("mark.tags", tr("T&ags…"), self._tag, "Ctrl+T", hint=tr("Words of your own, which the filter finds."))

    def _mark(self, mark: str) -> None:
        indexes, cards = self._selected(), self._document.deck.cards
        if all(cards[index].mark == mark for index in indexes):
            mark = ""
        commands.change_each(self._panel, self._document, tr("Change Mark"), indexes, partial(replace, mark=mark))

    def _tag(self) -> None:
        indexes = self._selected()
        if not indexes:
            return
        chosen = [self._document.deck.cards[index] for index in indexes]
        shared = [tag for tag in chosen[0].tags if all(tag in card.tags for card in chosen)]
        dialog = TagDialog(self._panel, len(chosen), shared)
        if dialog.exec() and dialog.tags.isModified():
            typed = read_tags(dialog.tags.text())

            def retagged(card: Card) -> Card:
                return replace(card, tags=tidy_tags([*(tag for tag in card.tags if tag not in shared), *typed]))

            commands.change_each(self._panel, self._document, tr("Change Tags"), indexes, retagged)
        dialog.deleteLater()


def filter_menu(box: QLineEdit, cards: Sequence[Card]) -> QMenu:
    """Each entry adds its word to the filter."""
    menu = QMenu(box)

    def suggest(title: str, word: str) -> None:
        menu.addAction(title.replace("&", "&&"), lambda: box.setText(f"{box.text()} {word}".strip()))

    friend_moves = any_friend_moves(cards)
    for name, trick in TRICKS.items():
        if friend_moves or not trick.takes_two:
            suggest(tr("Needs {trick}", trick=trick_titles([name])), trick_word(name))
    menu.addSeparator()
    suggest(tr("Padded"), padded_word())
    suggest(tr("Not padded"), f"-{padded_word()}")
    menu.addSeparator()
    for mark in MARKS:
        suggest(mark_title(mark), mark_title(mark).casefold())
    menu.addSeparator()
    for tag in sorted({tag for card in cards if card.tags for tag in card.tags})[:_MOST_TAGS_SUGGESTED]:
        suggest(tag[:40], tag)
    return menu
