import json
import shutil

import rivercross
from tests.support import SAMPLES, run


def test_a_journal_of_the_first_release_gives_up_its_cards(tmp_path):
    journal = SAMPLES / "format-1.toml.resume"
    shutil.copy(journal, tmp_path / "deck.toml.resume")
    run("generate", "--kind", "crossing", "--count", 12, "--resume", "--jobs", 1, "-o", tmp_path / "deck.toml")
    cards = rivercross.load(tmp_path / "deck.toml").cards
    _, *entries = map(json.loads, journal.read_text(encoding="utf-8").splitlines())
    earlier = {(entry["card"]["title"], frozenset(map(tuple, entry["card"]["stumps"]))) for entry in entries}
    assert len(cards) == 12 and len(earlier) >= 5
    assert earlier <= {(card.title, card.stumps) for card in cards}
