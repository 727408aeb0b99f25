"""Rebuilds docs/images from a real window: .venv/bin/python scripts/screenshots.py [SCENE...]

It needs a display of at least 1280 by 800. Without one: xvfb-run -s "-screen 0 1400x900x24" in front.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from benchmarks.room import open_room
from playtest_pictures import phone_picture, play_as_a_class, with_made_up_players
from printed_pictures import every_layout, one_book, one_sheet, other_boards, youngest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

import rivercross
from core.card import Card
from core.ferry.translation import starting_points
from core.planks import edits
from core.planks.card import PlankCard
from core.planks.labels import labels_of
from editor.curate.compose import ComposeDialog
from editor.deck.kit_dialog import KitDialog
from editor.design.own_solution import ShortcutDialog
from editor.ferry.improve_tab import FerryImproveTab
from editor.ferry.play_table import FerryTable
from editor.ferry.rule_dialog import RuleDialog
from editor.files.merge_dialog import MergeDialog
from editor.generate.dialog import GenerateDialog
from editor.main import Editor
from editor.planks.board_view import BoardView
from editor.planks.designer import PlankDesigner
from editor.planks.improve_tab import ImproveTab
from editor.planks.play_table import PlankTable
from editor.planks.sketch_tab import SketchTab
from editor.planks.way_in_dialog import WayInDialog
from editor.publish_dialogs.print_dialog import PrintDialog
from editor.publish_dialogs.theme_dialog import ThemeDialog
from editor.results.results_dialog import ResultsDialog
from editor.widgets import choose
from editor.window.main_window import Window

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"


def until(condition: Callable[[], object]) -> None:
    while not condition():
        QApplication.processEvents()
        time.sleep(0.02)  # unlike Qt's own wait, this lets the background jobs run


def shoot(window: Window, name: str, part: QWidget | None = None) -> None:
    until(lambda: not (window.studio.live.busy or window.studio.results.busy or window.studio.difficulties.busy))
    QTest.qWait(500)
    (part or window).grab().save(str(IMAGES / f"{name}.png"))


def click(board: BoardView, *names: str) -> None:
    """Click holes, such as "F", or the gaps between them, such as "2F"."""
    for name in names:
        xs, ys = zip(*(labels_of(board.card).points[letter] for letter in name), strict=True)
        QTest.mouseClick(board, Qt.MouseButton.LeftButton, pos=board.to_widget((sum(xs) / len(xs), sum(ys) / len(ys))))


def draw(window: Window, *strokes: tuple[str, str]) -> None:
    """Each stroke is a tool's key and the holes to click with it."""
    planks = window.design.designer
    assert isinstance(planks, PlankDesigner)
    for key, holes in strokes:
        next(action for tool, action in planks.tool_actions.items() if tool.key == key).trigger()
        click(planks.canvas, *holes.split())
    QApplication.sendEvent(planks.canvas, QEvent(QEvent.Type.Leave))


def first_card(window: Window) -> None:
    window.document.select(32)
    shoot(window, "editor")
    window.document.select(0)
    window.studio.commands["new.crossing"].trigger()
    window.studio.preferences.put("labels", "on")
    draw(window, ("H", "2"), ("G", "8"), ("S", "F H P"), ("P", "2 F"))
    shoot(window, "first-card")
    draw(window, ("P", "8 P"))
    window.set_playing(True)
    assert isinstance(window.play.table, PlankTable)
    click(window.play.table, "2F")
    shoot(window, "playtest")
    window.set_playing(False)
    window.generate()
    dialog = window.findChildren(GenerateDialog)[0]
    dialog.form.more.click()
    dialog.form.seed.setValue(7)
    dialog.start_button.click()
    until(lambda: not dialog.job.running)
    shoot(window, "generate", dialog)
    dialog.done(0)


