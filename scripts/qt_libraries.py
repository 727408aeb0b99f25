"""The system libraries and the font that Qt needs on Linux."""

from __future__ import annotations

import ctypes
import glob
import os
import shutil
import subprocess
import sys

from environment import tell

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


def _succeeds(command: list[str]) -> bool:
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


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
    needed = {**DRAWING_LIBRARIES, **WINDOW_LIBRARIES} if window else DRAWING_LIBRARIES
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
        tell(f"Qt needs these from your system's packages: {', '.join(lost) or 'a font'}.")
        return
    if os.geteuid() != 0:
        line = " && ".join(f"sudo {' '.join(command)}" for command in commands)
        tell(f"Qt needs some system libraries. Install them with:\n\n    {line}\n")
        sys.exit(2)
    tell("Installing the system libraries that Qt needs.")
    os.environ.setdefault("DEBIAN_FRONTEND", "noninteractive")
    *refreshing, installing = commands
    for command in refreshing:
        _succeeds(command)  # one source that is down need not stop the install
    if not _succeeds(installing):
        sys.exit(f"That failed. The command was: {' '.join(installing)}")
