"""When two write one deck, each change is kept, or refused because the file changed."""

import errno
import subprocess
import sys
from dataclasses import replace

import filelock
import pytest

import rivercross
from rivercross.cli import convert, keep
from tests.processes import launch
from tests.support import CROSSING, RESCUE, environment

ADD_TAGS = """
import sys, rivercross
from dataclasses import replace
path, name = sys.argv[1:]
rivercross.load(path)
print("ready", flush=True)
sys.stdin.read()
for number in range(25):
    deck = rivercross.load(path)
    card = replace(deck.cards[0], tags=(*deck.cards[0].tags, f"{name}{number}"))
    try:
        rivercross.save(replace(deck, cards=[card]), path)
        print(card.tags[-1])
    except rivercross.FileChanged:
        pass
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "decks").mkdir()
    rivercross.save(rivercross.Deck((CROSSING, RESCUE)), tmp_path / "decks" / "deck.toml")
    return tmp_path / "decks" / "deck.toml"


def retitle_card(path, index, title):
    deck = rivercross.load(path)
    cards = list(deck.cards)
    cards[index] = replace(cards[index], title=title)
    rivercross.save(replace(deck, cards=cards), path)


def retitling_during(monkeypatch, module, function, path, index):
    """Another writer saves while a command is in the middle of its work."""
    work = getattr(module, function)
    monkeypatch.setattr(module, function, lambda *given: retitle_card(path, index, "Theirs") or work(*given))


def test_four_marks_at_once_are_all_kept(path):
    commands = [launch("mark", path, "--card", 1, "--tag", tag) for tag in "abcd"]
    assert [(command.communicate()[1], command.returncode) for command in commands] == [("", 0)] * 4
    assert sorted(rivercross.load(path).cards[0].tags) == ["a", "b", "c", "d"]
    assert list(path.parent.iterdir()) == [path]


def test_every_save_that_racing_scripts_report_is_in_the_file(path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "env": environment()}
    scripts = [subprocess.Popen([sys.executable, "-c", ADD_TAGS, path, name], **pipes) for name in "abc"]
    assert [script.stdout.readline() for script in scripts] == ["ready\n"] * 3
    for script in scripts:
        script.stdin.close()
    reported = [tag for script in scripts for tag in script.stdout.read().split()]
    assert [script.wait() for script in scripts] == [0] * 3
    assert len(reported) >= 25
    assert sorted(rivercross.load(path).cards[0].tags) == sorted(reported)
    assert list(path.parent.iterdir()) == [path]


def test_a_script_may_save_again_and_again_until_someone_else_does(path):
    deck = rivercross.load(path)
    for title in ("One", "Two"):
        rivercross.save(replace(deck, title=title), path)
    retitle_card(path, 0, "Theirs")
    with pytest.raises(rivercross.FileChanged, match=r"deck\.toml: something else has changed it"):
        rivercross.save(deck, path.parent / ".." / "decks" / "deck.toml")
    assert rivercross.load(path).cards[0].title == "Theirs"
    rivercross.save(deck, path, force=True)
    assert rivercross.load(path) == deck
    path.unlink()
    rivercross.save(deck, path)
    assert rivercross.load(path) == deck


def test_keep_adds_to_what_was_saved_while_it_searched(path, monkeypatch):
    monkeypatch.setattr(keep, "prepare_solver", lambda: None)
    retitling_during(monkeypatch, keep, "keep_solution", path, 1)
    with pytest.raises(keep.typer.Exit):
        keep.keep(path, [1], "2F-FH FH-HP")
    first, second = rivercross.load(path).cards
    assert (first.own_solution, second.title) == ("2F-FH FH-HP", "Theirs")


def test_keep_refuses_if_its_own_card_was_changed_while_it_searched(path, monkeypatch):
    monkeypatch.setattr(keep, "prepare_solver", lambda: None)
    retitling_during(monkeypatch, keep, "keep_solution", path, 0)
    with pytest.raises(rivercross.FileChanged, match="changed this card"):
        keep.keep(path, [1], "2F-FH FH-HP")
    assert rivercross.load(path).cards[0] == replace(CROSSING, title="Theirs")


def test_convert_refuses_to_replace_what_was_saved_while_it_ran(path, monkeypatch):
    retitling_during(monkeypatch, convert, "export_bytes", path, 0)
    with pytest.raises(rivercross.FileChanged):
        convert.convert(path, path, card=[2], force=True)
    assert [card.title for card in rivercross.load(path).cards] == ["Theirs", "One bridge"]


def test_a_save_that_never_ends_is_not_waited_for_for_ever(path, monkeypatch):
    monkeypatch.setattr("core.formats.atomic._SECONDS_FOR_ANOTHER_SAVE", 0.05)
    with (
        filelock.FileLock(path.with_name(".deck.toml.lock")),
        pytest.raises(rivercross.SaveError, match="still saving"),
    ):
        retitle_card(path, 0, "Mine")
    assert rivercross.load(path).cards[0] == CROSSING


def test_a_folder_without_locks_can_still_be_saved_in(path, monkeypatch):
    def no_locks(*_, **__):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(filelock.FileLock, "acquire", no_locks)
    retitle_card(path, 0, "Mine")
    assert rivercross.load(path).cards[0].title == "Mine"
