"""Commands that a test interrupts or kills, on any system."""

import ctypes
import os
import signal
import subprocess
import sys

import psutil
import pytest

from tests.support import COMMAND, environment

# Windows sends Ctrl-C only to everyone on a console, so a helper joins the command's own console to press it.
_PRESS_CTRL_C = """
import ctypes, sys
windows = ctypes.windll.kernel32
windows.FreeConsole()
assert windows.AttachConsole(int(sys.argv[1]))
windows.SetConsoleCtrlHandler(None, True)
assert windows.GenerateConsoleCtrlEvent(0, 0)
"""


def launch(*arguments, **env):
    return subprocess.Popen(
        [*COMMAND, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env=environment(**env),
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def press_ctrl_c(process):
    if os.name == "nt":
        subprocess.run([sys.executable, "-c", _PRESS_CTRL_C, str(process.pid)], check=True)
    else:
        process.send_signal(signal.SIGINT)


def workers_of(process):
    """On Windows a virtual environment's Python is a launcher, and the worker is its child."""
    found = [
        child
        for child in psutil.Process(process.pid).children(recursive=True)
        if "generator.batch.worker" in child.cmdline()
    ]
    return [worker for worker in found if not set(worker.children()) & set(found)]


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def dask_or_skip():
    if sys.platform == "win32" and hasattr(ctypes.WinDLL("ntdll"), "wine_get_version"):
        pytest.skip("Dask waits for ever for Windows' coarse clock, which Wine doesn't copy", allow_module_level=True)
    return pytest.importorskip("distributed")
