"""Runs `rivercross ARGS` from this checkout, setting it up first if need be."""

from __future__ import annotations

import os
import signal
import subprocess
import sys

from environment import PYTHON, ensure_venv
from qt_libraries import ensure_qt_libraries


def _kernels_for(command: str, arguments: list[str]) -> list[str]:
    """What is worth compiling while the libraries install. The command compiles whatever else it needs."""
    if command != "generate":
        return ["solver", "generator"] if command == "edit" else ["solver"]
    if "--longest" in arguments:
        return ["longest"]
    return ["ferry"] if {"ferry", "--kind=ferry"} & set(arguments) else ["generator"]


def main(arguments: list[str]) -> None:
    command = arguments[0] if arguments else "edit"
    extra = "cluster" if any(argument.startswith("--scheduler") for argument in arguments) else ""
    ensure_venv(extra, _kernels_for(command, arguments))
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
