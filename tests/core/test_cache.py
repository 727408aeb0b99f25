"""The cache of compiled kernels, on a copy of the core with one small kernel of its own."""

import ast
import shutil
import subprocess
import sys

import pytest

from core.search.cache import SOURCES
from tests.support import ROOT, environment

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


@pytest.fixture
def use_kernel(tmp_path):
    shutil.copytree(ROOT / "core", tmp_path / "core")
    (tmp_path / "core" / "search" / "tiny_kernel.py").write_text(KERNEL)
    env = environment(PYTHONPATH=str(tmp_path), RIVERCROSS_CACHE=str(tmp_path / "cache"))
    return lambda: subprocess.check_output([sys.executable, "-P", "-c", USE], env=env, text=True).strip()


def test_damage_or_a_changed_limit_costs_one_compile(use_kernel, tmp_path):
    assert use_kernel() == "13 compiled"
    (entry,) = (tmp_path / "cache").glob("*/*")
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
