"""The system's own Chromium, for the tests, benchmarks and pictures of the web page."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser

NO_BROWSER = "The web page was not tested: there is no Chromium or Chrome on PATH. RIVERCROSS_BROWSER may name one."
_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_OFFLINE = "--disable-gpu --disable-quic --disable-background-networking --disable-component-update --disable-sync"


def find_chromium() -> str | None:
    named = os.environ.get("RIVERCROSS_BROWSER")
    return next(filter(None, map(shutil.which, [named] if named else _NAMES)), None)


@contextmanager
def chromium() -> Iterator["Browser"]:
    from playwright.sync_api import sync_playwright

    path = find_chromium()
    if path is None:
        raise SystemExit(NO_BROWSER)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_OFFLINE.split())
        yield browser
        browser.close()
