"""Turns the source into a folder that holds its own Python."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from core.search.cache import SOURCE_ROOT, SOURCES, edition

_ICON_PIXELS = 256


def freeze(build: Path) -> Path:
    """Returns the app's folder, which is under `build`."""
    build.mkdir(parents=True, exist_ok=True)
    _draw_icon(build / "rivercross.png")
    _compile_kernels(build / "kernels")
    spec = Path(__file__).with_name("rivercross.spec")
    places = ["--distpath", str(build), "--workpath", str(build / "work")]
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *places, str(spec)]
    conda_libraries = Path(sys.base_prefix, "Library", "bin")  # on the path only in an activated environment
    settings = {"RIVERCROSS_BUILD": str(build), "PATH": f"{conda_libraries}{os.pathsep}{os.environ.get('PATH', '')}"}
    subprocess.run(command, check=True, env=os.environ | settings)
    app = build / ("rivercross.app" if sys.platform == "darwin" else "rivercross")
    _add_c_library(app)
    return app


def _add_c_library(app: Path) -> None:
    """Windows 10 has its own, and ignores this copy. Wine's lacks functions that NumPy calls."""
    library = Path(sys.base_prefix, "ucrtbase.dll")
    if library.exists():
        shutil.copy(library, app)


def _draw_icon(path: Path) -> None:
    from PIL import Image

    from editor.publish.output import start_without_window
    from editor.widgets.icons import app_picture

    start_without_window()
    if not app_picture(_ICON_PIXELS).save(str(path)):
        sys.exit(f"Could not write {path}.")
    Image.open(path).save(path.with_suffix(".ico"))


def _compile_kernels(folder: Path) -> None:
    for earlier in set(folder.glob("*")) - {folder / edition(package) for package in SOURCES}:
        shutil.rmtree(earlier)
    settings = {"RIVERCROSS_CACHE": str(folder), "NUMBA_CPU_NAME": "generic"}
    subprocess.run([sys.executable, "-m", "generator.warm_up"], check=True, cwd=SOURCE_ROOT, env=os.environ | settings)
