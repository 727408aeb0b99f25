"""The middle of the window while designing: the live verdict, over the designer for this kind of card."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from core.families import family_of
from core.ferry.card import FerryCard
from core.kit import Band
from core.planks.card import PlankCard
from core.solving import Verdict, headline
from core.words import counted
from editor.art.badges import band_colour
from editor.banner import Banner
from editor.design.card_panel import CardPanel
from editor.ferry.designer import FerryDesigner
from editor.planks.designer import PlankDesigner
from editor.studio import Studio
from editor.widgets import column


class DesignPage(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._active = studio, True
        self.banner, self._stack, self._nothing = Banner(), QStackedWidget(), QWidget()
        self.planks, self.ferry = PlankDesigner(studio), FerryDesigner(studio)
        self._designers: dict[type, PlankDesigner | FerryDesigner] = {
            PlankCard: self.planks,
            FerryCard: self.ferry,
        }
        self.panel = CardPanel(studio, self.planks.settings, self.ferry.settings)
        for widget in (self._nothing, self.planks, self.ferry):
            self._stack.addWidget(widget)
        self.setLayout(column(self.banner, self._stack, margin=6))
        studio.document.card_changed.connect(self._follow)
        studio.live.changed.connect(self._show_verdict)
        self.planks.canvas.preview_changed.connect(self._show_verdict)
        self.set_active(True)

    @property
    def designer(self) -> PlankDesigner | FerryDesigner | None:
        return self._designers.get(type(self._studio.document.card))

    def set_active(self, active: bool) -> None:
        self._active = active
        for designer in self._designers.values():
            designer.set_active(active and designer is self.designer)
            designer.settings.setVisible(designer is self.designer)
        self._stack.setCurrentWidget(self.designer or self._nothing)
        self.setFocusProxy(self.designer or self._nothing)
        self._show_verdict()

    def _follow(self) -> None:
        if self._stack.currentWidget() is not (self.designer or self._nothing):
            self.set_active(self._active)
        self._show_verdict()

    def _show_verdict(self) -> None:
        document, verdict = self._studio.document, self._studio.live.verdict
        card = document.card
        if card is None:
            self.banner.show_sign("busy")
            self.banner.say("This deck is empty", "Add a card with + above the deck, paste one, or use Generate.")
        elif caption := self.planks.canvas.preview_caption:
            self.banner.show_sign("preview")
            self.banner.say(f"Preview: {caption}", "Press Use This to take it, or click the board to see your card.")
        elif verdict is None:
            self.banner.show_sign("busy")
            self.banner.say("Checking…", "" if self._studio.readiness.solver_ready else "The solver is getting ready.")
        elif verdict.result.status == "solved":
            bands = family_of(card).bands(document.deck.kit)
            colour = band_colour(bands, verdict.result.band)
            self.banner.show_badge(card.kind, colour, str(document.index + 1))
            self.banner.say(f"Solvable in {headline(card, verdict.result)}", _praise(verdict, bands[0]))
        else:
            self.banner.show_sign(verdict.result.status)
            detail = verdict.result.reason or " ".join(problem.message for problem in verdict.result.problems)
            self.banner.say(headline(card, verdict.result), detail)


def _praise(verdict: Verdict, easiest: Band) -> str:
    words = [f"{counted(verdict.result.shortest_solutions or 0, 'shortest solution')}."]
    flaws = [*verdict.misfits, *(verdict.quality.flaws if verdict.quality else ())]
    if flaws:
        words.append(flaws[0].message + (f" ({len(flaws) - 1} more in the side panel.)" if len(flaws) > 1 else ""))
    elif (verdict.result.moves or 0) < easiest.low:
        words.append(f"That is short even for {easiest.label}, which begins at {easiest.low}.")
    elif verdict.quality:
        spare = len(verdict.quality.slack.spare_stumps)
        words.append(
            f"A good card, with {counted(spare, 'spare stump')}." if spare else "A good card: every part of it matters."
        )
    return " ".join(words)
