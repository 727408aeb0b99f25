"""The middle of the window while designing: the live verdict, over the designer for this kind of card."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from core.analysis.profile_words import tricks_sentence
from core.card import Card
from core.families import family_of
from core.formats.deck_files import remark_on_unsolved
from core.kit import Band
from core.language import tr, tr_count
from core.solving import Result, Verdict, headline
from editor.art.badges import band_colour
from editor.card_views.banner import Banner
from editor.design.card_panel import CardPanel
from editor.design.solution_strip import SolutionStrip
from editor.studio.family.designer import Designer
from editor.studio.studio import Studio
from editor.widgets import column


class DesignPage(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._active = studio, True
        self.banner, self._stack, self._nothing = Banner(), QStackedWidget(), QWidget()
        self.designers = {family: family.designer(studio) for family in studio.families}
        self.panel = CardPanel(studio, *(designer.settings for designer in self.designers.values()))
        self._stack.addWidget(self._nothing)
        for designer in self.designers.values():
            self._stack.addWidget(designer)
            designer.preview_changed.connect(self._show_verdict)
        self.strip = SolutionStrip(studio)
        self.strip.focused.connect(self._draw_solution)
        hint = tr("The shortest solution as numbered arrows, and a picture of each move.")
        self.solution_action = studio.commands.add(
            "overlay.solution", tr("&Solution"), None, "A", hint=hint, checkable=True
        )
        self.solution_action.toggled.connect(self.panel.show_box.setChecked)
        self.panel.show_box.toggled.connect(self.solution_action.setChecked)
        self.solution_action.toggled.connect(self._show_solution)
        self.setLayout(column(self.banner, self._stack, self.strip, margin=6))
        studio.live.changed.connect(self._show_solution)
        self._show_solution()
        studio.document.card_changed.connect(self._follow)
        studio.live.changed.connect(self._show_verdict)
        self.set_active(True)

    @property
    def designer(self) -> Designer | None:
        card = self._studio.document.card
        return self.designers[self._studio.family_of(card)] if card else None

    def set_active(self, active: bool) -> None:
        self._active = active
        self.solution_action.setEnabled(active)
        for designer in self.designers.values():
            designer.set_active(active and designer is self.designer)
            designer.settings.setVisible(designer is self.designer)
        self._stack.setCurrentWidget(self.designer or self._nothing)
        self.setFocusProxy(self.designer or self._nothing)
        self._show_verdict()

    def _follow(self) -> None:
        if self._stack.currentWidget() is not (self.designer or self._nothing):
            self.set_active(self._active)
        self._show_verdict()

    def _show_solution(self) -> None:
        is_shown, verdict = self.solution_action.isChecked(), self._studio.live.verdict
        self.strip.setVisible(is_shown)
        self.strip.show_solution(self._studio.document.card, verdict.result.solution if verdict and is_shown else ())
        self._draw_solution(None)

    def _draw_solution(self, focus: int | None) -> None:
        if self.designer:
            self.designer.show_solution([step.move for step in self.strip.steps], focus)

    def _show_verdict(self) -> None:
        card, designer, verdict = self._studio.document.card, self.designer, self._studio.live.verdict
        if card is None or designer is None:
            self.banner.show_sign("busy")
            advice = tr("Add a card with + above the deck, paste one, or use Generate.")
            self.banner.say(tr("This deck is empty"), advice)
        elif designer.preview_caption:
            self.banner.show_sign("preview")
            advice = tr("Press Use This to take it, or click the board to see your card.")
            # Translators: {figures} is such as "9 moves, 1 solution".
            self.banner.say(tr("Preview: {figures}", figures=designer.preview_caption), advice)
        elif verdict is None:
            self.banner.show_sign("busy")
            ready = self._studio.readiness.solver_ready
            self.banner.say(tr("Checking…"), "" if ready else tr("The solver is getting ready."))
        elif verdict.result.status == "solved":
            self._show_solvable(card, designer, verdict)
        else:
            self.banner.show_sign(verdict.result.status)
            detail = verdict.result.reason or " ".join(problem.message for problem in verdict.result.problems)
            remark = remark_on_unsolved(self._studio.document.deck) if verdict.result.status != "limit" else ""
            self.banner.say(headline(card, verdict.result), f"{remark} {detail}".strip())

    def _show_solvable(self, card: Card, designer: Designer, verdict: Verdict) -> None:
        document, result = self._studio.document, verdict.result
        bands = family_of(card).bands(document.deck.kit)
        self.banner.show_badge(
            self._studio.arts.badge(card.kind), band_colour(bands, result.band), str(document.index + 1)
        )
        # Translators: {result} is such as "7 moves, Beginner". If its words would have to change, use a colon.
        title = tr("Solvable in {result}", result=headline(card, result, document.deck.kit))
        self.banner.say(title, f"{_ways(result)} {_remark(verdict, bands[0], designer)}".strip())


def _ways(result: Result) -> str:
    distinct = result.distinct_solutions
    if distinct is not None and distinct != result.shortest_solutions:
        # Translators: solutions that differ only by swapping travellers who are alike count as one.
        return tr_count("{count} distinct solution.", "{count} distinct solutions.", distinct)
    return tr_count("{count} shortest solution.", "{count} shortest solutions.", result.shortest_solutions or 0)


def _remark(verdict: Verdict, easiest: Band, designer: Designer) -> str:
    flaws = [*verdict.misfits, *(verdict.quality.flaws if verdict.quality else ())]
    if len(flaws) > 1:
        more = tr_count("({count} more in the side panel.)", "({count} more in the side panel.)", len(flaws) - 1)
        return f"{flaws[0].message} {more}"
    if flaws:
        return flaws[0].message
    if (verdict.result.moves or 0) < easiest.low:
        return tr("That is short even for {band}, which begins at {length}.", band=easiest.label, length=easiest.low)
    quality, profile = verdict.quality, verdict.result.profile
    if quality is None:
        return ""
    if quality.notes:
        remark = quality.notes[0].message
    elif quality.meant:
        remark = tr("The card is as you mean it.")
    else:
        remark = designer.praise(quality)
    return f"{remark} {tricks_sentence(profile)}" if profile and profile.tricks else remark
