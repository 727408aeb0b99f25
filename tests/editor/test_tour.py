"""What holds for the window and for every dialog."""

import re
from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLocale, QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QAction, QTextDocumentFragment, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QHeaderView,
    QLabel,
    QScrollArea,
    QTabBar,
    QTextBrowser,
    QTreeView,
    QWidget,
)

from core.card import Attempt
from core.ferry.card import FerryCard
from core.ferry.rules.conflict import Conflict
from core.ferry.traveller import Traveller
from core.language import languages
from editor.art.pen import Pen
from editor.main import Editor
from editor.widgets import layouts
from editor.widgets.labels import Headline
from editor.widgets.locale import apply_language, language_for, own_name, qt_translator
from editor.window.light_and_dark import apply_theme
from editor.window.menus import placed_commands
from tests.editor.tour import Tour
from tests.support import CROSSING, RESCUE

# What is left of each screen beside a task bar of 48 and a title bar of 32.
ROOM = {"1366 by 768": QSize(1366, 688), "the same at 125%": QSize(1093, 534), "1920 by 1080 at 200%": QSize(960, 460)}
# The designer's own words are never translated, so these have none that could pass for ours.
FERRY = FerryCard(
    title="3",
    travellers=(Traveller("A", True, time=1), Traveller("B", True, time=2), Traveller("C", time=5)),
    conflicts=(Conflict(("B", "C"), ("A",)),),
    island="optional",
    load_limit=9,
)
CARDS = (replace(CROSSING, title="1", attempts=(Attempt(3, 40),)), replace(RESCUE, title="2"), FERRY)
_TRANSLATED = re.compile("«[^«»]*»")
_KEYS_AND_CODE = re.compile(r"\b(Ctrl|Shift|Alt|Meta)\+\S+|\((cat|island)\)|\b\w\w-\w\w\b|\bqt_\w+|\S*[/\\]\S+")
_NAMES = {
    *map(own_name, languages()),
    "rivercross",
    "Del",
    "Backspace",
    "PgUp",
    "PgDown",
    "junior",
    "Junior",
    "classic",
    "Classic",
    "Fira",
    "Sans",
    "Amazon",
}


@pytest.fixture
def language(qapp):
    apply_theme(qapp, "light")
    yield lambda code: apply_language(qapp, code)
    apply_language(qapp, "en")


def shown(window, kind):
    return [widget for widget in window.findChildren(kind) if widget.isVisible() and widget.window() is window]


def words_in(window):
    for widget in (window, *shown(window, QWidget)):
        if widget.objectName().startswith("qt_dockwidget"):  # Qt has its own catalogue
            continue
        for name in (
            "text",
            "title",
            "windowTitle",
            "toolTip",
            "placeholderText",
            "accessibleName",
            "specialValueText",
        ):
            if isinstance(text := widget.property(name), str):
                yield text
    for command in window.findChildren(QAction):
        if not command.objectName().startswith("language."):
            yield from (command.text(), command.statusTip())
    for box in shown(window, QComboBox):
        yield from map(box.itemText, range(box.count()))
    for bar in shown(window, QTabBar):
        yield from map(bar.tabText, range(bar.count()))
    for browser in shown(window, QTextBrowser):
        yield browser.toPlainText()
    for view in shown(window, QAbstractItemView):
        model = view.model()
        if isinstance(view, QHeaderView):
            yield from (str(model.headerData(at, view.orientation()) or "") for at in range(view.count()))
        else:
            yield from (str(model.index(row, 0).data() or "") for row in range(model.rowCount(view.rootIndex())))


def english_in(text):
    if text.startswith("<qt>"):
        text = QTextDocumentFragment.fromHtml(text).toPlainText()
    while _TRANSLATED.search(text):
        text = _TRANSLATED.sub(" ", text)
    words = re.findall(
        r"\b[A-Za-z][a-z]{2,}\b", _KEYS_AND_CODE.sub(" ", text.replace("&", "").replace("The Game Crafter", ""))
    )
    return [word for word in words if word not in _NAMES]


def test_english_is_told_from_the_made_up_language():
    assert english_in("«Sàvé «3 môvés» nôw» (Ctrl+S) and Save") == ["and", "Save"]


def test_every_word_goes_through_the_catalogue(editor, language, monkeypatch):
    missed, painted, paint = {}, [], Pen.text
    monkeypatch.setattr(
        Pen, "text", lambda pen, rect, text, *a, **k: (painted.append(text), paint(pen, rect, text, *a, **k))
    )

    def look(window, name):
        window.grab()
        for text in (*words_in(window), *painted):
            if english_in(text):
                missed.setdefault(text[:120], name)
        painted.clear()

    language("xx")
    visited = Tour(editor(*CARDS), look).everything()
    assert {"deck.generate: GenerateDialog", "file.print: PrintDialog", "keys.change: KeysDialog"} <= visited
    assert not missed, "\n".join(f"{where}: {text!r}" for text, where in missed.items())


