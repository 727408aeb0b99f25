"""`rivercross print` as a process. The pages themselves are measured in tests/publish."""

import pypdfium2

import rivercross
from tests.support import CROSSING, RESCUE, run


def test_a_week_in_another_language_and_its_key(tmp_path):
    deck, week, key = tmp_path / "deck.toml", tmp_path / "week.pdf", tmp_path / "week-key.pdf"
    rivercross.save(rivercross.Deck([CROSSING, RESCUE, CROSSING]), deck)
    command = ("print", deck, "--layout", "worksheet", "--language", "xx", "-o", week)
    key.write_text("last week's")
    assert "week-key.pdf already exists" in run(*command, status=2).stderr and not week.exists()
    done = run(*command, "--force")
    assert done.stdout.splitlines() == [f"Wrote 3 cards on 3 pages to {week}.", f"Wrote 1 page to {key}."]
    assert "The cards last for only 1 day." in done.stderr
    assert "«Nàmé»" in pypdfium2.PdfDocument(week.read_bytes())[0].get_textpage().get_text_range()


def test_faces_of_the_cards_asked_for(tmp_path):
    deck = tmp_path / "deck.toml"
    rivercross.save(rivercross.Deck([CROSSING, RESCUE, CROSSING]), deck)
    sizes = ("--card-size", "Tarot", "--bleed", 2, "--backs", "design")
    run("print", deck, "--layout", "faces", *sizes, "--card", 1, "--card", 3, "-o", tmp_path / "card.png")
    assert sorted(path.name for path in tmp_path.glob("*.png")) == [
        "card-01-front.png",
        "card-03-front.png",
        "card-back.png",
    ]
    assert "such as 1.5,-0.5" in run("print", deck, "--duplex-offset", "1", "-o", tmp_path / "x.pdf", status=2).stderr
