"""Design by idea, in the Generate dialog and the assistant."""

from PySide6.QtTest import QTest

import rivercross
from editor.widgets import choose
from tests.editor.driver import LEFT
from tests.editor.test_assistant import assistant, generate_dialog
from tests.generator.test_ideas import SHAPE
from tests.support import CROSSING


def tick(picker, name):
    menu = picker.menu()
    menu.popup(picker.mapToGlobal(picker.rect().bottomLeft()))
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(picker.ticks[name]).center())


def test_generate_takes_a_range_tricks_and_decoys(editor):
    ui = editor(CROSSING)
    dialog = generate_dialog(ui)
    form, wishes = dialog.form, dialog.form.wishes
    choose(form.difficulty, "#range")
    for box, value in ((form.lengths.fewest, 5), (form.lengths.most, 7), (form.count, 2), (form.seed, 1)):
        box.setValue(value)
    ui.press("More wishes", dialog)
    tick(wishes.tricks.needed, "unblock")
    tick(wishes.tricks.needed, "retreat")
    tick(wishes.tricks.forbidden, "retreat")
    assert (wishes.tricks.needed.text(), wishes.tricks.forbidden.text()) == ("Unblock", "Retreat")
    wishes.decoys.setValue(1)
    ui.press("Generate", dialog)
    ui.until(lambda: not dialog.job.running)
    ui.press("Add 2 Cards", dialog)
    for card in ui.document.deck.cards[1:3]:
        result = rivercross.solve(card)
        assert 5 <= result.moves <= 7 and len(card.decoys) == 1
        assert "unblock" in result.tricks and "retreat" not in result.tricks
    assert len(ui.document.deck.cards) == 3


def test_a_standard_that_gave_is_listed_under_the_cards(editor):
    ui = editor(kit=None)
    dialog = generate_dialog(ui)
    form, wishes = dialog.form, dialog.form.wishes
    choose(form.kind, "crossing")
    choose(form.difficulty, "#exact")
    wishes.kit.box.setCurrentText("Any size, any number of stumps")
    for box, value in ((wishes.columns, 1), (wishes.rows, 6), (form.lengths.fewest, 4), (form.count, 1)):
        box.setValue(value)
    wishes.planks.setText("1")
    assert not dialog.notes.isVisible()
    ui.press("Generate", dialog)
    ui.until(lambda: not dialog.job.running)
    assert dialog.notes.isVisible() and "A card is padded" in dialog.notes.item(0).text()
    ui.press("Add 1 Card", dialog)


def test_keep_my_stumps_proves_what_the_shape_allows(editor):
    ui = editor(SHAPE)
    tab = assistant(ui, "sketch")
    ui.press("Use only my stumps")
    choose(tab.length, "expert")
    ui.press("Finish My Sketch")
    ui.until(lambda: not tab.offers.job.running)
    assert tab.offers.message.text().startswith("No card of this shape takes 12 to 18 moves. This shape allows 1 to")
    choose(tab.length, None)
    ui.press("More wishes")
    tick(tab.tricks.needed, "carry")
    ui.press("Finish My Sketch")
    ui.until(lambda: not tab.offers.job.running)
    assert tab.offers.message.text().startswith("This shape allows 1 to")
    ui.press("Use This")
    assert ui.card.stumps == SHAPE.stumps and "carry" in rivercross.solve(ui.card).tricks
