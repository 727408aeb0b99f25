"""Where both of the app's programs start: `rivercross`, and `rivercross-editor`, which has no console."""

import os
import sys
from pathlib import Path


def launch() -> None:
    os.environ["NUMBA_CPU_NAME"] = "generic"  # the shipped kernels are compiled for any processor
    _hide_own_libraries_from_other_programs()
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # Windows, with no console
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115

    from generator.batch.worker import serve
    from generator.batch.worker_process import WORKER_FLAG

    if sys.argv[1:2] == [WORKER_FLAG]:
        serve(int(sys.argv[2]))
    if Path(sys.executable).stem == "rivercross-editor":
        sys.argv.insert(1, "edit")

    from rivercross.cli import main

    main()


def _hide_own_libraries_from_other_programs() -> None:
    """A browser that the editor opens must not load the app's copies of system libraries."""
    if sys.platform.startswith("linux"):
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
            os.environ["LD_LIBRARY_PATH"] = original
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so a worker finds them again by itself


if __name__ == "__main__":
    launch()
