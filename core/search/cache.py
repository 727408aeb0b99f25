"""Where compiled kernels are kept between runs. Importing this does not import Numba."""

import functools
import hashlib
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

SOURCE_ROOT = Path(__file__).resolve().parents[2]


@functools.cache
def cache_folder() -> Path | None:
    """A writable folder for this version of the kernels, or None if the machine has none."""
    # Numba misses edits to a callee in another file, so every kernel's source goes into the name.
    digest = hashlib.sha256(f"{sys.version} {sys.prefix} {SOURCE_ROOT}".encode())
    for package in ("core", "generator"):
        for source in sorted((SOURCE_ROOT / package).glob("*/*kernel.py")):
            digest.update(source.read_bytes())
    try:
        root = os.environ.get("RIVERCROSS_CACHE") or platformdirs.user_cache_dir("rivercross", appauthor=False)
        folder = Path(root).expanduser() / f"kernels-{digest.hexdigest()[:16]}"
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except (OSError, RuntimeError):  # the latter if the user has no home folder
        return None
    return folder


def is_compiled(part: str) -> bool:
    """Whether `part` ("solver", "generator", or "climber" for the longest cards) will load without a wait."""
    folder = cache_folder()
    return folder is not None and (folder / f"{part}.ready").exists()


def mark_compiled(part: str) -> None:
    folder = cache_folder()
    if folder is not None and not is_compiled(part):
        with suppress(OSError):
            (folder / f"{part}.ready").touch()
