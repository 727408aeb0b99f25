"""`rivercross share` and `rivercross results`, as processes."""

import csv
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import rivercross
from tests.results import attempt, results_text
from tests.support import CROSSING, DETOUR, RESCUE, run

WIN = ["2F-FH", "FH-HP"]


def test_share_names_what_it_leaves_out_and_replaces_nothing_unasked(tmp_path):
    deck, page = tmp_path / "deck.toml", tmp_path / "play.html"
    rivercross.save(rivercross.Deck([replace(RESCUE, cat=None), CROSSING, replace(DETOUR, planks=())]), deck)
    done = run("share", deck, "-o", page, status=1)
    assert "Wrote 2 cards" in done.stdout
    assert 'card 1 "One bridge": This draft is left out.' in done.stderr and "nobody can win it" in done.stderr
    assert "default-src 'none'" in page.read_text("utf-8")
    assert "--force" in run("share", deck, "-o", page, status=2).stderr
    assert 'no language "tlh"' in run("share", deck, "-o", page, "--language", "tlh", status=2).stderr


def test_results_are_added_once_beside_a_damaged_file_and_a_comment_stays_text(tmp_path):
    deck, good, bad, table = (tmp_path / name for name in ("deck.toml", "ann.json", "ben.json", "out.csv"))
    rivercross.save(rivercross.Deck([RESCUE, CROSSING]), deck)
    deck.write_text("# mine\n" + deck.read_text("utf-8"), "utf-8")
    before, comment = deck.read_bytes(), "'''\n[[cards]]\x1b[2J [b]"
    text = results_text((CROSSING, attempt(CROSSING, WIN, comment=comment, nickname="=1+1", rating=3)))
    good.write_text(text, "utf-16")
    bad.write_text(text[:200], "utf-8")
    assert "ben.json: the results are damaged" in run("results", deck, bad, status=2).stderr
    assert "results, not a deck" in run("results", good, deck, status=2).stderr and deck.read_bytes() == before
    report = run("results", deck, good, bad, "--csv", table, status=2).stdout
    assert "Added 1 attempt." in report and "=1+1 says: ''' [[cards]]?[2J [b]" in report
    assert report.splitlines()[2].split() == "2 Two steps Beginner 1 of 1 0:10 2 0 3.0 0:10".split()
    with table.open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["number"], row["solved"], row["seconds"], row["comments"]) == ("2", "1", "10", f"'=1+1: {comment}")
    after = deck.read_bytes()
    assert after.startswith(b"# mine") and rivercross.load(deck).cards[1].attempts[0].comment == comment
    again = json.loads(run("results", deck, "-", "--json", input=text).stdout)
    assert (again["added"], again["known"], again["cards"][0]["players"]) == (0, 1, 1) and deck.read_bytes() == after


def test_results_that_are_added_at_once_are_all_kept(tmp_path):
    deck, players = tmp_path / "deck.toml", ("ann", "ben", "cy")
    rivercross.save(rivercross.Deck([CROSSING]), deck)
    texts = [results_text((CROSSING, attempt(CROSSING, WIN, player=player))) for player in players]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda text: run("results", deck, "-", input=text), texts))
    assert sorted(one.player for one in rivercross.load(deck).cards[0].attempts) == list(players)
