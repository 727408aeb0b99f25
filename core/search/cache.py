"""Where compiled kernels are kept between runs. Importing this does not import Numba."""

import functools
import hashlib
import importlib.util
import os
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

import platformdirs

SOURCE_ROOT = Path(__file__).resolve().parents[2]
SHIPPED = SOURCE_ROOT / "kernels"
"""In the packaged app, the kernels as they were compiled for any processor."""

# A kernel holds copies of its callees and constants, so all that it may take them from names its folder.
_CORE_SOURCES = ("core/limits.py", "core/search/compiler.py", "core/*/*kernel.py")
SOURCES = {"core": _CORE_SOURCES, "generator": (*_CORE_SOURCES, "generator/*/*kernel.py")}
_CHECKSUM_BYTES = 32


@functools.cache
def cache_folder() -> Path | None:
    """A writable folder for compiled kernels, or None if the machine has none."""
    try:
        root = os.environ.get("RIVERCROSS_CACHE") or platformdirs.user_cache_dir("rivercross", appauthor=False)
        folder = Path(root).expanduser()
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except (OSError, RuntimeError):  # the latter if the user has no home folder
        return None
    return folder


def read_entry(package: str, name: str) -> bytes | None:
    """What was stored for one of a package's kernels. Damaged machine code would crash, so it counts as absent."""
    for root in filter(None, (SHIPPED, cache_folder())):
        with suppress(OSError):
            stored = (root / edition(package) / name).read_bytes()
            checksum, data = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
            if checksum == hashlib.sha256(data).digest():
                return data
    return None


def write_entry(package: str, name: str, data: bytes) -> None:
    """A full disk costs a compile next time, not the search now."""
    root = cache_folder()
    if root is None:
        return
    path = root / edition(package) / name
    partial = path.with_name(f"{name}.{os.getpid()}-{threading.get_ident()}")
    with suppress(OSError):
        path.parent.mkdir(exist_ok=True)
        try:
            partial.write_bytes(hashlib.sha256(data).digest() + data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


def is_compiled(part: str) -> bool:
    """Whether `part` ("solver", or one of the generator's) will load without a wait."""
    return read_entry(_package_of(part), f"{part}.ready") is not None


def mark_compiled(part: str) -> None:
    if not is_compiled(part):
        write_entry(_package_of(part), f"{part}.ready", b"")


def _package_of(part: str) -> str:
    return "core" if part == "solver" else "generator"


@functools.cache
def edition(package: str) -> str:
    """A folder name that changes with anything that changes a package's kernels."""
    digest = hashlib.sha256(sys.version.encode())
    for library in ("numba", "llvmlite"):
        spec = importlib.util.find_spec(library)
        if spec and spec.origin:
            digest.update(Path(spec.origin).with_name("_version.py").read_bytes())
    for pattern in SOURCES[package]:
        for source in sorted(SOURCE_ROOT.glob(pattern)):
            digest.update(source.read_bytes())
    return f"{package}-{digest.hexdigest()[:16]}"
