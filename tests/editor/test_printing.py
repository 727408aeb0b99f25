"""The Print dialog, and the forms for a deck's look and kit."""

from dataclasses import replace

import pypdfium2
import pytest
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QColorDialog, QDialogButtonBox, QPushButton

import rivercross
from core.ferry.card import classic_card
from editor.deck.kit_dialog import KitDialog
from editor.deck.settings_dialog import DeckSettings
from editor.publish.layouts.registry import LAYOUTS
from editor.publish_dialogs.print_dialog import PrintDialog
from editor.publish_dialogs.theme_dialog import ThemeDialog
from editor.widgets import choose
from tests.publish.measuring import all_words
from tests.support import CROSSING, RESCUE

# 1366 by 768 at 125% and 1920 by 1080 at 200%, less a task bar and a title bar.
SMALL_SCREENS = (QSize(1084, 534), QSize(952, 460))


def opened(ui, command, kind):
    ui.command(command)
    return ui.window.findChildren(kind)[-1]


def print_dialog(ui):
    dialog = opened(ui, "file.print", PrintDialog)
    ui.until(lambda: dialog.publication and not dialog.busy)
    return dialog


def retype(ui, field, text):
    field.window().activateWindow()
    field.setFocus()
    ui.until(field.hasFocus)
    field.selectAll()
    ui.type(text)


def shows(widget, colour):
    image = widget.grab().toImage()
    return any(
        image.pixelColor(x, y).name() == colour for x in range(0, image.width(), 5) for y in range(0, image.height(), 5)
    )


def assert_fits(dialog):
    for room in SMALL_SCREENS:
        dialog.resize(room)
        dialog.layout().activate()
        assert dialog.size() == room
        for button in dialog.findChildren(QPushButton):
            if button.parentWidget() is dialog and not button.isHidden():
                assert dialog.rect().contains(QRect(button.pos(), button.sizeHint()))


def test_sheets_with_a_draft(editor, tmp_path):
    ui = editor(CROSSING, replace(RESCUE, cat=None))
    dialog = print_dialog(ui)
    assert 'Card 2 "One bridge" is stamped DRAFT' in dialog.message.text() and shows(dialog.preview, "#55bfe0")
    choose(dialog.choices.backs, "")
    ui.press("Begin with the rules", dialog)
    ui.will_choose(tmp_path / "cards")
    ui.press("Save as PDF", dialog)
    assert len(pypdfium2.PdfDocument((tmp_path / "cards.pdf").read_bytes())) == 2


def test_every_layout_is_one_choice_with_a_preview_and_fits_a_small_screen(editor):
    ui = editor(CROSSING, RESCUE, classic_card())
    dialog, previews = print_dialog(ui), []
    for layout in LAYOUTS:
        choose(dialog.choices.layout_box, layout)
        assert dialog.publication.edition.options.layout == layout
        assert dialog.choices.bleed.isVisible() == (layout == "faces")
        assert_fits(dialog)
        preview = dialog.preview.grab().toImage()
        assert preview not in previews
        previews.append(preview)


def test_a_key_that_exists_is_not_replaced_unasked(editor, tmp_path):
    ui = editor(CROSSING, RESCUE, classic_card())
    dialog = print_dialog(ui)
    choose(dialog.choices.layout_box, "worksheet")
    (tmp_path / "week-key.pdf").write_text("last week's")
    ui.will_choose(tmp_path / "week.pdf")
    ui.will_answer("Cancel")
    ui.press("Save as PDF", dialog)
    assert (tmp_path / "week-key.pdf").read_text() == "last week's" and not (tmp_path / "week.pdf").exists()
    ui.will_answer("Replace")
    ui.press("Save as PDF", dialog)
    assert "Farmer+Goat>" in all_words(pypdfium2.PdfDocument((tmp_path / "week-key.pdf").read_bytes()))


def test_typed_sizes_count_and_small_text_is_warned_of(editor, tmp_path):
    ui = editor(classic_card())
    dialog = print_dialog(ui)
    choose(dialog.choices.layout_box, "faces")
    choose(dialog.choices.card_size.box, "")
    retype(ui, dialog.choices.card_size.typed, "40x")
    assert "is not a size" in dialog.message.text() and dialog.publication is None
    ui.type("40mm")
    ui.until(lambda: 'Card 1 "Wolf, goat and cabbage": some text is too small' in dialog.message.text())
    retype(ui, dialog.choices.bleed, "1,5")
    ui.will_choose(tmp_path / "card.png")
    ui.press("Save as Images", dialog)
    assert QImage(str(tmp_path / "card-01-back.png")).size() == QSize(508, 508)  # 43 mm


