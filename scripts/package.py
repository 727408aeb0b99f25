"""Builds the app for this system, tries it, and wraps it as one download in dist/."""

import argparse
import importlib.util
import subprocess
import sys
from pathlib import Path

from environment import PYTHON, ROOT, ensure_venv
from qt_libraries import ensure_qt_libraries


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wrap", type=Path, metavar="FOLDER", help="only wrap an app that is already built")
    arguments = parser.parse_args()
    if importlib.util.find_spec("PyInstaller") is None or importlib.util.find_spec("ortools") is None:
        ensure_venv("package")
        sys.exit(subprocess.call([PYTHON, __file__, *sys.argv[1:]]))
    ensure_qt_libraries(window=True)  # the Linux app takes them along
    sys.path.insert(0, str(ROOT))

    from app.freeze import freeze
    from app.trial import try_out
    from app.wrap import wrap

    from rivercross import __version__

    app = arguments.wrap
    if app is None:
        app = freeze(ROOT / "build" / sys.platform)
        try_out(app)
    download = wrap(app.resolve(), __version__, ROOT / "dist")
    installed = sum(path.lstat().st_size for path in app.rglob("*"))
    print(f"{download}: {download.stat().st_size / 1e6:.0f} MB to download, {installed / 1e6:.0f} MB installed")


if __name__ == "__main__":
    main()
