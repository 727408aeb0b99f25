"""Light and dark. The board keeps its own colours in both."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

Role = QPalette.ColorRole

_LIGHT = {
    "window": "#f3f1ec",
    "base": "#ffffff",
    "stripe": "#f7f5f0",
    "text": "#22282c",
    "quiet": "#5d686f",
    "button": "#fbfaf7",
    "edge": "#d5d1c7",
    "box": "#a8a49a",
    "accent": "#14779f",
}
_DARK = {
    "window": "#262b30",
    "base": "#1b1f23",
    "stripe": "#22272c",
    "text": "#e9edf0",
    "quiet": "#a3aeb6",
    "button": "#363d44",
    "edge": "#454d55",
    "box": "#a3aeb6",
    "accent": "#1c7fa8",
}

_STYLE = """
QLabel[role="heading"] {{ font-weight: bold; margin-top: 5px; }}
QLabel[role="headline"] {{ font-weight: bold; font-size: {headline}pt; }}
QLabel[role="quiet"] {{ color: {quiet}; }}
QFrame#banner {{ background: {base}; border: 1px solid {edge}; border-radius: 10px; }}
QFrame#win {{ background: {base}; border: 3px solid #f9a03a; border-radius: 16px; }}
QToolBar {{ border: none; spacing: 3px; padding: 3px; }}
QToolButton {{ border: 1px solid transparent; border-radius: 6px; padding: 3px; }}
QWidget#tools QToolButton {{ min-width: 48px; padding: 1px; }}
QToolButton:hover {{ background: {button}; border-color: {edge}; }}
QToolButton:checked, QToolButton:pressed {{ background: #40{tint}; border-color: {accent}; }}
QToolButton:focus {{ border-color: {accent}; }}
QCheckBox::indicator:unchecked, QAbstractItemView::indicator:unchecked, QRadioButton::indicator:unchecked {{
    width: 12px; height: 12px; border: 1px solid {box}; border-radius: 2px; background: {base}; }}
QRadioButton::indicator:unchecked {{ border-radius: 7px; }}
QCheckBox::indicator:unchecked:disabled, QRadioButton::indicator:unchecked:disabled {{ border-color: {edge}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QProgressBar {{ border: none; border-radius: 4px; background: {edge}; }}
QProgressBar::chunk {{ border-radius: 4px; background: {accent}; }}
QToolButton::menu-indicator {{ image: none; }}
QPushButton[primary="true"] {{ background: {accent}; color: white; font-weight: bold;
    border: 2px solid {accent}; border-radius: 5px; padding: 4px 12px; }}
QPushButton[primary="true"]:hover, QPushButton[primary="true"]:focus {{ border-color: {text}; }}
QPushButton[primary="true"]:disabled {{ background: {edge}; border-color: {edge}; color: {quiet}; }}
"""


def apply_theme(app: QApplication, name: str) -> None:
    """`name` is "light", "dark", or anything else to follow the system."""
    dark = name == "dark" or (name != "light" and app.styleHints().colorScheme() == Qt.ColorScheme.Dark)
    if app.property("dark") == dark:
        return
    app.setProperty("dark", dark)
    colours = _DARK if dark else _LIGHT
    palette = QPalette(QColor(colours["button"]), QColor(colours["window"]))
    for colour, roles in {
        colours["base"]: (Role.Base, Role.ToolTipBase),
        colours["stripe"]: (Role.AlternateBase,),
        colours["text"]: (Role.Text, Role.WindowText, Role.ButtonText, Role.ToolTipText),
        colours["quiet"]: (Role.PlaceholderText,),
        colours["accent"]: (Role.Highlight, Role.Link, Role.Accent),
    }.items():
        for role in roles:
            palette.setColor(role, QColor(colour))
    palette.setColor(Role.HighlightedText, QColor("white"))
    for role in (Role.Text, Role.WindowText, Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor("#77818a" if dark else "#9aa1a6"))
    app.setStyle("Fusion")
    app.setPalette(palette)
    headline = round(max(9, app.font().pointSize()) * 1.45)
    app.setStyleSheet(_STYLE.format(**colours, tint=colours["accent"][1:], headline=headline))
