"""The `rivercross` command. This file imports almost nothing, so that Ctrl-C is quiet from the first moment."""

import gc
import io
import os
import sys
from contextlib import suppress

_INTERRUPTED = 130


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # nothing here multiplies matrices; idle threads cost time
    gc.set_threshold(100_000)  # the libraries and a large deck are many objects, and none is garbage
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        from rivercross.cli.app import run

        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = _INTERRUPTED
    with suppress(OSError):
        sys.stderr.flush()
    # Everything is saved. Taking Numba and Qt apart, or waiting for a search, would only delay the exit.
    os._exit(status)
