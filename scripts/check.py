"""Runs lint, types, import rules and tests. Arguments go to pytest."""

import shutil
import subprocess
import sys

from browser import PROGRAMS, why_not
from environment import PYTHON, ROOT, ensure_venv
from qt_libraries import ensure_qt_libraries

_QUIETLY = ("--no-package-lock", "--no-audit", "--no-fund", "--prefer-offline", "--loglevel=error")


def _passes(name: str, command: list[str]) -> bool:
    print(f"== {name}", file=sys.stderr, flush=True)
    return subprocess.call(command, cwd=ROOT) == 0


def main(arguments: list[str]) -> int:
    ensure_venv("dev", kernels=["generator"])
    ensure_qt_libraries(window=False)
    python = str(PYTHON)
    steps = {
        "lint": [python, "-m", "ruff", "check", "."],
        "format": [python, "-m", "ruff", "format", "--check", "."],
        "types": [python, "-m", "mypy"],
        "imports": [str(PYTHON.with_name("lint-imports"))],
    }
    tests = [python, "-m", "pytest", "-q", "-n", "auto", "--maxprocesses", "4", "--dist", "worksteal", *arguments]
    unchecked = [reason for reason in map(why_not, PROGRAMS) if reason]
    if npm := shutil.which("npm"):
        steps = {"page tools": [npm, "install", *_QUIETLY], "page": [npm, "run", "--silent", "check"], **steps}
    else:
        unchecked.append("The web page's source was not linted or type-checked: that needs Node.js and npm.")
    # Once, beside the linters, rather than in every test process at the same time.
    with subprocess.Popen([python, "-m", "generator.warm_up"], cwd=ROOT) as compiling:
        failed = [name for name, command in steps.items() if not _passes(name, command)]
    if compiling.returncode:
        failed.append("kernels")
    if not _passes("tests", tests):
        failed.append("tests")
    passed = "All other checks passed." if unchecked else "All checks passed."
    print(*unchecked, f"Failed: {', '.join(failed)}" if failed else passed, sep="\n", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
