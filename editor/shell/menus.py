"""The menu bar and the main toolbar."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QSizePolicy, QWidget

import levels
from core.formats.table import formats
from editor.icons import icon
from editor.preferences import Preferences
from editor.shell.help import show_help
from editor.widgets import action

if TYPE_CHECKING:
    from editor.shell.window import Window

Key = QKeySequence.StandardKey
LINE = None


def _fill(menu: QMenu, *items: QAction | QMenu | None) -> QMenu:
    for item in items:
        if item is LINE:
            menu.addSeparator()
        elif isinstance(item, QMenu):
            menu.addMenu(item)
        else:
            menu.addAction(item)
    return menu


def _preference_menu(window: "Window", title: str, key: str, options: Iterable[tuple[str, str]]) -> QMenu:
    preferences: Preferences = window.studio.preferences
    menu, group = QMenu(title, window), QActionGroup(window)
    for index, (text, value) in enumerate(options):
        made = group.addAction(action(window, text, partial(preferences.put, key, value)))
        made.setCheckable(True)
        made.setChecked(index == 0 or preferences.get(key) == value)
        menu.addAction(made)
    return menu


def _recent_menu(window: "Window") -> QMenu:
    menu = QMenu("Open &Recent", window)

    def refill() -> None:
        menu.clear()
        for path in window.studio.preferences.recent_files:
            menu.addAction(action(menu, str(path).replace("&", "&&"), partial(window.files.open, path)))
        if menu.isEmpty():
            menu.addAction("None yet").setEnabled(False)

    menu.aboutToShow.connect(refill)
    return menu


def _export_menu(window: "Window") -> QMenu:
    def export(name: str, whole_deck: bool) -> None:
        window.files.export(name, None if whole_deck else window.deck_panel.selected())

    menu = _fill(QMenu("&Export", window), action(window, "Cards as PDF, SVG or PNG…", window.print_cards), LINE)
    for format in formats():
        if format.name != "toml":
            whole = format.holds_all or format.name == "csv"
            words = f"{'Deck' if whole else 'Selection'}: {format.label.removeprefix('Deck as ')}…"
            menu.addAction(action(window, words, partial(export, format.name, whole)))
    return menu


def build_menus(window: "Window") -> None:
    files, deck, planks, bar = window.files, window.deck_panel, window.design.planks, window.menuBar()
    preferences = window.studio.preferences
    open_action = action(window, "&Open…", files.open_dialog, Key.Open, icon("open"))
    save = action(window, "&Save", files.save, Key.Save, icon("save"))
    printing = action(
        window,
        "&Print…",
        window.print_cards,
        "Ctrl+P",
        icon("print"),
        "Cards to cut out, as a PDF or on paper.",
    )
    generate = action(
        window, "&Generate…", window.generate, "Ctrl+G", icon("generate"), "Have new cards made and proved."
    )
    examples = QMenu("Open a &Bundled Deck", window)
    for path in sorted(levels.DECKS.glob("*.toml")):
        examples.addAction(action(window, path.stem.capitalize(), partial(files.open, path)))
    _fill(
        bar.addMenu("&File"),
        action(window, "&New Deck", files.new, Key.New),
        action(window, "New &Window", window.window_wanted.emit, "Ctrl+Shift+N"),
        *(open_action, _recent_menu(window), examples, LINE, save),
        action(window, "Save &As…", files.save_as, "Ctrl+Shift+S"),
        LINE,
        action(window, "&Import Cards…", files.import_cards, hint="Add the cards of any file to this deck."),
        *(_export_menu(window), printing, LINE),
        action(window, "&Close Window", window.close, "Ctrl+W"),
        action(window, "&Quit", QApplication.closeAllWindows, "Ctrl+Q"),
    )
    _fill(
        bar.addMenu("&Edit"),
        *(window.undo_action, window.redo_action, LINE, *deck.clipboard_actions, LINE),
        _fill(QMenu("&Tool", window), *planks.tool_actions.values()),
        *planks.board_actions,
    )
    _fill(
        bar.addMenu("&Deck"),
        *(*deck.add_actions, generate, LINE, deck.duplicate_action, deck.delete_action, deck.sort_action, LINE),
        *(
            *deck.order_actions,
            LINE,
            action(window, "Deck S&ettings…", window.deck_settings, hint="Title, author, notes and kit."),
        ),
    )
    _fill(bar.addMenu("&Play"), window.toggle_play_action, LINE, *window.play.menu_actions)
    labels = action(
        window, "Hole &Labels", lambda: preferences.put("labels", "on" if labels.isChecked() else "off"), "L"
    )
    labels.setCheckable(True)
    labels.setChecked(preferences.look.labels)
    _fill(
        bar.addMenu("&View"),
        *(labels, planks.what_if_action, LINE),
        action(window, "Zoom &In", partial(window.zoom, 1.25), Key.ZoomIn),
        action(window, "Zoom &Out", partial(window.zoom, 0.8), Key.ZoomOut),
        action(window, "Zoom to &Fit", partial(window.zoom, 0), "Ctrl+0"),
        LINE,
        _preference_menu(window, "&Hiker", "hiker", (("Girl", "girl"), ("Boy", "boy"))),
        _preference_menu(
            window, "&Theme", "theme", (("As the System", "system"), ("Light", "light"), ("Dark", "dark"))
        ),
        *(
            LINE,
            window.deck_dock.toggleViewAction(),
            window.card_dock.toggleViewAction(),
            window.assistant_action,
        ),
    )
    _fill(
        bar.addMenu("&Help"),
        action(window, "&Rules", partial(show_help, window, 0), "F1"),
        action(window, "&Keys", partial(show_help, window, 1)),
        action(window, "&About", partial(show_help, window, 2)),
    )
    toolbar = window.addToolBar("Main")
    toolbar.setObjectName("main")
    toolbar.setMovable(False)
    toolbar.toggleViewAction().setVisible(False)
    toolbar.setIconSize(QSize(22, 22))
    toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    groups = (
        (open_action, save, window.undo_action, window.redo_action),
        window.mode_actions,
        (generate, window.assistant_action, printing),
    )
    for index, group in enumerate(groups):
        if index:
            gap = QWidget()
            gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
            toolbar.addWidget(gap)
        toolbar.addActions(list(group))
