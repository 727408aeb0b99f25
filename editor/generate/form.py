"""The generator's wishes, in plain words. Each family adds rows of its own."""

import secrets
from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QWidget

from core.kit import Kit
from core.language import tr
from editor.generate.excluded_files import ExcludedFiles
from editor.studio.family.wishes import EXACT, LONGEST, RANGE, Lengths, Wishes, band_options, length_options
from editor.studio.studio import EditorFamily
from editor.widgets import STRETCH, choice, choose, column, form, number, offer
from generator.families import request_for
from generator.request import Request

_CARDS_OF_AN_EXACT_LENGTH = 5


class RequestForm(QWidget):
    def __init__(self, families: Sequence[EditorFamily], kit: Kit | None, kind: str | None) -> None:
        super().__init__()
        self.kind, self.difficulty = choice(), choice()
        self.lengths, self.seconds = Lengths(10, 14), number(1, 36_000, 30)
        self.count = number(0, 2000, least_means=tr("Five to a band"))
        self.effort = number(1, 100)
        # Translators: this follows a number, to say three times the usual effort.
        self.effort.setSuffix(" " + tr("× the usual"))
        self.seed = number(-1, 999_999_999, least_means=tr("A new one each time"))
        self.excluded = ExcludedFiles()
        self.more = QCheckBox(tr("More wishes"))
        self._main = form(
            (tr("Kind"), self.kind),
            (tr("Difficulty"), self.difficulty),
            (tr("Moves"), self.lengths),
            (tr("Seconds to look"), self.seconds),
            (tr("How many"), self.count),
        )
        self._more = form()
        self._families = [family.wishes(kit, self._main, self._more) for family in families]
        self._more.addRow(tr("Not like those in"), self.excluded)
        self._more.addRow(tr("Effort"), self.effort)
        self._more.addRow(tr("Seed"), self.seed)
        self.setLayout(column(self._main, self.more, self._more, STRETCH))
        offer(self.kind, [(tr(text), kind) for wishes in self._families for kind, text in wishes.kinds.items()])
        choose(self.kind, kind)
        for wishes in self._families:
            wishes.bands_changed.connect(self._list_bands)
        self.kind.currentIndexChanged.connect(self._list_bands)
        self.difficulty.currentIndexChanged.connect(self._show_rows)
        self.more.toggled.connect(self._show_rows)
        self._list_bands()

    @property
    def wishes(self) -> Wishes:
        """Those of the chosen kind's family."""
        return next(wishes for wishes in self._families if self.kind.currentData() in wishes.kinds)

    @property
    def wants_longest(self) -> bool:
        return bool(self.difficulty.currentData() == LONGEST)

    def request(self) -> Request:
        """Raises BadInput."""
        difficulty = self.difficulty.currentData()
        arguments = self.wishes.arguments(self.kind.currentData(), self.wants_longest)
        arguments["count"] = self.count.value() or (_CARDS_OF_AN_EXACT_LENGTH if difficulty == EXACT else None)
        if difficulty != LONGEST:
            arguments |= self.lengths.arguments(difficulty)
        seed = secrets.randbelow(10**6) if self.seed.value() < 0 else self.seed.value()
        return request_for(**arguments, effort=self.effort.value(), seed=seed)

    def _list_bands(self) -> None:
        options = [(tr("Every band"), None), *band_options(self.wishes.bands()), *length_options()]
        if self.wishes.has_longest:
            options.append((tr("As long as can be found"), LONGEST))
        offer(self.difficulty, options)
        self._show_rows()

    def _show_rows(self) -> None:
        self._main.setRowVisible(self.lengths, self.difficulty.currentData() in (EXACT, RANGE))
        self.lengths.show_for(self.difficulty.currentData())
        self._main.setRowVisible(self.seconds, self.wants_longest)
        self._main.setRowVisible(self.count, not self.wants_longest)
        for wishes in self._families:
            wishes.show_rows(self.kind.currentData(), self.more.isChecked())
        for extra in (self.excluded, self.effort, self.seed):
            self._more.setRowVisible(extra, self.more.isChecked())
