"""Makes `.venv` and keeps it current, for run.py and check.py. It uses the standard library alone."""

from __future__ import annotations

import ctypes
import glob
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from pythons import probe, suitable_python

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Each library that Qt loads, with its package on Debian and on Fedora.
DRAWING_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl"),
    "libGL.so.1": ("libgl1", "libglvnd-glx"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
}
WINDOW_LIBRARIES = {
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
}
FONT = ("fonts-dejavu-core", "dejavu-sans-fonts")


def _tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _succeeds(*command: object) -> bool:
    # Standard output belongs to the command that the user asked for.
    words = [str(word) for word in command]
    return subprocess.call(words, stdin=subprocess.DEVNULL, stdout=sys.stderr, cwd=ROOT) == 0


def ensure_venv(extra: str = "") -> None:
    """Install the project, with an extra if one is named, unless that is done for this pyproject.toml."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extra or 'base'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    was_working = _venv_works()
    base = "" if was_working else suitable_python()
    _tell(f"Installing rivercross into {VENV}. This takes a minute or two, once.")
    try:
        if base and not _succeeds(base, "-m", "venv", "--clear", VENV):
            sys.exit(f"Could not make {VENV}. On Debian and Ubuntu: sudo apt-get install python3-venv")
        _install(extra)
    except BaseException:  # Ctrl-C too
        if not was_working:
            shutil.rmtree(VENV, ignore_errors=True)
        raise
    for done in (stamp, VENV / "installed-base"):
        done.write_text(wanted)


def _venv_works() -> bool:
    """Whether an earlier set-up finished, with a Python that is still there and still suitable."""
    python = probe(str(PYTHON)) if (VENV / "installed-base").exists() else None
    return bool(python and python.suitable)


def _install(extra: str) -> None:
    # Without a wheel, pip would try to build these from source, and fail with pages of compiler output.
    wheels_only = "--only-binary=numba,llvmlite,numpy,ortools,pandas"
    options = ("--quiet", "--disable-pip-version-check", wheels_only, "--editable")
    if not _succeeds(PYTHON, "-m", "pip", "install", *options, f".[{extra}]" if extra else "."):
        sys.exit(
            "The install failed; see pip's message above. If it found no matching distribution, either the network "
            "is down or this system is too old for that library. Run this again to retry."
        )
    _succeeds(PYTHON, "-m", "compileall", "-q", "core", "editor", "generator", "levels", "rivercross")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _has_font() -> bool:
    folders = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.fonts", "~/.local/share/fonts")
    return any(
        next(glob.iglob(os.path.expanduser(f"{folder}/**/*.[ot]t[fc]"), recursive=True), "") for folder in folders
    )


def ensure_qt_libraries(window: bool) -> None:
    """On Linux, install what Qt lacks if we are root; otherwise stop with the command that does."""
    if not sys.platform.startswith("linux"):
        return
    needed = DRAWING_LIBRARIES | (WINDOW_LIBRARIES if window else {})
    lost = [library for library in needed if not _loads(library)]
    missing = [needed[library] for library in lost] + ([] if _has_font() else [FONT])
    if not missing:
        return
    if shutil.which("apt-get"):
        commands = [
            ["apt-get", "update", "-qq"],
            ["apt-get", "install", "-y", "-qq", *(names[0] for names in missing)],
        ]
    elif shutil.which("dnf"):
        commands = [["dnf", "install", "-y", *dict.fromkeys(names[1] for names in missing)]]
    else:
        _tell(f"Qt needs these from your system's packages: {', '.join(lost) or 'a font'}.")
        return
    if os.geteuid() != 0:
        line = " && ".join(f"sudo {' '.join(command)}" for command in commands)
        _tell(f"Qt needs some system libraries. Install them with:\n\n    {line}\n")
        sys.exit(2)
    _tell("Installing the system libraries that Qt needs.")
    os.environ.setdefault("DEBIAN_FRONTEND", "noninteractive")
    if not [_succeeds(*command) for command in commands][-1]:
        sys.exit(f"That failed. The command was: {' '.join(commands[-1])}")
