"""The generator's wishes, in plain words."""

import secrets
from typing import Any

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from core.errors import BadInput
from core.ferry.card import FERRY_BANDS
from core.formats.kits import bundled_kit
from core.kit import Bands, Kit
from core.limits import MAX_SIDE
from core.planks.quality import MOST_SPARE_STUMPS
from editor.deck.settings_dialog import KitChoice
from editor.widgets import STRETCH, choice, choose, column, form, holding, number, plain_label, row
from generator.families import request_for
from generator.request import Request

EXACT, LONGEST = "#exact", "#longest"


def band_options(bands: Bands) -> list[tuple[str, str]]:
    return [(f"{band.label} ({band.low} to {band.high})", band.name) for band in bands]


class RequestForm(QWidget):
    def __init__(self, kit: Kit | None, kind: str | None) -> None:
        super().__init__()
        self.kind = choice(
            [
                ("Crossings and cat rescues", None),
                ("Crossings", "crossing"),
                ("Cat rescues", "rescue"),
                ("Ferry puzzles", "ferry"),
            ]
        )
        choose(self.kind, kind)
        self.difficulty, self.moves, self.seconds = choice([]), number(1, 999, 10), number(1, 36_000, 30)
        self.count = number(0, 2000, least_means="Five to a band")
        self.kit = KitChoice(kit or bundled_kit("classic"), "Any size, any number of stumps")
        self.columns, self.rows, self.planks = (
            number(1, MAX_SIDE, 6),
            number(2, MAX_SIDE, 8),
            QLineEdit("1, 2, 2, 3"),
        )
        self.cat_rule = choice(
            [
                ("A mix, as in a full deck", "mixed"),
                ("Goes home in one walk", "one-walk"),
                ("May rest on the way", "rests"),
                ("Must rest on the way", "needs-rest"),
            ]
        )
        self.fewest_stumps, self.most_stumps = (
            number(1, 400, least_means="Any"),
            number(1, 400, least_means="Any"),
        )
        self.hollow = number(1, 20, least_means="Any")
        self.symmetry = choice(
            [("None", "none"), ("Mirrored left to right", "mirror"), ("The same upside down", "rotate")]
        )
        self.solutions, self.spare = (
            number(0, 9999, least_means="As in a good card"),
            number(0, 99, MOST_SPARE_STUMPS),
        )
        self.bare_shores, self.idle = (
            QCheckBox("No extra stumps on the shores"),
            QCheckBox("Allow planks that change nothing"),
        )
        self.effort, self.seed = number(1, 100), number(-1, 999_999_999, least_means="A new one each time")
        self.effort.setSuffix(" × the usual")
        self.more = QCheckBox("More wishes")
        self._size = holding(row(self.columns, plain_label("by", wrap=False), self.rows, STRETCH))
        self._stumps = holding(row(self.fewest_stumps, plain_label("to", wrap=False), self.most_stumps, STRETCH))
        self._main = form(
            *(
                ("Kind", self.kind),
                ("Difficulty", self.difficulty),
                ("Moves", self.moves),
                ("Seconds to look", self.seconds),
            ),
            *(
                ("How many", self.count),
                ("Kit", self.kit.box),
                ("Board", self._size),
                ("Plank lengths", self.planks),
            ),
        )
        self._rest = form(
            *(
                ("The cat", self.cat_rule),
                ("Stumps", self._stumps),
                ("Hollow stumps", self.hollow),
                ("Symmetry", self.symmetry),
            ),
            *(
                ("", self.bare_shores),
                ("Most solutions", self.solutions),
                ("Most spare stumps", self.spare),
                ("", self.idle),
            ),
            *(("Effort", self.effort), ("Seed", self.seed)),
        )
        self.setLayout(column(self._main, self.more, self._rest, STRETCH))
        for box in (self.kind, self.kit.box):
            box.currentIndexChanged.connect(self._list_bands)
        self.difficulty.currentIndexChanged.connect(self._show_rows)
        self.more.toggled.connect(self._show_rows)
        self._list_bands()

    @property
    def wants_longest(self) -> bool:
        return bool(self.difficulty.currentData() == LONGEST)

    def request(self) -> Request:
        """Raises BadInput."""
        kind, difficulty = self.kind.currentData(), self.difficulty.currentData()
        seed = secrets.randbelow(10**6) if self.seed.value() < 0 else self.seed.value()
        wishes: dict[str, Any] = {
            "kind": kind or ("crossing" if self.wants_longest else None),
            "band": None if difficulty in (EXACT, LONGEST) else difficulty,
            "moves": self.moves.value() if difficulty == EXACT else None,
            "count": self.count.value() or (5 if difficulty == EXACT else None),
            "both_kinds": kind is None and not self.wants_longest,
        }
        if kind == "ferry":
            return request_for(**wishes, effort=self.effort.value(), seed=seed)
        fewest, most, kit = self.fewest_stumps.value(), self.most_stumps.value(), self.kit.kit
        with_cat = kind != "crossing" and wishes["kind"] != "crossing"
        return request_for(
            **wishes,
            kit=kit,
            size=None if kit else (self.columns.value(), self.rows.value()),
            planks=None if kit else self._plank_lengths(),
            cat_rule=self.cat_rule.currentData() if with_cat else "mixed",
            stumps=None if fewest == most == 1 else (fewest, most if most > 1 else 400),
            hollow=self.hollow.value() if with_cat and self.hollow.value() > 1 else None,
            symmetry=self.symmetry.currentData(),
            bare_shores=self.bare_shores.isChecked(),
            max_solutions=self.solutions.value() or None,
            max_spare=self.spare.value(),
            allow_idle_planks=self.idle.isChecked(),
            effort=self.effort.value(),
            seed=seed,
        )

    def _plank_lengths(self) -> tuple[int, ...]:
        words = self.planks.text().replace(",", " ").split()
        if not all(word.isdecimal() and len(word) < 4 for word in words):
            raise BadInput("plank lengths are numbers, such as 1, 2, 2")
        return tuple(map(int, words))

    def _list_bands(self) -> None:
        ferry, before = self.kind.currentData() == "ferry", self.difficulty.currentData()
        bands = FERRY_BANDS if ferry else (self.kit.kit or bundled_kit("classic")).bands
        self.difficulty.clear()
        longest = [] if ferry else [("As long as can be found", LONGEST)]
        for text, value in (("Every band", None), *band_options(bands), ("An exact length", EXACT), *longest):
            self.difficulty.addItem(text, value)
        choose(self.difficulty, before)
        self._show_rows()

    def _show_rows(self) -> None:
        kind, more = self.kind.currentData(), self.more.isChecked()
        planks = kind != "ferry"
        for field, shown in (
            (self.moves, self.difficulty.currentData() == EXACT),
            (self.seconds, self.wants_longest),
            (self.count, not self.wants_longest),
            (self.kit.box, planks),
            (self._size, planks and not self.kit.kit),
            (self.planks, planks and not self.kit.kit),
        ):
            self._main.setRowVisible(field, shown)
        for extra in (self._stumps, self.symmetry, self.bare_shores, self.solutions, self.spare, self.idle):
            self._rest.setRowVisible(extra, more and planks)
        for extra in (self.cat_rule, self.hollow):
            self._rest.setRowVisible(extra, more and kind in (None, "rescue"))
        for extra in (self.effort, self.seed):
            self._rest.setRowVisible(extra, more)
