"""Makes `.venv` and keeps it current, for run.py and check.py. It uses the standard library alone."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from pythons import probe, suitable_python

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

_NEEDED_TO_COMPILE = ("filelock", "numba", "numpy", "ortools", "platformdirs")
_PIP_OPTIONS = (
    "--quiet",
    "--disable-pip-version-check",
    # Without a wheel, pip would try to build these from source, and fail with pages of compiler output.
    "--only-binary=numba,llvmlite,numpy,ortools,pandas",
    # Most modules are never imported. Python keeps the bytecode of the others as it meets them.
    "--no-compile",
)
# Run at each start of .venv's Python. Under PYTHONDONTWRITEBYTECODE, every command would compile every library again.
_KEEP_BYTECODE = "import sys; sys.dont_write_bytecode = False\n"


def tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _succeeds(*command: object) -> bool:
    scratch = tempfile.mkdtemp(prefix="rivercross-")  # pip can't remove its downloads when it is stopped
    # Standard output belongs to the command that the user asked for.
    process = _start(command, sys.stderr, TMPDIR=scratch)
    try:
        while process.poll() is None:
            time.sleep(0.05)  # on Windows, `wait` would not notice Ctrl-C
        return process.returncode == 0
    finally:
        _stop(process)
        shutil.rmtree(scratch, ignore_errors=True)


def _start(command: Sequence[object], output: TextIO | int, **settings: str) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [str(word) for word in command],
        stdin=subprocess.DEVNULL,
        stdout=output,
        stderr=output,
        cwd=ROOT,
        env={**os.environ, **settings},
        # In a group of its own: Ctrl-C is for this process, whose `_stop` then ends the whole group.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _stop(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is None:
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True)
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def ensure_venv(extra: str = "", kernels: Sequence[str] = ()) -> None:
    """Install the project, with an extra if one is named, unless that is done for this pyproject.toml.

    The `kernels`, named as in generator/warm_up.py, start to compile meanwhile. That goes on until this process ends.
    """
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extra or 'base'}"

    def is_done() -> bool:
        return PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted

    if is_done():
        return
    with _only_set_up(), _ending_tidily():
        if not is_done():  # by the set-up that this one waited for
            _set_up(extra, kernels)
            for done in (stamp, VENV / "installed-base"):
                done.write_text(wanted)


def _set_up(extra: str, kernels: Sequence[str]) -> None:
    project = ["--editable", f".[{extra}]" if extra else "."]
    if _venv_works():
        tell(f"Updating the libraries in {VENV}.")
        _install(project)
        return
    base = suitable_python()
    compiling = None
    try:
        tell(f"Setting up, 1 of 3: making {VENV}. This happens once.")
        if not _succeeds(base, "-m", "venv", "--clear", VENV):
            sys.exit(f"Could not make {VENV}. On Debian and Ubuntu: sudo apt-get install python3-venv")
        tell("Setting up, 2 of 3: installing Numba and OR-Tools.")
        _install(_requirements(_NEEDED_TO_COMPILE))
        tell("Setting up, 3 of 3: installing Qt and the other libraries.")
        if kernels:
            warm_up = [PYTHON, "-m", "generator.warm_up", "--end-with", os.getpid(), *kernels]
            compiling = _start(warm_up, subprocess.DEVNULL)  # the command will meet any error again
        _install(project)
    except BaseException:  # Ctrl-C too
        if compiling:
            _stop(compiling)
        shutil.rmtree(VENV, ignore_errors=True)
        raise


def _venv_works() -> bool:
    """Whether an earlier set-up finished, with a Python that is still there and still suitable."""
    python = probe(str(PYTHON)) if (VENV / "installed-base").exists() else None
    return bool(python and python.suitable)


def _requirements(names: Sequence[str]) -> list[str]:
    """What pyproject.toml requires of these libraries. This Python may be too old to have a TOML reader."""
    lines = re.findall(r'^    "([^"]+)",', (ROOT / "pyproject.toml").read_text("utf-8"), re.MULTILINE)
    return [line for line in lines if re.split("[<>=;]", line)[0] in names]


def _install(arguments: Sequence[str]) -> None:
    for folder in (*VENV.glob("lib/*/site-packages"), *VENV.glob("Lib/site-packages")):
        (folder / "keep-bytecode.pth").write_text(_KEEP_BYTECODE)
    if not _succeeds(PYTHON, "-m", "pip", "install", *_PIP_OPTIONS, *arguments):
        sys.exit(
            "The install failed; see pip's message above. If it found no matching distribution, either the network "
            "is down or this system is too old for that library. Run this again to retry."
        )


@contextmanager
def _only_set_up() -> Iterator[None]:
    """Waits for any other set-up of this checkout. The lock is on this file, and ends with its process."""
    with open(__file__, "rb") as file:
        if not _locks(file.fileno()):
            tell("Waiting for another command to finish setting up.")
            while not _locks(file.fileno()):
                time.sleep(0.2)
        yield


def _locks(descriptor: int) -> bool:
    """False if another process holds the lock. Where there are no locks, there is nothing to wait for."""
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(descriptor, 10**6, os.SEEK_SET)  # past the end, since nobody can read a locked byte
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return not isinstance(error, (BlockingIOError, PermissionError))
    return True


@contextmanager
def _ending_tidily() -> Iterator[None]:
    """A closed terminal, or `kill`, is handled as Ctrl-C is."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
    heeded = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]  # not under nohup
    for number in heeded:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in heeded:
            signal.signal(number, signal.SIG_DFL)
