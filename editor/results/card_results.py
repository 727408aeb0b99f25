"""How one card went: who solved it, where they got stuck, and what they said."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidgetItem, QWidget

from core.card import MOST_RATING, Attempt, Card
from core.families import family_of
from core.language import tr, tr_count
from core.playtests.log import Log
from core.playtests.observed import Observed
from core.playtests.report import clock_text, player_name
from core.playtests.stuck import StickingPoint, sticking_points
from core.playtests.versions import current_attempts
from editor.card_views.position_picture import PositionPicture
from editor.results.attempt_words import attempt_line
from editor.results.replay import ReplayDialog, replayable_log
from editor.studio.studio import Studio
from editor.widgets import STRETCH, button, column, open_dialog, plain_label, row, wrapping_list

_STICKING_POINTS = 3


class CardResults(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self._card: Card | None = None
        self.title, self.summary = plain_label(role="headline"), plain_label()
        self._stuck_heading = plain_label(tr("Where they got stuck"), "heading")
        self.pictures = [PositionPicture(studio, 200) for _ in range(_STICKING_POINTS)]
        self.captions = [plain_label(role="quiet") for _ in self.pictures]
        stuck = row()
        for picture, caption in zip(self.pictures, self.captions, strict=True):
            caption.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            pair = column(picture, caption)
            pair.setStretch(1, 1)
            stuck.addLayout(pair, 1)
        self.attempts = wrapping_list()
        self.attempts.setMinimumHeight(110)
        self._replay = button(tr("Replay"), self.replay, tr("Watch this attempt, move by move."))
        self.attempts.currentRowChanged.connect(lambda: self._replay.setEnabled(self._chosen_log() is not None))
        self.attempts.itemActivated.connect(self.replay)
        heading = row(plain_label(tr("Attempts"), "heading"), STRETCH, self._replay)
        layout = column(self.title, self.summary, self._stuck_heading, stuck, heading, self.attempts, margin=4)
        layout.setStretchFactor(self.attempts, 1)
        self.setLayout(layout)

    def show_card(self, one: Observed) -> None:
        self._card = card = one.card
        self.title.setText(card.title[:60] or tr("Card {number}", number=one.number))
        self.summary.setText(_summary(one))
        points = sticking_points(card)
        self._stuck_heading.setVisible(bool(points))
        for place, (picture, caption) in enumerate(zip(self.pictures, self.captions, strict=True)):
            point = points[place] if place < len(points) else None
            picture.shown = (card, point.position) if point else None
            picture.setVisible(bool(points))
            picture.update()
            caption.setText(_caption(point) if point else "")
        self.attempts.clear()
        current = set(current_attempts(card))
        for attempt in card.attempts:
            QListWidgetItem(_entry(attempt, card, attempt in current), self.attempts)
        self.attempts.setCurrentRow(0)

    def replay(self) -> None:
        if self._card and (log := self._chosen_log()):
            attempt = self._card.attempts[self.attempts.currentRow()]
            open_dialog(ReplayDialog(self, self._studio, self._card, attempt, log))

    def _chosen_log(self) -> Log | None:
        card, chosen = self._card, self.attempts.currentRow()
        return replayable_log(card, card.attempts[chosen]) if card and 0 <= chosen < len(card.attempts) else None


def _summary(one: Observed) -> str:
    if not one.players:
        return tr("No player has tried this version of the card.")
    sentences = [
        tr_count(
            "{solved} of {count} player solved it.",
            "{solved} of {count} players solved it.",
            one.players,
            solved=one.solved,
        )
    ]
    if one.seconds is not None and one.moves is not None:
        length = family_of(one.card).length_text(round(one.moves))
        figures = {"time": clock_text(one.seconds), "length": length}
        sentences.append(
            tr("That took {time} and {length}.", **figures)
            if one.solved == 1
            else tr("The middle one took {time} and {length}.", **figures)
        )
    return " ".join(sentences)


def _caption(point: StickingPoint) -> str:
    lines = [
        tr_count(
            "{count} player, {time}",
            "{count} players, {time} in all",
            point.players,
            time=clock_text(point.seconds),
        )
    ]
    if point.hints:
        lines.append(tr_count("{count} hint", "{count} hints", point.hints))
    if point.abandoned:
        lines.append(tr_count("given up {count} time", "given up {count} times", point.abandoned))
    return "\n".join(lines)


def _entry(attempt: Attempt, card: Card, current: bool) -> str:
    facts = [attempt_line(attempt, card, current)]
    if attempt.undos:
        facts.append(tr_count("{count} undo", "{count} undos", attempt.undos))
    if attempt.rating:
        facts.append(tr("rated {rating} of {most}", rating=attempt.rating, most=MOST_RATING))
    said = " ".join(attempt.comment.split())
    line = f"{player_name(attempt, card.attempts)}: {', '.join(facts)}"
    return "\n".join([line, tr("“{comment}”", comment=said)]) if said else line
