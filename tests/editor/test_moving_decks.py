"""A deck that is saved in another folder still finds its pictures, and the two folders can be moved together."""

import os

import pytest
from PySide6.QtGui import QImage

import rivercross
from editor.publish_dialogs.theme_dialog import ThemeDialog
from tests.support import CROSSING, run


@pytest.fixture
def folder(tmp_path):
    """Holds deck.toml, its logo.png, and a subfolder with a back.png."""
    folder = tmp_path / "fair"
    (folder / "sub").mkdir(parents=True)
    picture = QImage(8, 8, QImage.Format.Format_RGB32)
    picture.fill(0)
    for name in ("logo.png", "sub/back.png"):
        picture.save(str(folder / name))
    rivercross.save(rivercross.Deck((CROSSING,)), folder / "deck.toml")
    text = (folder / "deck.toml").read_text().replace("format = 1", 'format = 2\ntheme = { logo = "logo.png" }')
    (folder / "deck.toml").write_text(text)
    return folder


def look_dialog(ui):
    ui.command("deck.look")
    return ui.window.findChildren(ThemeDialog)[-1]


def test_convert_into_a_subfolder_and_back(folder):
    run("convert", "deck.toml", "sub/deck.json", cwd=folder)
    deck = rivercross.load(folder / "sub" / "deck.json")
    assert deck.theme.logo == "../logo.png"
    rivercross.save(deck, folder / "again.toml")
    assert rivercross.load(folder / "again.toml").theme.logo == "logo.png"


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_the_way_up_from_a_linked_folder_is_the_real_one(folder, tmp_path):
    (tmp_path / "link").symlink_to(folder / "sub")
    rivercross.save(rivercross.load(folder / "deck.toml"), tmp_path / "link" / "deck.toml")
    assert rivercross.load(tmp_path / "link" / "deck.toml").theme.logo == "../logo.png"


def test_a_file_that_shares_only_the_root_keeps_its_whole_path(folder):
    font = f"{folder.anchor}Fonts/Ours.ttf".replace("\\", "/")
    rivercross.save(rivercross.Deck(theme=rivercross.DeckTheme(font=font)), folder / "other.toml")
    assert rivercross.load(folder / "other.toml").theme.font == font


def test_after_save_as_the_look_is_named_from_the_new_folder(editor, folder):
    ui = editor()
    ui.window.files.open(folder / "deck.toml")
    assert ui.save_as(folder / "sub" / "deck.toml").theme.logo == "../logo.png"
    ui.press("OK", look_dialog(ui))
    assert not ui.document.modified
    dialog = look_dialog(ui)
    ui.will_choose(folder / "sub" / "back.png")
    dialog.back_picture.choose_button.click()
    assert (dialog.logo.line.text(), dialog.back_picture.line.text()) == ("../logo.png", "back.png")
    ui.until(lambda: "used in print" in dialog.message.text())
    ui.press("OK", dialog)
    ui.menu("Save")
    theme = rivercross.load(folder / "sub" / "deck.toml").theme
    assert (theme.logo, theme.back) == ("../logo.png", "back.png")


def test_a_new_deck_finds_a_picture_beside_the_file_that_it_was_saved_as(editor, folder):
    ui = editor(CROSSING)
    ui.save_as(folder / "new.toml")
    dialog = look_dialog(ui)
    ui.qtbot.keyClicks(dialog.logo.line, "logo.png")
    ui.until(lambda: "used in print" in dialog.message.text())
    ui.press("OK", dialog)
    ui.menu("Save")
    assert rivercross.load(folder / "new.toml").theme.logo == "logo.png"


def test_an_exported_deck_names_its_pictures_from_its_own_folder(editor, folder):
    ui, exported = editor(), folder / "sub" / "deck.json"
    ui.window.files.open(folder / "deck.toml")
    ui.will_choose(exported)
    ui.menu("Deck as JSON")
    ui.until(exported.exists)
    assert rivercross.load(exported).theme.logo == "../logo.png"
