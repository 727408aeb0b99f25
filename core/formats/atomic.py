"""Writing a file so that it is either the old one or the whole new one."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from core.errors import SaveError


def _failure(path: Path, error: OSError) -> SaveError:
    return SaveError(f"{path}: can't be written ({error.strerror or error}); nothing was changed")


def _written_beside(target: Path, data: bytes) -> Path:
    draft = target.with_name(f".{target.name[:80]}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    return draft


def _target(path: Path) -> Path:
    """The file behind any links. Renaming would get round its write protection, so that is tested here."""
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise OSError("it is a folder" if target.is_dir() else "it is not an ordinary file")
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError("it is read-only")
    if not target.parent.is_dir():
        raise OSError("its folder does not exist")
    return target


def write_atomically(path: Path, data: bytes) -> None:
    try:
        target = _target(path)
        draft = _written_beside(target, data)
        try:
            with suppress(OSError):
                shutil.copymode(target, draft)
            os.replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _failure(path, error) from None


def check_writable(path: Path, size: int = 1) -> None:
    """Find out before a long run that its result, of about `size` bytes, could not be saved."""
    try:
        _written_beside(_target(path), bytes(size)).unlink()
    except OSError as error:
        raise _failure(path, error) from None
