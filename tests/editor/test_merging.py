"""Two people, one deck: Import, and a file that has changed on disk."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import rivercross
from core.planks import edits
from editor.files.merge_dialog import MergeDialog
from editor.generate.dialog import GenerateDialog
from rivercross import Attempt, Deck

JUNIOR = rivercross.bundled_deck("junior")
A, B, C, D = JUNIOR.cards[10:14]


def test_importing_a_copy_takes_the_ticked_changes_and_doubles_nothing(editor, tmp_path):
    new_b = edits.with_stump(B, edits.open_water(B)[0])
    theirs = (replace(A, attempts=(Attempt(9, 60),)), new_b, replace(C, title="Renamed"), D)
    rivercross.save(Deck(theirs, kit=JUNIOR.kit), tmp_path / "theirs.toml")
    ui, seen = editor(A, B, C), []

    def leave_the_renaming(dialog):
        seen.extend([dialog.summary.text(), dialog.theirs.words.text()])
        ui.pick_row(dialog.list, 1)
        QTest.keyClick(dialog.list, Qt.Key.Key_Space)
        ui.press("Take What Is Ticked", dialog)

    ui.will_choose(tmp_path / "theirs.toml")
    ui.in_next_dialog(leave_the_renaming, MergeDialog)
    ui.menu("Import Cards")
    assert seen[0] == "Same: 1. Changed: 2. New: 1. Gone: 0. Their copy has 1 more attempt."
    assert seen[1].startswith("• A stump at ")
    assert ui.document.deck.cards == (theirs[0], new_b, C, D)
    ui.keys("Ctrl+Z")
    assert ui.document.deck.cards == (A, B, C)


def test_a_save_joins_my_changes_with_those_on_disk(editor, tmp_path):
    path = tmp_path / "deck.toml"
    rivercross.save(Deck((A, B, C), kit=JUNIOR.kit), path)
    ui = editor()
    ui.window.files.open(path)
    ui.document.amend_card("Notes", notes="mine")
    rivercross.save(Deck((A, replace(B, notes="theirs"), D), "Their title", kit=JUNIOR.kit), path)
    ui.will_answer("Compare")
    ui.in_next_dialog(lambda dialog: ui.press("Take What Is Ticked", dialog), MergeDialog)
    ui.keys("Ctrl+S")
    saved = rivercross.load(path)
    assert saved.cards == (replace(A, notes="mine"), replace(B, notes="theirs"), D)
    assert saved.title == "Their title" and not ui.document.modified


def test_cancelling_the_comparison_saves_nothing(editor, tmp_path):
    path = tmp_path / "deck.toml"
    rivercross.save(Deck((A,)), path)
    ui = editor()
    ui.window.files.open(path)
    ui.document.amend_card("Notes", notes="mine")
    rivercross.save(Deck((A, B)), path)
    ui.will_answer("Compare")
    ui.in_next_dialog(lambda dialog: ui.press("Cancel", dialog), MergeDialog)
    ui.keys("Ctrl+S")
    assert rivercross.load(path).cards == (A, B) and ui.document.modified


def test_generate_repeats_no_card_of_another_deck(editor, tmp_path):
    def generated(excluding):
        ui.keys("Ctrl+G")
        dialog = next(one for one in ui.window.findChildren(GenerateDialog) if one.isVisible())
        dialog.form.difficulty.setCurrentIndex(1)
        dialog.form.count.setValue(2)
        dialog.form.seed.setValue(5)
        if excluding:
            dialog.form.more.setChecked(True)
            ui.will_choose(excluding)
            ui.press("Another Deck", dialog)
        ui.press("Generate", dialog)
        ui.until(lambda: not dialog.job.running)
        cards = list(dialog.gallery.cards)
        dialog.gallery.clearSelection()
        ui.press("Close", dialog)
        return cards

    ui = editor(A)
    first = generated(None)
    rivercross.save(Deck(first), tmp_path / "volume-1.toml")
    second = generated(tmp_path / "volume-1.toml")
    assert len(second) == 2 and {card.stumps for card in first}.isdisjoint(card.stumps for card in second)
