"""What goes into the app, and what is left out to keep the download small."""

import importlib.util
import re
from pathlib import Path, PurePath

from core.language import languages
from core.search.cache import SOURCE_ROOT, SOURCES

PACKAGES = ("core", "editor", "generator", "levels", "rivercross")
UNWANTED_MODULES = (
    "dask distributed fsspec hypothesis IPython jinja2 markupsafe matplotlib mypy numba.cuda numba.np.ufunc.omppool "
    "numba.np.ufunc.tbbpool PIL pydantic PySide6.QtNetwork pytest scipy selenium setuptools tkinter "
    "yaml readline"  # the last would bring the GPL with it
).split()
# Qt plug-ins for other kinds of device, and the libraries that only they use.
_UNWANTED_FILES = (
    "egldeviceintegrations eglfs linuxfb minimalegl opengl32sw qgtk3 qt6qml qt6quick qvkkhrdisplay qvnc tuiotouch "
    "virtualkeyboard"
).split()
_RUNTIME = re.compile(r"(msvcp|vcruntime)140(_\w+)?\.dll", re.IGNORECASE)
_FONTS_USED = {
    "fontpkg_fira_sans": ("FiraSans-Regular.ttf", "FiraSans-Bold.ttf"),
    "fontpkg_atkinson_hyperlegible": ("AtkinsonHyperlegible-Regular.ttf", "AtkinsonHyperlegible-Bold.ttf"),
}


def own_modules() -> list[str]:
    """All of them, because commands and codecs are imported by name."""
    sources = (path.relative_to(SOURCE_ROOT) for package in PACKAGES for path in (SOURCE_ROOT / package).rglob("*.py"))
    return [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in sources]


def hidden_modules() -> list[str]:
    """What libraries import from C or by a computed name."""
    font_tables = [f"fontTools.ttLib.tables.{path.stem}" for path in _folder_of("fontTools").glob("ttLib/tables/*.py")]
    return ["numba._devicearray", "numba.mviewbuf", *font_tables]


def data_files() -> list[tuple[str, str]]:
    """Each file, and its folder in the app."""
    own = {path for package in PACKAGES for path in (SOURCE_ROOT / package).rglob("*") if _is_data(path)}
    own |= {path for path in (SOURCE_ROOT / "docs").rglob("*") if path.is_file()}  # for Help > Manual
    # The folder of the compiled kernels is named after these sources, and after Numba's version.
    own |= {path for pattern in SOURCES["generator"] for path in SOURCE_ROOT.glob(pattern)}
    files = [(str(path), str(path.parent.relative_to(SOURCE_ROOT))) for path in sorted(own)]
    files += [(str(_folder_of(library) / "_version.py"), library) for library in ("numba", "llvmlite")]
    for package, names in _FONTS_USED.items():
        files += [(str(_folder_of(package) / "files" / name), f"{package}/files") for name in names]
    return files


def ortools_libraries() -> list[tuple[str, str]]:
    """On Windows, OR-Tools loads these by their paths, where PyInstaller can't see it."""
    return [(str(path), "ortools/.libs") for path in (_folder_of("ortools") / ".libs").glob("*.dll")]


def _locales() -> set[str]:
    """Babel's data for pt_BR adds to that for pt, and that to the root."""
    return {"root", *languages(), *(language.partition("_")[0] for language in languages())}


def is_wanted(place: str) -> bool:
    """Whether to keep a file that PyInstaller found."""
    path = PurePath(place)
    if path.parent.name == "locale-data":
        return path.stem in _locales() or path.stem.startswith("en_") or path.suffix != ".dat"
    if path.suffix == ".qm":
        return path.stem in (f"qtbase_{language}" for language in languages())
    return not any(word in place.lower() for word in _UNWANTED_FILES)


def without_unused_system_libraries(binaries: list[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    """On Linux, drop those that came along only for a plug-in that was left out."""
    from PyInstaller.depend.bindepend import get_imports

    system = {source for _, source, _ in binaries if source.startswith(("/lib/", "/usr/lib/"))}
    system = {source for source in system if "python" not in source}
    users = [source for _, source, _ in binaries if source not in system]
    used = {name for user in users for name, _ in get_imports(user)} if system else set()
    return [entry for entry in binaries if entry[1] not in system or entry[0] in used]


def with_newest_runtime(binaries: list[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    """Windows uses whichever copy of the C++ runtime loads first, and OR-Tools can crash on one as old as Qt's."""
    copies = [source for place, source, _ in binaries if _RUNTIME.fullmatch(PurePath(place).name)]
    newest = {PurePath(source).name.lower(): source for source in sorted(copies, key=_library_version)}
    return [(place, newest.get(PurePath(place).name.lower(), source), kind) for place, source, kind in binaries]


def _library_version(path: str) -> tuple[int, int]:
    import pefile

    with pefile.PE(path) as library:
        (about,) = library.VS_FIXEDFILEINFO
        return about.FileVersionMS, about.FileVersionLS


def _is_data(path: Path) -> bool:
    return path.is_file() and path.suffix not in (".py", ".pyc")


def _folder_of(package: str) -> Path:
    spec = importlib.util.find_spec(package)
    assert spec and spec.origin, f"{package} is not installed"
    return Path(spec.origin).parent
