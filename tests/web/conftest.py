from contextlib import ExitStack, closing, suppress

import psutil
import pytest
from urllib3.exceptions import ReadTimeoutError

from scripts import browser as browsers
from tests.web.player import Player

_SECONDS_FOR_AN_ANSWER = 60


class RunningBrowser:
    """On a busy machine, WebKit's driver now and then stops answering for good. It is then started afresh."""

    def __init__(self, name):
        self._start, self._running, self._driver = getattr(browsers, name), ExitStack(), None

    @property
    def driver(self):
        if self._driver is None:
            self._driver = self._running.enter_context(self._start())
            self._driver.command_executor.client_config.timeout = _SECONDS_FOR_AN_ANSWER
        return self._driver

    def kill(self):
        service = psutil.Process(self._driver.service.process.pid)
        for process in (*service.children(recursive=True), service):
            with suppress(psutil.Error):
                process.kill()
        with suppress(Exception):  # it can no longer say goodbye
            self.close()

    def close(self):
        self._driver = None
        self._running.close()


def pytest_collection_modifyitems(items):
    for item in items:
        if "running_browser" in item.fixturenames:
            item.add_marker(pytest.mark.flaky(reruns=1, only_rerun=["ReadTimeoutError"]))


def pytest_runtest_makereport(item, call):
    if call.excinfo and call.excinfo.errisinstance(ReadTimeoutError) and "running_browser" in item.funcargs:
        item.funcargs["running_browser"].kill()


@pytest.fixture(scope="package", params=list(browsers.PROGRAMS))
def running_browser(request):
    if reason := browsers.why_not(request.param):
        pytest.skip(reason)
    with closing(RunningBrowser(request.param)) as running:
        yield running


@pytest.fixture
def browser(running_browser):
    """Every test that asks for it runs in Chromium and in WebKit. `-k webkit` chooses one."""
    return running_browser.driver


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
    if browser.service.process.poll() is not None:  # it was killed, and the test will run again
        return
    for player in tabs:
        player.close(forget=True)
    assert [trouble for player in tabs for trouble in player.troubles] == []
