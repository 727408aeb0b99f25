"""The editor in each of its languages."""

import re
from collections import Counter

import pytest
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QListWidget, QMenu

from core.ferry.card import classic_card
from core.ferry.moves import Crossing
from core.language import languages
from editor.ferry.art.words import move_text
from editor.widgets.locale import apply_language
from tests.support import RESCUE


@pytest.fixture
def language(qapp):
    yield lambda code: apply_language(qapp, code)
    apply_language(qapp, "en")


@pytest.mark.parametrize("code", languages())
def test_no_letter_opens_two_entries_of_a_menu(editor, language, code):
    language(code)
    bar = editor(RESCUE).window.menuBar()
    menus, doubled = [bar, *bar.findChildren(QMenu)], {}
    for menu in menus:
        entries = [action.text() for action in menu.actions()]
        for letter, uses in Counter(re.findall(r"&(\w)", " ".join(entries).lower())).items():
            if uses > 1:
                doubled[entries[0], letter] = [entry for entry in entries if f"&{letter}" in entry.lower()]
    assert len(menus) > 6 and doubled == {}


def test_qts_own_buttons_speak_spanish(qtbot, language):
    language("es")
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    qtbot.addWidget(box)
    assert box.buttons()[0].text().replace("&", "") == "Cancelar"


def test_a_solution_is_shown_as_it_is_printed(editor, language):
    language("es")
    ui = editor(RESCUE)
    ui.verdict()
    assert any("(gato) " in label.text() for label in ui.window.findChildren(QLabel))
    ui.command("mode.play")
    ui.command("play.shortest")
    lists = ui.window.findChildren(QListWidget)
    ui.until(lambda: any("(gato) " in one.item(row).text() for one in lists for row in range(one.count())))


def test_a_crossing_typed_without_its_arrow_is_not_given_a_wrong_one():
    assert move_text(classic_card(), Crossing(frozenset({"Farmer", "Goat"}))) == "Farmer+Goat"
