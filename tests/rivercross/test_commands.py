"""The command line, as a process."""

import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

import rivercross
from core.ferry.card import classic_card
from tests.support import COMMAND, CROSSING, HUGE, RESCUE, SAMPLES, environment, run

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs resource limits")


@pytest.fixture
def saved(tmp_path):
    def save(*cards):
        rivercross.save(rivercross.Deck(cards), tmp_path / "dëck.toml")
        return tmp_path / "dëck.toml"

    return save


def test_solve_json(saved):
    stuck = replace(CROSSING, planks=())
    cards = json.loads(
        run(
            "solve",
            saved(replace(CROSSING, moves=9), stuck, replace(stuck, goal=None)),
            "--json",
            "--explore",
            status=1,
        ).stdout
    )["cards"]
    assert cards[0] == {
        "title": "Two steps", "kind": "crossing", "status": "solved", "moves": 2, "solution": ["2F-FH", "FH-HP"],
        "shortest_solutions": 1, "band": "beginner", "positions": 3,
        "tricks": [], "repeats": 1, "padded": False, "choices": 0, "dry_moves": 0,
        "steps": [
            {"piece": "plank", "from": [[1, 3], [1, 5]], "to": [[1, 1], [1, 3]]},
            {"piece": "plank", "from": [[1, 1], [1, 3]], "to": [[1, 1], [3, 1]]},
        ],
    }  # fmt: skip
    assert [(card["status"], card["moves"]) for card in cards[1:]] == [("unsolvable", None), ("invalid", None)]
    assert cards[2]["problems"] == ["The card needs a goal."]


def test_solve_draws_the_board_and_keeps_titles_as_text(saved):
    out = run("solve", saved(replace(RESCUE, title="[bold]x\x1b[2J"), classic_card())).stdout
    assert "[bold]x?[2J" in out
    assert ". B---*     1 2 3 4" in out
    assert "2. (cat) H-2" in out
    assert "7 crossings, Beginner, 2 shortest solutions" in out


@posix_only
def test_the_largest_card_ends_in_limit_within_its_memory_budget(saved):
    process = subprocess.Popen([*COMMAND, "solve", saved(HUGE), "--json"], stdout=subprocess.PIPE, env=environment())
    with process.stdout:
        assert json.load(process.stdout)["cards"][0]["status"] == "limit"
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode == 3
    assert usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) < 10**9


def test_check(saved):
    assert "all passed" in run("check", saved(CROSSING)).stdout
    path = saved(RESCUE, replace(CROSSING, moves=3))
    assert f'{path}: card 2 "Two steps": The card claims 3, but takes 2 moves.' in run("check", path, status=1).stdout
    report = json.loads(run("check", path, "--json", status=1).stdout)
    assert (report["ok"], [card["ok"] for card in report["cards"]]) == (False, [True, False])
    run("check", saved(HUGE), "--max-positions", 1000, status=3)


@pytest.mark.parametrize(
    ("code", "status", "words"),
    [
        ("2f-fh, fh-hp", 0, "wins in 2 moves, the shortest possible"),
        ("2F-FH FH-2F 2F-FH FH-HP", 0, "the shortest takes 2"),
        ("2F-FH", 1, "not won"),
        ("2F-FH 2F-HP", 1, "Move 2, 2F-HP: There is no plank"),
        ("2F-FH ???", 2, "Move 2"),
    ],
)
def test_check_a_solution(saved, code, status, words):
    done = run("check", saved(RESCUE, CROSSING), "--card", 2, "--solution", code, status=status)
    assert words in done.stdout + done.stderr


def test_generate_never_replaces_a_file_unasked(tmp_path):
    path = tmp_path / "set.json"
    path.write_text("mine")
    assert "--force" in run("generate", "--moves", 4, "-o", path, status=2).stderr
    assert path.read_text() == "mine"
    run("generate", "--moves", 4, "--count", 2, "-o", path, "--force")
    assert [card["moves"] for card in json.loads(path.read_text())["cards"]] == [4, 4]


