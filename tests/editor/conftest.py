import pytest

from editor.kernels import Kernels
from editor.preferences import Preferences
from editor.shell.window import Window
from tests.editor.driver import Driver


@pytest.fixture(scope="session")
def kernels():
    kernels = Kernels()
    kernels.start()
    return kernels


@pytest.fixture
def editor(qtbot, kernels, monkeypatch):
    """Opens a window on some cards, and returns what drives it."""
    drivers = []

    def open_window(*cards, kit="junior", kernels=kernels):
        drivers.append(Driver(qtbot, monkeypatch, Window(Driver.deck_of(cards, kit), Preferences(), kernels)))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        driver.document.undo_stack.setClean()
        driver.window.close()
        driver.window.deleteLater()
