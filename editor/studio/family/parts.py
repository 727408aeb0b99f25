"""The entries that a family adds to the window: its kinds of card, its starters and its assistant tabs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtWidgets import QWidget

from core.card import Card


@dataclass(frozen=True)
class Kind:
    """The words for one kind of card, each to be passed through `tr`, and the keys that add a blank one."""

    name: str
    cheer: Callable[[Any], str]
    new_text: str
    new_keys: str


@dataclass(frozen=True)
class Starter:
    """A command that adds a card to start from. `pick` may ask which, and gives None if there is to be none."""

    id: str
    text: str
    hint: str
    pick: Callable[[QWidget], Card | None]


@dataclass(frozen=True)
class AssistantTab:
    id: str
    title: str
    widget: QWidget
