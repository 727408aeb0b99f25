"""The parent's end of one worker process: starting it, calling it, and telling why it died."""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from typing import Any

from core.language import tr
from core.search.cache import SOURCE_ROOT
from generator.batch.calls import Call

WORKER_FLAG = "--worker-of"
"""The packaged app has no Python to start, so it starts itself with this."""

_SECONDS_TO_DIE = 5
_LAST_BYTES = 20_000
_WINDOWS_CRASHES = {
    0xC0000005: "access violation",
    0xC0000017: "out of memory",
    0xC000001D: "illegal instruction",
    0xC00000FD: "stack overflow",
    0xC0000135: "DLL not found",
    0xC0000409: "aborted",
}


class WorkerDied(Exception):
    """Its message is the cause."""


class WorkerProcess:
    def __init__(self) -> None:
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 - it lasts as long as the process
        start = [WORKER_FLAG] if getattr(sys, "frozen", False) else ["-P", "-m", "generator.batch.worker"]
        path = os.pathsep.join(filter(None, (str(SOURCE_ROOT), os.environ.get("PYTHONPATH"))))
        self._process = subprocess.Popen(
            [sys.executable, *start, str(os.getpid())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            env=os.environ | {"PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"},
            # Out of the terminal's reach: Ctrl-C is for the parent alone.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )

    def call(self, call: Call) -> Any:
        """The task's result or its error. Raises WorkerDied."""
        assert self._process.stdin and self._process.stdout
        message = pickle.dumps(call)
        try:
            self._process.stdin.write(message)
            self._process.stdin.flush()
            succeeded, answer = pickle.load(self._process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            raise WorkerDied(self._cause_of_death()) from None
        if succeeded:
            return answer
        raise answer

    def end(self) -> None:
        self._process.kill()
        self._process.wait()
        for file in (self._process.stdin, self._process.stdout, self._errors):
            with suppress(OSError):
                assert file is not None
                file.close()

    def _cause_of_death(self) -> str:
        try:
            cause = _ending(self._process.wait(_SECONDS_TO_DIE))
        except subprocess.TimeoutExpired:
            cause = tr("it stopped answering")
        last_words = self._last_words()
        return f"{cause} ({last_words})" if last_words else cause

    def _last_words(self) -> str:
        try:
            self._errors.seek(max(0, self._errors.seek(0, os.SEEK_END) - _LAST_BYTES))
            lines = self._errors.read().decode(errors="replace").strip().splitlines()
        except (OSError, ValueError):  # the runner has closed meanwhile
            return ""
        # A crash report begins with its cause, and a traceback ends with it.
        crashes = [line for line in lines if line.startswith(("Fatal Python error", "Windows fatal exception"))]
        telling = crashes or lines
        return telling[-1][:300] if telling else ""


def _ending(status: int) -> str:
    if status in _WINDOWS_CRASHES:
        return tr("it crashed: {cause}", cause=_WINDOWS_CRASHES[status])
    if status >= 0:
        return tr("it ended with status {status}", status=status)
    if -status == signal.SIGKILL:
        return tr("it was killed, by another program or by the system when memory ran short")
    return tr("it was ended by a signal: {cause}", cause=signal.strsignal(-status))
