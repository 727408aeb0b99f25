"""A form for a deck's look, beside a card that shows it."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QCheckBox, QCompleter, QDialog, QDialogButtonBox, QGridLayout, QLineEdit, QWidget

from core.deck import Deck
from core.errors import BadInput
from core.families import family_of
from core.formats.deck_files import load_bundled_deck
from core.language import tr
from core.search.outcome import Budget
from core.theme import DeckTheme
from core.words import sentence
from editor.art.badges import band_colour
from editor.art.theme import DEFAULT_THEME, OUR_FONT
from editor.background.jobs import QUICK_POSITIONS, Job
from editor.publish.deck_theme import SHADES, folder_of, look_warnings
from editor.publish.options import PrintOptions
from editor.publish.proofs import Proof, prove
from editor.publish.publication import Publication
from editor.publish_dialogs.character_field import CharacterField
from editor.publish_dialogs.preview import PagePreview
from editor.publish_dialogs.theme_fields import ColourButton, PathField
from editor.studio.studio import Studio
from editor.widgets import (
    STRETCH,
    NotesField,
    button,
    column,
    error_in,
    fit_to_screen,
    form,
    holding,
    ok_cancel,
    plain_label,
    row,
    scrolling,
)

_SAMPLE = PrintOptions(layout="faces", bleed=0, backs="design")


class ThemeDialog(QDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("The Deck's Look"))
        self._studio, self._arts, document = studio, studio.arts, studio.document
        deck = document.deck
        # A deck's paths begin where it was read, but the form shows them from where it was last saved.
        self._folder = document.path.parent if document.path else folder_of(deck)
        self._sample = replace(deck, cards=(document.card,) if document.card else load_bundled_deck("junior").cards[:1])
        self._proofs: list[Proof] = []
        self._make_colours(deck)
        self._make_words(deck)
        self.front, self.back, self.message = PagePreview(), PagePreview(), plain_label()
        self._buttons = ok_cancel(self)
        self._arrange()
        self._job = Job(self, QUICK_POSITIONS)
        self.finished.connect(self._job.cancel)
        self.accepted.connect(studio.characters.read_again)
        self._prove_sample()

    def theme(self) -> DeckTheme:
        typed, deck = self._as_typed(), self._sample
        if typed == deck.theme.moved(folder_of(deck), self._folder):
            return deck.theme
        return typed.moved(self._folder, folder_of(deck))

    def _as_typed(self) -> DeckTheme:
        chosen = [index for index, one in enumerate(self.band_colours, 1) if one.chosen]
        colours: dict[str, Any] = {name: one.chosen for name, one in self.colours.items()}
        return DeckTheme(
            **colours,
            band_colours=tuple(one.colour for one in self.band_colours[: max(chosen, default=0)]),
            font=self.typeface.line.text(),
            logo=self.logo.line.text(),
            back=self.back_picture.line.text(),
            copyright=self.copyright.text(),
            blurb=self.blurb.text(),
            bare_fronts=not self.marked_fronts.isChecked(),
            no_notice=not self.notice.isChecked(),
            **self.characters.theme_fields(),
        )

    def _make_colours(self, deck: Deck) -> None:
        names = {
            "water": tr("Water"),
            "sand": tr("Sand"),
            "grass": tr("Grass"),
            "ink": tr("Text"),
            "back_colour": tr("Card backs"),
        }
        self.colours = {
            key: ColourButton(name, DEFAULT_THEME.colour(SHADES[key][0]), getattr(deck.theme, key))
            for key, name in names.items()
        }
        bands, chosen = family_of(self._sample.cards[0]).bands(deck.kit), deck.theme.band_colours
        self.band_colours = [ColourButton(band.label, band_colour(bands, band.name), "") for band in bands]
        for number in range(len(bands) + 1, len(chosen) + 1):  # another family may have more bands
            self.band_colours.append(ColourButton(tr("Band {number}", number=number), chosen[number - 1], ""))
        for one, colour in zip(self.band_colours, chosen, strict=False):
            one.set_colour(colour)
        for one in (*self.colours.values(), *self.band_colours):
            one.changed.connect(self._show)

    def _make_words(self, deck: Deck) -> None:
        theme, folder = deck.theme.moved(folder_of(deck), self._folder), self._folder
        pictures = tr("Pictures") + " (*.png *.jpg *.jpeg *.svg)"
        self.typeface = PathField(theme.font, folder, OUR_FONT, tr("Fonts") + " (*.ttf *.otf)")
        installed = QCompleter(QFontDatabase.families(), self)
        installed.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.typeface.line.setCompleter(installed)
        self.typeface.setToolTip(tr("Type an installed font's name, or choose a font file to keep with the deck."))
        self.logo = PathField(theme.logo, folder, tr("No logo"), pictures)
        self.back_picture = PathField(theme.back, folder, tr("Waves, with the logo and title"), pictures)
        self._card_with = {role: card for card in reversed(deck.cards) for role in self._arts.of(card).roles(card)}
        self.characters = CharacterField(theme, self._card_with, folder, pictures)
        self.characters.changed.connect(self._show_character)
        self.characters.who.activated.connect(self._show_character)
        self.copyright = QLineEdit(theme.copyright)
        self.blurb = NotesField(theme.blurb, lines=3)
        self.blurb.setPlaceholderText(tr("For the back of a book"))
        self.marked_fronts = QCheckBox(tr("Logo and copyright line on each front"))
        self.marked_fronts.setChecked(not theme.bare_fronts)
        self.marked_fronts.toggled.connect(self._show)
        self.notice = QCheckBox(tr("Name the puzzles' inventor under the rules"))
        self.notice.setChecked(not theme.no_notice)
        for line in (self.typeface.line, self.logo.line, self.back_picture.line, self.copyright):
            line.textChanged.connect(self._show)

    def _arrange(self) -> None:
        colours = QGridLayout()
        for side, buttons in enumerate((self.colours.values(), self.band_colours)):
            for index, one in enumerate(buttons):
                colours.addWidget(one, index, side)
        words = form(
            (tr("Font"), self.typeface),
            (tr("Logo"), self.logo),
            (tr("Picture for backs"), self.back_picture),
            (tr("Characters"), self.characters),
            (tr("Copyright line"), self.copyright),
            (tr("Blurb"), self.blurb),
        )
        words.addRow(self.marked_fronts)
        words.addRow(self.notice)
        reset = row(button(tr("Use the Usual Colours"), self._reset_colours), STRETCH)
        left = scrolling(holding(column(colours, reset, words, STRETCH, margin=4)))
        left.setFixedWidth(420)
        self.setLayout(column(row(left, self.front, self.back), self.message, self._buttons, margin=12))
        fit_to_screen(self, 1000, 600)

    def _reset_colours(self) -> None:
        for one in (*self.colours.values(), *self.band_colours):
            one.set_colour("")

    def _show_character(self) -> None:
        """On a card that they are on."""
        role, (card,) = self.characters.role, self._sample.cards
        if role in self._card_with and role not in self._arts.of(card).roles(card):
            self._sample = replace(self._sample, cards=(self._card_with[role],))
            self._prove_sample()
        self._show()

    def _prove_sample(self) -> None:
        sample = self._sample

        def work(budget: Budget) -> list[Proof]:
            self._studio.readiness.wait_for_solver(budget)
            return prove(self._arts, sample, [1], budget=budget)

        self._job.compute(work, self._proved, error_in(self.message))

    def _proved(self, proofs: list[Proof]) -> None:
        self._proofs = proofs
        self._show()

    def _show(self) -> None:
        """While a file can't be used, the last good picture stays, and OK is switched off."""
        if not self._proofs:
            return
        deck = replace(self._sample, theme=self.theme())
        try:
            publication = Publication(self._arts, deck, self._proofs, _SAMPLE)
        except BadInput as error:
            remarks, usable = [str(error)], False
        else:
            self.front.show_page(publication, 0)
            self.back.show_page(publication, 1)
            remarks, usable = look_warnings(deck), True
        plain = tr("The look is used in print and on the web page.")
        self.message.setText("\n".join(f"⚠ {sentence(remark)}" for remark in remarks) or plain)
        self._buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(usable)
