"""Finds a Python for which all of rivercross's libraries have wheels.

Like run.py and all that it imports, this must start under Python 3.7 or later, if only to say which to install.
"""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

OLDEST, NEWEST = 11, 14  # minor versions, as in pyproject.toml; OR-Tools has no wheels beyond
NEWEST_ON_INTEL_MAC = 13  # the last Numba for those machines stops there

_PROBE = (
    "import json, platform, struct, sys, sysconfig;"
    "print(json.dumps([sys.executable, sys.version_info[1], sys.platform,"
    "sysconfig.get_platform() if sys.platform == 'win32' else platform.machine(), struct.calcsize('P') * 8,"
    "platform.python_implementation() == 'CPython' and not sysconfig.get_config_var('Py_GIL_DISABLED'),"
    "platform.libc_ver()[0]]))"
)
_MACHINES = {"win32": ("win-amd64",), "darwin": ("arm64", "x86_64"), "linux": ("x86_64", "aarch64")}


class Python(NamedTuple):
    path: str
    minor: int
    system: str
    machine: str
    bits: int
    standard: bool  # CPython, and not its free-threaded build
    libc: str

    @property
    def newest(self) -> int:
        return NEWEST_ON_INTEL_MAC if (self.system, self.machine) == ("darwin", "x86_64") else NEWEST

    @property
    def platform_has_wheels(self) -> bool:
        known = self.machine in _MACHINES.get(self.system, ())
        return known and self.bits == 64 and (self.system != "linux" or self.libc == "glibc")

    @property
    def suitable(self) -> bool:
        return self.standard and self.platform_has_wheels and OLDEST <= self.minor <= self.newest


def probe(*command: str) -> Python | None:
    """What a command starts, or None if it is no Python that works."""
    try:
        answer = subprocess.check_output(
            [*command, "-c", _PROBE], stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=60
        )
        return Python(*json.loads(answer))
    except (OSError, subprocess.SubprocessError, ValueError, TypeError):
        return None


def suitable_python() -> str:
    """The path of this Python if it will do, or of another on the machine. Otherwise exits with what to install."""
    for command in _candidates():
        python = probe(*command)
        if python and python.suitable:
            return python.path
    this = probe(sys.executable)
    sys.exit(what_to_install(this) if this else "rivercross could not start Python a second time.")


def what_to_install(this: Python) -> str:
    if this.system != "win32" and not this.platform_has_wheels:
        return (
            f"rivercross can't be installed here ({this.system}, {this.machine}, {this.bits}-bit): its libraries "
            "are made only for 64-bit Windows, macOS, and Linux with glibc."
        )
    build = f"Python 3.{this.newest}"
    if this.system == "win32":
        build += ', the "Windows installer (64-bit)"'
        if this.machine == "win-arm64":
            build += " and not the ARM64 one, which lacks a library that rivercross needs"
    return (
        f"rivercross needs a 64-bit Python from 3.{OLDEST} to 3.{this.newest}, and found none "
        f"(this is 3.{this.minor}, {this.machine}). From https://www.python.org/downloads/ install {build}. "
        "Then run this again."
    )


def _candidates() -> Iterator[list[str]]:
    yield [sys.executable]
    pyenv = Path(os.environ.get("PYENV_ROOT") or os.path.expanduser("~/.pyenv"))
    for minor in range(NEWEST, OLDEST - 1, -1):
        if os.name == "nt" and shutil.which("py"):
            yield ["py", f"-3.{minor}-64"]
        if shutil.which(f"python3.{minor}"):
            yield [f"python3.{minor}"]
        for path in sorted(pyenv.glob(f"versions/3.{minor}.*/bin/python")):
            yield [str(path)]
    yield ["python3"]
    yield ["python"]
