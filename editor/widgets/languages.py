"""Choosing the language that a deck is printed in."""

from PySide6.QtWidgets import QComboBox

from core.language import languages
from editor.widgets import choice, choose
from editor.widgets.locale import own_name


def language_choice(none_means: str, current: str = "") -> QComboBox:
    """A deck's `current` language is kept on offer, though there be no translation for it."""
    codes = dict.fromkeys(filter(None, (*languages(), current)))
    box = choice([(none_means, ""), *((own_name(code) if code in languages() else code, code) for code in codes)])
    choose(box, current)
    return box
