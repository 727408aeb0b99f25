"""A deck laid out, ready to be drawn on any device, with all that the designer should be told about it."""

import functools
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtGui import QImage, QPainter, QTextLayout

from core.card import card_name
from core.deck import Deck
from core.errors import BadInput
from core.language import number_text, speaking, tr
from editor.art.family import Arts
from editor.art.lettering import font_of
from editor.art.paper import PaperPen, PressPen, ProofreadingPen
from editor.publish import deck_theme, preflight, sizes
from editor.publish.edition import Edition, Page, Printout
from editor.publish.layouts.registry import layout_for
from editor.publish.options import PrintOptions
from editor.publish.printers import DPI, BookPrinter
from editor.publish.proofs import Proof


class Publication:
    """With `images`, it is laid out for images; with `backs` too, for those of the cards' backs.

    Raises BadInput if the options or the deck's theme can't be used.
    """

    def __init__(
        self,
        arts: Arts,
        deck: Deck,
        proofs: Sequence[Proof],
        options: PrintOptions,
        images: bool = False,
        backs: bool = False,
    ) -> None:
        self.layout = layout = layout_for(options)
        if layout.needs_cards and not proofs:
            raise BadInput(tr("there are no cards to print"))
        self.edition = edition = Edition(
            arts,
            deck,
            proofs if layout.needs_cards else (),
            options,
            sizes.paper_size(options.paper or layout.paper),
            deck_theme.theme_of(deck),
            deck_theme.logo_of(deck) if layout.needs_cards else None,
            deck_theme.back_of(deck) if layout.heeds("backs") else None,
        )
        with speaking(edition.language):
            self.printouts = (
                layout.as_images(edition, backs) if images and layout.as_images else layout.lay_out(edition)
            )
        if backs and not (images and layout.as_images):
            edition.warnings.append(
                tr("Only images of sheets or faces can show the backs alone, so that wish was ignored.")
            )
        if options.solutions == "none" and options.backs in ("code", "pictures"):
            edition.warnings.append(tr("No solutions were asked for, but the chosen backs show them."))
        if options.backs == "design" and options.solutions == "backs" and not options.answers_on_cards:
            edition.warnings.append(tr("One design hides the solutions. Ask for them as cards, or as a booklet."))
        self._refusals = list(preflight.layout_faults(edition, self.printouts))
        self._coarsest_dpi = math.inf
        self._too_small: dict[int | None, float] = {}
        self._crowded: set[int | None] = set()

    @property
    def printed(self) -> list[Proof]:
        return [proof for proof in self.edition.proofs if proof.number not in self.edition.left_out]

    @functools.cached_property
    def pages(self) -> list[tuple[Printout, Page]]:
        return [(printout, page) for printout in self.printouts for page in printout.pages]

    @contextmanager
    def pen_on(self, painter: QPainter, printout: Printout, proofreading: bool = False) -> Iterator[PaperPen]:
        """For a painter whose unit is the millimetre. What the pen finds wrong joins the warnings."""
        edition = self.edition
        if printout.press and not proofreading:
            pen: PaperPen = PressPen(painter, edition.theme, printout.least_points, printout.press)
        else:
            kind, mono = ProofreadingPen if proofreading else PaperPen, edition.options.mono or self.layout.always_mono
            pen = kind(painter, mono, edition.theme, printout.least_points)
        with speaking(edition.language):
            yield pen
        self._crowded |= pen.crowded
        self._coarsest_dpi = min(self._coarsest_dpi, pen.coarsest_dpi)
        for number, points in pen.too_small.items():
            self._too_small[number] = min(points, self._too_small.get(number, points))

    def proofread(self, printout: Printout, page: Page) -> None:
        """Find a page's faults without drawing it."""
        scrap = QImage(1, 1, QImage.Format.Format_RGB32)
        with QPainter(scrap) as painter, self.pen_on(painter, printout, proofreading=True) as pen:
            page.draw(pen)

    def inspect(self, ending: str, data: bytes) -> None:
        """Hold a file that has been made, and is not yet written, to the printer's rules."""
        printer = self.edition.options.named_printer
        if printer and ending != printer.ending:
            self._refusals.append(tr("it takes files that end in {ending}", ending=printer.ending))
        elif isinstance(printer, BookPrinter):
            self._refusals += preflight.pdf_faults(data, printer)

    def refusals(self) -> list[str]:
        """Why the named printer may turn the files down, as far as they have been drawn and inspected."""
        printer, reasons = self.edition.options.named_printer, list(dict.fromkeys(self._refusals))
        if printer is None:
            return []
        if self._coarsest_dpi < DPI - 0.5:
            dpi = int(self._coarsest_dpi)
            reasons.append(tr("a picture has only {dpi} dpi at this size, and needs {least}", dpi=dpi, least=DPI))
        if self._too_small and isinstance(printer, BookPrinter):
            reasons.append(tr("some text is smaller than 7 pt"))
        return [tr("{printer} may refuse this: {reason}.", printer=printer.title, reason=reason) for reason in reasons]

    def warnings(self) -> list[str]:
        """Small text is reported only for the pages that have been drawn or proofread so far."""
        edition = self.edition
        warnings = [*self.refusals(), *deck_theme.look_warnings(edition.deck), *dict.fromkeys(edition.warnings)]
        for proof in edition.proofs:
            warnings += self._about_card(proof)
        if None in self._too_small:
            points = _rounded_down(self._too_small[None])
            warnings.append(tr("Some text is too small to read ({points} pt). Choose larger paper.", points=points))
        return warnings

    def _about_card(self, proof: Proof) -> Iterator[str]:
        number = proof.number
        card = card_name(number, self.edition.deck.cards[number - 1].title)
        if number in self.edition.left_out:
            if proof.stamp:
                yield tr(
                    "{card} is left out: {stamp}. {reason}", card=card, stamp=proof.stamp, reason=proof.reason
                ).strip()
            return
        if proof.stamp:
            yield tr("{card} is stamped {stamp}. {reason}", card=card, stamp=proof.stamp, reason=proof.reason).strip()
        if number in self._too_small:
            points = _rounded_down(self._too_small[number])
            yield tr("{card}: some text is too small to read ({points} pt). Print it larger.", card=card, points=points)
        if number in self._crowded:
            yield tr("{card}: its back has no room for pictures, so its solution is in code.", card=card)
        if self._lacks_letters(proof):
            yield tr("{card}: no installed font has all of these letters.", card=card)

    def _lacks_letters(self, proof: Proof) -> bool:
        card = proof.card
        words = "".join((card.title, card.author, *proof.result.solution))
        if words.isascii():
            return False
        layout = QTextLayout("".join(filter(str.isalnum, words)), font_of(self.edition.theme.font, bold=True))
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        return any(0 in run.glyphIndexes() for run in layout.glyphRuns())


def _rounded_down(points: float) -> str:
    return number_text(int(10 * points) / 10)
