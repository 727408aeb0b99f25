"""Long work shows its progress, can be cancelled, and says when an edit ends it. Here it lasts until it is let go."""

import time
from dataclasses import replace
from threading import Event

import pytest

import rivercross
from core.analysis import ordering
from core.formats import records
from editor.background.waits import WaitBar, WaitDialog
from editor.deck import model
from editor.deck.settings_dialog import DeckSettings
from editor.files import open_and_save
from tests.support import CROSSING, DETOUR, LADDER, RESCUE


@pytest.fixture
def held_up(monkeypatch):
    """Makes a function wait, from its second call on, until the event is set."""
    let_go = Event()

    def hold(module, name):
        function, calls = getattr(module, name), []

        def waiting(*arguments):
            calls.append(arguments)
            if len(calls) > 1:
                assert let_go.wait(120)
            return function(*arguments)

        monkeypatch.setattr(module, name, waiting)
        return let_go

    yield hold
    let_go.set()


def test_sorting_goes_by_kind_band_and_effort(editor):
    roomy = replace(DETOUR, stumps=DETOUR.stumps | {(0, 0), (3, 3), (3, 5)})
    draft = replace(CROSSING, goal=None)
    ui = editor(RESCUE, draft, LADDER, roomy, CROSSING)
    ui.command("deck.sort")
    ui.until(ui.document.undo_stack.count)
    assert ui.document.deck.cards == (CROSSING, roomy, LADDER, draft, RESCUE)
    assert ui.window.status.text().startswith("Sorted")


def test_a_long_sort_shows_progress_and_ends_by_cancel_or_by_an_edit(editor, held_up):
    held_up(ordering, "effort_of")
    ui = editor(LADDER, CROSSING, DETOUR)
    bar = ui.window.findChild(WaitBar)
    ui.command("deck.sort")
    ui.until(lambda: bar.isVisible() and bar.title.text() == "Sorting by difficulty…" and bar.bar.value() > 300)
    ui.press("Cancel", bar)
    assert ui.window.status.text() == "Cancelled: Sorting by difficulty."
    ui.command("deck.sort")
    ui.command("deck.delete")
    ui.until(lambda: ui.window.status.text() == "Stopped, because the deck has changed: Sorting by difficulty.")
    ui.until(bar.isHidden)
    assert ui.document.deck.cards == (CROSSING, DETOUR)


def test_a_long_opening_can_be_cancelled_or_waited_for(editor, held_up, tmp_path):
    rivercross.save(rivercross.Deck((LADDER, RESCUE, DETOUR)), tmp_path / "deck.toml")
    ui = editor(CROSSING)
    let_go = held_up(records, "card_from_record")
    ui.in_next_dialog(lambda dialog: ui.press("Cancel", dialog), WaitDialog)
    assert not ui.window.files.open(tmp_path / "deck.toml")
    assert ui.document.deck.cards == (CROSSING,)
    ui.in_next_dialog(lambda dialog: let_go.set(), WaitDialog)
    assert ui.window.files.open(tmp_path / "deck.toml")
    assert ui.document.deck.cards == (LADDER, RESCUE, DETOUR)


def test_a_huge_deck_is_filtered_in_the_background_and_edited_meanwhile(editor, monkeypatch):
    monkeypatch.setattr(model, "MANY_CARDS", 0)
    ui = editor(RESCUE, CROSSING, LADDER, replace(RESCUE, title="Last"))
    panel = ui.window.deck_panel
    panel.filter.setFocus()
    ui.type("carry")
    ui.until(lambda: list(panel.model.rows) == [0, 3])
    ui.command("deck.delete")
    assert all(row < 3 for row in panel.model.rows)
    ui.until(lambda: list(panel.model.rows) == [2])
    assert panel.model.rowCount() == 1


def test_a_sort_that_ends_during_a_save_counts_as_unsaved(editor, held_up, monkeypatch, tmp_path):
    let_go = held_up(ordering, "effort_of")
    ui = editor(LADDER, CROSSING, DETOUR)
    ui.command("deck.sort")
    write = open_and_save.write_atomically

    def write_once_sorted(*arguments):
        let_go.set()
        time.sleep(0.2)
        write(*arguments)

    monkeypatch.setattr(open_and_save, "write_atomically", write_once_sorted)
    assert ui.save_as(tmp_path / "deck.toml").cards[0] == LADDER
    ui.until(lambda: ui.document.deck.cards[2] == LADDER)
    assert ui.document.modified


def test_work_that_ends_behind_a_dialog_changes_the_deck_only_after_it(editor):
    ui = editor(LADDER, CROSSING)
    ui.command("deck.sort")
    ui.command("deck.settings")
    ui.qtbot.wait(1000)
    assert ui.document.deck.cards == (LADDER, CROSSING)
    ui.press("OK", ui.window.findChild(DeckSettings))
    ui.until(ui.document.undo_stack.count)
    assert ui.document.deck.cards == (CROSSING, LADDER)
