"""The rules, the keys and the credits."""

import html
from importlib import metadata

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QMainWindow, QTabWidget, QTextBrowser

from core.language import tr
from editor.art.credit import credit
from editor.art.families import lessons_for
from editor.widgets import button, column, row

_BOARD_KEYS = (
    ("Arrow keys", "Move the cursor on the board"),
    ("Shift+arrow", "Move it half a step, onto a plank or a gap"),
    (
        "Space",
        "Use the tool there. For a plank or a move: once to begin, once to end. In play: lift, lay or walk",
    ),
    ("Enter", "Like Space; with What If, make the change shown there. On a ferry card: cross"),
    ("Delete, right-click", "Erase"),
    ("Escape", "Let go"),
    ("Wheel, middle drag", "Zoom and pan"),
)
_GOOD_CARD = (
    "A good card",
    (
        "A plank card has no idle plank: without any one plank, the length changes or there is no solution.",
        "It has at most two spare stumps, ones that could go without changing the length.",
        "It has at most 3 shortest solutions, or 12 in Expert.",
        "A ferry card is good if every rule matters; it may have any number of solutions.",
    ),
)


def _rules() -> str:
    lessons = lessons_for()
    code = (tr("Reading a solution"), [lesson.code for lesson in lessons])
    sections = (*((lesson.heading, lesson.lines) for lesson in lessons), code, _GOOD_CARD)
    return "".join(
        f"<h3>{name}</h3><ul>{''.join(f'<li>{html.escape(line)}</li>' for line in lines)}</ul>"
        for name, lines in sections
    )


def _keys(window: QMainWindow) -> str:
    native = QKeySequence.SequenceFormat.NativeText
    actions = [(one.shortcut().toString(native), one.text().replace("&", "")) for one in window.findChildren(QAction)]
    rows = [*_BOARD_KEYS, *dict.fromkeys(pair for pair in actions if pair[0])]
    cells = "".join(
        f"<tr><td nowrap><b>{html.escape(keys)}</b></td><td>{html.escape(words)}</td></tr>" for keys, words in rows
    )
    return f'<table cellpadding="3">{cells}</table>'


def _about() -> str:
    try:
        version = metadata.version("rivercross")
    except metadata.PackageNotFoundError:
        version = ""
    return f"<h3>rivercross {version}</h3><p>A studio for river-crossing puzzles. MIT licence.</p><p>{credit()}</p>"


def show_help(window: QMainWindow, page: int) -> QDialog:
    dialog, tabs = QDialog(window), QTabWidget()
    dialog.setWindowTitle("Help")
    for name, text in (("Rules", _rules()), ("Keys", _keys(window)), ("About", _about())):
        browser = QTextBrowser()
        browser.setHtml(text)
        tabs.addTab(browser, name)
    tabs.setCurrentIndex(page)
    dialog.setLayout(column(tabs, row(None, button("Close", dialog.accept)), margin=10))
    dialog.finished.connect(dialog.deleteLater)
    dialog.resize(640, 640)
    dialog.show()
    return dialog
