"""The designer's own characters in the window, and the Print dialog's choices for a class."""

import rivercross
from editor.publish_dialogs.theme_dialog import ThemeDialog
from editor.widgets import choose
from tests.editor.test_printing import opened, print_dialog, shows
from tests.own_characters import CIRCUS, COLOURS, circus_deck
from tests.publish.measuring import ladder
from tests.support import CROSSING


def seen_in(widget):
    return {name for name, colour in COLOURS.items() if shows(widget, colour)}


def test_they_show_in_the_list_in_design_and_in_play(editor, tmp_path):
    ui = editor()
    ui.window.files.open(circus_deck(tmp_path / "circus"))
    ui.until(lambda: seen_in(ui.window.deck_panel) == set(COLOURS))
    for index, wanted in enumerate([{"hiker", "friend"}, {"hiker", "cat"}, {"clown"}]):
        ui.document.select(index)
        assert seen_in(ui.board) == wanted
        ui.command("mode.play")
        assert ui.window.playing and seen_in(ui.board) == wanted
        ui.command("mode.design")


def test_a_traveller_is_given_a_picture_which_undo_takes_back_and_save_as_follows(editor, tmp_path):
    folder = circus_deck(tmp_path / "circus").parent
    ui = editor(CROSSING, CIRCUS)
    ui.save_as(folder / "mine.toml")
    dialog = opened(ui, "deck.look", ThemeDialog)
    field = dialog.characters
    names = [field.who.itemText(index) for index in range(field.who.count())]
    assert names == ["The hiker", "The friend", "The cat", "Clown", "Conjurer", "Lion", "Ringmaster"]
    ui.qtbot.keyClicks(field.who, "L")
    ui.will_choose(folder / "clown.svg")
    field.file.choose_button.click()
    ui.until(lambda: seen_in(dialog.front) == {"clown"})
    assert field.who.currentText() == "Lion ✓"
    ui.press("OK", dialog)
    ui.document.select(1)
    assert seen_in(ui.board) == {"clown"}
    assert dict(ui.save_as(tmp_path / "up.toml").theme.travellers) == {"Lion": "circus/clown.svg"}
    ui.menu("Undo")
    ui.document.select(1)
    assert seen_in(ui.board) == set()


def test_a_missing_picture_is_named_and_its_path_is_kept(editor, tmp_path):
    path = circus_deck(tmp_path / "circus")
    (path.parent / "hiker.png").rename(path.parent / "away.png")
    ui = editor()
    ui.window.files.open(path)
    ui.until(lambda: 'The picture "hiker.png" (The hiker): there is no such file' in ui.window.status.text())
    assert seen_in(ui.board) == {"friend"}
    ui.menu("Save")
    assert rivercross.load(path).theme.hiker == "hiker.png"
    dialog = opened(ui, "deck.look", ThemeDialog)
    ui.until(lambda: "hiker.png" in dialog.message.text())
    (path.parent / "away.png").rename(path.parent / "hiker.png")
    ui.qtbot.keyClicks(dialog.copyright, "Us")
    ui.press("OK", dialog)
    assert seen_in(ui.board) == {"hiker", "friend"}


def test_the_print_dialog_makes_sheets_for_the_youngest_within_each_groups_limit(editor):
    ui = editor(*map(ladder, (2, 3, 4, 5, 6, 7)), kit=None)
    dialog = print_dialog(ui)
    choices = dialog.choices
    choose(choices.layout_box, "worksheet")
    ui.press("For the youngest", dialog)
    assert [box.isVisible() for box in choices.longest.boxes] == [True] * 3 + [False] * 3
    choose(choices.longest.boxes[1], 4)
    ui.until(lambda: "last for only 1 day" in dialog.message.text())
    options = dialog.publication.edition.options
    assert options.youngest and options.longest[:2] == (4, 4)
    assert [proof.result.moves for proof in dialog.publication.printed] == [2, 3, 4]