def sketch_to_expert(window: Window) -> None:
    assistant = window.assistant
    window.document.open(rivercross.bundled_deck("classic"), None)
    window.document.select(19)
    window.studio.commands["new.crossing"].trigger()
    window.studio.preferences.put("labels", "off")
    window.assistant_action.trigger()
    sketch, improve = assistant.tab("sketch"), assistant.tab("improve")
    assert isinstance(sketch, SketchTab) and isinstance(improve, ImproveTab)
    assistant.open_tab("sketch")
    draw(window, ("H", "1"), ("G", "Z"), ("S", "B L"), ("P", "1 B"), ("N", "1 Z L 1B"), ("W", "D E J"), ("V", ""))
    choose(sketch.length, "expert")
    shoot(window, "sketch")
    sketch.finish_button.click()
    until(lambda: not sketch.offers.job.running)
    shoot(window, "completions")
    sketch.offers.use_button.click()
    assistant.open_tab("improve")
    improve.what_if.click()
    shoot(window, "what-if")
    improve.what_if.click()
    window.studio.preferences.put("theme", "dark")
    assistant.open_tab("insight")
    until(lambda: assistant.insight.insight)
    shoot(window, "why-hard")
    window.studio.preferences.put("theme", "light")
    window.assistant_action.trigger()


def ferry(window: Window) -> None:
    cards = {card.title: card for card in starting_points()}
    family, bridge = cards["Lambs, Crates and a Thief"], cards["The Bridge and the Torch"]
    titles = list(cards)
    window.document.open(rivercross.Deck(tuple(cards.values())), None)
    window.document.select(titles.index(family.title))
    shoot(window, "ferry-design")
    rule = RuleDialog(window, family, window.studio.characters.theme, family.rules[1])
    rule.show()
    shoot(window, "ferry-rule", rule)
    rule.close()
    window.document.select(0)
    window.assistant_action.trigger()
    improve = window.assistant.tab("improve")
    assert isinstance(improve, FerryImproveTab)
    window.assistant.open_tab("improve")
    until(lambda: improve.effects.count() and not window.studio.live.busy)
    next(button for button in improve.findChildren(QPushButton) if button.text() == "Harder").click()
    until(lambda: not improve.offers.job.running)
    shoot(window, "ferry-assistant")
    window.assistant_action.trigger()
    window.document.select(titles.index(bridge.title))
    window.set_playing(True)
    table = window.play.table
    assert isinstance(table, FerryTable)
    for crew in (("Girl", "Boy"), ("Girl",)):
        for name in crew:
            table.toggle(name)
        table.cross()
    for name in ("Farmer", "Granny"):
        table.toggle(name)
    shoot(window, "ferry-play")
    window.set_playing(False)


def printing(window: Window) -> None:
    one_sheet().save(str(IMAGES / "printed.png"))
    every_layout().save(str(IMAGES / "layouts.png"))
    youngest().save(str(IMAGES / "youngest.png"))
    one_book().save(str(IMAGES / "book.png"))
    theme = rivercross.DeckTheme(water="#49c0b0", back_colour="#5a4596", copyright="© The Spring Fair")
    window.document.open(replace(rivercross.bundled_deck("junior"), title="Spring Fair", theme=theme), None)
    window.document.select(27)
    window.deck_look()
    look = window.findChildren(ThemeDialog)[0]
    shoot(window, "look", look)
    look.reject()
    window.print_cards()
    dialog = window.findChildren(PrintDialog)[0]
    choose(dialog.choices.layout_box, "worksheet")
    until(lambda: dialog.publication and not dialog.busy)
    dialog.page_number.setValue(2)
    shoot(window, "print", dialog)
    dialog.reject()


def boards(window: Window) -> None:
    other_boards().save(str(IMAGES / "other-boards.png"))
    hexagonal = rivercross.load_kit("hex")
    pond = replace(hexagonal, missing=hexagonal.missing | {(2, 3), (2, 4), (3, 4), (2, 5)})
    kit = KitDialog(window, pond, window.studio.arts.kit)
    kit.show()
    shoot(window, "kit", kit)
    kit.reject()


def playtesting(window: Window) -> None:
    phone_picture().save(str(IMAGES / "phone.png"))
    junior = rivercross.bundled_deck("junior")
    window.document.open(with_made_up_players(replace(junior, cards=junior.cards[:14])), None)
    window.document.select(4)
    window.players.show_results()
    dialog = window.findChild(ResultsDialog)
    assert dialog
    until(lambda: dialog.cards)
    shoot(window, "results", dialog)
    dialog.reject()


