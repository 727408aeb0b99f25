"""Runs lint, types, import rules and tests. Arguments go to pytest."""

import subprocess
import sys

from environment import PYTHON, ROOT, ensure_qt_libraries, ensure_venv


def main(arguments: list[str]) -> int:
    ensure_venv("dev")
    ensure_qt_libraries(window=False)
    python = str(PYTHON)
    steps = {
        "lint": [python, "-m", "ruff", "check", "."],
        "format": [python, "-m", "ruff", "format", "--check", "."],
        "types": [python, "-m", "mypy"],
        "imports": [str(PYTHON.with_name("lint-imports"))],
        # Once here, rather than in every test process at the same time.
        "kernels": [python, "-m", "generator.warm_up"],
        "tests": [python, "-m", "pytest", "-q", "-n", "auto", "--maxprocesses", "4", *arguments],
    }
    failed = []
    for name, command in steps.items():
        print(f"== {name}", file=sys.stderr, flush=True)
        if subprocess.call(command, cwd=ROOT):
            failed.append(name)
    print(f"Failed: {', '.join(failed)}" if failed else "All checks passed.", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