def test_the_duplex_offset_is_remembered(editor):
    ui = editor(CROSSING)
    dialog = print_dialog(ui)
    retype(ui, dialog.choices.down, "-1.5")
    ui.press("Close", dialog)
    assert print_dialog(ui).publication.edition.options.duplex_offset == (0, -1.5)


def test_the_look_is_previewed_and_is_one_undo_step(editor, tmp_path, monkeypatch):
    ui = editor(CROSSING)
    dialog = opened(ui, "deck.look", ThemeDialog)
    ui.until(lambda: shows(dialog.front, "#55bfe0"))
    assert_fits(dialog)
    monkeypatch.setattr(QColorDialog, "getColor", lambda *_: QColor("#30a080"))
    ui.press("Water", dialog)
    ui.press("Intermediate", dialog)
    assert shows(dialog.front, "#30a080") and not shows(dialog.front, "#55bfe0")
    (tmp_path / "logo.png").write_text("no picture")
    ui.will_choose(tmp_path / "logo.png")
    dialog.logo.choose_button.click()
    ok = dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok)
    assert "this is not a picture" in dialog.message.text() and not ok.isEnabled()
    dialog.logo.line.clear()
    retype(ui, dialog.copyright, "(c) Us")
    dialog.blurb.setPlainText("Wet feet")
    ui.press("Logo and copyright line on each front", dialog)
    ui.press("OK", dialog)
    expected = rivercross.DeckTheme(water="#30a080", band_colours=("#62bd55", "#30a080"), copyright="(c) Us")
    assert ui.document.deck.theme == replace(expected, blurb="Wet feet", bare_fronts=True)
    ui.document.undo_stack.undo()
    assert ui.document.deck.theme == rivercross.DeckTheme()


@pytest.mark.parametrize("language", ["", "fr"])
def test_forms_that_are_only_looked_at_change_nothing(editor, language):
    ui = editor(CROSSING)
    theme = rivercross.DeckTheme(ink="#111111", band_colours=("#102030",) * 6, font="No Such Sans")
    ui.document.open(replace(ui.document.deck, theme=theme, language=language), None)
    for command, kind in (("deck.look", ThemeDialog), ("deck.settings", DeckSettings)):
        ui.press("OK", opened(ui, command, kind))
    assert not ui.document.modified


def test_a_kit_is_made_in_a_form(editor, tmp_path):
    def fill_in(form):
        assert_fits(form)
        retype(ui, form.name, "Shoebox")
        retype(ui, form.across, "6\t")
        retype(ui, form.planks[4], "1\t")
        ui.press("Remove", form.bands[1].widget)
        ui.press("Add a Band", form)
        retype(ui, form.bands[-1].name, "KS2")
        retype(ui, form.bands[-1].low, "18\t")
        assert "expert and ks2 overlap" in form.message.text().lower()
        retype(ui, form.bands[-1].low, "20\t")
        ui.will_choose(tmp_path / "shoebox.toml")
        ui.press("Save as a File", form)
        ui.press("OK", form)

    ui = editor(CROSSING)
    settings = opened(ui, "deck.settings", DeckSettings)
    ui.in_next_dialog(fill_in, KitDialog)
    settings.kit.box.activated.emit(settings.kit.box.findText("Make or change a kit…"))
    choose(settings.language, "en")
    ui.press("OK", settings)
    kit = ui.document.deck.kit
    assert (kit.name, kit.width, kit.height, kit.planks) == ("Shoebox", 6, 6, (1, 1, 2, 2, 3, 4))
    assert [(band.label, band.low) for band in kit.bands] == [
        ("Beginner", 2),
        ("Advanced", 8),
        ("Expert", 12),
        ("KS2", 20),
    ]
    assert rivercross.load_kit(tmp_path / "shoebox.toml") == kit and ui.document.deck.language == "en"


def test_a_printer_hides_what_it_settles_and_its_objections_come_before_any_file(editor, tmp_path):
    ui = editor(CROSSING)
    dialog = print_dialog(ui)
    choices = dialog.choices
    choose(choices.printer, "game-crafter")
    choose(choices.backs, "design")
    assert [field.isVisible() for field in (choices.layout_box, choices.bleed, choices.card_size)] == [
        False,
        False,
        True,
    ]
    saving = [one.text() for one in dialog.findChildren(QPushButton) if one.isVisible() and "…" in one.text()]
    assert saving == ["Save as Images…"] and choices.solutions.currentText() == "On cards of their own"
    choose(choices.printer, "kdp")
    assert choices.stock.isVisible() and "Amazon KDP may refuse this" in dialog.message.text()
    assert_fits(dialog)
    for answer, written in (("Cancel", []), ("Save Anyway", ["book-cover.pdf", "book.pdf"])):
        ui.will_choose(tmp_path / "book.pdf")
        ui.will_answer(answer)
        ui.press("Save as PDF", dialog)
        assert sorted(path.name for path in tmp_path.glob("book*")) == written
