"""A room of 200 players in the editor. They are another process, and all is on the loopback address."""

import asyncio
import json
import multiprocessing
import os
import random
import sys
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from itertools import pairwise
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QPushButton, QTableWidgetItem
from tornado.simple_httpclient import SimpleAsyncHTTPClient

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
    look.timeout.connect(lambda: condition() and loop.quit())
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


def _players(link: str, pipe: Connection) -> None:
    """Sends back when each move was made, by its player's name, and how many were refused."""
    made: dict[str, list[float]] = defaultdict(list)
    cards, rng = rivercross.bundled_deck("classic").cards, random.Random(1)
    games = []
    for number in range(_PLAYERS):
        card = cards[number % len(cards)]
        steps = zip(range(_MOVES_BEFORE + _MOVES), _wandering(card, rng), strict=False)
        log = [{"at": _SECONDS_A_MOVE * (count + 1), "move": step} for count, step in steps]
        games.append((f"p{number:03}", fingerprint(card), log))

    async def play(client: SimpleAsyncHTTPClient, name: str, puzzle: str, log: list[dict[str, Any]]) -> int:
        due, id, refused = time.time() + rng.uniform(0, _SECONDS_A_MOVE), new_id(), 0
        for count in range(_MOVES_BEFORE + 1, len(log) + 1):
            await asyncio.sleep(due - time.time())
            made[name].append(due)
            attempt = {"id": id, "player": name, "seconds": log[count - 1]["at"], "won": False, "log": log[:count]}
            body = json.dumps({"playing": puzzle, "card": puzzle, "attempt": attempt})
            answer = await client.fetch(f"{link}?name={name}", method="POST", body=body, raise_error=False)
            refused += answer.code != 200
            due += _SECONDS_A_MOVE
        return refused

    async def play_all() -> int:
        client = SimpleAsyncHTTPClient(max_clients=_PLAYERS)
        return sum(await asyncio.gather(*(play(client, *game) for game in games)))

    refused = asyncio.run(play_all())
    pipe.send((made, refused))


def measure(folder: Path) -> None:
    os.environ["RIVERCROSS_HOME"] = str(folder / "home")
    if sys.platform.startswith("linux") and not os.environ.get("DISPLAY"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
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
    crowd = multiprocessing.get_context("spawn").Process(target=_players, args=(dialog.live.link.text(), theirs))
    crowd.start()
    pulse = QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: ticks.append(time.perf_counter()))
    pulse.start()
    began = time.process_time()
    _run_until(lambda: ours.poll() or not crowd.is_alive())
    theirs.close()
    made, refused = ours.recv()
    settled = time.time() + 2
    _run_until(lambda: time.time() > settled)
    share = (time.process_time() - began) / (_MOVES * _SECONDS_A_MOVE)
    dialog.done(0)
    pulse.stop()
    delays = [there - when for name in made for when, there in zip(made[name], shown[name], strict=True)]
    pauses = [1000 * (later - earlier) for earlier, later in pairwise(ticks)]
    held = [attempt for card in window.document.deck.cards for attempt in card.attempts]
    report(f"from a move to its cell, with {_PLAYERS} players", spread(delays, "s"), "1 s")
    report("the window's longest pause, with closing the room", f"{max(pauses):.0f} ms", "100 ms")
    report("the editor's share of one core", f"{share:.0%}")
    whole = sum(len(attempt.log) == _MOVES_BEFORE + _MOVES for attempt in held)
    report("attempts in the deck", f"{len(held)}, of which {whole} are whole; {refused} moves were refused")
    for results in window.findChildren(QDialog):
        results.done(0)
    window.document.undo_stack.setClean()
    window.close()
