"""The wheel, and the examples in the docs."""

import doctest
import subprocess
import sys
import zipfile

import pytest

from tests.support import ROOT, run


def test_the_wheel_holds_all_that_the_commands_need(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
        capture_output=True,
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    assert (tmp_path / "site" / "levels" / "decks" / "junior.toml").exists()
    env = {"PYTHONPATH": str(tmp_path / "site")}
    run("generate", "--kind", "ferry", "--moves", 7, "--jobs", 1, "-o", "set.toml", cwd=tmp_path, env=env)
    assert "7 crossings" in run("solve", "set.toml", cwd=tmp_path, env=env).stdout


@pytest.mark.parametrize("page", ["docs/python-api.md"])
def test_the_examples_in_the_docs(page, tmp_path, monkeypatch, qapp):
    """With `qapp`, or printing would start an application in which no later test could open a window."""
    monkeypatch.chdir(tmp_path)
    text = (ROOT / page).read_text("utf-8").replace("```", "")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, page, None, 0))
    assert results.attempted > 5
    assert results.failed == 0
