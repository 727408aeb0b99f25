"""The whole screen for a player, with nothing on it that edits the deck or gives an answer away."""

from functools import partial

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QLineEdit, QListView, QStackedWidget, QWidget

from core.card import Attempt
from core.deck import Deck
from core.families import family_of
from core.language import tr
from core.playtests.log import new_id
from core.playtests.report import player_name
from core.playtests.results_file import LONGEST_TEXTS
from editor.art.badges import draw_badge
from editor.art.look import HIKERS
from editor.art.sprite import draw_sprite
from editor.background.jobs import cancel_all
from editor.player_mode.lesson_dialog import LessonDialog
from editor.player_mode.player_area import BADGE_COLOUR, PlayerArea
from editor.studio.studio import Studio
from editor.widgets import STRETCH, Answer, ask, button, choice, column, holding, offer, plain_label, row
from editor.widgets.icons import icon, picture_icon

_Index = QModelIndex | QPersistentModelIndex
_MOST_CARDS = 1000
_LARGE = "QPushButton { font-size: 14pt; padding: 8px 22px; } QLineEdit, QComboBox { font-size: 14pt; padding: 6px; }"


def playable(deck: Deck, around: int) -> list[int]:
    """The indexes of the cards that are no drafts. Of a huge deck, those around one."""
    first = max(0, around - _MOST_CARDS // 2)
    cards = enumerate(deck.cards[first : first + _MOST_CARDS], first)
    sound = ((index, card) for index, card in cards if not family_of(card).faults(card))
    return [index for index, card in sound if not (puzzle := family_of(card).puzzle(card)).won(puzzle.first)]


def _earlier_players(deck: Deck) -> list[Attempt]:
    """An attempt of each who has played on this computer. Those from the web page say when they were reported."""
    attempts = (attempt for card in deck.cards for attempt in card.attempts)
    return list({attempt.player: attempt for attempt in attempts if attempt.player and not attempt.reported}.values())


class _Badges(QAbstractListModel):
    def __init__(self, area: PlayerArea, indexes: list[int]) -> None:
        super().__init__(area)
        self._area, self._indexes = area, indexes

    def rowCount(self, parent: _Index = QModelIndex()) -> int:
        return len(self._indexes)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        at = self._indexes[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return "★" * self._area.stars.get(at, 0) or " "
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return tr("Card {number}", number=at + 1)
        if role == Qt.ItemDataRole.DecorationRole:
            badge = self._area.studio.arts.badge(self._area.studio.document.deck.cards[at].kind)
            return picture_icon(lambda pen: draw_badge(pen, badge, BADGE_COLOUR, str(at + 1), 0, 0, 96))
        return QSize(118, 54) if role == Qt.ItemDataRole.SizeHintRole else None


class PlayerMode(QDialog):
    """Being modal, it keeps every menu and key of the editor out of reach."""

    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Player Mode"))
        self._studio, self._indexes = studio, playable(studio.document.deck, studio.document.index)
        self._begun = False
        self.area, self._pages = PlayerArea(studio), QStackedWidget()
        self.nickname = QLineEdit(placeholderText=tr("Your nickname, if you like"), maxLength=LONGEST_TEXTS["nickname"])
        self.nickname.returnPressed.connect(self._start)
        self.returning = choice()
        self.returning.activated.connect(self._welcome_back)
        self.badges = QListView(uniformItemSizes=True)
        self.badges.setIconSize(QSize(48, 48))
        self.badges.setModel(_Badges(self.area, self._indexes))
        self.badges.setFixedWidth(150)
        self.badges.setStyleSheet("font-size: 15pt")
        self.badges.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.badges.clicked.connect(lambda index: self._open(index.row()))
        self.badges.activated.connect(lambda index: self._open(index.row()))
        self._pages.addWidget(self._welcome())
        self._pages.addWidget(self._game())
        self.setLayout(column(self._pages))
        self.area.changed.connect(self._refresh)
        self.area.next_wanted.connect(lambda: self._open((self._row + 1) % len(self._indexes)))
        self._new_player()

    def take_the_screen(self) -> None:
        """Not by `open`, which on macOS makes a sheet. The editor behind it shows the answer, so all is covered."""
        self.finished.connect(self.deleteLater)
        self.setModal(True)
        self.setGeometry(self.screen().geometry())
        self.showFullScreen()

    @property
    def _row(self) -> int:
        return self._indexes.index(self.area.index)

    def _welcome(self) -> QWidget:
        friends = [plain_label() for _ in HIKERS]
        for label, sprite in zip(friends, HIKERS.values(), strict=True):
            drawn = picture_icon(partial(draw_sprite, sprite=sprite, x=0, y=0, size=96), self._studio.characters.theme)
            label.setPixmap(drawn.pixmap(128))
        question = plain_label(tr("Who is playing?"), "headline")
        question.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.nickname.setMinimumWidth(340)
        go = button(tr("Let's go!"), self._start, primary=True)
        middle = holding(column(row(*friends), question, self.nickname, go, self.returning))
        middle.setStyleSheet(_LARGE)
        leave = row(STRETCH, button(tr("Leave…"), self.close))
        return holding(column(STRETCH, row(STRETCH, middle, STRETCH), STRETCH, leave, margin=10))

    def _game(self) -> QWidget:
        area = self.area
        self._undo, self._restart = button(tr("Undo"), area.undo), button(tr("Restart"), area.restart)
        self._hint = button(tr("Hint"), area.hint)
        tools = {self._restart: ("restart", "R"), self._undo: ("undo", "U"), self._hint: ("hint", "H")}
        for tool, (picture, key) in tools.items():
            tool.setIcon(icon(picture))
            tool.setIconSize(QSize(26, 26))
            tool.setStyleSheet(_LARGE)
            tool.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            tool.setShortcut(key)
        QShortcut(QKeySequence.StandardKey.Undo, area, area.undo)
        others = button(tr("New Player"), self._new_player), button(tr("Leave…"), self.close)
        side = column(self.badges, button(tr("How to play"), self._teach), *others)
        play = column(area, row(self._restart, STRETCH, self._undo, self._hint, STRETCH))
        return holding(row(side, play, margin=10))

    def reject(self) -> None:
        """Escape puts a plank back. It is no way out."""

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()
        words = tr("Go back to the editor? The attempts are kept with the cards.")
        if not self._begun or ask(self, tr("Player Mode"), words, yes=tr("Leave")) is Answer.YES:
            self.accept()

    def done(self, result: int) -> None:
        self.area.leave_card()
        cancel_all(self)
        super().done(result)

    def _start(self) -> None:
        self.area.begin_player(new_id(), self.nickname.text().strip())
        self._begin_at(self._studio.document.index)

    def _welcome_back(self) -> None:
        """They go on with the last card that they left unfinished."""
        if earlier := self.returning.currentData():
            self.area.begin_player(earlier.player, earlier.nickname)
            cards = self._studio.document.deck.cards
            own = {index: self.area.own_attempts(cards[index]) for index in self._indexes}
            unfinished = [index for index, attempts in own.items() if attempts and not attempts[-1].won]
            self._begin_at(unfinished[-1] if unfinished else self._studio.document.index)

    def _begin_at(self, chosen: int) -> None:
        self._begun = True
        self._pages.setCurrentIndex(1)
        self._open(self._indexes.index(chosen) if chosen in self._indexes else 0)

    def _teach(self) -> None:
        card = self._studio.document.deck.cards[self.area.index]
        LessonDialog(self, self._studio.arts.lessons([card])).open()

    def _new_player(self) -> None:
        self.area.leave_card()
        self.nickname.clear()
        earlier = _earlier_players(self._studio.document.deck)
        names = sorted(((player_name(one, earlier), one) for one in earlier), key=lambda named: named[0].casefold())
        offer(self.returning, [(tr("I have played before…"), None), *names])
        self.returning.setCurrentIndex(0)
        self.returning.setVisible(bool(earlier))
        self._pages.setCurrentIndex(0)
        self.nickname.setFocus()

    def _open(self, row: int) -> None:
        self.badges.setCurrentIndex(self.badges.model().index(row, 0))
        if self.area.playtest is None or self._indexes[row] != self.area.index or self.area.playtest.won:
            self.area.open_card(self._indexes[row])

    def _refresh(self) -> None:
        if playtest := self.area.playtest:
            self._undo.setEnabled(self.area.can_undo)
            self._restart.setEnabled(playtest.step > 0)
            self._hint.setEnabled(not playtest.won)
        self.badges.viewport().update()
