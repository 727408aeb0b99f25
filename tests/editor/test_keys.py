"""Keys can be rebound and work on any layout; and the view can be moved without a middle button."""

import sys

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from editor.planks import designer
from editor.studio import commands
from editor.widgets.key_layouts import key_pressed
from editor.window import main_window
from tests.editor.driver import LEFT
from tests.support import CROSSING, RESCUE

NONE, CTRL, SHIFT = (Qt.KeyboardModifier[name] for name in ("NoModifier", "ControlModifier", "ShiftModifier"))
# Where some keys lie on a US keyboard: their scan codes, and their codes on macOS.
PLACES = {"S": (31, 1), "D": (32, 2), "E": (18, 14), "2": (3, 19)}


def key_event(kind, place, typing, modifiers):
    """From the key in a US key's place, on a layout where it types something else."""
    scan_code, mac_code = PLACES[place]
    scan_code += 0 if sys.platform == "win32" else 8
    return QKeyEvent(kind, ord(typing.upper()), modifiers, scan_code, mac_code, 0, typing)


def press_at(place, typing, modifiers=NONE):
    for kind in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        event = key_event(kind, place, typing, modifiers)
        event.ignore()
        QApplication.sendEvent(QApplication.focusWidget(), event)


def tool(ui):
    return next(one.objectName() for one in ui.window.studio.commands.matching("tool.*") if one.isChecked())


def rebind(ui, *changes, then="OK"):
    said = []

    def act(dialog):
        for name, key in changes:
            dialog.filter.setText(name)
            pressed = QKeySequence(key)[0]
            QTest.keyClick(dialog.field, pressed.key(), pressed.keyboardModifiers())
            said.append(dialog.message.text())
        if not changes:
            ui.press("Reset All", dialog)
        ui.press(then, dialog)

    ui.in_next_dialog(act, QDialog)
    ui.menu("Change Keys")
    ui.activate()
    return said


def test_a_key_is_rebound_taken_from_its_old_command_and_remembered(editor):
    ui = editor(CROSSING)
    said = rebind(ui, ("Duplicate", "S"), ("Erase", "Space"))
    assert said == ['S no longer runs "Stump".', "Space is needed on the board. Choose another."]
    first = ui
    for ui in (first, editor(CROSSING)):
        ui.activate()
        ui.keys("Ctrl+D", "S")
        assert (len(ui.document.deck.cards), tool(ui)) == (2, "tool.select")
        assert "Duplicate (S)" in ui.window.studio.commands["deck.duplicate"].toolTip()
    rebind(ui)
    ui.keys("Ctrl+D", "S")
    assert (len(ui.document.deck.cards), tool(ui)) == (3, "tool.stump")


def test_cancel_changes_no_key(editor):
    ui = editor(CROSSING)
    rebind(ui, ("Duplicate", "S"), then="Cancel")
    ui.keys("S")
    assert (len(ui.document.deck.cards), tool(ui)) == (1, "tool.stump")


def test_keys_work_on_russian_greek_and_french_layouts_and_text_stays_text(editor):
    ui = editor(CROSSING)
    press_at("S", "ы")
    assert tool(ui) == "tool.stump"
    ui.window.deck_panel.list.setFocus()
    press_at("D", "δ", CTRL)
    press_at("2", "é", CTRL)
    assert [card.kind for card in ui.document.deck.cards] == ["crossing", "crossing", "rescue"]
    ui.window.design.panel.title.setFocus()
    press_at("E", "у")
    assert (ui.card.title, tool(ui)) == ("у", "tool.stump")


def test_a_new_key_is_kept_in_a_form_that_works_on_every_layout():
    heard = [
        key_pressed(key_event(QEvent.Type.KeyPress, *key))
        for key in (("S", "ы", CTRL), ("2", "@", SHIFT), ("D", "d", SHIFT))
    ]
    assert [key.toString() for key in heard] == ["Ctrl+S", "@", "Shift+D"]


def test_a_latin_layout_goes_by_its_letters(editor):
    ui = editor(CROSSING)
    press_at("S", "q")
    assert tool(ui) == "tool.select"


def test_zooming_by_key_and_moving_the_view_with_shift_edit_nothing(editor):
    ui = editor(CROSSING)
    ui.keys("S")
    fitted = ui.at("2")
    ui.keys("Ctrl+=")
    zoomed = ui.at("2")
    QTest.mousePress(ui.board, LEFT, SHIFT, ui.at("G"))
    QTest.mouseMove(ui.board, end := ui.at("G") + QPoint(0, -30))
    QTest.mouseRelease(ui.board, LEFT, SHIFT, end)
    assert fitted != zoomed == ui.at("2") + QPoint(0, 30) and not ui.document.modified


def test_on_macos_cmd_m_minimises_and_no_menu_has_the_keys_that_delete_cards(editor, monkeypatch):
    for module in (commands, designer, main_window):
        monkeypatch.setattr(module, "on_mac", lambda: True)
    ui = editor(CROSSING, RESCUE)
    registry = ui.window.studio.commands
    assert [command.id for command in registry if QKeySequence("Ctrl+M") in command.keys] == ["window.minimise"]
    assert [(registry[id].shortcuts(), "\t" in registry[id].text()) for id in ("deck.delete", "edit.cut")] == [
        ([], False)
    ] * 2
    ui.pick_row(ui.window.deck_panel.list, 0)
    ui.keys("Backspace")
    assert ui.document.deck.cards == (RESCUE,)


def test_the_tools_show_the_chosen_hiker(editor):
    def pictures():
        return [ui.window.studio.commands[id].icon().pixmap(32).toImage() for id in ("tool.hiker", "tool.goal")]

    ui = editor(CROSSING)
    girl, boy = pictures()
    ui.command("hiker.boy")
    assert girl != boy and pictures() == [boy, girl]


def test_macos_moves_only_quit_and_about_to_the_apps_menu(editor):
    def entries(menu):
        for entry in menu.actions():
            if not entry.isSeparator():
                yield entry
            if entry.menu():
                yield from entries(entry.menu())

    menus = [title.menu() for title in editor(CROSSING).window.menuBar().actions()]
    roles = {entry.text(): entry.menuRole().name for menu in menus for entry in entries(menu)}
    assert len(roles) > 60
    assert {text: role for text, role in roles.items() if role != "NoRole"} == {
        "&Quit": "QuitRole",
        "&About": "AboutRole",
    }


def test_no_two_commands_have_the_same_usual_key(editor):
    """Qt would run neither. Commands of the same mode are compared, since the others are switched off."""
    ui = editor(CROSSING)
    ui.verdict()
    for playing in (False, True):
        ui.window.set_playing(playing)
        on = [command for command in ui.window.studio.commands if command.action.isEnabled()]
        keys = [key.toString() for command in on for key in command.usual_keys]
        assert "Ctrl+S" in keys and {key for key in keys if keys.count(key) > 1} == set()
