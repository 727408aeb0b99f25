"""Wraps the app's folder as the one file that a user downloads."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent


def wrap(app: Path, version: str, into: Path) -> Path:
    """The folder says which system it is for, so NSIS on Linux can wrap a Windows app."""
    into.mkdir(parents=True, exist_ok=True)
    if (app / "rivercross.exe").exists():
        return _windows_installer(app, version, into / f"rivercross-{version}-windows-setup.exe")
    if app.suffix == ".app":
        return _disk_image(app, into / f"rivercross-{version}-macos-{platform.machine()}.dmg")
    return _linux_installer(app, into / f"rivercross-{version}-linux-{platform.machine()}.run")


def _tool(name: str, how_to_get: str, app: Path) -> str:
    path = os.pathsep.join((os.environ.get("PATH", ""), os.path.expandvars(r"%ProgramFiles(x86)%\NSIS")))
    return shutil.which(name, path=path) or sys.exit(
        f"The app is in {app}. To wrap it, {how_to_get}, and run: python scripts/package.py --wrap {app}"
    )


def _windows_installer(app: Path, version: str, download: Path) -> Path:
    makensis = _tool("makensis", "install NSIS", app)
    values = {"APP": app, "VERSION": version, "ICON": app.parent / "rivercross.ico", "OUTPUT": download}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run([makensis, "-V2", "-INPUTCHARSET", "UTF8", *defines, HERE / "installer.nsi"], check=True)
    return download


def _linux_installer(app: Path, download: Path) -> Path:
    makeself = _tool("makeself", "install makeself", app)
    for script in ("install.sh", "uninstall.sh"):
        shutil.copy(HERE / script, app)
    options = ["--quiet", "--xz", "--complevel", "6", "--threads", "0", "--nox11"]
    subprocess.run([makeself, *options, app, download, "rivercross", "sh", "./install.sh"], check=True)
    return download


def _disk_image(app: Path, download: Path) -> Path:
    options = ["-volname", "rivercross", "-format", "ULMO", "-ov"]
    subprocess.run(["hdiutil", "create", *options, "-srcfolder", app, download], check=True)
    return download
