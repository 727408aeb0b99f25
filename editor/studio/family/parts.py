"""What a family of cards brings to the editor. `editor/families/editing.py` lists the families."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from PySide6.QtWidgets import QWidget

from core.card import Card
from core.kit import Kit
from editor.art.family import FamilyArt
from editor.studio.family.designer import Designer
from editor.studio.family.play_table import PlayTable
from editor.studio.family.playtest import Playtest
from editor.studio.family.wishes import Wishes
from editor.studio.studio import Studio


@dataclass(frozen=True)
class Kind:
    """The words for one kind of card, each to be passed through `tr`, and the keys that add a blank one."""

    name: str
    cheer: str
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


@dataclass(frozen=True, eq=False)
class EditorFamily:
    """`assistant_tabs` is given the family's own designer, and `wishes` the two parts of Generate's form."""

    art: FamilyArt
    kinds: Mapping[str, Kind]
    blank_card: Callable[[str, Kit | None], Card]
    starters: tuple[Starter, ...]
    designer: Callable[[Studio], Designer]
    table: Callable[[Studio, Playtest], PlayTable]
    assistant_tabs: Callable[[Studio, Any], list[AssistantTab]]
    wishes: type[Wishes]
