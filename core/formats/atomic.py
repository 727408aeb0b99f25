"""Writing a file so that it is either the old one or the whole new one, and no other writer's work is lost."""

import glob
import hashlib
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from core.errors import FileChanged, SaveError
from core.language import tr

T = TypeVar("T")

NO_FILE = "no file"
"""The checksum of a file that is not there."""
FILES_CAN_BE_HELD = sys.platform == "win32"
"""There, a file that one program has open may be closed to the others. Virus scanners hold each new one a moment."""
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
_SECONDS_FOR_ANOTHER_SAVE = 30


def checksum_of(data: bytes) -> str:
    """Tells apart what a file has held at different times."""
    return hashlib.sha256(data).hexdigest()


def checksum_on_disk(path: Path) -> str:
    try:
        return checksum_of(patiently(path.read_bytes)) if path.is_file() else NO_FILE
    except OSError:
        return "unreadable"


def write_atomically(path: Path, data: bytes, expecting: str | None = None) -> None:
    """`expecting` is the checksum of the file when the caller last looked. Raises FileChanged if it has another now."""
    with _draft_for(path, data) as (draft, target):
        if expecting is not None and checksum_on_disk(target) not in (expecting, NO_FILE):
            raise FileChanged(tr("{path}: something else has changed it meanwhile, so it was not replaced", path=path))
        with suppress(OSError):
            shutil.copymode(target, draft)
        patiently(lambda: os.replace(draft, target))


def check_writable(path: Path, size: int = 1) -> None:
    """Find out before a long run that its result, of about `size` bytes, could not be saved."""
    with _draft_for(path, bytes(size)):
        pass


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


@contextmanager
def _draft_for(path: Path, data: bytes) -> Iterator[tuple[Path, Path]]:
    """A hidden file that holds `data`, and the file that it may replace. Other writers wait meanwhile."""
    try:
        target = _target(path)
        hidden = f".{target.name[:80]}"
        with _locked(target.with_name(f"{hidden}.lock")):
            draft = target.with_name(f"{hidden}.{os.urandom(4).hex()}.tmp")
            try:
                with draft.open("xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                yield draft, target
            finally:
                # This draft, and any that a killed save left behind.
                for leftover in target.parent.glob(f"{glob.escape(hidden)}.{8 * '[0-9a-f]'}.tmp"):
                    with suppress(OSError):
                        leftover.unlink()
    except OSError as error:
        cause = error.strerror or error
        raise SaveError(tr("{path}: can't be written ({cause}); nothing was changed", path=path, cause=cause)) from None


@contextmanager
def _locked(lock_file: Path) -> Iterator[None]:
    """The lock lies beside the file, so that it also holds between the users of a shared folder."""
    import filelock  # slow to import, and most commands only read

    lock = filelock.FileLock(lock_file)
    try:
        lock.acquire(timeout=_SECONDS_FOR_ANOTHER_SAVE, poll_interval=0.01)
    except filelock.Timeout:
        raise OSError(tr("another program is still saving it")) from None
    except OSError:
        pass  # not every network folder has locks; the checksum is still compared
    try:
        yield
    finally:
        # filelock removes the file only on Windows. Elsewhere it notices one that was removed while it was held.
        if sys.platform != "win32":
            with suppress(OSError):
                lock_file.unlink()
        lock.release()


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
