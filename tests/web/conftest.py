import pytest

from scripts import browser as browsers
from tests.web.player import Player


@pytest.fixture(scope="package", params=list(browsers.PROGRAMS))
def browser(request):
    """Every test that asks for it runs in Chromium and in WebKit. `-k webkit` chooses one."""
    if reason := browsers.why_not(request.param):
        pytest.skip(reason)
    with getattr(browsers, request.param)() as driver:
        yield driver


@pytest.fixture
def visit(browser, qapp, tmp_path):
    """Shares a deck, and opens the file as a player would. Every visit must make no request and raise no error.

    `before` is a script that runs ahead of the page's own. A test begins with empty storage, which its tabs share.
    """
    tabs = []

    def open_page(deck, device="desktop", motion=False, before="", **options):
        player = Player(browser, tmp_path / f"play-{len(tabs)}.html", device, motion, before, tabs)
        player.share(deck, **options)
        return player

    yield open_page
    for player in tabs:
        player.close(forget=True)
    assert [trouble for player in tabs for trouble in player.troubles] == []
