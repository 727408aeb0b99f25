"""Where compiled kernels are kept between runs. Importing this does not import Numba."""

import functools
import hashlib
import importlib.util
import os
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import platformdirs

SOURCE_ROOT = Path(__file__).resolve().parents[2]
SHIPPED = SOURCE_ROOT / "kernels"
"""In the packaged app, the kernels as they were compiled for any processor."""

# A kernel holds copies of its callees and constants, so all that it may take them from names its folder.
_CORE_SOURCES = ("core/limits.py", "core/search/compiler.py", "core/search/structs.py", "core/*/*kernel.py")
SOURCES = {"core": _CORE_SOURCES, "generator": (*_CORE_SOURCES, "generator/*/*kernel.py")}
_CHECKSUM_BYTES = 32
_LONGEST_WAIT_SECONDS = 300  # the other process may have been suspended

_in_use: set[tuple[str, str]] = set()
"""The package and name of each kernel that this process has asked for."""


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
            stored = _path(root, package, name).read_bytes()
            checksum, data = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
            if checksum == hashlib.sha256(data).digest():
                return data
    return None


def write_entry(package: str, name: str, data: bytes) -> None:
    """A full disk costs a compile next time, not the search now."""
    root = cache_folder()
    if root is None:
        return
    path = _path(root, package, name)
    partial = path.with_name(f"{path.name}.{os.getpid()}-{threading.get_ident()}")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(hashlib.sha256(data).digest() + data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


@contextmanager
def turn_to_compile(package: str, name: str) -> Iterator[None]:
    """Waits while another process compiles this kernel. The system frees the lock of one that is killed."""
    _in_use.add((package, name))
    root = cache_folder()
    with ExitStack() as held:
        if root and read_entry(package, name) is None:
            from filelock import FileLock  # slow to import, and needed only the first time

            lock = FileLock(f"{_path(root, package, name)}.lock")
            with suppress(OSError, NotImplementedError):  # without the lock, the work is merely done twice
                held.enter_context(lock.acquire(timeout=_LONGEST_WAIT_SECONDS))
        yield


def mark_compiled(component: str) -> None:
    """Record that `component` ("solver", or one of the generator's) needs no kernels but those used so far."""
    if not is_compiled(component):
        own = _package_of(component)
        lines = [f"{package} {name}" for package, name in sorted(_in_use) if package in (own, "core")]
        write_entry(own, f"{component}.needs", "\n".join(lines).encode())


def is_compiled(component: str) -> bool:
    """Whether every kernel that `component` needs is stored whole, and for this processor."""
    needs = read_entry(_package_of(component), f"{component}.needs")
    return needs is not None and all(read_entry(*line.split()) for line in needs.decode().splitlines())


def _package_of(component: str) -> str:
    return "core" if component == "solver" else "generator"


def _path(root: Path, package: str, name: str) -> Path:
    return root / edition(package) / f"{name}-{_processor()}"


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


@functools.cache
def _processor() -> str:
    """A name for the machine that Numba compiles for. The system's release, which LLVM adds on macOS, is left out."""
    from llvmlite import binding

    architecture = binding.get_process_triple().partition("-")[0]
    name = os.environ.get("NUMBA_CPU_NAME") or binding.get_host_cpu_name()
    traits = [sys.platform, architecture, name, os.environ.get("NUMBA_CPU_FEATURES", "")]
    if name != "generic":
        with suppress(RuntimeError):  # LLVM can't tell the features of every processor
            traits.append(binding.get_host_cpu_features().flatten())
    return hashlib.sha256(repr(traits).encode()).hexdigest()[:8]
