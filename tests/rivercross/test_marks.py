"""`rivercross mark` and `rivercross keep`, as processes."""

import json
from dataclasses import replace

import rivercross
from core.ferry.card import classic_card
from tests.support import CROSSING, DETOUR, DETOUR_CODE, run


def saved(tmp_path, *cards, name="deck.toml"):
    path = tmp_path / name
    rivercross.save(rivercross.Deck(cards), path)
    return path


def test_marks_make_a_cluttered_card_pass_and_keep_the_files_comments(tmp_path):
    path = saved(tmp_path, replace(CROSSING, stumps=CROSSING.stumps | {(2, 4), (0, 4), (0, 0), (0, 1)}))
    path.write_text("# mine\n" + path.read_text("utf-8"), "utf-8")
    assert "[spare-stumps]" in run("check", path, status=1).stdout
    run("mark", path, "--decoy", "a", "--meant", "spare-stumps", "--tag", "spring", "--as", "keep", "--wanted", 3)
    deck = rivercross.load(path)
    (card,) = deck.cards
    assert (card.decoys, card.meant, card.tags, card.mark) == ({(0, 4)}, {"spare-stumps"}, ("spring",), "keep")
    assert path.read_text("utf-8").startswith("# mine\n")
    assert "wants 3 cards, and has 1" in run("check", path).stdout


def test_a_wrong_mark_changes_nothing(tmp_path):
    path = saved(tmp_path, CROSSING, classic_card())
    before = path.read_bytes()
    assert "--card N" in run("mark", path, "--as", "keep", status=2).stderr
    assert "no stump at A" in run("mark", path, "--card", 1, "--tag", "x", "--decoy", "A", status=2).stderr
    assert "has no stumps" in run("mark", path, "--card", 2, "--decoy", "A", status=2).stderr
    assert path.read_bytes() == before


def test_keep_stores_a_solution_and_closes_its_shortcut(tmp_path):
    path = saved(tmp_path, DETOUR, name="deck.json")
    told = json.loads(run("keep", path, "--solution", DETOUR_CODE, "--json", status=1).stdout)
    assert (told["moves"], len(told["shortcut"])) == (3, 2)
    assert not rivercross.check(rivercross.load(path)).ok
    assert told["fixes"][0]["edits"][0] in run("keep", path, "--use", 1).stdout
    deck = rivercross.load(path)
    assert rivercross.check(deck).ok
    assert rivercross.solve(deck.cards[0]).moves == 3
