"""The pictures of docs/playtesting.md: the page on a phone, and results from made-up players."""

import json
import random
import tempfile
import time
from dataclasses import replace
from http.client import HTTPConnection
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from browser import chromium, show_as
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

import rivercross
from core.families import family_of
from core.playtests.log import Action, Log
from core.playtests.versions import fingerprint
from core.search.outcome import Budget
from core.solving import search_from

if TYPE_CHECKING:
    from selenium.webdriver.remote.webdriver import WebDriver

_WIDTH, _HEIGHT, _GAP = 360, 720, 18
_PRESS_AT = """
    const point = new DOMPoint(...arguments).matrixTransform(document.querySelector(".stage > svg").getScreenCTM());
    document.elementFromPoint(point.x, point.y).dispatchEvent(new MouseEvent("click", { bubbles: true }));
"""


def with_made_up_players(deck: rivercross.Deck) -> rivercross.Deck:
    """Players who now and then make a random move, and who find the fifth card slow going."""
    rng, cards = random.Random(4), []
    for number, card in enumerate(deck.cards, 1):
        attempts = []
        for player in ("Otter", "Heron", "Newt", "Vole"):
            puzzle = family_of(card).puzzle(card)
            log, seconds = Log(puzzle), 0.0
            while not log.won and len(log.actions) < 24:
                position = log.seen[-1]
                best = search_from(card, position, Budget()).path[0]
                seconds += rng.expovariate(1 / (45 if number == 5 else 6))
                hint = int(rng.random() < 0.05)
                move = rng.choice(list(puzzle.moves(position))) if rng.random() < 0.25 else best
                log.add(Action(seconds, None if hint else move, hint))
            names = {"puzzle": fingerprint(card), "id": f"{player} {number}", "player": player, "nickname": player}
            attempts.append(replace(log.attempt(seconds), rating=rng.randint(3, 5), **names))  # type: ignore[arg-type]
        cards.append(replace(card, attempts=tuple(attempts)))
    return replace(deck, cards=tuple(cards))


def play_as_a_class(link: str, deck: rivercross.Deck) -> None:
    """Made-up players win some cards in a room, and each is then on the next. The fifth holds several up."""
    rng, address = random.Random(7), urlsplit(link)
    for name in "Badger Beaver Coot Crane Dipper Duck Egret Frog Grebe Heron Mink Newt Otter Pike Swan Vole".split():
        reached = rng.choice((3, 4, 5, 5, 5, 6, 7, 8, 9))
        for number, card in enumerate(deck.cards[:reached], 1):
            steps, pace = rivercross.solve(card).steps, rng.uniform(4, 14)
            made = steps if number < reached else steps[:1]
            log: list[dict[str, Any]] = [{"at": pace * count, "move": step} for count, step in enumerate(made, 1)]
            thinking = rng.uniform(70, 260) if number == reached == 5 else rng.uniform(0, 30)
            attempt = {"id": f"{name} {number}", "player": name, "seconds": log[-1]["at"] + thinking, "log": log}
            message = {"playing": fingerprint(card), "card": fingerprint(card), "attempt": attempt}
            connection = HTTPConnection(address.netloc)
            connection.request("POST", f"{address.path}?name={name}", json.dumps(message))
            assert connection.getresponse().status == 200


def _open(tab: "WebDriver", address: str) -> None:
    tab.get(address)
    time.sleep(0.3)
    tab.execute_script("document.querySelector('dialog')?.close()")


def _play(tab: "WebDriver", card: rivercross.Card, moves: int | None = None) -> None:
    for step in rivercross.solve(card).steps[:moves]:
        for end in (step["from"], step["to"]):
            point = (
                end if step["piece"] == "cat" else [0.6 * first + 0.4 * last for first, last in zip(*end, strict=True)]
            )
            tab.execute_script(_PRESS_AT, *point)


def _phone_screens(page: Path, deck: rivercross.Deck) -> list[bytes]:
    def screen() -> bytes:
        time.sleep(4.5)
        return tab.get_screenshot_as_png()

    with chromium() as tab:
        show_as(tab, _WIDTH, _HEIGHT)
        _open(tab, f"{page.as_uri()}#32")
        _play(tab, deck.cards[31], 2)
        rescue = screen()
        _open(tab, f"{page.as_uri()}#{len(deck.cards)}")
        tab.find_element("xpath", "//button[contains(., 'goat')]").click()
        ferry = screen()
        for number in range(1, 7):
            _open(tab, f"{page.as_uri()}#{number}")
            _play(tab, deck.cards[number - 1])
        win = screen()
        _open(tab, f"{page.as_uri()}#")
        return [screen(), rescue, ferry, win]


def phone_picture() -> QImage:
    junior = rivercross.bundled_deck("junior")
    deck = replace(junior, cards=(*junior.cards, rivercross.bundled_deck("ferry").cards[0]))
    with tempfile.TemporaryDirectory() as folder:
        rivercross.share(deck, page := Path(folder, "play.html"))
        screens = _phone_screens(page, deck)
    picture = QImage(len(screens) * (_WIDTH + _GAP) + _GAP, _HEIGHT + 2 * _GAP, QImage.Format.Format_RGB32)
    picture.fill(QColor("#3a2a1e"))
    with QPainter(picture) as painter:
        for index, screen in enumerate(screens):
            left, outline = _GAP + index * (_WIDTH + _GAP), QPainterPath()
            outline.addRoundedRect(left, _GAP, _WIDTH, _HEIGHT, 16, 16)
            painter.setClipPath(outline)
            painter.drawImage(left, _GAP, QImage.fromData(screen))
    return picture
