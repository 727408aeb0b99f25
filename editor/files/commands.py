"""The commands of the File menu that read and write decks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

import levels
from core.formats.format import formats
from core.language import tr
from editor.files.open_and_save import Files
from editor.studio.commands import Commands
from editor.studio.preferences import Preferences
from editor.widgets import action

Key = QKeySequence.StandardKey


def add_file_commands(commands: Commands, files: Files, selected: Callable[[], list[int]]) -> None:
    commands.add("file.new", tr("&New Deck"), files.new, Key.New)
    commands.add("file.open", tr("&Open…"), files.open_dialog, Key.Open, icon="open")
    commands.add("file.save", tr("&Save"), files.save, Key.Save, icon="save")
    commands.add("file.save-as", tr("Save &As…"), files.save_as, "Ctrl+Shift+S")
    hint = tr("Add the cards of any file to this deck, or take the changes in another copy of it.")
    commands.add("file.import", tr("&Import Cards…"), files.import_cards, hint=hint)
    names = {
        "classic": tr("Classic"),
        "ferry": tr("Ferry"),
        "hex": tr("Hex"),
        "junior": tr("Junior"),
        "marathon": tr("Marathon"),
        "meetings": tr("Meetings"),
    }
    for path in sorted(levels.DECKS.glob("*.toml")):
        commands.add(f"bundled.{path.stem}", names.get(path.stem, path.stem.capitalize()), partial(files.open, path))

    def export_selection(format_name: str) -> None:
        files.export(format_name, selected())

    for format in formats():
        if format.name == "toml":
            continue  # that is Save As
        if format.holds_all:
            text, run = f"{tr(format.label)}…", partial(files.export, format.name, None)
        elif format.write_statistics:
            text, run = tr("Deck: {format}…", format=tr(format.label)), partial(files.export, format.name, None)
        else:
            text, run = tr("Selection: {format}…", format=tr(format.label)), partial(export_selection, format.name)
        commands.add(f"export.{format.name}", text, run)


def recent_files_menu(parent: QWidget, preferences: Preferences, files: Files) -> QMenu:
    menu = QMenu(tr("Open &Recent"), parent)

    def refill() -> None:
        menu.clear()
        for path in preferences.recent_files:
            menu.addAction(action(menu, str(path).replace("&", "&&"), partial(files.open, path)))
        if menu.isEmpty():
            menu.addAction(tr("None yet")).setEnabled(False)

    menu.aboutToShow.connect(refill)
    return menu
