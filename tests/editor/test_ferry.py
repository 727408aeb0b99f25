"""Designing and playing ferry cards."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

import rivercross
from core.ferry.card import RULE_FIELDS, FerryCard, classic_card
from core.ferry.rules.conflict import Conflict
from core.ferry.rules.escort import Escort
from core.ferry.rules.outnumber import Outnumber
from core.ferry.traveller import Traveller
from editor.ferry.art.figures import figure_name
from editor.ferry.art.tokens import initial_of
from editor.ferry.rule_forms import FORMS
from editor.ferry.travellers import Column
from tests.editor.driver import LEFT


def cell(ui, row, column):
    table = ui.designer.table
    index = table.model().index(row, column)
    table.scrollTo(index)
    return table.visualRect(index)


def type_in(ui, row, column, text):
    QTest.mouseClick(ui.designer.table.viewport(), LEFT, pos=cell(ui, row, column).center())
    ui.keys("F2")
    ui.type(text)
    ui.keys("Return")
    ui.until(ui.designer.table.hasFocus)


def tick(ui, row, column):
    box = cell(ui, row, column)
    QTest.mouseClick(ui.designer.table.viewport(), LEFT, pos=QPoint(box.left() + 9, box.center().y()))


def add(ui, name):
    ui.press("+ Traveller")
    ui.type(name)
    ui.keys("Return")
    ui.until(lambda: name in ui.card.names and ui.designer.table.hasFocus())


def rule(ui, *lists, kind=0, guards=(), then=lambda dialog: None, button="+ Rule"):
    def act(dialog):
        for _ in range(kind):
            QTest.keyClick(dialog.kind, Qt.Key.Key_Down)
        while len(dialog.groups) < len(lists):
            ui.press("Another Group", dialog)
        for ticks, names in (*zip(dialog.groups, lists, strict=False), (dialog.guards, guards)):
            for name in names:
                ui.pick_row(ticks.list, ui.card.names.index(name))
        then(dialog)
        ui.press("OK", dialog)

    ui.in_next_dialog(act, QDialog)
    ui.press(button, ui.designer)
    ui.activate()


def several(ui, name, count, plural=""):
    def act(dialog):
        QTest.keyClicks(dialog.count, str(count))
        QTest.keyClicks(dialog.plural, plural)
        ui.press("OK", dialog)

    QTest.mouseClick(ui.designer.table.viewport(), LEFT, pos=cell(ui, ui.card.names.index(name), Column.NAME).center())
    ui.in_next_dialog(act, QDialog)
    ui.press("Several")
    ui.activate()


def send(ui, names, button="Cross"):
    for name in names:
        ui.board.film.finish()
        x, y, _ = ui.board.view.moment.places[ui.card.names.index(name)]
        QTest.mouseClick(ui.board.view, LEFT, pos=ui.board.view.to_widget((x, y)))
    ui.press(button, ui.board)


def sentences(ui):
    return [ui.designer.rules.item(row).text() for row in range(ui.designer.rules.count())]


def test_the_bridge_and_torch_is_built_in_the_forms_and_played_to_its_least_time(editor, tmp_path):
    ui = editor()
    ui.keys("Ctrl+3")
    ui.designer.settings.way.setFocus()
    ui.keys("Down")
    for name in ("Ann", "Ben", "Granny"):
        add(ui, name)
    for row, minutes in ((1, "2"), (2, "5"), (3, "10")):
        type_in(ui, row, Column.TIME, minutes)
    assert ui.verdict().startswith("Solvable in 17 minutes, 5 crossings")
    assert [one.time for one in ui.save_as(tmp_path / "torch.toml").cards[0].travellers] == [1, 2, 5, 10]
    ui.keys("F5")
    clock = []
    for names in (["Farmer", "Ann"], ["Farmer"], ["Ben", "Granny"], ["Ann"], ["Farmer", "Ann"]):
        send(ui, names)
        clock.append(ui.board.view.clock)
    assert clock == ["2 minutes", "3 minutes", "13 minutes", "15 minutes", "17 minutes"]
    assert ui.wins().startswith("Everyone is across! 17 minutes")


def test_an_island_card_is_chosen_among_the_traditional_ones_and_played(editor):
    def choose_the_island(dialog):
        (item,) = dialog.titles.findItems("Island", Qt.MatchFlag.MatchContains)
        ui.pick_row(dialog.titles, dialog.titles.row(item))
        ui.press("OK", dialog)

    ui = editor()
    ui.in_next_dialog(choose_the_island, QDialog)
    ui.menu("Traditional Ferry Puzzle")
    ui.activate()
    assert ui.verdict().startswith("Solvable in 16 crossings")
    ui.keys("F5")
    send(ui, ["Knight 1"], "To the Island")
    assert "would be together on the near bank without Knight 1" in ui.banner
    ui.keys("R")
    buttons = {"near": "To the Near Bank", "island": "To the Island", "far": "To the Far Bank"}
    for step in rivercross.solve(ui.card).steps:
        send(ui, step["aboard"], buttons[step["to"]])
    assert "16 crossings" in ui.wins()


def test_a_traveller_from_the_far_bank_must_come_back(editor):
    ui = editor(FerryCard(travellers=(Traveller("Ann", rows=True), Traveller("Ben", rows=True), Traveller("Crate"))))
    tick(ui, 1, Column.FAR)
    assert ui.verdict().startswith("Solvable in 2 crossings")
    ui.keys("F5")
    send(ui, ["Ann", "Crate"])
    assert not ui.window.play.playtest.won
    ui.board.setFocus()
    ui.keys("Right", "Right", "Space", "Return")
    assert "2 crossings" in ui.wins()


def test_the_family_officer_and_thief_takes_three_rules(editor):
    ui = editor()
    ui.keys("Ctrl+3")
    type_in(ui, 0, Column.NAME, "Father")
    for name in ("Mother", "Officer", "Thief", "Son", "Daughter"):
        add(ui, name)
    tick(ui, 1, Column.ROWS)
    tick(ui, 2, Column.ROWS)
    several(ui, "Son", 2)
    several(ui, "Daughter", 2)
    sons, daughters = ["Son 1", "Son 2"], ["Daughter 1", "Daughter 2"]
    rule(ui, ["Thief"], ["Father", "Mother", *sons, *daughters], guards=["Officer"])
    rule(ui, ["Father"], daughters, guards=["Mother"])
    rule(ui, ["Mother"], sons, guards=["Father"])
    assert sentences(ui)[1] == "Father can't be with any daughter unless Mother is there."
    assert len(ui.card.rules) == 3 and ui.verdict().startswith("Solvable in 17 crossings, Expert. 2 distinct solutions")


def test_every_kind_of_rule_and_the_designers_own_words(editor, tmp_path):
    def in_the_boat_with_a_tie(dialog):
        QTest.keyClick(dialog.where, Qt.Key.Key_Down)
        ui.press("A tie", dialog)

    ui = editor(classic_card())
    type_in(ui, 2, Column.NAME, "Ziege")
    several(ui, "Ziege", 2, "Ziegen")
    rule(ui, ["Wolf"], ["Ziege 1", "Ziege 2"], kind=1, then=in_the_boat_with_a_tie)
    rule(ui, ["Cabbage"], ["Farmer"], kind=2, then=lambda dialog: QTest.keyClicks(dialog.wording, "Mind the greens!"))
    rule(ui, ["Wolf"], ["Ziege 1"], ["Cabbage"], guards=["Farmer"])
    ui.designer.settings.story.setFocus()
    ui.type("Market day.")
    (card,) = ui.save_as(tmp_path / "ferry.toml").cards
    assert card.outnumber == (Outnumber(("Wolf",), ("Ziege 1", "Ziege 2"), or_equal=True, where="boat"),)
    assert card.escorts == (Escort(("Cabbage",), ("Farmer",), wording="Mind the greens!"),)
    assert card.conflicts[-1] == Conflict(groups=(("Wolf",), ("Ziege 1",), ("Cabbage",)), unless=("Farmer",))
    assert (card.story, sentences(ui)[0]) == (
        "Market day.",
        "The wolf can't be with any of the Ziegen unless the farmer is there.",
    )
    while ui.document.undo_stack.canUndo():
        ui.press("Undo")
    assert ui.card == classic_card()


def test_a_rule_is_changed_or_removed_as_the_card_prints_it(editor):
    pairs = tuple(Conflict(("Goat", other), ("Farmer",)) for other in ("Cabbage", "Wolf"))
    ui = editor(replace(classic_card(), conflicts=pairs))
    ui.pick_row(ui.designer.rules, 0)
    rule(ui, button="Change")
    assert not ui.document.modified
    rule(ui, [], ["Wolf"], button="Change")
    assert ui.card.conflicts == pairs[:1]
    ui.keys("Ctrl+Z")
    ui.pick_row(ui.designer.rules, 0)
    ui.keys("Delete")
    assert ui.card.rules == () and len(ui.document.deck.cards) == 1


def test_the_form_warns_of_an_unsafe_start_and_refuses_a_time_of_nothing(editor):
    warnings = []
    ui = editor(FerryCard(travellers=(Traveller("Ann", True, time=2), Traveller("Ben", True, time=3))))
    rule(ui, ["Ann"], ["Ben"], then=lambda dialog: warnings.append(dialog.warning.text()))
    assert warnings == ["The start is already unsafe: Ann and Ben would be together on the near bank."]
    type_in(ui, 0, Column.TIME, "0")
    assert ui.card.travellers[0].time == 2


def test_a_cell_that_is_opened_and_left_changes_nothing(editor):
    crew = (Traveller(" Ann ", rows=True, weight=0.25, figure="dad"), Traveller("Ben", weight=1e-7, time=0.125))
    ui = editor(FerryCard(travellers=crew, load_limit=0.75, capacity=40))
    for row in range(2):
        for column in (Column.FIGURE, Column.NAME, Column.WEIGHT, Column.TIME):
            QTest.mouseClick(ui.designer.table.viewport(), LEFT, pos=cell(ui, row, column).center())
            ui.keys("F2")
            assert not ui.designer.table.hasFocus()
            ui.designer.rules.setFocus()
    for field in (ui.designer.settings.seats, ui.designer.settings.load_limit, ui.designer.rules):
        field.setFocus()
    assert ui.document.undo_stack.count() == 0


def test_the_assistant_says_what_each_rule_adds_and_makes_a_card_harder_or_repairs_it(editor):
    ui = editor(classic_card())
    ui.keys("F6")
    tab = ui.window.assistant.tab("improve")
    ui.until(tab.effects.count)
    assert (
        tab.effects.item(0).text()
        == "The wolf can't be with the goat unless the farmer is there.\nWithout it: 5 crossings"
    )
    ui.verdict()
    ui.press("Harder")
    ui.until(lambda: not tab.offers.job.running)
    assert ui.banner.startswith("Preview: ") and tab.offers.details.text() and not ui.document.modified
    assert ui.designer.table.model().card == tab.offers.gallery.chosen()[0] and not ui.designer.table.isEnabled()
    ui.press("Use This")
    assert rivercross.solve(ui.card).moves > 7 and ui.designer.table.isEnabled()
    ui.keys("Ctrl+Z")
    ui.designer.settings.seats.setFocus()
    ui.keys("Down")
    assert ui.verdict().startswith("Unsolvable")
    ui.press("Repair")
    ui.until(lambda: not tab.offers.job.running)
    ui.press("Use This")
    assert ui.verdict().startswith("Solvable")


@pytest.mark.parametrize(
    ("name", "figure"),
    [
        ("Knight 2", "knight"),
        ("Old goat", "goat"),
        ("Farmer Giles", "farmer"),
        ("Daughter 1", "girl"),
        ("Zlatko", None),
        ("Goat food", None),
        ("Farmer's hat", None),
        ("Missionary 3", None),
        ("7", None),
    ],
)
def test_a_name_gets_its_own_figure_or_a_token(name, figure):
    assert figure_name(Traveller(name)) == figure


def test_a_token_has_the_initial():
    assert [initial_of(name) for name in ("ziege 2", "a", "A", "«Émile»")] == ["Z", "a", "A", "É"]


def test_every_kind_of_rule_has_a_form():
    assert list(FORMS) == list(RULE_FIELDS.values())
