"""A save leaves the old file or the whole new one."""

import errno
import os
import subprocess
import sys
from contextlib import nullcontext
from dataclasses import replace

import pytest

import rivercross
from core.formats.deck_files import left_behind
from core.formats.format import format_named
from tests.support import CROSSING, RESCUE, environment

OLD, NEW = rivercross.Deck((CROSSING,)), rivercross.Deck((RESCUE,))


@pytest.fixture
def path(tmp_path):
    (tmp_path / "décks").mkdir()
    rivercross.save(OLD, tmp_path / "décks" / "deck.toml")
    return tmp_path / "décks" / "deck.toml"


def test_a_full_disk_leaves_the_old_file_and_no_litter(path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(rivercross.SaveError, match="No space left"):
        rivercross.save(NEW, path)
    assert rivercross.load(path) == OLD
    assert list(path.parent.iterdir()) == [path]


def test_a_kill_during_a_save_leaves_the_old_file(path):
    program = (
        "import os, sys, rivercross\n"
        "os.fsync = lambda descriptor: os.kill(os.getpid(), 9)\n"
        "rivercross.save(rivercross.bundled_deck('junior'), sys.argv[1])"
    )
    assert subprocess.run([sys.executable, "-c", program, path], env=environment()).returncode in (-9, 9)
    assert rivercross.load(path) == OLD
    assert len(list(path.parent.iterdir())) > 1
    rivercross.save(NEW, path)
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(("refusals", "saved"), [(2, True), (100, False)])
def test_a_deck_that_another_program_holds_is_waited_for(path, monkeypatch, refusals, saved):
    answers, really_replace = iter(range(refusals, -1, -1)), os.replace

    def refusing(draft, target):
        if next(answers):
            raise PermissionError(errno.EACCES, "Access is denied")
        really_replace(draft, target)

    monkeypatch.setattr("core.formats.atomic.FILES_CAN_BE_HELD", True)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    monkeypatch.setattr(os, "replace", refusing)
    with nullcontext() if saved else pytest.raises(rivercross.SaveError, match="another program has it open"):
        rivercross.save(NEW, path)
    assert (rivercross.load(path), list(path.parent.iterdir())) == (NEW if saved else OLD, [path])


@pytest.mark.skipif(os.name != "nt", reason="only Windows holds files")
def test_a_deck_that_is_really_held_open(path):
    with path.open("rb"), pytest.raises(rivercross.SaveError, match="another program has it open"):
        rivercross.save(NEW, path)
    assert (rivercross.load(path), list(path.parent.iterdir())) == (OLD, [path])


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_saving_keeps_links_and_permissions(path):
    link = path.with_name("link.toml")
    link.symlink_to(path)
    path.chmod(0o640)
    rivercross.save(NEW, link)
    assert link.is_symlink()
    assert (rivercross.load(path), path.stat().st_mode & 0o777) == (NEW, 0o640)


def test_half_a_character_does_not_keep_a_deck_from_being_saved(path):
    rivercross.save(replace(OLD, title="Fair \ud83d"), path)
    assert rivercross.load(path).title == "Fair ?"


def test_another_tools_file_is_written_tidily_though_the_deck_was_read_from_one(tmp_path):
    (tmp_path / "in.map").write_text("  SIZE 2x1\n  map\n  s-t\n")
    rivercross.save(rivercross.load(tmp_path / "in.map"), tmp_path / "out.map")
    assert (tmp_path / "out.map").read_text() == "size 2 1\nmap\nS-T\n"


def test_the_words_that_a_format_leaves_behind_are_named():
    deck = rivercross.Deck((replace(CROSSING, notes="Mine", tags=["spring"]),))
    assert left_behind(deck, format_named("map")).endswith("keys of a card: notes, tags.")
    assert left_behind(deck, format_named("json")) == ""


def test_a_mistyped_bundled_deck_is_named():
    with pytest.raises(rivercross.BadInput, match='no bundled deck "junoir"; did you mean "junior"'):
        rivercross.bundled_deck("junoir")
