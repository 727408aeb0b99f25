"""Why is it hard?"""

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from core.analysis.crux import Difficulty
from core.analysis.effort import MOST_POSITIONS
from core.analysis.insight import Insight, find_insight
from core.card import Card
from core.errors import RivercrossError
from core.families import family_of
from core.language import tr, translatable
from core.search.outcome import Budget
from core.words import sentence
from editor.assistant.position_map import PositionMap
from editor.background.jobs import Job
from editor.card_views.position_picture import PositionPicture
from editor.play.play_page import PlayPage
from editor.studio.studio import Studio
from editor.widgets import column, plain_label

_LEGEND = translatable(
    "Orange: a shortest solution. Diamond: every solution passes here. Ring: the playtest. Click any dot."
)


class InsightTab(QWidget):
    def __init__(self, studio: Studio, play: PlayPage) -> None:
        super().__init__()
        self._studio, self._play, self._job = studio, play, Job(self, MOST_POSITIONS)
        self.insight: Insight | None = None
        self._card: Card | None = None
        self.map, self.view, self.message = PositionMap(), PositionPicture(studio, 110), plain_label(role="quiet")
        self.difficulty = plain_label()

        self.setLayout(
            column(self.difficulty, self.map, self.message, self.view, margin=8, grow={self.map: 1, self.view: 1})
        )
        studio.waits.watch(self._job, tr("Exploring the card"), self._stop)
        self.map.picked.connect(self._show_position)
        studio.document.card_changed.connect(self._follow)
        play.changed.connect(self._mark_playtest)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def hideEvent(self, event: QHideEvent) -> None:
        self._job.cancel()
        self._card = None

    def _follow(self) -> None:
        card = self._studio.document.card and self._studio.document.card.bare()
        if not self.isVisible() or card == self._card:
            return
        self._card = card
        self._job.cancel()
        self._show(None)
        if card and not family_of(card).faults(card):

            def work(budget: Budget) -> Insight | None:
                self._studio.readiness.wait_for_solver(budget)
                return find_insight(card, budget)

            self.message.setText(tr("Exploring…"))
            self._job.compute(work, self._show, self._fail)

    def _stop(self) -> None:
        self._job.cancel()
        self.message.setText(tr("Cancelled."))

    def _fail(self, error: RivercrossError) -> None:
        self.message.setText(sentence(tr("This card is too large to picture: {reason}", reason=error)))

    def _show(self, insight: Insight | None) -> None:
        self.insight, self.view.shown = insight, None
        self.difficulty.setText("\n".join(Difficulty(insight.effort, insight.crux).sentences) if insight else "")
        if insight and self._card:
            self.view.shown = (self._card, insight.graph.position(0))
        self.message.setText(tr(_LEGEND) if insight else tr("These figures need a solvable card."))
        self.view.update()
        self._mark_playtest()

    def _mark_playtest(self) -> None:
        playtest, here = self._play.playtest, -1
        if self.insight and playtest and playtest.card.bare() == self._card:
            graph, here = self.insight.graph, 0
            for position in playtest.positions[1 : playtest.step + 1]:
                here = next(index for index in graph.neighbours[here] if graph.position(index) == position)
        self.map.show_insight(self.insight, here)

    def _show_position(self, index: int) -> None:
        if self.insight and self._card:
            self.view.shown = (self._card, self.insight.graph.position(index))
            away = family_of(self._card).length_text(self.insight.graph.to_win[index])
            # Translators: {length} is such as "3 moves".
            self.message.setText(tr("This position is {length} from the goal.", length=away))
            self.view.update()
