"""The first moments of a command, and of `import rivercross`."""

import subprocess
import sys

import pytest

from tests.support import environment, run


@pytest.mark.parametrize("name", ["generator", "levels", "core"])
def test_a_users_file_that_hides_one_of_our_packages_is_named(tmp_path, name):
    (tmp_path / f"{name}.py").write_text("")
    (tmp_path / "mine.py").write_text("import rivercross")
    done = subprocess.run([sys.executable, tmp_path / "mine.py"], env=environment(), capture_output=True, text=True)
    assert f"{name}.py hides" in done.stderr.splitlines()[-1]


def test_a_users_editor_py_is_no_obstacle_to_solving(tmp_path):
    (tmp_path / "editor.py").write_text("")
    (tmp_path / "mine.py").write_text("from rivercross import *; print(len(bundled_deck('junior').cards))")
    assert subprocess.check_output([sys.executable, tmp_path / "mine.py"], env=environment(), text=True) == "40\n"


@pytest.mark.parametrize("module", ["typer", "core.card"])
def test_ctrl_c_while_the_libraries_load_is_quiet(tmp_path, module):
    (tmp_path / "sitecustomize.py").write_text(
        "import signal, sys\n"
        f"sys.addaudithook(lambda event, what: event == 'import' and what[0] == '{module}' "
        "and signal.default_int_handler(2, None))"
    )
    path = f"{tmp_path}{';' if sys.platform == 'win32' else ':'}{environment()['PYTHONPATH']}"
    assert run("solve", "deck.toml", status=130, env={"PYTHONPATH": path}).stderr == ""
