import pytest

import rivercross
from scripts.browser import NO_BROWSER, chromium, find_chromium
from tests.web.player import Player

DEVICES = {
    "desktop": {"viewport": {"width": 1280, "height": 720}},
    "phone": {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True},
}


@pytest.fixture(scope="package")
def browser():
    pytest.importorskip("playwright", reason="The web page was not tested: Playwright is not installed.")
    if find_chromium() is None:
        pytest.skip(NO_BROWSER)
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser, qapp, tmp_path):
    """Shares a deck, and opens the file as a player would. Every visit must make no request and raise no error."""
    players = []

    def open_page(deck, device="desktop", motion="reduce", before="", **options):
        path = tmp_path / f"play-{len(players)}.html"
        rivercross.share(deck, path, **options)
        context = browser.new_context(**DEVICES[device], reduced_motion=motion)
        context.add_init_script(before)
        players.append(Player(context.new_page(), path, touch=device == "phone"))
        return players[-1]

    yield open_page
    for player in players:
        player.page.context.close()
    assert [trouble for player in players for trouble in player.troubles] == []
