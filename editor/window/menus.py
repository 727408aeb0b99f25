"""Where each command shows: in the menu bar, and on the main toolbar.

To add a command, call `studio.commands.add` beside the code that it runs, and name its id here. An id may be a
pattern, such as "tool.*".
"""

from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar

from core.language import tr, translatable
from editor.studio.commands import Commands
from editor.widgets import mnemonic_free

LINE = None


@dataclass(frozen=True)
class Menu:
    title: str
    entries: tuple["str | Menu | None", ...]


FILE = (
    "file.new",
    "window.new",
    "file.open",
    "file.recent",
    Menu(translatable("Open a &Bundled Deck"), ("bundled.*",)),
    LINE,
    "file.save",
    "file.save-as",
    LINE,
    "file.import",
    Menu(translatable("&Export"), ("export.*",)),
    "file.print",
    "players.share",
    LINE,
    "window.close",
    "window.quit",
)
EDIT = (
    "edit.undo",
    "edit.redo",
    LINE,
    "edit.cut",
    "edit.copy",
    "edit.paste",
    LINE,
    Menu(translatable("T&ool"), ("tool.*",)),
    Menu(translatable("Mirror and &Shift"), ("board.*",)),
    LINE,
    "keys.change",
)
DECK = (
    Menu(translatable("&New Card"), ("new.*",)),
    "deck.generate",
    LINE,
    "deck.duplicate",
    "deck.delete",
    Menu(translatable("&Mark"), ("mark.*",)),
    Menu(translatable("Orde&r"), ("deck.sort", "deck.move-up", "deck.move-down", LINE, "deck.previous", "deck.next")),
    LINE,
    "deck.compare",
    "deck.compose",
    LINE,
    "deck.settings",
    "deck.look",
)
PLAY = (
    "mode.switch",
    LINE,
    "play.hint",
    "play.restart",
    "play.watch",
    Menu(translatable("&More"), ("play.*",)),
    LINE,
    "players.*",
)
VIEW = (
    "view.labels",
    "overlay.*",
    LINE,
    Menu(translatable("&Zoom"), ("zoom.*",)),
    Menu(translatable("&Hiker"), ("hiker.*",)),
    Menu(translatable("&Theme"), ("theme.*",)),
    Menu(translatable("Lan&guage"), ("language.*",)),
    LINE,
    "panel.*",
    "window.minimise",
)
HELP = ("help.*",)

MENU_BAR = (
    Menu(translatable("&File"), FILE),
    Menu(translatable("&Edit"), EDIT),
    Menu(translatable("&Deck"), DECK),
    Menu(translatable("&Play"), PLAY),
    Menu(translatable("&View"), VIEW),
    Menu(translatable("&Help"), HELP),
)
TOOLBAR = (
    ("file.open", "file.save", "edit.undo", "edit.redo"),
    ("mode.design", "mode.play"),
    ("deck.generate", "panel.assistant", "players.share", "file.print"),
)


def placed_commands(commands: Commands) -> dict[str, str]:
    """The id of each command, in the menus' order, with the names of the menus that lead to it."""
    places: dict[str, str] = {}

    def look_in(menu: Menu, above: tuple[str, ...]) -> None:
        titles = (*above, mnemonic_free(tr(menu.title)))
        for entry in filter(None, menu.entries):
            if isinstance(entry, Menu):
                look_in(entry, titles)
            else:
                for command in commands.matching(entry):
                    places.setdefault(command.objectName(), " › ".join(titles))

    for menu in MENU_BAR:
        look_in(menu, ())
    return places


def fill_menu_bar(bar: QMenuBar, commands: Commands, changing: Mapping[str, QMenu]) -> None:
    """`changing` holds, by id, the menus that fill themselves as they open."""
    placed: set[QAction] = set()

    def add_submenu(widget: QMenu, submenu: QMenu) -> None:
        widget.addMenu(submenu).setMenuRole(QAction.MenuRole.NoRole)  # or macOS guesses a role from its words

    def fill(widget: QMenu, menu: Menu) -> None:
        for entry in menu.entries:
            if entry is LINE:
                widget.addSeparator()
            elif isinstance(entry, Menu):
                submenu = QMenu(tr(entry.title), widget)
                add_submenu(widget, submenu)
                fill(submenu, entry)
            elif entry in changing:
                add_submenu(widget, changing[entry])
            else:
                # A pattern stands for the commands that have no place yet.
                actions = [action for action in commands.matching(entry) if action not in placed]
                placed.update(actions)
                widget.addActions(actions)

    for menu in MENU_BAR:
        fill(bar.addMenu(tr(menu.title)), menu)
