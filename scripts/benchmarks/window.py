"""The editor, in a real window if there is a display and offscreen otherwise."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

import rivercross
from benchmarks.commands import largest_card
from benchmarks.layouts import sketch
from benchmarks.measuring import report, spread
from core.planks import edits
from editor.main import Editor
from editor.planks.art.board_marks import first_gap
from editor.planks.designer import PlankDesigner
from editor.planks.sketch_tab import SketchTab
from editor.studio.family.wishes import EXACT
from editor.widgets import choose
from editor.window.main_window import Window
from rivercross import Deck, PlankCard

# The real command, but it says when the board is first painted, and some seconds later closes the window.
_PROBE = """
import sys, time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from editor.planks.canvas import DesignCanvas
from rivercross.cli import main

def close():
    print(time.time(), flush=True)
    QApplication.closeAllWindows()

def first_draw(canvas, pen, draw=DesignCanvas.draw, wait=int(sys.argv.pop())):
    DesignCanvas.draw = draw
    draw(canvas, pen)
    print(time.time(), flush=True)
    QTimer.singleShot(wait, close)

DesignCanvas.draw = first_draw
main()
"""


def _start_and_close(*arguments: object, **environment: str) -> tuple[float, float]:
    began = time.time()
    out = subprocess.check_output(
        [sys.executable, "-P", "-c", _PROBE, *map(str, arguments)], env=os.environ | environment
    )
    painted, closed = map(float, out.split())
    return painted - began, time.time() - closed


def _timed(act: Callable[[], object], done: Callable[[], object] = lambda: True) -> float:
    """Milliseconds from an action until its result is painted."""
    began = time.perf_counter()
    act()
    while not done():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - began)


def _edits(window: Window) -> None:
    assert isinstance(window.design.designer, PlankDesigner)
    document, live, canvas = window.document, window.studio.live, window.design.designer.canvas
    verdicts, overlays = [], []
    for index, card in enumerate(document.deck.cards):
        assert isinstance(card, PlankCard)
        changed = edits.with_stump(card, edits.open_water(card)[index % 5])
        _timed(partial(document.select, index), lambda: not live.busy)
        verdicts.append(_timed(partial(document.edit_card, "Edit", changed), lambda: not live.busy))
        document.undo_stack.undo()
        canvas.select(canvas.spot(first_gap(card.board, card.planks[0])))
        overlays.append(_timed(lambda: canvas.show_what_if(True), lambda: canvas.what_if.changes))
        canvas.show_what_if(False)
    report("verdict after an edit, 40 Classic cards", spread(verdicts, "ms"), "50 ms")
    report("what-if overlay with a plank selected", spread(overlays, "ms"), "200 ms")


def _completions(window: Window) -> None:
    tab, times = window.assistant.tab("sketch"), []
    assert isinstance(tab, SketchTab)
    for number in range(15):
        window.document.open(replace(window.document.deck, cards=(sketch(number),)), None)
        choose(tab.length, EXACT)
        tab.lengths.fewest.setValue(20)
        times.append(_timed(tab.finish_button.click, tab.offers.gallery.count) / 1000)
    tab.offers.dismiss()
    report("first completion of a five-piece sketch to 20 moves", spread(times, "s"), "2 s")


def measure(folder: Path) -> None:
    os.environ["RIVERCROSS_HOME"] = str(folder / "home")
    if sys.platform.startswith("linux") and not os.environ.get("DISPLAY"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    cold = [_start_and_close(300, RIVERCROSS_CACHE=str(folder / f"cache-{time.time()}")) for _ in range(5)]
    report("to a window, with nothing compiled", spread([shown for shown, _ in cold], "s"), "1.5 s")
    report("closing during the first compile", spread([closed for _, closed in cold], "s"), "2 s")
    rivercross.save(Deck((largest_card(),)), folder / "largest.toml")
    report(
        "closing during a search",
        spread([_start_and_close("edit", folder / "largest.toml", 1200)[1] for _ in range(5)], "s"),
        "2 s",
    )
    editor = Editor(QApplication(["benchmark"]))
    editor.readiness.start()
    window = editor.open_window(rivercross.bundled_deck("classic"))
    _timed(lambda: None, lambda: not window.studio.results.busy)
    _edits(window)
    _completions(window)
    window.close()
