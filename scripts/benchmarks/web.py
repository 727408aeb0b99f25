"""The shared page in Chromium: its size, how soon it can be played, and how long a hint takes."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from typing import TYPE_CHECKING

from browser import chromium, show_as

import rivercross
from benchmarks.measuring import report, spread, timed

if TYPE_CHECKING:
    from selenium.webdriver.remote.webdriver import WebDriver

_SECONDS_TO_LOOK = 0.5  # at the card, before asking for a hint; or the page's own start is timed too
_RUNS = 5
# Each gives the milliseconds until what it asked for has been drawn.
_FRAME = "await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));"
_FIRST_CARD = f"""async () => {{
    await document.fonts.ready; {_FRAME}
    document.querySelector(".map .large").click(); {_FRAME}
    if (!document.querySelector(".stage [role=button]")) throw new Error("no card is on show");
    return performance.now();
}}"""
_HINT = f"""async () => {{
    document.querySelector("dialog")?.close(); {_FRAME}
    const began = performance.now(), message = document.querySelector(".message");
    document.querySelector(".hinting").click();
    do {{ {_FRAME} }} while (message.textContent.includes("Thinking"));
    return [performance.now() - began, message.textContent];
}}"""


def _shared(deck: rivercross.Deck, folder: Path, name: str) -> Path:
    source, page = folder / f"{name}.json", folder / f"{name}.html"
    rivercross.save(deck, source)
    seconds = timed("share", source, "-o", page, "--force").seconds
    size = f"{page.stat().st_size / 1e6:.2f} MB, in {seconds:.1f} s"
    report(f"share {name}", size, "1 MB" if len(deck.cards) == 40 else "")
    return page


@contextmanager
def _visit(browser: "WebDriver", page: Path, card: int | None = None) -> Iterator[None]:
    """As a first visit: a new tab, and nothing stored."""
    blank = browser.current_window_handle
    browser.switch_to.new_window("tab")
    show_as(browser, 390, 800)
    browser.get(page.as_uri() + (f"#{card}" if card else ""))
    yield
    browser.execute_script("localStorage.clear(); Storage.prototype.setItem = () => {}")
    browser.close()
    browser.switch_to.window(blank)


def _seconds_to_play(browser: "WebDriver", page: Path) -> float:
    with _visit(browser, page):
        return float(browser.execute_script(f"return ({_FIRST_CARD})()")) / 1000


def _hint(browser: "WebDriver", page: Path, card: int) -> tuple[float, str]:
    with _visit(browser, page, card):
        time.sleep(_SECONDS_TO_LOOK)
        milliseconds, words = browser.execute_script(f"return ({_HINT})()")
    return milliseconds, words


def measure(folder: Path) -> None:
    classic = rivercross.bundled_deck("classic")
    thousand = replace(classic, cards=tuple(islice(cycle(classic.cards), 1000)), source=None)
    dense = rivercross.load(Path(__file__).resolve().parents[2] / "tests" / "samples" / "dense.json")
    decks = {"classic": classic, "ferry": rivercross.bundled_deck("ferry"), "thousand": thousand, "dense": dense}
    pages = {name: _shared(deck, folder, name) for name, deck in decks.items()}
    with chromium() as browser:
        for name, target in (("classic", "1 s"), ("thousand", "2 s")):
            seconds = [_seconds_to_play(browser, pages[name]) for _ in range(_RUNS)]
            report(f"{name}: from opening the file, by the map, to a card", spread(seconds, "s"), target)
        for name, target in (("classic", "100 ms"), ("ferry", "")):
            hints = [_hint(browser, pages[name], number)[0] for number in range(1, len(decks[name].cards) + 1)]
            report(f"{name}: each card's first hint, until it is drawn", spread(hints, "ms"), target)
        milliseconds, words = _hint(browser, pages["dense"], 1)
        report("dense: a hint", f"{milliseconds / 1000:.1f} s, then: {words}")
