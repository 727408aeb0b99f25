import psutil
import pytest
from shiboken6 import isValid

from editor.background.readiness import Readiness
from editor.families.drawing import ARTS
from editor.families.editing import FAMILIES
from editor.studio.preferences import Preferences
from editor.window.main_window import Window
from tests.editor.driver import Driver


@pytest.fixture(scope="session")
def readiness():
    readiness = Readiness()
    readiness.start()
    return readiness


@pytest.fixture
def editor(qtbot, readiness, monkeypatch):
    """Opens a window on some cards, and returns what drives it."""
    drivers = []
    monkeypatch.setattr(psutil, "net_if_addrs", dict)  # with no network, a room can only be on the loopback address

    def open_window(*cards, kit="junior", readiness=readiness, size=(1280, 800)):
        window = Window(Driver.deck_of(cards, kit), FAMILIES, ARTS, Preferences(), readiness)
        drivers.append(Driver(qtbot, monkeypatch, window, size))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        if not isValid(driver.window):  # another has taken its place
            continue
        driver.document.undo_stack.setClean()
        driver.window.close()
        driver.window.deleteLater()
    assert [text for driver in drivers for text in driver.unexpected] == []
