"""Finish my sketch."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from core.card import Card
from core.families import family_of
from core.kit import Bands
from core.language import tr
from core.planks.card import Pins, PlankCard
from core.planks.edits import all_pinned
from core.profile import filler_notes
from core.search.outcome import Budget
from core.solving import solve_card
from editor.assistant.offers import Offer, Offers
from editor.background.jobs import Job
from editor.card_views.gallery import length_and_band
from editor.generate.running import run_batch
from editor.planks.designer import PlankDesigner
from editor.planks.tools import SKETCH_TOOLS
from editor.planks.trick_picker import TrickWishes
from editor.studio.family.wishes import EXACT, RANGE, Lengths, band_options, length_options
from editor.studio.studio import Studio
from editor.widgets import (
    STRETCH,
    button,
    choice,
    choose,
    column,
    form,
    holding,
    number,
    offer,
    plain_label,
    row,
    tool_button,
)
from generator.batch.batch import Batch
from generator.planks.request import MOST_DECOYS, MOST_ROCKS, PlankRequest
from generator.warm_up import load

COMPLETIONS = 6


class SketchTab(QWidget):
    def __init__(self, studio: Studio, designer: PlankDesigner) -> None:
        super().__init__()
        self._studio, self.offers = studio, Offers(studio, designer)
        self._designer = designer
        self._warming, self._warmed = Job(self), False
        self.length, self.lengths = choice(), Lengths(12, 16)
        self.keep_stumps, self.more = QCheckBox(tr("Use only my stumps")), QCheckBox(tr("More wishes"))
        self.keep_stumps.setToolTip(tr("Add and move no stump: choose only the planks and the figures."))
        self.tricks, self.decoys = TrickWishes(), number(0, MOST_DECOYS)
        self.rocks = number(0, MOST_ROCKS, least_means=tr("Only mine"))
        self.bare_shores = QCheckBox(tr("No extra stumps on the shores"))
        counts = (tr("Decoy stumps"), self.decoys), (tr("Rocks"), self.rocks)
        self._more = holding(column(form(*self.tricks.rows(), *counts), self.bare_shores))
        self._bands: Bands = ()
        self.finish_button = button(tr("Finish My Sketch"), self._finish, primary=True)
        self.pin_buttons = [tool_button(designer.tool_actions[tool], with_text=True) for tool in SKETCH_TOOLS]
        pinning = column(
            button(tr("Pin All"), lambda: designer.edit(tr("Change Pins"), all_pinned)),
            button(tr("Clear Pins"), lambda: designer.edit(tr("Change Pins"), _unpinned)),
        )
        words = plain_label(
            tr("Pin the pieces that you like, and the rest is filled in. With no pins, every piece is kept."),
            "quiet",
        )
        aim = row(self.length, self.lengths, grow={self.length: 1})
        self.setLayout(
            column(
                words,
                row(*self.pin_buttons, STRETCH, pinning),
                aim,
                row(self.keep_stumps, STRETCH, self.more),
                self._more,
                self.finish_button,
                self.offers,
                margin=8,
            )
        )
        self.length.currentIndexChanged.connect(self._show_wishes)
        self.keep_stumps.toggled.connect(self._show_wishes)
        self.more.toggled.connect(self._show_wishes)
        self._show_wishes()
        studio.document.card_changed.connect(self._follow)
        self._follow()

    def hideEvent(self, event: QHideEvent) -> None:
        self._designer.set_sketching(False)

    def showEvent(self, event: QShowEvent) -> None:
        self._designer.set_sketching(True)

        def work(budget: Budget) -> None:
            self._studio.readiness.wait_for_generator(budget)
            load("generator")

        if not self._warmed:  # while the designer pins, the libraries load
            self._warmed = True
            self._warming.compute(work, lambda _: None)

    def _show_wishes(self) -> None:
        self.lengths.setVisible(self.length.currentData() in (EXACT, RANGE))
        self.lengths.show_for(self.length.currentData())
        self._more.setVisible(self.more.isChecked())
        self.decoys.setEnabled(not self.keep_stumps.isChecked())

    def _follow(self) -> None:
        card = self._studio.document.card
        if not isinstance(card, PlankCard):
            return
        self.tricks.offer_for(card.kind, card.friend_moves)
        bands = family_of(card).bands(self._studio.document.deck.kit)
        if bands != self._bands:
            self._bands = bands
            offer(self.length, [*band_options(bands), *length_options(), (tr("Any length"), None)])
            choose(self.length, "advanced")

    def _finish(self) -> None:
        card, deck, wanted = self._studio.document.card, self._studio.document.deck, self.length.currentData()
        if not isinstance(card, PlankCard):
            return
        wishes = self.lengths.arguments(wanted)
        wishes["keep_stumps"] = self.keep_stumps.isChecked()
        if self.more.isChecked():
            wishes |= self.tricks.arguments() | {"decoys": self.decoys.value() if self.decoys.isEnabled() else None}
            wishes["bare_shores"] = self.bare_shores.isChecked()
            wishes["rocks"] = self.rocks.value() or None

        def work(budget: Budget, post: Callable[[Offer | str], None]) -> None:
            def on_settled(found: Card) -> None:
                profile = solve_card(found, deck.kit, budget, profile=True).profile
                filler = tuple(note.message for note in filler_notes(profile)) if profile else ()
                post(Offer(found, length_and_band(found, deck.kit), filler))

            sketch, seed = replace(card, origin=None), secrets.randbelow(10**6)
            request = PlankRequest(kit=deck.kit, sketch=sketch, count=COMPLETIONS, effort=0.4, seed=seed, **wishes)
            batch = Batch(request, one_by_one=True)
            run_batch(batch, budget, on_settled, on_step=lambda words: post(words or tr("Looking…")))
            if batch.cards:
                post(" ".join([*batch.notes, tr("Click one to see it on the board. New pieces have a plus.")]))
            else:
                post(batch.shortfall())

        self.offers.look_for(tr("Finish Sketch"), work)


def _unpinned(card: PlankCard) -> PlankCard:
    return replace(card, pins=Pins())
