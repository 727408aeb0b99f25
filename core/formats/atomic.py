"""Writing a file so that it is either the old one or the whole new one."""

import glob
import os
import secrets
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from core.errors import SaveError
from core.language import tr

T = TypeVar("T")

FILES_CAN_BE_HELD = sys.platform == "win32"
"""There, a file that one program has open may be closed to the others. Virus scanners hold each new one a moment."""
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)


def patiently(act: Callable[[], T]) -> T:
    """Do something to a file that another program may be about to let go of."""
    if not FILES_CAN_BE_HELD:
        return act()
    for pause in _PAUSES:
        with suppress(PermissionError):
            return act()
        time.sleep(pause)
    try:
        return act()
    except PermissionError:
        raise OSError(tr("another program has it open, or it is protected; close it there and try again")) from None


def _failure(path: Path, error: OSError) -> SaveError:
    cause = error.strerror or error
    return SaveError(tr("{path}: can't be written ({cause}); nothing was changed", path=path, cause=cause))


def _draft_name(target: Path, token: str) -> str:
    return f".{target.name[:80]}.{token}.tmp"


def _lock(file: BinaryIO) -> None:
    """Raises OSError if another has the lock. Windows needs none: it refuses to delete an open file."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _sweep_drafts(target: Path) -> None:
    """Remove what a save that was killed left behind. A draft that is still being written is locked."""
    pattern = glob.escape(_draft_name(target, "\0")).replace("\0", 8 * "[0-9a-f]")
    with suppress(OSError):
        for draft in target.parent.glob(pattern):
            with suppress(OSError):
                with draft.open("rb") as file:
                    _lock(file)
                draft.unlink()


@contextmanager
def _draft_beside(target: Path, data: bytes) -> Iterator[Path]:
    _sweep_drafts(target)
    draft = target.with_name(_draft_name(target, secrets.token_hex(4)))
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # not every network folder has locks
                _lock(file)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            if FILES_CAN_BE_HELD:
                file.close()
            yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def _target(path: Path) -> Path:
    """The file behind any links. Renaming would get round its write protection, so that is tested here."""
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise OSError(tr("it is a folder") if target.is_dir() else tr("it is not an ordinary file"))
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(tr("it is read-only"))
    if not target.parent.is_dir():
        raise OSError(tr("its folder does not exist"))
    return target


def write_atomically(path: Path, data: bytes) -> None:
    try:
        target = _target(path)
        with _draft_beside(target, data) as draft:
            with suppress(OSError):
                shutil.copymode(target, draft)
            patiently(lambda: os.replace(draft, target))
    except OSError as error:
        raise _failure(path, error) from None


def check_writable(path: Path, size: int = 1) -> None:
    """Find out before a long run that its result, of about `size` bytes, could not be saved."""
    try:
        with _draft_beside(_target(path), bytes(size)):
            pass
    except OSError as error:
        raise _failure(path, error) from None
