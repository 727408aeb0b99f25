"""Finish my sketch."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from core.card import Card
from core.families import family_of
from core.kit import Bands
from core.language import tr, translatable
from core.planks.card import Pins, PlankCard
from core.planks.edits import all_pinned
from core.search.outcome import Budget
from editor.assistant.offers import Offer, Offers
from editor.gallery import length_and_band
from editor.generate.running import run_batch
from editor.generate.wishes import EXACT, band_options
from editor.jobs import Job
from editor.planks.designer import PlankDesigner
from editor.planks.tools import SKETCH_TOOLS
from editor.studio import Studio
from editor.widgets import STRETCH, button, choice, choose, column, number, offer, plain_label, row, tool_button
from generator.batch.batch import Batch
from generator.planks.request import PlankRequest
from generator.warm_up import load_generator

COMPLETIONS = 6
_NOT_FOUND = translatable(
    "None was found, though that is no proof that there is none. Try again, or with fewer pins or another length."
)


class SketchTab(QWidget):
    def __init__(self, studio: Studio, designer: PlankDesigner) -> None:
        super().__init__()
        self._studio, self.offers = studio, Offers(studio, designer)
        self._canvas = designer.canvas
        self._warming, self._warmed = Job(self), False
        self.length, self.moves = choice(), number(1, 999, 12)
        self._bands: Bands = ()
        self.finish_button = button(tr("Finish My Sketch"), self._finish, primary=True)
        self.pin_buttons = [tool_button(designer.tool_actions[tool], with_text=True) for tool in SKETCH_TOOLS]
        pinning = column(
            button(tr("Pin All"), lambda: self._repin(all_pinned)),
            button(tr("Clear Pins"), lambda: self._repin(_unpinned)),
        )
        words = plain_label(
            tr("Pin the pieces that you like, and the rest is filled in. With no pins, every piece is kept."),
            "quiet",
        )
        aim = row(self.length, self.moves)
        aim.setStretch(0, 1)
        self.setLayout(
            column(words, row(*self.pin_buttons, STRETCH, pinning), aim, self.finish_button, self.offers, margin=8)
        )
        self.length.currentIndexChanged.connect(lambda: self.moves.setVisible(self.length.currentData() == EXACT))
        studio.document.card_changed.connect(self._follow)
        self._follow()

    def hideEvent(self, event: QHideEvent) -> None:
        self._canvas.set_sketching(False)

    def showEvent(self, event: QShowEvent) -> None:
        self._canvas.set_sketching(True)

        def work(budget: Budget) -> None:
            self._studio.readiness.wait_for_generator(budget)
            load_generator(budget.cancel)

        if not self._warmed:  # while the designer pins, the libraries load
            self._warmed = True
            self._warming.compute(work, lambda _: None)

    def _follow(self) -> None:
        card = self._studio.document.card
        if not isinstance(card, PlankCard):
            return
        bands = family_of(card).bands(self._studio.document.deck.kit)
        if bands != self._bands:
            self._bands = bands
            offer(self.length, [*band_options(bands), (tr("Exactly this many moves:"), EXACT)])
            choose(self.length, "advanced")

    def _repin(self, change: Callable[[PlankCard], PlankCard]) -> None:
        if isinstance(card := self._studio.document.card, PlankCard):
            self._studio.document.edit_card(tr("Change Pins"), change(card))

    def _finish(self) -> None:
        card, deck, wanted = self._studio.document.card, self._studio.document.deck, self.length.currentData()
        if not isinstance(card, PlankCard):
            return
        request = PlankRequest(
            kit=deck.kit,
            sketch=replace(card, origin=None),
            band=None if wanted == EXACT else wanted,
            moves=self.moves.value() if wanted == EXACT else None,
            count=COMPLETIONS,
            effort=0.4,
            seed=secrets.randbelow(10**6),
        )

        def work(budget: Budget, post: Callable[[Offer | str], None]) -> None:
            def on_settled(found: Card | None) -> None:
                if found:
                    post(Offer(found, length_and_band(found, deck.kit)))

            batch = Batch(request)
            run_batch(batch, self._studio.readiness, budget, on_settled)
            post(tr("Click one to see it on the board. New pieces have a plus.") if batch.cards else tr(_NOT_FOUND))

        self.offers.look_for(tr("Finish Sketch"), work)


def _unpinned(card: PlankCard) -> PlankCard:
    return replace(card, pins=Pins())