def room(window: Window) -> None:
    window.document.open(rivercross.bundled_deck("junior"), None)
    dialog = open_room(window)
    play_as_a_class(dialog.live.link.text(), window.document.deck)
    until(lambda: dialog.live.summary.text().startswith("16 "))
    shoot(window, "room", dialog)
    dialog.done(0)
    window.findChildren(ResultsDialog)[-1].reject()
    window.document.undo_stack.setClean()


def curating(window: Window) -> None:
    deck, commands = rivercross.bundled_deck("classic"), window.studio.commands
    marks = {1: "keep", 2: "maybe", 5: "keep", 7: "maybe", 10: "keep"}
    cards = [replace(card, mark=marks.get(index, "")) for index, card in enumerate(deck.cards[:20])]
    window.set_playing(False)
    window.document.open(replace(deck, cards=tuple(cards), wanted=12), None)
    window.document.select(3)
    commands["overlay.solution"].trigger()
    shoot(window, "solution")
    commands["overlay.solution"].trigger()
    width = window.deck_dock.width()
    window.resizeDocks([window.deck_dock], [590], Qt.Orientation.Horizontal)
    shoot(window, "grid")
    window.resizeDocks([window.deck_dock], [width], Qt.Orientation.Horizontal)
    commands["deck.compose"].trigger()
    composing = window.findChildren(ComposeDialog)[0]
    composing.start_button.click()
    until(lambda: not composing.job.running)
    shoot(window, "compose", composing)
    composing.done(0)
    window.document.open(replace(deck, cards=(_with_a_shortcut(deck.cards[6]),)), None)
    ShortcutDialog(window, window.studio).open()
    closing = window.findChildren(ShortcutDialog)[0]
    until(lambda: not closing.job.running)
    shoot(window, "shortcut", closing)
    closing.done(0)


def comparing(window: Window) -> None:
    mine = rivercross.bundled_deck("junior")
    cards, card = list(mine.cards), mine.cards[11]
    assert isinstance(card, PlankCard)
    cards[11] = replace(edits.with_stump(card, edits.open_water(card)[3]), notes="One more way to go wrong")
    cards[14] = replace(cards[14], title="Otter's Leap")
    del cards[20]
    comparison = rivercross.compare(mine, replace(mine, cards=tuple(cards)))
    dialog = MergeDialog(window, window.studio, comparison, "theirs.toml", comparison.pairs[:20])
    dialog.show()
    shoot(window, "compare", dialog)
    dialog.done(0)


def way_in(window: Window) -> None:
    card = next(card for card in rivercross.bundled_deck("classic").cards if (card.moves or 0) >= 6)
    assert isinstance(card, PlankCard)
    dialog = WayInDialog(window, window.studio, card, rivercross.solve(card).solution)
    dialog.first.setValue(2)
    dialog.last.setValue(5)
    dialog.show()
    shoot(window, "way-in", dialog)
    dialog.close()


def _with_a_shortcut(card: Card) -> Card:
    """With its solution as its designer's own, and one more stump that spoils it."""
    kept = rivercross.keep_solution(card, rivercross.solve(card).solution).card
    assert isinstance(kept, PlankCard)
    for hole in edits.open_water(kept):
        spoiled = edits.with_stump(kept, hole).unclaimed()
        if "shortcut" in [finding.flaw for finding in rivercross.check(rivercross.Deck((spoiled,))).findings]:
            return spoiled
    raise ValueError("no one stump makes a shortcut on this card")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["RIVERCROSS_HOME"] = home
        editor = Editor(QApplication(["rivercross"]))
        editor.readiness.start()
        window = editor.open_window()
        window.resize(1280, 800)
        for scene in (
            first_card,
            sketch_to_expert,
            ferry,
            printing,
            boards,
            playtesting,
            room,
            curating,
            comparing,
            way_in,
        ):
            if scene.__name__ in sys.argv or not sys.argv[1:]:
                scene(window)
        window.close()


if __name__ == "__main__":
    main()
