# PyInstaller's recipe. scripts/package.py runs it, after putting the icon and the kernels into RIVERCROSS_BUILD.
import os
import sys
from pathlib import Path

sys.path[:0] = [str(Path(SPECPATH).parent), str(Path(SPECPATH).parents[1])]

import rivercross
from app import contents
from app.licences import licence_text

build = Path(os.environ["RIVERCROSS_BUILD"])
found = Analysis(
    ["launch.py"],
    pathex=[str(Path(SPECPATH).parents[1])],
    binaries=contents.ortools_libraries(),
    datas=[*contents.data_files(), (str(build / "kernels"), "kernels"), (str(build / "rivercross.png"), ".")],
    hiddenimports=[*contents.own_modules(), *contents.hidden_modules()],
    excludes=contents.UNWANTED_MODULES,
)
binaries = [entry for entry in found.binaries if contents.is_wanted(entry[0])]
binaries = contents.with_newest_runtime(contents.without_unused_system_libraries(binaries))
datas = [entry for entry in found.datas if contents.is_wanted(entry[0])]

licences = build / "LICENCES.txt"
sources = [source for _, source, _ in (*found.pure, *found.scripts, *binaries, *datas) if source]
licences.write_text(licence_text(sources), "utf-8")
datas.append((licences.name, str(licences), "DATA"))

modules = PYZ(found.pure)
icon = None if sys.platform == "linux" else str(build / "rivercross.png")
# The first is the one that a macOS bundle opens.
programs = [
    EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)
    for name, console in (("rivercross-editor", False), ("rivercross", True))
]
folder = COLLECT(*programs, binaries, datas, name="rivercross", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="rivercross.app",
        icon=icon,
        version=rivercross.__version__,
        info_plist={"CFBundleExecutable": "rivercross-editor", "LSBackgroundOnly": False},
    )
