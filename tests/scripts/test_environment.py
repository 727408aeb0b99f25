"""The set-up scripts, on a project of their own, with their commands recorded rather than run."""

import importlib
import sys

import pytest

from tests.support import ROOT


@pytest.fixture
def pythons(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return importlib.reload(importlib.import_module("pythons"))


@pytest.fixture
def environment(tmp_path, pythons):
    module = importlib.reload(importlib.import_module("environment"))
    module.ROOT, module.VENV, module.PYTHON = tmp_path, tmp_path / ".venv", module.Path(sys.executable)
    module.commands, module.failing = [], "nothing fails"

    def record(*words):
        module.commands.append(" ".join(map(str, words)))
        if "venv" in words:
            module.VENV.mkdir(exist_ok=True)
        return module.failing not in module.commands[-1]

    module._succeeds = record
    (tmp_path / "pyproject.toml").write_text("one")
    return module


def test_it_installs_once_and_again_when_the_dependencies_change(environment, capsys):
    def installs():
        environment.ensure_venv()
        return sum("pip install" in command for command in environment.commands)

    assert [installs(), installs()] == [1, 1]
    (environment.ROOT / "pyproject.toml").write_text("two")
    assert installs() == 2
    assert sum("-m venv" in command for command in environment.commands) == 1
    assert capsys.readouterr().out == ""


def test_a_failed_set_up_leaves_nothing_and_a_failed_update_keeps_what_worked(environment):
    environment.failing = "pip install"
    with pytest.raises(SystemExit, match="install failed"):
        environment.ensure_venv()
    assert not environment.VENV.exists()
    environment.failing = "[cluster]"
    environment.ensure_venv()
    with pytest.raises(SystemExit, match="install failed"):
        environment.ensure_venv("cluster")
    assert (environment.VENV / "installed-base").exists()


def test_what_an_unfinished_set_up_left_is_cleared(environment):
    environment.VENV.mkdir()
    environment.ensure_venv()
    assert "-m venv --clear" in environment.commands[0]


def test_another_python_on_the_machine_is_used_when_this_one_is_too_new(pythons):
    machine = {sys.executable: 15, "python3": 10, "python": 12}
    pythons.probe = lambda path, *_: (
        pythons.Python(path, machine[path], "linux", "x86_64", 64, True, "glibc") if path in machine else None
    )
    assert pythons.suitable_python() == "python"


@pytest.mark.parametrize(
    ("python", "advice"),
    [
        ((15, "win32", "win-amd64", 64, True, ""), "install Python 3.14"),
        ((12, "win32", "win32", 32, True, ""), r"Windows installer \(64-bit\)"),
        ((12, "win32", "win-arm64", 64, True, ""), "not the ARM64 one"),
        ((14, "darwin", "x86_64", 64, True, ""), "install Python 3.13"),
        ((10, "linux", "x86_64", 64, True, "glibc"), "from 3.11 to 3.14"),
        ((12, "linux", "x86_64", 64, True, ""), "Linux with glibc"),
        ((12, "linux", "armv7l", 32, True, "glibc"), "can't be installed here"),
    ],
)
def test_with_no_suitable_python_it_says_which_to_install(pythons, python, advice):
    pythons.probe = lambda path, *_: pythons.Python(path, *python)
    with pytest.raises(SystemExit, match=advice):
        pythons.suitable_python()


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="only Linux lacks Qt's libraries")
def test_missing_qt_libraries_are_installed_by_root_and_named_to_others(environment, monkeypatch, capsys):
    environment._loads = lambda library: library not in ("libEGL.so.1", "libxcb-cursor.so.0")
    environment._has_font = lambda: True
    monkeypatch.setattr(environment.shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(environment.os, "geteuid", lambda: 1000)
    with pytest.raises(SystemExit):
        environment.ensure_qt_libraries(window=True)
    assert "sudo apt-get install -y -qq libegl1 libxcb-cursor0\n" in capsys.readouterr().err
    assert environment.commands == []
    monkeypatch.setattr(environment.os, "geteuid", lambda: 0)
    environment.ensure_qt_libraries(window=False)
    assert environment.commands[-1] == "apt-get install -y -qq libegl1"
