import importlib.util
import sys

import pytest

from tests.support import ROOT


@pytest.fixture
def environment(tmp_path, monkeypatch):
    """The set-up script, on a project of its own, with its commands recorded rather than run."""
    spec = importlib.util.spec_from_file_location("environment", ROOT / "scripts" / "environment.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.ROOT, module.VENV, module.PYTHON, module.commands = (
        tmp_path,
        tmp_path,
        module.Path(sys.executable),
        [],
    )
    module._succeeds = lambda *command: not module.commands.append(" ".join(map(str, command)))
    (tmp_path / "pyproject.toml").write_text("one")
    return module


def test_it_installs_once_and_again_when_the_dependencies_change(environment, capsys):
    def installs():
        environment.ensure_venv()
        return sum("pip install" in command for command in environment.commands)

    assert [installs(), installs()] == [1, 1]
    (environment.ROOT / "pyproject.toml").write_text("two")
    assert installs() == 2
    assert capsys.readouterr().out == ""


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
