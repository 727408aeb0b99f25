"""How long the editor keeps a designer waiting on large decks, and the longest that its window stands still."""

import os
import shutil
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import cycle, islice, pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

import rivercross
from benchmarks.measuring import report, spread
from core.planks import edits
from editor.main import Editor
from editor.window.main_window import Window
from rivercross import PlankCard

_LONGEST_PAUSE = "100 ms"
_PAUSE_TO_OPEN_OR_SAVE = "500 ms"


def _classic_cards(count: int, path: Path) -> Path:
    """The bundled Classic cards over and over, under other titles. The editor solves each copy afresh."""
    if not path.exists():
        deck = rivercross.bundled_deck("classic")
        copies = enumerate(islice(cycle(deck.cards), count), 1)
        cards = [replace(card, title=f"{card.title} {number}", origin=None) for number, card in copies]
        rivercross.save(rivercross.Deck(tuple(cards), kit=deck.kit), path)
    return path


def _watched(*steps: Callable[[], object], done: Callable[[], object] = lambda: True) -> tuple[float, float]:
    """The seconds until all is done, and the longest for which the event loop did not turn meanwhile."""
    loop, todo, beats = QEventLoop(), list(reversed(steps)), [time.perf_counter()]
    heart = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    heart.start()

    def go_on() -> None:
        if todo:
            todo.pop()()
        elif done():
            loop.quit()
            return
        QTimer.singleShot(30, go_on)

    QTimer.singleShot(0, go_on)
    loop.exec()
    heart.stop()
    return beats[-1] - beats[0], max(later - earlier for earlier, later in pairwise(beats))


def _report(name: str, watched: tuple[float, float], target: str = _LONGEST_PAUSE) -> None:
    seconds, pause = watched
    report(name, f"{seconds:.2g} s; longest pause {1000 * pause:.0f} ms", target)


def _for(seconds: float) -> Callable[[], bool]:
    end = time.perf_counter() + seconds
    return lambda: time.perf_counter() > end


def _sorting(window: Window, folder: Path) -> None:
    for count, target in ((1000, "3 s"), (10_000, "30 s")):
        window.files.open(_classic_cards(count, folder / f"classic-{count}.toml"))
        sort = window.studio.commands["deck.sort"].trigger
        _report(
            f"Sort by Difficulty, {count:,} cards just opened",
            _watched(sort, done=window.document.undo_stack.count),
            target,
        )
        window.document.undo_stack.setClean()


def _huge_deck(window: Window, path: Path) -> None:
    document, panel, commands = window.document, window.deck_panel, window.studio.commands
    bar = panel.list.verticalScrollBar()

    def is_filtered() -> bool:
        return not panel.model.busy

    def add_stump() -> None:
        card = document.card
        assert isinstance(card, PlankCard)
        document.edit_card("Edit", edits.with_stump(card, edits.open_water(card)[0]))

    def widen(width: int) -> None:
        window.resizeDocks([window.deck_dock], [width], Qt.Orientation.Horizontal)

    def scroll(name: str) -> None:
        _report(f"scroll the {name} by a row, 60 times", _watched(*[lambda: bar.setValue(bar.value() + 90)] * 60))
        _report(
            f"drag the {name}'s scroll bar, 40 jumps",
            _watched(*[lambda: bar.setValue(bar.value() + bar.maximum() // 50)] * 40),
        )

    _report(f"open 100,000 cards ({path.suffix})", _watched(lambda: window.files.open(path)), _PAUSE_TO_OPEN_OR_SAVE)
    _report("wait while they are being solved", _watched(done=_for(3)))
    keystrokes = [partial(panel.filter.setText, "unblock 12"[:letters]) for letters in range(1, 11)]
    _report("type 10 letters in the filter, until it answers", _watched(*keystrokes, done=is_filtered))
    _report("clear the filter", _watched(panel.filter.clear))
    scroll("list")
    _report("widen the list to a grid", _watched(partial(widen, 620), bar.update))
    scroll("grid")
    widen(255)
    _report(
        "edit a card, and wait for the recovery file", _watched(add_stump, done=window.files.autosave.files.note.exists)
    )
    deleting = (
        commands["deck.delete"].trigger,
        commands["edit.undo"].trigger,
        panel.list.selectAll,
        panel.list.clearSelection,
    )
    _report("delete a card, undo, select all", _watched(*deleting))
    _report("save", _watched(window.files.save), _PAUSE_TO_OPEN_OR_SAVE)
    window.assistant_action.trigger()
    _report("open the Deck tab", _watched(lambda: window.assistant.open_tab("deck"), done=_for(3)))
    window.assistant_action.trigger()
    _report("leave it for a new deck", _watched(window.files.new, done=_for(5)), _PAUSE_TO_OPEN_OR_SAVE)


def _constant_editing(window: Window, path: Path) -> None:
    """How far the recovery file lags behind."""
    document, note, lags = window.document, window.files.autosave.files.note, []
    window.files.open(path)
    for number in range(10):
        document.select(2000 * number)
        assert document.card
        title = f"Edit number {number}"
        edit = partial(document.edit_card, "Edit", replace(document.card, title=title))
        lag, _ = _watched(edit, done=partial(_holds, note, title))
        lags.append(lag)
        _watched(done=_for(max(0.1, 2 - lag)))
    report("an edit every 2 s to 30,000 cards (.json), until it is in the recovery file", spread(lags, "s"), "2 s")
    document.undo_stack.setClean()


def _holds(file: Path, text: str) -> bool:
    return file.exists() and text in file.read_text()


def measure(folder: Path) -> None:
    os.environ["RIVERCROSS_HOME"] = str(folder / "home")
    if sys.platform.startswith("linux") and not os.environ.get("DISPLAY"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    huge = [_classic_cards(100_000, folder / f"classic-100000.{ending}") for ending in ("toml", "json")]
    app = QApplication.instance() or QApplication(["benchmark"])
    assert isinstance(app, QApplication)
    editor = Editor(app)
    editor.readiness.start()
    window = editor.open_window(rivercross.bundled_deck("classic"))
    window.resize(1280, 860)
    _watched(done=lambda: not window.studio.results.busy)
    _sorting(window, folder)
    _constant_editing(window, _classic_cards(30_000, folder / "classic-30000.json"))
    for path in huge:
        _huge_deck(window, Path(shutil.copy(path, folder / f"edited{path.suffix}")))
    window.close()
