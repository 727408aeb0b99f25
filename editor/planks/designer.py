"""Designing a plank card: the tools beside the board, and the board's settings for the side panel."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QToolBar, QWidget

from core.limits import MAX_SIDE
from core.planks import edits
from core.planks.card import PlankCard
from editor.icons import icon
from editor.planks.canvas import DesignCanvas
from editor.planks.tools import DRAWING_TOOLS, SKETCH_TOOLS, GoalTool, SelectTool, Tool
from editor.planks.tray import Tray
from editor.studio import Studio
from editor.widgets import (
    STRETCH,
    action,
    choice,
    choose,
    column,
    form,
    holding,
    number,
    plain_label,
    row,
    tool_button,
)


class PlankDesigner(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self.studio = studio
        self.canvas = self.view = DesignCanvas(studio)
        self.setFocusProxy(self.canvas)
        self.tool_actions: dict[type[Tool], QAction] = {}
        self._toolbar = self._make_toolbar()
        self.what_if_action = action(
            self, "&What If", None, "I", hint="On every hole, the length after a change there."
        )
        self.what_if_action.setCheckable(True)
        self.what_if_action.toggled.connect(self._toggle_what_if)
        self.board_actions = [
            self._board_action("&Mirror Left to Right", "mirror", "Ctrl+M", edits.mirrored),
            self._board_action("&Flip Top to Bottom", "flip", "Ctrl+Shift+M", edits.flipped),
            *(
                self._board_action(f"Shift {name}", name.lower(), f"Alt+{name}", partial(self._shifted, dx, dy))
                for name, dx, dy in (("Left", -1, 0), ("Right", 1, 0), ("Up", 0, -1), ("Down", 0, 1))
            ),
        ]
        self.settings = self._make_settings()
        self.setLayout(row(self._toolbar, self.canvas))
        studio.document.card_changed.connect(self._follow)
        self._follow()
        self.tool_actions[SelectTool].trigger()

    def set_active(self, active: bool) -> None:
        for one in (*self.tool_actions.values(), *self.board_actions, self.what_if_action):
            one.setEnabled(active)
        if active:
            self.studio.say(self.canvas.tool.hint)

    def _make_toolbar(self) -> QToolBar:
        toolbar, group = QToolBar("Tools"), QActionGroup(self)
        toolbar.setOrientation(Qt.Orientation.Vertical)
        toolbar.setIconSize(QSize(30, 30))
        toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        toolbar.setObjectName("tools")
        for kind in (*DRAWING_TOOLS, *SKETCH_TOOLS):
            made = action(
                self,
                kind.name,
                partial(self._take_tool, kind(self.canvas)),
                kind.key,
                icon(kind.icon),
                kind.hint,
            )
            made.setIconText(kind.icon.capitalize())
            made.setCheckable(True)
            self.tool_actions[kind] = group.addAction(made)
        toolbar.addActions([self.tool_actions[kind] for kind in DRAWING_TOOLS])
        return toolbar

    def _make_settings(self) -> QWidget:
        self.kind = choice([("Crossing", "crossing"), ("Cat rescue", "rescue")])
        self.cat_rule = choice([("May rest on the way", True), ("Goes home in one walk", False)])
        self.board_width, self.board_height, self.tray = number(1, MAX_SIDE), number(1, MAX_SIDE), Tray()
        self.kind.activated.connect(
            lambda: self._edit("Change Kind", lambda card: edits.with_kind(card, self.kind.currentData()))
        )
        self.cat_rule.activated.connect(
            lambda: self._edit("Change Cat Rule", lambda card: replace(card, cat_rests=self.cat_rule.currentData()))
        )
        for side in (self.board_width, self.board_height):
            side.valueChanged.connect(self._resize)
        size = row(self.board_width, plain_label("by", wrap=False), self.board_height, STRETCH)
        self._form = form(("Kind", self.kind), ("Cat", self.cat_rule), ("Size", size))
        self._tray_heading = plain_label(role="heading")
        arrange = row(*map(tool_button, self.board_actions), STRETCH)
        return holding(column(plain_label("Board", "heading"), self._form, arrange, self._tray_heading, self.tray))

    def _board_action(self, text: str, picture: str, keys: str, change: Callable[[PlankCard], PlankCard]) -> QAction:
        return action(self, text, lambda: self._edit(text.replace("&", ""), change), keys, icon(picture))

    def _take_tool(self, tool: Tool) -> None:
        self.canvas.use_tool(tool)
        self.canvas.setFocus()

    def _toggle_what_if(self, shown: bool) -> None:
        self.canvas.show_what_if(shown)
        if shown:
            self.tool_actions[SelectTool].trigger()
            self.studio.say("Each number is the length with a stump added or taken away there. Click one, or a plank.")
        else:
            self.studio.say(self.canvas.tool.hint)

    def _shifted(self, dx: int, dy: int, card: PlankCard) -> PlankCard:
        moved = edits.shifted(card, dx, dy)
        if len(moved.stumps) < sum(map(card.holds, card.stumps)):
            self.studio.say("That would push a stump off the board.")
            return card
        return moved

    def _resize(self) -> None:
        before = len(self.canvas.card.stumps)
        self._edit("Resize", lambda card: edits.resized(card, self.board_width.value(), self.board_height.value()))
        if len(self.canvas.card.stumps) < before:
            self.studio.say("Some pieces no longer fit and were taken off. Undo brings them back.")

    def _edit(self, text: str, change: Callable[[PlankCard], PlankCard]) -> None:
        if isinstance(card := self.studio.document.card, PlankCard):
            self.studio.document.edit_card(text, change(card))

    def _follow(self) -> None:
        card, kit = self.studio.document.card, self.studio.document.deck.kit
        if not isinstance(card, PlankCard):
            return
        choose(self.kind, card.kind)
        choose(self.cat_rule, card.cat_rests)
        self._form.setRowVisible(self.cat_rule, card.is_rescue)
        for box, value in ((self.board_width, card.width), (self.board_height, card.height)):
            with QSignalBlocker(box):
                box.setValue(value)
        self._tray_heading.setText(f"Left in the {kit.name} kit" if kit else "Pieces")
        self.tray.show_card(card, kit)
        self.tool_actions[GoalTool].setIcon(icon("home" if card.is_rescue else "goal"))
        self.tool_actions[GoalTool].setIconText("Home" if card.is_rescue else "Goal")
