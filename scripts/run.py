"""Runs `rivercross ARGS` from this checkout, setting it up first if need be."""

from __future__ import annotations

import os
import signal
import subprocess
import sys

from environment import PYTHON, ensure_qt_libraries, ensure_venv


def main(arguments: list[str]) -> None:
    ensure_venv("cluster" if any(argument.startswith("--scheduler") for argument in arguments) else "")
    command = arguments[0] if arguments else "edit"
    draws = command in ("print", "share") or (
        command == "convert" and any(word.lower().endswith(("svg", "png")) for word in arguments)
    )
    if (draws or command == "edit") and not {"--help", "-h"} & set(arguments):
        ensure_qt_libraries(window=not draws and "DISPLAY" in os.environ)
    # -P keeps the working directory, which may have its own "core" folder, off the import path.
    program = [str(PYTHON), "-P", "-m", "rivercross", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, program)
    # Windows has no exec. Ctrl-C reaches the child through the console, and the child decides.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(program))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
