"""The set-up scripts, run as real processes on a project of their own, whose pip only pretends to install."""

import importlib
import os
import shutil
import signal
import subprocess
import sys

import psutil
import pytest

from tests.processes import gone, press_ctrl_c
from tests.support import ROOT, wait_for

# `python -m` looks in the project's folder first, so these take the place of the real ones.
STAND_INS = {
    "venv.py": """
import runpy, sys
del sys.path[0]
sys.argv.append("--without-pip")
runpy.run_module("venv", run_name="__main__")
""",
    "pip.py": """
import os, pathlib, subprocess, sys, sysconfig, tempfile, time
words = " ".join(sys.argv[1:])
with open("pip.log", "a") as log:
    print(words, os.environ.get("PIP_INDEX_URL"), file=log)
tempfile.mkstemp()
if "--editable" in words:
    if os.path.exists("hang"):
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)"])
        pathlib.Path(f"pid-{child.pid}").touch()
        while os.path.exists("hang"):
            time.sleep(0.02)
        child.kill()
    if os.path.exists("fail"):
        sys.exit(1)
    site = pathlib.Path(sysconfig.get_path("purelib"))
    (site / "library.py").touch()
    (site / "rivercross.py").write_text("import library, sys; print('ran', *sys.argv[1:])")
""",
    "generator/__init__.py": "",
    "generator/warm_up.py": """
import os, pathlib, sys, time
pathlib.Path("compiling").write_text(" ".join(sys.argv[3:]))
pathlib.Path(f"pid-{os.getpid()}").touch()
while os.path.exists("hang") or os.path.exists("fail"):
    time.sleep(0.02)
""",
}


class Project:
    def __init__(self, folder):
        self.root, self.scratch = folder / "project", folder / "scratch"
        self.scratch.mkdir()
        shutil.copytree(ROOT / "scripts", self.root / "scripts")
        shutil.copy(ROOT / "pyproject.toml", self.root)
        (self.root / "generator").mkdir()
        for name, text in STAND_INS.items():
            (self.root / name).write_text(text)

    def start(self, *arguments, **settings):
        env = os.environ | {"TMPDIR": str(self.scratch), "PYTHONPATH": "", "PYTHONDONTWRITEBYTECODE": "1"} | settings
        return subprocess.Popen(
            [sys.executable, self.root / "scripts" / "run.py", *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env=env,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )

    def run(self, *arguments, **settings):
        return self.start(*arguments, **settings).communicate(timeout=120)

    def installs(self):
        return (self.root / "pip.log").read_text().splitlines()

    def start_and_hang(self, *arguments):
        """The set-up in its last step, with the compile and a child of pip's."""
        (self.root / "hang").touch()
        process = self.start(*arguments)
        wait_for(lambda: len(list(self.root.glob("pid-*"))) == 2)
        return process, [psutil.Process(int(path.name[4:])) for path in self.root.glob("pid-*")]


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture
def pythons(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return importlib.reload(importlib.import_module("pythons"))


def test_it_installs_once_and_again_when_the_dependencies_change(project):
    (project.root / ".venv").mkdir()
    (project.root / ".venv" / "left by a killed set-up").touch()
    out, told = project.run("solve", PIP_INDEX_URL="my-mirror")
    assert out == "ran solve\n"
    assert [line[:18] for line in told.splitlines()] == [f"Setting up, {step} of 3" for step in (1, 2, 3)]
    assert not (project.root / ".venv" / "left by a killed set-up").exists()
    first, second = project.installs()
    assert " numba>=" in first and "PySide6" not in first and "--editable ." in second
    assert first.endswith("my-mirror") and second.endswith("my-mirror")
    assert list(project.root.glob(".venv/**/__pycache__/library.*.pyc"))
    assert project.run("check") == ("ran check\n", "")
    with (project.root / "pyproject.toml").open("a") as file:
        file.write("# changed")
    assert project.run("check")[1].startswith("Updating")
    assert len(project.installs()) == 3


def test_a_failed_set_up_leaves_nothing_and_a_failed_update_keeps_what_worked(project):
    process, others = project.start_and_hang("solve")
    (project.root / "fail").touch()
    (project.root / "hang").unlink()
    assert "install failed" in process.communicate(timeout=120)[1]
    assert not (project.root / ".venv").exists() and not os.listdir(project.scratch)
    assert wait_for(lambda: all(map(gone, others)))
    (project.root / "fail").unlink()
    project.run("solve")
    (project.root / "fail").touch()
    assert "install failed" in project.run("generate", "--scheduler", "somewhere")[1]
    assert project.run("solve") == ("ran solve\n", "")


@pytest.mark.parametrize("ending", ["Ctrl-C", "SIGTERM", "SIGHUP"])
def test_an_interrupted_set_up_leaves_no_file_and_no_process(project, ending):
    if ending != "Ctrl-C" and os.name == "nt":
        pytest.skip("Windows has no such signal")
    process, others = project.start_and_hang("generate", "--kind", "ferry")
    assert (project.root / "compiling").read_text() == "ferry"
    if ending == "Ctrl-C":
        press_ctrl_c(process)
    else:
        process.send_signal(getattr(signal, ending))
    assert "Traceback" not in process.communicate(timeout=120)[1]
    assert process.returncode == 130
    assert not (project.root / ".venv").exists() and not os.listdir(project.scratch)
    assert wait_for(lambda: all(map(gone, others)))


def test_a_second_command_waits_for_the_first_ones_set_up(project):
    first, _ = project.start_and_hang("generate")
    second = project.start("solve")
    assert second.stderr.readline().startswith("Waiting for another command")
    (project.root / "hang").unlink()
    assert [process.communicate(timeout=120)[0] for process in (first, second)] == ["ran generate\n", "ran solve\n"]
    assert len(project.installs()) == 2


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
def test_missing_qt_libraries_are_installed_by_root_and_named_to_others(pythons, monkeypatch, capsys):
    qt, commands = importlib.reload(importlib.import_module("qt_libraries")), []
    qt._succeeds = lambda command: commands.append(" ".join(command)) or True
    qt._loads = lambda library: library not in ("libEGL.so.1", "libxcb-cursor.so.0")
    qt._has_font = lambda: True
    monkeypatch.setattr(shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(SystemExit):
        qt.ensure_qt_libraries(window=True)
    assert "sudo apt-get install -y -qq libegl1 libxcb-cursor0\n" in capsys.readouterr().err
    assert commands == []
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    qt.ensure_qt_libraries(window=False)
    assert commands[-1] == "apt-get install -y -qq libegl1"
