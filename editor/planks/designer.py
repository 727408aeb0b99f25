"""Designing a plank card: the tools beside the board, and the board's settings for the side panel."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QCheckBox, QWidget

from core.card import Card, Point
from core.family import Quality
from core.language import tr, tr_as, tr_count
from core.limits import MAX_SIDE
from core.planks import edits
from core.planks.card import PlankCard
from core.planks.moves import Move
from editor.deck.kit_outline import grid_choice
from editor.planks.canvas import DesignCanvas
from editor.planks.icons import tool_icon
from editor.planks.tools import (
    DRAWING_TOOLS,
    SKETCH_TOOLS,
    CatTool,
    DecoyTool,
    GoalTool,
    HikerTool,
    RockTool,
    SelectTool,
    Tool,
)
from editor.planks.tray import Tray
from editor.studio.commands import on_mac
from editor.studio.family.designer import Designer
from editor.studio.studio import Studio
from editor.widgets import (
    STRETCH,
    choice,
    choose,
    column,
    form,
    holding,
    mnemonic_free,
    number,
    plain_label,
    row,
    tool_button,
)
from editor.widgets.tool_column import ToolColumn

Change = Callable[[PlankCard], PlankCard]


def _piece_count(card: PlankCard) -> int:
    return len(card.stumps) + len(card.rocks) + len(card.planks)


class PlankDesigner(Designer):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self.studio = studio
        self.canvas = DesignCanvas(studio)
        self.view = self.canvas
        self.setFocusProxy(self.canvas)
        self.tool_actions = self._add_tools()
        self.board_actions = self._add_board_commands()
        hint = tr("On every hole, the length after a change there.")
        self.what_if_action = studio.commands.add(
            "overlay.what-if", tr("&What If"), None, "I", hint=hint, checkable=True
        )
        self.what_if_action.toggled.connect(self._toggle_what_if)
        self.settings = self._make_settings()
        self.setLayout(row(ToolColumn([self.tool_actions[tool] for tool in DRAWING_TOOLS]), self.canvas))
        self.canvas.preview_changed.connect(self.preview_changed)
        studio.document.card_changed.connect(self._follow)
        studio.preferences.changed.connect(self._show_figure_icons)
        studio.characters.changed.connect(self._show_figure_icons)
        self._follow()
        self.tool_actions[SelectTool].trigger()

    @property
    def preview_caption(self) -> str:
        return self.canvas.preview_caption

    def set_active(self, active: bool) -> None:
        for one in (*self.tool_actions.values(), *self.board_actions, self.what_if_action):
            one.setEnabled(active)
        if active:
            self.studio.say(tr(self.canvas.tool.hint))

    def preview(self, card: Card | None, caption: str = "") -> None:
        self.canvas.preview(card if isinstance(card, PlankCard) else None, caption)

    def mark_clash(self, holes: tuple[Point, ...]) -> None:
        self.canvas.mark_clash(holes)

    def show_solution(self, moves: Sequence[Move], focus: int | None) -> None:
        self.canvas.show_solution(moves, focus)

    def praise(self, quality: Quality) -> str:
        if spare := len(quality.slack.spare_stumps):
            return tr_count("A good card, with {count} spare stump.", "A good card, with {count} spare stumps.", spare)
        return super().praise(quality)

    def set_sketching(self, is_sketching: bool) -> None:
        """The sketch's tools are put down when their buttons go out of sight."""
        self.canvas.set_sketching(is_sketching)
        if not is_sketching and isinstance(self.canvas.tool, SKETCH_TOOLS):
            self.tool_actions[SelectTool].setChecked(True)  # not triggered, which would take the focus
            self.canvas.use_tool(SelectTool(self.canvas))

    def _add_tools(self) -> dict[type[Tool], QAction]:
        actions: dict[type[Tool], QAction] = {}
        group = QActionGroup(self)
        for tool in (*DRAWING_TOOLS, *SKETCH_TOOLS, DecoyTool):
            take = partial(self._take_tool, tool(self.canvas))
            made = self.studio.commands.add(
                f"tool.{tool.id}",
                tr(tool.name),
                take,
                tool.key,
                icon=tool_icon(tool.id),
                hint=tr(tool.hint),
                checkable=True,
            )
            made.setIconText(tr(tool.caption))
            actions[tool] = group.addAction(made)
        return actions

    def _add_board_commands(self) -> list[QAction]:
        def add(name: str, text: str, keys: str, change: Change) -> QAction:
            run = partial(self.edit, mnemonic_free(text), change)
            return self.studio.commands.add(f"board.{name}", text, run, keys, icon=name)

        mirror_keys = "Shift+M" if on_mac() else "Ctrl+M"  # there, Cmd+M minimises
        return [
            add("mirror", tr("&Mirror Left to Right"), mirror_keys, edits.mirrored),
            add("flip", tr("&Flip Top to Bottom"), "Ctrl+Shift+M", edits.flipped),
            add("left", tr("Shift Left"), "Alt+Left", partial(self._shifted, -1, 0)),
            add("right", tr("Shift Right"), "Alt+Right", partial(self._shifted, 1, 0)),
            add("up", tr("Shift Up"), "Alt+Up", partial(self._shifted, 0, -1)),
            add("down", tr("Shift Down"), "Alt+Down", partial(self._shifted, 0, 1)),
        ]

    def _make_settings(self) -> QWidget:
        self.kind = choice([(tr("Crossing"), "crossing"), (tr("Cat rescue"), "rescue")])
        self.cat_rule = choice([(tr("May rest on the way"), True), (tr("Goes home in one walk"), False)])
        self.board_width, self.board_height, self.tray = number(1, MAX_SIDE), number(1, MAX_SIDE), Tray()
        self.board_width.setAccessibleName(tr("Width"))
        self.board_height.setAccessibleName(tr("Height"))
        self.friend_moves = QCheckBox(tr("The friend moves too"))
        self.friend_moves.setToolTip(tr("Both lift and lay planks, until they can walk to each other."))
        self.friend_moves.clicked.connect(self._change_friend)
        self.grid = grid_choice()
        self.grid.activated.connect(self._change_grid)
        self.kind.activated.connect(self._change_kind)
        self.cat_rule.activated.connect(self._change_cat_rule)
        for side in (self.board_width, self.board_height):
            side.valueChanged.connect(self._resize)
        size = row(self.board_width, plain_label("×", wrap=False), self.board_height, STRETCH)
        self._form = form(
            (tr("Kind"), self.kind), (tr("Cat"), self.cat_rule), (tr("Grid"), self.grid), (tr("Size"), size)
        )
        self._form.insertRow(1, self.friend_moves)
        self._tray_heading = plain_label(role="heading")
        arrange = row(*map(tool_button, self.board_actions), STRETCH)
        arrange.setSpacing(2)
        return holding(column(plain_label(tr("Board"), "heading"), self._form, arrange, self._tray_heading, self.tray))

    def _change_kind(self) -> None:
        self.edit(tr("Change Kind"), lambda card: edits.with_kind(card, self.kind.currentData()))

    def _change_cat_rule(self) -> None:
        self.edit(tr("Change Cat Rule"), lambda card: replace(card, cat_rests=self.cat_rule.currentData()))

    def _change_friend(self, moves: bool) -> None:
        self.edit(tr("Change the Friend's Rule"), lambda card: edits.with_friend_moving(card, moves))

    def _change_grid(self) -> None:
        self._reshape(tr("Change Grid"), lambda card: edits.with_grid(card, self.grid.currentData()))

    def _take_tool(self, tool: Tool) -> None:
        self.canvas.use_tool(tool)
        self.canvas.setFocus()

    def _toggle_what_if(self, shown: bool) -> None:
        self.canvas.show_what_if(shown)
        if shown and isinstance(self.canvas.tool, RockTool):
            self.studio.say(tr("Each number is the length with a rock added or taken away there. Click one."))
        elif shown:
            self.tool_actions[SelectTool].trigger()
            self.studio.say(
                tr("Each number is the length with a stump added or taken away there. Click one, or a plank.")
            )
        else:
            self.studio.say(tr(self.canvas.tool.hint))

    def _shifted(self, dx: int, dy: int, card: PlankCard) -> PlankCard:
        moved = edits.shifted(card, dx, dy)
        if len(moved.stumps) < sum(map(card.holds, card.stumps)):
            self.studio.say(tr("That would push a stump off the board."))
            return card
        if len(moved.rocks.intersection(moved.board.water)) < len(card.rocks.intersection(card.board.water)):
            self.studio.say(tr("That would push a rock out of the water."))
            return card
        return moved

    def _resize(self) -> None:
        width, height = self.board_width.value(), self.board_height.value()
        self._reshape(tr("Resize"), lambda card: edits.resized(card, width, height))

    def _reshape(self, text: str, change: Change) -> None:
        """A card that comes to have the kit's size and grid takes its outline too."""
        kit, before = self.studio.document.deck.kit, _piece_count(self.canvas.card)
        self.edit(text, lambda card: change(card).on_board_of(kit) if kit else change(card))
        if _piece_count(self.canvas.card) < before:
            self.studio.say(tr("Some pieces no longer fit and were taken off. Undo brings them back."))

    def edit(self, text: str, change: Change) -> None:
        if isinstance(card := self.studio.document.card, PlankCard):
            self.studio.document.edit_card(text, change(card))

    def _follow(self) -> None:
        card, kit = self.studio.document.card, self.studio.document.deck.kit
        if not isinstance(card, PlankCard):
            return
        choose(self.kind, card.kind)
        choose(self.cat_rule, card.cat_rests)
        self._form.setRowVisible(self.cat_rule, card.is_rescue)
        self.friend_moves.setChecked(card.friend_moves)
        self._form.setRowVisible(self.friend_moves, card.friend_moves or not card.is_rescue)
        choose(self.grid, card.grid)
        self._form.setRowVisible(self.grid, kit is None or kit.grid != card.grid)
        self.board_width.show_value(card.width)
        self.board_height.show_value(card.height)
        self._tray_heading.setText(tr("Left in the {name} kit", name=kit.word) if kit else tr("Pieces"))
        self.tray.show_card(card, kit)
        self._show_figure_icons()

    def _show_figure_icons(self) -> None:
        hiker, goal = self.tool_actions[HikerTool], self.tool_actions[GoalTool]
        girl, boy, cat = (tool_icon(name, self.studio.characters.theme) for name in ("hiker", "goal", "cat"))
        self.tool_actions[CatTool].setIcon(cat)
        hiker_is_girl = self.studio.preferences.look.hiker == "girl"
        hiker.setIcon(girl if hiker_is_girl else boy)
        if self.canvas.card.is_rescue:
            goal.setIcon(tool_icon("home"))
            goal.setIconText(tr_as("the cat's", "Home"))
        else:
            goal.setIcon(boy if hiker_is_girl else girl)
            goal.setIconText(tr(GoalTool.caption))
