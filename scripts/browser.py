"""The system's own Chromium and WebKit, for the tests, benchmarks and pictures of the web page."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from selenium.webdriver.remote.webdriver import WebDriver

PROGRAMS = {"chromium": ("chromedriver",), "webkit": ("WebKitWebDriver", "Xvfb")}
_OFFLINE = "--disable-gpu --disable-quic --disable-background-networking --disable-component-update --disable-sync"
_GTK_FILES = {
    "settings.ini": "[Settings]\ngtk-enable-animations = false\n",
    "gtk.css": "* { min-width: 0; padding: 0; margin: 0; }",  # or the toolbar is wider than a phone
}


def why_not(browser: str) -> str:
    """Empty if the browser can be driven here."""
    missing = [program for program in PROGRAMS[browser] if not shutil.which(program)]
    return f"The web page was not tested in {browser}: {missing[0]} is not on PATH." if missing else ""


@contextmanager
def chromium() -> Iterator["WebDriver"]:
    from selenium import webdriver

    if reason := why_not("chromium"):
        raise SystemExit(reason)
    options = webdriver.ChromeOptions()
    options.binary_location = os.environ.get("RIVERCROSS_BROWSER", "")
    for argument in ("--headless", "--hide-scrollbars", "--no-sandbox", *_OFFLINE.split()):  # no sandbox for root
        options.add_argument(argument)
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        yield driver


@contextmanager
def webkit() -> Iterator["WebDriver"]:
    """Safari's engine, on a screen of its own. It always asks pages for less motion."""
    from selenium import webdriver

    with _unseen_screen() as display, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        Path(home, "gtk-3.0").mkdir()
        for name, text in _GTK_FILES.items():
            Path(home, "gtk-3.0", name).write_text(text, encoding="utf-8")
        environment = {
            **os.environ,
            **dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"), home),
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


def show_as(driver: "WebDriver", width: int, height: int, touch: bool = False, motion: bool = True) -> None:
    """Gives the current tab the size of a device. WebKit's driver has no touch screen, so there a finger is a mouse."""
    if driver.name == "chrome":
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": touch}
        wish = {"name": "prefers-reduced-motion", "value": "no-preference" if motion else "reduce"}
        driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": touch})
        driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [wish]})
        return
    for _ in range(100):  # the window follows a moment later, and its bars take some of it
        shown = driver.execute_script("return [innerWidth, innerHeight, outerHeight]")
        if shown[:2] == [width, height]:
            return
        driver.set_window_size(width, height + shown[2] - shown[1])
        time.sleep(0.05)
    raise RuntimeError(f"WebKit's window won't become {width} by {height}: it is {shown[0]} by {shown[1]}")


@contextmanager
def _unseen_screen() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
