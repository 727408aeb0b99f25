"""Gathers the licence of everything that the app bundles into one text."""

import importlib.metadata
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path

from core.search.cache import SOURCE_ROOT

_LICENCE_FILE = re.compile(r"(?i)^(licen[sc]e|copying|notice)(?!ref).*(?<!\.py)(?<!\.pyc)$")
_QT = (
    "Qt and PySide6 are used unchanged under the GNU Lesser General Public License, version 3. They are separate "
    "library files, which you may replace. Their source is at https://download.qt.io/official_releases/"
)
_INSIDE_QT = """\
Qt holds this code by others. Its full list, with every notice: https://doc.qt.io/qt-6/licenses-used-in-qt.html

ICU, and Unicode's data: © Unicode, Inc., IBM and others (ICU; https://unicode.org/license.txt)
PCRE2: © University of Cambridge, Philip Hazel and Zoltan Herczeg (BSD-3-Clause)
HarfBuzz: © Google, Red Hat, Behdad Esfahbod and others ("Old MIT": COPYING in https://github.com/harfbuzz/harfbuzz)
FreeType: portions of this software are © The FreeType Project, www.freetype.org (FTL)
libjpeg-turbo: this software is based in part on the work of the Independent JPEG Group (IJG, BSD-3-Clause and Zlib)
libpng: © the PNG Reference Library Authors (Libpng)
libtiff: © Sam Leffler and Silicon Graphics, Inc. (libtiff)
libwebp: © Google Inc. (BSD-3-Clause)
double-conversion: © the V8 project authors (BSD-3-Clause)
MD4C: © Martin Mitáš (MIT)
TinyCBOR: © Intel Corporation (MIT)
zlib: © Jean-loup Gailly and Mark Adler (Zlib)
Apache Tika's types of file: © The Apache Software Foundation (Apache-2.0)
"""
_OR_TOOLS = (
    "OR-Tools holds Abseil and SCIP (Apache-2.0), Protocol Buffers and RE2 (BSD-3-Clause), HiGHS (MIT), Eigen "
    "(MPL-2.0), the COIN-OR solvers (EPL-2.0, https://www.eclipse.org/legal/epl-2.0/), zlib and bzip2. "
    "Their source: https://github.com/google/or-tools"
)
_NAMED_BUT_NOT_HELD = (
    "LGPL-3.0 GPL-3.0 Apache-2.0 BSD-3-Clause MIT MPL-2.0 Zlib bzip2-1.0.6 FTL ICU IJG Libpng libtiff"
).split()
_MICROSOFT = "The Visual C++ and C runtimes are © Microsoft Corporation, and are redistributed under its terms."


def licence_text(bundled: Iterable[str]) -> str:
    """`bundled` holds the path that each of the app's files came from."""
    paths = {Path(path).resolve() for path in bundled}
    sections = [("rivercross", _read(SOURCE_ROOT / "LICENSE")), ("Python", _python_licence())]
    sections += sorted(_distributions(paths))
    sections += [("Qt", _QT), ("Inside Qt", _INSIDE_QT), ("Inside OR-Tools", _OR_TOOLS)]
    standard_texts = Path(str(importlib.metadata.distribution("spdx").locate_file("spdx/data")))
    sections += [(name, _read(standard_texts / f"{name}.txt")) for name in _NAMED_BUT_NOT_HELD]
    sections += sorted(_debian_packages(paths))
    if sys.platform == "win32":
        sections.append(("Microsoft Visual C++ runtime", _MICROSOFT))
    return "\n\n".join(f"{'=' * 100}\n{name}\n{'=' * 100}\n\n{text.strip()}" for name, text in sections) + "\n"


def _distributions(bundled: set[Path]) -> Iterator[tuple[str, str]]:
    for distribution in importlib.metadata.distributions():
        root, files = Path(str(distribution.locate_file(""))).resolve(), distribution.files or []
        if not any(root / file in bundled for file in files):
            continue
        about = distribution.metadata
        texts = [_read(root / file) for file in files if _LICENCE_FILE.match(file.name) and (root / file).is_file()]
        named = about.get_all("License-Expression") or about.get_all("License") or about.get_all("Classifier") or []
        yield f"{about['Name']} {distribution.version}", "\n\n".join(dict.fromkeys(texts) or named)


def _python_licence() -> str:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return _read(next(path for place in places for path in place.glob("LICENSE*")))


def _debian_packages(bundled: set[Path]) -> Iterator[tuple[str, str]]:
    """The system libraries that the Linux app takes along."""
    system = [path.name for path in bundled if str(path).startswith(("/usr/lib/", "/lib/")) and ".so" in path.name]
    if not system:
        return
    if not shutil.which("dpkg-query"):
        sys.exit("Build the Linux app on Debian or Ubuntu: only there can its libraries' licences be found.")
    owners = subprocess.run(["dpkg-query", "--search", *system], capture_output=True, text=True).stdout
    for package in {line.split(":")[0] for line in owners.splitlines()}:
        copyright_file = Path("/usr/share/doc", package, "copyright")
        if copyright_file.exists():
            yield package, _read(copyright_file)


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")
