"""The window stays calm, and Help opens the manual."""

import re

from PySide6.QtCore import Qt, QUrl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QMenu

from editor.window.manual import Manual
from tests.support import CROSSING, ROOT


def test_the_menus_have_few_entries_and_play_has_few_buttons(editor):
    ui = editor(CROSSING)
    menus = ui.window.menuBar().findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)
    assert 40 < sum(not entry.isSeparator() for menu in menus for entry in menu.actions()) <= 55
    ui.keys("F5")
    assert sum(button.isVisible() for button in ui.window.play.panel.findChildren(QAbstractButton)) == 6


def test_keep_names_only_the_mark(editor):
    ui = editor(CROSSING)
    assert [command.name for command in ui.window.studio.commands if "Keep" in command.name] == ["Mark as Keep"]


def opened_manual(ui):
    ui.keys("F1")
    return ui.window.findChild(Manual)


def test_help_opens_the_manual_and_its_links_lead_to_their_headings(editor):
    manual = opened_manual(editor(CROSSING))
    assert manual.isVisible() and manual.reader.toPlainText().startswith("Your first card")
    manual.reader.anchorClicked.emit(QUrl("rules.md#tricks"))
    assert manual.contents.currentItem().text() == "The puzzles"
    assert manual.reader.verticalScrollBar().value() > 0


def test_a_word_is_found_on_whichever_page_has_it(editor):
    manual = opened_manual(editor(CROSSING))
    QTest.keyClicks(manual.search, "drilling")
    assert manual.reader.textCursor().selectedText().lower() == "drilling"
    assert manual.contents.isRowHidden(0)


def test_every_page_for_users_is_in_the_contents(editor):
    listed = set(re.findall(r"(?m)^\| \[[^]]+\]\(docs/(.+?)\.md\)", (ROOT / "README.md").read_text("utf-8")))
    titles = {(ROOT / "docs" / f"{name}.md").read_text("utf-8").splitlines()[0][2:] for name in listed}
    contents = opened_manual(editor(CROSSING)).contents
    assert titles - {contents.item(at).text() for at in range(contents.count())} == {"Performance", "Architecture"}