def test_generate_from_a_sketch_and_excluding_a_file(saved, tmp_path):
    first, second = tmp_path / "first.toml", tmp_path / "second.toml"
    request = ("generate", "--from", saved(CROSSING), "--moves", 6, "--seed", 1, "--count", 1)
    run(*request, "-o", first)
    run(*request, "--exclude", first, "-o", second)
    (one,), (other,) = (rivercross.load(path).cards for path in (first, second))
    assert one.stumps >= CROSSING.stumps and other.stumps >= CROSSING.stumps and one.stumps != other.stumps


def test_every_sketch_in_a_file_gets_several_completions(saved, tmp_path):
    run("generate", "--from", saved(CROSSING, RESCUE), "--moves", 5, "-o", tmp_path / "set.toml", "--seed", 1)
    cards = rivercross.load(tmp_path / "set.toml").cards
    assert [(card.kind, card.moves) for card in cards] == [("crossing", 5)] * 5 + [("rescue", 5)] * 5


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (("--stumps", 16), 2, "these wishes clash: the junior kit's 14 stumps and 16 stumps"),
        (("--band", "exprt"), 2, 'did you mean "expert"?'),
        (("--size", "21x5"), 2, "the limit is"),
        (("--size", "big"), 2, "--size: expected something like 5x7"),
        (("--count", 100_001), 2, "the limit is 100,000"),
        (("--planks", ",".join("1" * 13)), 2, "the limit is 12"),
        (("--moves", 80, "--effort", 0.01), 1, "Try "),
    ],
)
def test_generate_says_why_it_wrote_nothing(tmp_path, arguments, status, words):
    assert words in run("generate", *arguments, "-o", "set.toml", status=status, cwd=tmp_path).stderr
    assert list(tmp_path.iterdir()) == []


@posix_only
def test_a_full_disk_or_missing_folder_is_found_before_a_long_run(tmp_path):
    import resource

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    request = ("generate", "--count", 50_000, "-o")
    assert "can't be written" in run(*request, tmp_path / "set.toml", status=2, preexec_fn=little_room).stderr
    assert "folder does not exist" in run(*request, tmp_path / "no" / "set.toml", status=2).stderr
    assert list(tmp_path.iterdir()) == []


def test_solving_works_with_nowhere_to_cache(saved):
    path = saved(CROSSING)
    done = run("solve", path, "--explore", env={"RIVERCROSS_CACHE": str(path / "not a folder")})
    assert "2 moves" in done.stdout
    assert "RIVERCROSS_CACHE" in done.stderr


def test_convert_goes_by_content_in_and_extension_out(saved, tmp_path):
    path = saved(CROSSING, RESCUE)
    assert "can't hold a cat" in run("convert", path, tmp_path / "all.html", status=2).stderr
    assert (
        "no place for these keys of a card: title"
        in run("convert", path, tmp_path / "one.json", "--to", "planks", "--card", 1).stderr
    )
    run("convert", tmp_path / "one.json", tmp_path / "one.map")
    assert rivercross.load(tmp_path / "one.map").cards == (CROSSING.bare(),)
    run("convert", SAMPLES / "format-1.toml", tmp_path / "copy.toml")
    assert (tmp_path / "copy.toml").read_bytes() == (SAMPLES / "format-1.toml").read_bytes()
    assert not (tmp_path / "all.html").exists()


def test_print_needs_no_display_and_names_bad_cards(saved, tmp_path):
    path = saved(CROSSING, replace(CROSSING, planks=()))
    assert (
        'card 2 "Two steps" is stamped UNSOLVABLE' in run("print", path, "-o", tmp_path / "cards.pdf", status=1).stderr
    )
    run("print", path, "-o", tmp_path / "card.png", "--card", 1)
    assert (tmp_path / "cards.pdf").read_bytes().startswith(b"%PDF")
    assert (tmp_path / "card.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="other systems always have a display")
def test_with_no_display_the_editor_points_to_the_other_commands():
    assert "generate, solve, check, convert and print" in run(status=2).stderr


@pytest.mark.parametrize("command", ["solve", "check", "print", "edit", "convert", "generate"])
def test_help(command):
    assert f"rivercross {command}" in run(command, "--help").stdout


def test_a_missing_file_is_named():
    assert "nowhere.toml: can't be read" in run("solve", "nowhere.toml", status=2).stderr


def test_heavy_libraries_load_only_when_needed():
    program = "import sys, rivercross.cli; print({'numba', 'ortools', 'PySide6'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], env=environment(), text=True).strip() == "set()"
