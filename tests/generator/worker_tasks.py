"""Tasks for test workers, in a module that is quick to import."""

import ctypes
import faulthandler
import os
import sys
import time
from pathlib import Path

from core.language import tr


def greet(cancel):
    return tr("Hello")


def chatter_and_import(cancel):
    print("chatter", flush=True)
    import numpy
    from ortools.sat.python import cp_model

    return int(numpy.sum([1, 2])) + len(cp_model.CpModel().proto.variables) + len(sys.stdin.read())


def give_up(cancel):
    os.write(2, b"no luck today\n")
    os._exit(7)


def crash(cancel):
    faulthandler._read_null() if hasattr(faulthandler, "_read_null") else ctypes.string_at(0)


def divide_by_zero(cancel):
    return 1 / 0


def import_what_is_missing(cancel):
    import no_such_library  # noqa: F401


def spin(folder, cancel):
    Path(folder, str(os.getpid())).touch()
    while True:
        time.sleep(0.01)


def where(cancel):
    time.sleep(0.2)
    return os.getpid()
