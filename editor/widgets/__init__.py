"""Small building blocks. Qt reads labels and tooltips as markup; everything here shows text as text."""

from editor.widgets.buttons import action, button, command_button, mnemonic_free, tool_button
from editor.widgets.fields import NotesField, choice, choose, finish_typing, offer
from editor.widgets.labels import error_in, plain_label, progress_bar, tooltip
from editor.widgets.layouts import (
    STRETCH,
    ShrinkingList,
    column,
    fit_to_screen,
    form,
    holding,
    row,
    scrolling,
    wrapping_list,
)
from editor.widgets.numbers import DecimalField, NumberField, decimal_text, number
from editor.widgets.questions import Answer, ask, ask_save_path, complain, ok_cancel, open_dialog

__all__ = [
    "STRETCH",
    "Answer",
    "DecimalField",
    "NotesField",
    "NumberField",
    "ShrinkingList",
    "action",
    "ask",
    "ask_save_path",
    "button",
    "choice",
    "choose",
    "column",
    "command_button",
    "complain",
    "decimal_text",
    "error_in",
    "finish_typing",
    "fit_to_screen",
    "form",
    "holding",
    "mnemonic_free",
    "number",
    "offer",
    "ok_cancel",
    "open_dialog",
    "plain_label",
    "progress_bar",
    "row",
    "scrolling",
    "tool_button",
    "tooltip",
    "wrapping_list",
]