def out_of_reach(window, room):
    if window.width() > room.width() or window.height() > room.height():
        yield f"it is {window.width()} by {window.height()}"
    scrolled = [area.widget() for area in shown(window, QScrollArea)]
    for button in shown(window, QAbstractButton):
        if button.objectName() == "qt_toolbar_ext_button":
            yield "a toolbar hides some of its buttons"
        elif button.text() and button.icon().isNull() and button.width() < button.minimumSizeHint().width():
            yield f"{button.text()} is squeezed"
        elif button.text() and not any(content.isAncestorOf(button) for content in scrolled):
            whole = QRect(QPoint(), button.size())
            if button.visibleRegion().boundingRect() != whole:
                yield f"{button.text()} is cut off"
    if any(area.horizontalScrollBar().isVisible() for area in shown(window, QScrollArea)):
        yield "a panel scrolls sideways"
    if any(view.horizontalScrollBar().isVisible() for view in shown(window, QTreeView)):
        yield "a list hides its last column"
    for bar in shown(window, QTabBar):
        if any(arrow.isVisible() for arrow in bar.findChildren(QAbstractButton)):
            yield f"the tabs beside {bar.tabText(0)} scroll"
    for label in shown(window, QLabel):
        may_grow = label.wordWrap() and label.text() and label.maximumHeight() > label.height()
        if may_grow and label.heightForWidth(label.width()) > label.height():
            yield f"{label.text()} has too few lines"
    for headline in shown(window, Headline):
        if headline.fitted()[1] != headline.text():
            yield f"{headline.text()} is clipped"


def fields_that_change_by_themselves(window):
    for field in (*shown(window, QAbstractSpinBox), *shown(window, QComboBox)):
        wheel = QWheelEvent(
            *(QPointF(5, 5), QPointF(), QPoint(), QPoint(0, -120)),
            *(Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False),
        )
        field.wheelEvent(wheel)
        if wheel.isAccepted() or isinstance(field, QDoubleSpinBox):
            yield f"a {type(field).__name__} takes the wheel or rounds; use the fields of editor.widgets"


def on_a_screen(editor, monkeypatch, room):
    monkeypatch.setattr(layouts, "room_on_screen", lambda window: room)
    return editor(*CARDS, size=None)


@pytest.mark.parametrize("code", languages())
def test_everything_fits_the_smallest_screen_and_no_field_takes_the_wheel(editor, language, monkeypatch, code):
    troubles, room = {}, ROOM["1920 by 1080 at 200%"]

    def look(window, name):
        for trouble in (*out_of_reach(window, room), *fields_that_change_by_themselves(window)):
            troubles.setdefault(f"{name.partition(',')[0]}: {trouble}")

    language(code)
    Tour(on_a_screen(editor, monkeypatch, room), look).everything()
    assert not troubles, "\n".join(troubles)


@pytest.mark.parametrize("screen", ROOM)
def test_the_window_opens_with_every_tool_in_reach(editor, language, monkeypatch, screen):
    ui = on_a_screen(editor, monkeypatch, ROOM[screen])
    ui.verdict()
    assert list(out_of_reach(ui.window, ROOM[screen])) == []
    tools = [button.text() for button in shown(ui.window, QAbstractButton) if ui.designer.isAncestorOf(button)]
    assert tools[:9] == ["Select", "Stump", "Hollow", "Rock", "Plank", "Hiker", "Goal", "Cat", "Erase"]
    assert ui.board.height() >= 250


def test_every_command_is_in_a_menu_and_no_key_has_two(editor):
    commands = editor(CROSSING).window.studio.commands
    assert {command.id for command in commands} - set(placed_commands(commands)) == {"mode.design", "mode.play"}
    keys = [key.toString() for command in commands for key in command.keys]
    assert sorted(keys) == sorted(set(keys))


def test_an_empty_check_box_shows_in_the_dark(qapp, qtbot, language):
    apply_theme(qapp, "dark")
    box = QCheckBox()
    qtbot.addWidget(box)
    image = box.grab().toImage()
    apply_theme(qapp, "light")
    shades = [image.pixelColor(x, image.height() // 2).lightness() for x in range(16)]
    assert max(shades) - min(shades) > 100


def test_another_language_is_taken_up_at_once_with_the_work_and_its_history(editor, qapp, language, tmp_path):
    ui = editor(CROSSING)
    ui.keys("Ctrl+D")
    ui.save_as(tmp_path / "deck.toml")
    ui.keys("Ctrl+D", "Ctrl+D", "Ctrl+Z")
    app = Editor(qapp)
    app.windows, deck = [ui.window], ui.document.deck
    app.preferences.put("language", "xx")
    ui.until(lambda: app.windows != [ui.window])
    (window,) = app.windows
    history = window.document.undo_stack
    assert window.menuBar().actions()[0].text() == "«&Fîlé»"
    assert (window.document.deck, window.document.path, window.document.modified) == (
        deck,
        tmp_path / "deck.toml",
        True,
    )
    history.redo()
    assert len(window.document.deck.cards) == 4
    history.setIndex(1)
    assert (len(window.document.deck.cards), window.document.modified) == (2, False)
    assert window.files.save() and window.close()


def test_qts_own_dialogs_follow_the_language(qapp):
    translator = qt_translator(qapp, "de")
    assert translator.translate("QPlatformTheme", "Cancel") == "Abbrechen"


def test_the_first_of_the_systems_languages_that_we_have_is_taken_unless_one_is_chosen(monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: SimpleNamespace(uiLanguages=lambda: ["tlh-QO", "xx-XX", "en-GB"]))
    assert [language_for(setting) for setting in ("", "system", "en")] == ["xx", "xx", "en"]
