"""A room of 200 players in the editor. They are another process, and all is on the loopback address."""

import asyncio
import gc
import json
import multiprocessing
import os
import random
import sys
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QPushButton, QTableWidgetItem
from tornado.httpclient import AsyncHTTPClient

import rivercross
from benchmarks.measuring import report, spread
from core.families import family_of
from core.language import tr
from core.playtests.log import new_id
from core.playtests.versions import fingerprint
from core.room.addresses import LOOPBACK
from core.search.outcome import Budget
from editor.main import Editor
from editor.room.room_dialog import RoomDialog
from editor.widgets import choose
from editor.window.main_window import Window

_PLAYERS, _SECONDS_A_MOVE, _MOVES = 200, 2, 20
_MOVES_BEFORE = 60  # so that attempts are as long as late in a lesson


def open_room(window: Window) -> RoomDialog:
    window.players.play_in_room(False, "en")
    dialog = window.findChildren(RoomDialog)[-1]
    choose(dialog.network, LOOPBACK)
    assert dialog.network.currentData() == LOOPBACK
    next(one for one in dialog.findChildren(QPushButton) if one.text() == tr("Open the Room")).click()
    _run_until(dialog.live.link.text)
    return dialog


def _run_until(condition: Callable[[], object]) -> None:
    loop, look = QEventLoop(), QTimer(interval=50)
    look.timeout.connect(lambda: loop.quit() if condition() else None)
    look.start()
    loop.exec()


def _wandering(card: rivercross.Card, rng: random.Random) -> Iterator[dict[str, Any]]:
    """Legal moves that never win, so that each one changes the player's cell."""
    puzzle = family_of(card).puzzle(card)
    position = puzzle.first
    while True:
        move = rng.choice([move for move in puzzle.moves(position) if not puzzle.won(puzzle.apply(position, move))])
        position = puzzle.apply(position, move)
        yield puzzle.step(move)


class _Player:
    def __init__(self, name: str, link: str, card: rivercross.Card, rng: random.Random) -> None:
        self.name, self._link, self._puzzle, self._id = name, link, fingerprint(card), new_id()
        steps = enumerate(islice(_wandering(card, rng), _MOVES_BEFORE + _MOVES), 1)
        self._log = [{"at": _SECONDS_A_MOVE * count, "move": step} for count, step in steps]

    async def send(self, moves: int) -> None:
        attempt = {"id": self._id, "player": self.name, "seconds": _SECONDS_A_MOVE * moves, "log": self._log[:moves]}
        body = json.dumps({"playing": self._puzzle, "card": self._puzzle, "attempt": attempt})
        await AsyncHTTPClient().fetch(f"{self._link}?name={self.name}", method="POST", body=body)

    async def play(self, start: float) -> list[float]:
        """When each move was due. A late answer to one counts against the next."""
        times = [start + _SECONDS_A_MOVE * count for count in range(_MOVES)]
        for moves, due in enumerate(times, _MOVES_BEFORE + 1):
            await asyncio.sleep(due - time.time())
            await self.send(moves)
        return times


def _crowd(link: str, pipe: Connection) -> None:
    """Sends back the times of each player's moves. Any refusal ends it with an error."""
    cards, rng = rivercross.bundled_deck("classic").cards, random.Random(1)
    players = [_Player(f"p{number:03}", link, cards[number % len(cards)], rng) for number in range(_PLAYERS)]

    async def lesson() -> list[list[float]]:
        AsyncHTTPClient.configure(None, max_clients=_PLAYERS, defaults={"request_timeout": 120})
        for first in range(0, _PLAYERS, 5):  # the earlier moves, which are not timed
            await asyncio.gather(*(player.send(_MOVES_BEFORE) for player in players[first : first + 5]))
        return await asyncio.gather(*(player.play(time.time() + rng.uniform(0, _SECONDS_A_MOVE)) for player in players))

    pipe.send(dict(zip((player.name for player in players), asyncio.run(lesson()), strict=True)))


def measure(folder: Path) -> None:
    os.environ["RIVERCROSS_HOME"] = str(folder / "home")
    if sys.platform.startswith("linux") and not os.environ.get("DISPLAY"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    gc.set_threshold(100_000)  # as the command does
    application = QApplication.instance() or QApplication(["benchmark"])
    assert isinstance(application, QApplication)
    editor = Editor(application)
    editor.readiness.start()
    window = editor.open_window(rivercross.bundled_deck("classic"))
    _run_until(lambda: not window.studio.results.busy)
    editor.readiness.wait_for_generator(Budget())
    dialog = open_room(window)
    table, ticks = dialog.live.table, deque[float]()
    shown: dict[str, list[float]] = defaultdict(list)
    players: dict[str, str] = {}

    def note(item: QTableWidgetItem) -> None:
        """A cell may bring several moves at once."""
        heading = table.verticalHeaderItem(item.row())
        assert heading
        if heading.text() not in players:
            players.update({name: player for player, name in table.grid.nicknames.items()})
        cell = table.grid.cell(players[heading.text()], table.indexes[item.column()])
        assert cell
        times = shown[heading.text()]
        times += [time.time()] * (cell.moves - _MOVES_BEFORE - len(times))

    table.itemChanged.connect(note)
    ours, theirs = multiprocessing.Pipe()
    crowd = multiprocessing.get_context("spawn").Process(target=_crowd, args=(dialog.live.link.text(), theirs))
    crowd.start()
    pulse = QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: ticks.append(time.perf_counter()))
    pulse.start()
    began, spent = time.perf_counter(), time.process_time()
    _run_until(lambda: ours.poll() or not crowd.is_alive())
    theirs.close()
    made = ours.recv()
    settled = time.time() + 2
    _run_until(lambda: time.time() > settled)
    share = (time.process_time() - spent) / (time.perf_counter() - began)
    pulse.stop()
    closing = time.perf_counter()
    dialog.done(0)
    closing = time.perf_counter() - closing
    delays = [there - when for name in made for when, there in zip(made[name], shown[name], strict=True)]
    pauses = [1000 * (later - earlier) for earlier, later in pairwise(ticks)]
    held = [attempt for card in window.document.deck.cards for attempt in card.attempts]
    report(f"from a move to its cell, with {_PLAYERS} players", spread(delays, "s"), "1 s")
    report("the window's longest pause meanwhile", f"{max(pauses):.0f} ms", "100 ms")
    report("the editor's share of one core", f"{share:.0%}")
    whole = sum(len(attempt.log) == _MOVES_BEFORE + _MOVES for attempt in held)
    report("closing the room", f"{closing:.2g} s; the deck then has {len(held)} attempts, {whole} of them whole")
    for results in window.findChildren(QDialog):
        results.done(0)
    window.document.undo_stack.setClean()
    window.close()
