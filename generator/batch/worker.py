"""A worker process: pickled calls come in on standard input, and their results go out on standard output."""

import faulthandler
import gc
import os
import pickle
import sys
import threading
import time
import types
from typing import BinaryIO, NoReturn

from core.errors import RivercrossError

_SECONDS_BETWEEN_LOOKS = 0.1
_SYNCHRONIZE, _FOR_EVER = 0x100000, 0xFFFFFFFF


def serve(parent: int) -> NoReturn:
    calls, results = _take_pipes()
    faulthandler.enable(2)  # the parent reads standard error to say why a worker died
    end_with(parent)
    gc.set_threshold(100_000)  # the libraries are many objects, and none is garbage
    _do_without_pandas()
    # Only this thread reads. On Windows a read that waits in another can hang any import that loads a library.
    while True:
        try:
            call = pickle.load(calls)
        except EOFError:
            os._exit(0)
        try:
            answer = (True, call.run())
        except RivercrossError as error:
            answer = (False, error)
        try:
            results.write(pickle.dumps(answer))
            results.flush()
        except OSError:
            os._exit(0)


def _do_without_pandas() -> None:
    """OR-Tools imports it only for functions that we never call, and that is a quarter of a worker's start."""
    stand_in = types.ModuleType("pandas")
    vars(stand_in).update({name: type(name, (), {}) for name in ("DataFrame", "Index", "Series")})
    sys.modules["pandas"] = stand_in


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move both pipes out of the reach of libraries that print or read."""
    calls, results = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return calls, results


def end_with(parent: int) -> None:
    """However the parent ends, even when killed, this process does not outlive it."""
    threading.Thread(target=_exit_after, args=(parent,), daemon=True).start()


def _exit_after(parent: int) -> None:
    if sys.platform == "win32":
        import ctypes
        from ctypes import wintypes

        windows = ctypes.WinDLL("kernel32")
        windows.OpenProcess.restype = wintypes.HANDLE
        process = wintypes.HANDLE(windows.OpenProcess(_SYNCHRONIZE, False, parent))
        windows.WaitForSingleObject(process, wintypes.DWORD(_FOR_EVER))
    else:
        while os.getppid() == parent:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
    os._exit(0)


if __name__ == "__main__":
    serve(int(sys.argv[1]))
