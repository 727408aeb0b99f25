"""The cache of compiled kernels, on a copy of the core with one small kernel of its own."""

import ast
import shutil
import subprocess
import sys

import pytest

from core.search.cache import SOURCES
from tests.processes import press_ctrl_c
from tests.support import ROOT, environment, wait_for

KERNEL = """
from core.limits import MAX_PLANKS
from core.search.compiler import compiled

@compiled
def more_than_planks(extra):
    return MAX_PLANKS + extra
"""
USE = """
from core.search.tiny_kernel import more_than_planks as kernel
print(kernel(1), "compiled" if kernel.stats.cache_misses else "loaded")
"""


# Waits in the middle of its compile for as long as a file is there.
STALL = """
import os, pathlib, time
from numba.core import event

class Stall(event.Listener):
    def on_start(self, event):
        pathlib.Path("compiling").touch()
        while os.path.exists("stall"):
            time.sleep(0.02)
    def on_end(self, event):
        pass

event.register("numba:compile", Stall())
"""
TELL_OF_WAITING = """
import logging, pathlib

class Tell(logging.Handler):
    def emit(self, record):
        if "not acquired" in record.getMessage():
            pathlib.Path("waiting").touch()

logging.basicConfig(level=logging.DEBUG, handlers=[Tell()])
"""
ASK = "from core.search.cache import is_compiled; print(is_compiled('solver'))"
MARK = "from core.search.cache import mark_compiled; mark_compiled('solver')"


@pytest.fixture
def start(tmp_path):
    shutil.copytree(ROOT / "core", tmp_path / "core")
    (tmp_path / "core" / "search" / "tiny_kernel.py").write_text(KERNEL)
    processes = []

    def start(script, **settings):
        env = environment(PYTHONPATH=str(tmp_path), RIVERCROSS_CACHE=str(tmp_path / "cache"), **settings)
        quiet = getattr(subprocess, "CREATE_NO_WINDOW", 0)
        options = {"cwd": tmp_path, "env": env, "text": True, "stdout": subprocess.PIPE, "creationflags": quiet}
        processes.append(subprocess.Popen([sys.executable, "-P", "-c", script], **options))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()


def said(process):
    return process.communicate(timeout=120)[0].strip()


@pytest.fixture
def compiling_and_waiting(start, tmp_path):
    (tmp_path / "stall").touch()
    compiling = start(STALL + USE)
    wait_for((tmp_path / "compiling").exists)
    waiting = start(TELL_OF_WAITING + USE)
    wait_for((tmp_path / "waiting").exists)
    yield compiling, waiting
    (tmp_path / "stall").unlink(missing_ok=True)


def test_a_second_process_waits_for_the_compile_and_loads_it(compiling_and_waiting, tmp_path):
    (tmp_path / "stall").unlink()
    assert list(map(said, compiling_and_waiting)) == ["13 compiled", "13 loaded"]


def test_a_killed_compile_holds_nobody_up(compiling_and_waiting):
    compiling, waiting = compiling_and_waiting
    compiling.kill()
    assert said(waiting) == "13 compiled"


def test_ctrl_c_ends_the_wait(compiling_and_waiting):
    compiling, waiting = compiling_and_waiting
    press_ctrl_c(waiting)
    assert said(waiting) == "" and compiling.poll() is None


def test_nothing_is_called_compiled_that_would_be_compiled_again(start, tmp_path):
    said(start(USE + MARK))
    assert [said(start(ASK)), said(start(ASK, NUMBA_CPU_NAME="generic"))] == ["True", "False"]
    entry_in(tmp_path).write_bytes(b"damaged")
    assert said(start(ASK)) == "False"


def test_the_apps_kernels_are_found_on_another_release_of_macos_and_another_processor(start):
    def on(triple, name):
        pretend = f"b.get_process_triple = lambda: '{triple}'; b.get_host_cpu_name = lambda: '{name}'"
        return f"import llvmlite.binding as b; {pretend}\n"

    said(start(on("arm64-apple-darwin23.6.0", "apple-m1") + MARK, NUMBA_CPU_NAME="generic"))
    assert said(start(on("arm64-apple-darwin25.1.0", "apple-m4") + ASK, NUMBA_CPU_NAME="generic")) == "True"
    assert said(start(on("x86_64-apple-darwin23.6.0", "skylake") + ASK, NUMBA_CPU_NAME="generic")) == "False"


def entry_in(folder):
    (entry,) = (path for path in folder.glob("cache/*/*more_than_planks*") if path.suffix != ".lock")
    return entry


def test_damage_or_a_changed_limit_costs_one_compile(start, tmp_path):
    def use_kernel():
        return said(start(USE))

    assert use_kernel() == "13 compiled"
    entry = entry_in(tmp_path)
    whole = entry.read_bytes()
    entry.write_bytes(whole[:1000] + bytes(512) + whole[1512:])
    assert [use_kernel(), use_kernel()] == ["13 compiled", "13 loaded"]
    entry.write_bytes(whole[:10])
    assert [use_kernel(), use_kernel()] == ["13 compiled", "13 loaded"]
    with (tmp_path / "core" / "limits.py").open("a") as limits:
        limits.write("MAX_PLANKS = 20\n")
    assert use_kernel() == "21 compiled"


@pytest.mark.parametrize("package", ["core", "generator"])
def test_kernels_take_nothing_from_files_that_do_not_name_their_cache(package):
    named = {path for pattern in SOURCES[package] for path in ROOT.glob(pattern)}
    kernels = [path for path in (ROOT / package).rglob("*.py") if "\n@compiled\n" in path.read_text("utf-8")]
    assert kernels and set(kernels) <= named
    for kernel in kernels:
        for node in ast.walk(ast.parse(kernel.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] in SOURCES:
                place = ROOT.joinpath(*node.module.split("."))
                modules = [place / alias.name for alias in node.names] if place.is_dir() else [place]
                assert {module.with_suffix(".py") for module in modules} <= named, kernel
