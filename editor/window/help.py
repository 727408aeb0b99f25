"""The Help menu: the manual, the rules, the keys and the credits."""

import html
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QTabWidget, QTextBrowser, QWidget

from core.language import tr
from core.version import VERSION
from editor.art.credit import credit
from editor.studio.commands import Commands, keys_text
from editor.studio.studio import Studio
from editor.widgets import STRETCH, button, column, fit_to_screen, row
from editor.window.manual import Manual


def add_help_commands(studio: Studio, window: QWidget) -> None:
    commands, show = studio.commands, partial(show_help, window, studio)
    commands.add("help.manual", tr("&Manual"), partial(_show_manual, window), "F1")
    commands.add("help.rules", tr("&Rules and Keys"), partial(show, "rules"), "Shift+F1")
    commands.add("help.about", tr("&About"), partial(show, "about")).setMenuRole(QAction.MenuRole.AboutRole)


def _show_manual(window: QWidget) -> None:
    manual = window.findChild(Manual) or Manual(window)  # it stays open at its page, beside the work
    manual.show()
    manual.raise_()


def _rules(studio: Studio) -> str:
    card = studio.document.card
    lessons = studio.arts.lessons([card] if card else [], studio.kinds)
    good_card = (
        tr("A plank card has no idle plank: without any one plank, the length changes or there is no solution."),
        tr("It has at most two spare stumps, ones that could go without changing the length."),
        tr("It has at most 3 shortest solutions, or 12 in Expert."),
        tr("A ferry card is good if every rule on it matters."),
    )
    sections = (
        *((lesson.heading, lesson.lines) for lesson in lessons),
        (tr("Reading a solution"), [lesson.code for lesson in lessons]),
        (tr("A good card"), good_card),
    )
    parts = []
    for heading, lines in sections:
        items = "".join(f"<li>{html.escape(line)}</li>" for line in lines)
        parts.append(f"<h3>{html.escape(heading)}</h3><ul>{items}</ul>")
    return "".join(parts)


def _keys(commands: Commands) -> str:
    rows = [
        (tr("Arrow keys"), tr("Move the cursor on the board")),
        (tr("Shift+arrow"), tr("Move it half a step, onto a plank or a gap")),
        (
            tr("Space"),
            tr("Use the tool there. For a plank or a move: once to begin, once to end. In play: lift, lay or walk"),
        ),
        (tr("Enter"), tr("Like Space; with What If, make the change shown there. On a ferry card: cross")),
        (tr("Shift+Enter"), tr("On a ferry card: go to the island")),
        (tr("Delete, right-click"), tr("Erase")),
        (tr("Escape"), tr("Let go")),
        (tr("Wheel, pinch"), tr("Zoom")),
        (tr("Shift+drag, middle drag, two fingers"), tr("Move the zoomed board")),
        *((keys_text(command.keys[:1]), command.name) for command in commands if command.keys),
    ]
    cells = "".join(
        f"<tr><td nowrap><b>{html.escape(keys)}</b></td><td>{html.escape(words)}</td></tr>" for keys, words in rows
    )
    return f'<table cellpadding="3">{cells}</table>'


def _about() -> str:
    lines = (tr("A studio for river-crossing puzzles. MIT licence."), credit())
    return f"<h3>rivercross {VERSION}</h3>" + "".join(f"<p>{html.escape(line)}</p>" for line in lines)


def show_help(window: QWidget, studio: Studio, page: str) -> None:
    dialog, tabs = QDialog(window), QTabWidget()
    dialog.setWindowTitle(tr("Help"))
    pages = {
        "rules": (tr("Rules"), _rules(studio)),
        "keys": (tr("Keys"), _keys(studio.commands)),
        "about": (tr("About"), _about()),
    }
    for name, (title, text) in pages.items():
        browser = QTextBrowser()
        browser.setHtml(text)
        tabs.addTab(browser, title)
        if name == page:
            tabs.setCurrentWidget(browser)
    dialog.setLayout(column(tabs, row(STRETCH, button(tr("Close"), dialog.accept)), margin=10))
    dialog.finished.connect(dialog.deleteLater)
    fit_to_screen(dialog, 640, 640)
    dialog.show()
