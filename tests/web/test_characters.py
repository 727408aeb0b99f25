"""The designer's own characters on the page."""

import shutil

import pytest
from PySide6.QtGui import QImage

import rivercross
from tests.own_characters import COLOURS, circus_deck


def seen_by(player, path):
    player.screenshot(path)
    shot = QImage(str(path))
    colours = {shot.pixelColor(x, y).name() for x in range(0, shot.width(), 6) for y in range(0, shot.height(), 6)}
    return {name for name, colour in COLOURS.items() if colour in colours}


def test_each_card_shows_its_own_characters(visit, browser, tmp_path):
    if browser.name != "chrome" and not shutil.which("import"):
        pytest.skip("a picture of WebKit needs ImageMagick")
    player = visit(rivercross.load(circus_deck(tmp_path / "circus")))
    for number, wanted in enumerate([{"hiker", "friend"}, {"hiker", "cat"}, {"clown"}], 1):
        player.go(f"#{number}")
        player.press("Let's go")
        assert seen_by(player, tmp_path / "shot.png") == wanted
