"""A worker process: pickled calls come in on standard input, and their results go out on standard output."""

import os
import pickle
import queue
import sys
import threading
import traceback
from typing import Any

from core.errors import RivercrossError


def _listen(calls: "queue.SimpleQueue[Any]") -> None:
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    finally:
        # The pipe closes however the parent ends, even by SIGKILL, so no worker outlives it.
        os._exit(0)


def serve() -> None:
    results = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a library that prints must not spoil the results
    calls: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    while True:
        function, arguments = calls.get()
        try:
            answer = (True, function(*arguments, None))
        except RivercrossError as error:
            answer = (False, error)
        except Exception:
            answer = (False, RuntimeError(f"a worker failed:\n{traceback.format_exc()}"))
        try:
            results.write(pickle.dumps(answer))
            results.flush()
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    serve()
