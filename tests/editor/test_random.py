"""Whatever a designer does, the verdict is right, undo leads back, and a save is whole."""

import random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

import rivercross
from core.ferry.card import classic_card
from editor.ferry.travellers import Column
from editor.planks.designer import PlankDesigner
from tests.editor.driver import LEFT, RIGHT
from tests.support import CROSSING, RESCUE

STEPS = 45
KEYS = (
    *("Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+D", "Ctrl+Shift+Up", "PgUp", "PgDown", "PgDown"),
    *("Ctrl+M", "Ctrl+Shift+M", "Alt+Left", "Alt+Up", "Ctrl+2", "Ctrl+3", "I"),
)


def somewhere(ui, rng):
    x, y = rng.randrange(2 * ui.card.width - 1) / 2, rng.randrange(2 * ui.card.height - 1) / 2
    return ui.board.to_widget(rng.choice([(x, y), *sorted(ui.card.stumps)[:: rng.randint(1, 3)]]))


def draw(ui, rng):
    ui.keys(rng.choice("VSSOPPHGCEN"))
    button = rng.choice([LEFT] * 5 + [RIGHT])
    QTest.mousePress(ui.board, button, pos=somewhere(ui, rng))
    QTest.mouseMove(ui.board, end := somewhere(ui, rng))
    QTest.mouseRelease(ui.board, button, pos=end)


def type_a_number(ui, rng, field, numbers):
    field.setFocus()
    field.selectAll()
    ui.type(rng.choice(numbers))
    ui.keys("Return")


def change_the_ferry(ui, rng):
    table, settings = ui.designer.table, ui.designer.settings
    what = rng.choice(["tick", "tick", "number", "choice", "add", "remove"])
    if what == "number":
        type_a_number(ui, rng, rng.choice([settings.seats, settings.load_limit]), ["1", "3", "0,5"])
    elif what == "choice":
        rng.choice([settings.way, settings.island]).setFocus()
        ui.keys(rng.choice(["Up", "Down"]))
    elif what == "add" or not ui.card.travellers:
        ui.press("+ Traveller")
        ui.type(f"Guest {rng.randrange(10**6)}")
        ui.keys("Return")
        ui.until(table.hasFocus)
    else:
        cell = table.model().index(rng.randrange(len(ui.card.travellers)), rng.choice([Column.ROWS, Column.FAR]))
        QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(cell).topLeft() + QPoint(9, 14))
        if what == "remove":
            ui.keys("Delete")


def playtest(ui, rng):
    before = ui.document.deck
    ui.keys("F5")
    if ui.board:
        for _ in range(4):
            QTest.mouseClick(ui.board.view, LEFT, pos=QPoint(rng.randrange(700), rng.randrange(500)))
    ui.keys("F5")
    assert ui.document.deck is before


@pytest.mark.parametrize("seed", [1, 2])
def test_random_work(editor, tmp_path, seed):
    rng, cards = random.Random(seed), (CROSSING, classic_card(), RESCUE)
    ui = editor(*cards)
    for _ in range(STEPS):
        ui.designer.setFocus()
        what = rng.choices(["edit", "key", "play"], [10, 6, 1])[0]
        if what == "key":
            ui.keys(rng.choice(KEYS))
        elif what == "play":
            playtest(ui, rng)
        elif isinstance(ui.designer, PlankDesigner):
            draw(ui, rng)
        else:
            change_the_ferry(ui, rng)
        if rng.random() < 0.6:  # otherwise the next action overtakes the search
            ui.verdict()
            shown, right = ui.window.studio.live.verdict.result, rivercross.solve(ui.card, "junior")
            assert (shown.status, shown.moves, shown.shortest_solutions) == (
                right.status,
                right.moves,
                right.shortest_solutions,
            )
    last = ui.document.deck
    assert ui.document.undo_stack.index() > 5
    assert ui.window.files.autosave.save_now() and ui.window.files.autosave.files.work().deck == last
    assert ui.save_as(tmp_path / "deck.toml") == ui.save_as(tmp_path / "deck.json") == last
    steps = ui.document.undo_stack.index()
    for command, expected in (("edit.undo", cards), ("edit.redo", last.cards)):
        for _ in range(steps):
            ui.command(command)
        assert ui.document.deck.cards == expected
