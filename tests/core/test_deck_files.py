import codecs
import difflib
import json
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rivercross
from core.errors import BadInput
from core.formats.deck_files import deck_bytes, read_deck
from core.formats.format import format_named
from core.planks import edits
from tests.strategies import decks, plank_cards, texts
from tests.support import CROSSING, SAMPLES

TYPED = (SAMPLES / "format-1.toml").read_text("utf-8")
DECK = read_deck(TYPED.encode())


def written(deck, name="toml"):
    return deck_bytes(deck, format_named(name))


def changed_lines(before, after):
    return [line for line in difflib.ndiff(before.splitlines(), after.splitlines()) if line[0] in "+-"]


def in_maps(change):
    return re.sub(
        r"(?s)(?<='''\n).*?(?=''')", lambda m: change(m[0]) if "|" in m[0] and "=" not in m[0] else m[0], TYPED
    )


def test_the_format_1_samples_open_whole():
    crossing, rescue, draft, ferry = DECK.cards
    assert rivercross.load(SAMPLES / "format-1.json") == DECK
    assert (DECK.title, DECK.author, DECK.kit.bands[1]) == (
        "Señora Ünal's class",
        "Year 3",
        rivercross.Band("hard", 4, 9),
    )
    assert crossing.bare() == CROSSING.bare()
    assert (crossing.band, crossing.moves, crossing.seed, crossing.attempts[0].seconds) == (
        "easy",
        2,
        "7/0",
        75,
    )
    assert (rescue.start, rescue.goal, rescue.cat_rests, rescue.pins.water) == ((1, 5), (1, 5), False, {(0, 2)})
    assert (draft.goal, draft.planks, draft.hollow) == (None, (((0, 2), (2, 0)),), {(2, 0)})
    assert (ferry.load_limit, ferry.travellers[0]) == (100.5, rivercross.Traveller("Rower", True, 80, "granny"))
    assert rivercross.load_kit(SAMPLES / "kit-format-1.toml").planks == (1, 1, 2, 2, 3)


def test_the_format_2_sample_opens_and_survives_either_format():
    deck = rivercross.load(SAMPLES / "format-2.toml")
    afresh = replace(deck, cards=[replace(card, origin=None) for card in deck.cards], source=None)
    for name in ("toml", "json"):
        assert read_deck(written(afresh, name)) == deck


@given(decks(), st.sampled_from(["toml", "json"]))
def test_any_deck_survives_a_round_trip(deck, name):
    assert read_deck(written(deck, name)) == deck


@given(decks(min_size=1), st.sampled_from(["toml", "json"]), plank_cards(), texts, st.randoms())
def test_any_edit_of_a_loaded_deck_survives(deck, name, other, title, rng):
    loaded = read_deck(written(deck, name))
    cards = [
        rng.choice([card, replace(card, title=title), replace(other, origin=card.origin)]) for card in loaded.cards
    ]
    cards = rng.choices([*cards, other], k=rng.randrange(5))
    edited = replace(
        loaded, cards=cards, title=rng.choice([title, deck.title]), kit=rng.choice([None, deck.kit, DECK.kit])
    )
    assert read_deck(written(edited, name)) == edited


SAVED_AS = {
    "bom": codecs.BOM_UTF8 + TYPED.encode(),
    "crlf": TYPED.replace("\n", "\r\n").encode(),
    "utf-16": TYPED.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without a bom": TYPED.encode("utf-16-be"),
    "windows-1252": TYPED.encode("cp1252"),
    "no last line end": TYPED.rstrip().encode(),
    "tabs": TYPED.replace(" = ", "\t=\t").encode(),
    "indented maps": in_maps(lambda text: "".join(f"    {line}\n" for line in text.splitlines())).encode(),
    "maps indented by tabs": in_maps(lambda text: "".join(f"\t{line}\n" for line in text.splitlines())).encode(),
    "trailing spaces": in_maps(lambda text: text.replace("\n", "   \n")).encode(),
    "maps in lower case": in_maps(str.lower).encode(),
    "maps without blank lines": in_maps(lambda text: text.replace("\n\n", "\n")).encode(),
    "other letter case": TYPED.replace("kind = ", "Kind = ")
    .replace('"rescue"', '"RESCUE"')
    .replace("[[cards", "[[Cards")
    .encode(),
    "copied from a chat": f"```toml\n{TYPED}```\n".encode(),
    "True and False": TYPED.replace("= false", "= False").encode(),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_files_as_people_save_them(way):
    deck = read_deck(SAVED_AS[way])
    assert deck == DECK
    assert written(deck) == SAVED_AS[way]
    edited = replace(deck, cards=(*deck.cards, replace(deck.cards[0], title="日本")))
    assert read_deck(written(edited)) == edited


def test_a_fault_between_backticks_is_named_by_its_line_in_the_file():
    with pytest.raises(BadInput, match="line 4,"):
        read_deck(b"\n```toml\nformat = 1\ntitle = = 3\n```\n")


def test_editing_a_card_changes_only_the_lines_concerned():
    retitled = replace(DECK, cards=(replace(DECK.cards[0], title="New"), *DECK.cards[1:]))
    assert changed_lines(TYPED, written(retitled).decode()) == [
        "- title = 'Two steps'  # keep this one first",
        '+ title = "New"  # keep this one first',
    ]
    planted = replace(DECK, cards=(edits.with_stump(DECK.cards[0], (0, 0)), *DECK.cards[1:]))
    assert changed_lines(TYPED, written(planted).decode()) == ["- . . . G", "+ * . . G"]


def test_an_edit_keeps_the_line_ends_and_gives_utf_8():
    deck = read_deck(SAVED_AS["utf-16"])
    data = written(replace(deck, title="Other"))
    assert data.decode("utf-8") == TYPED.replace("Señora Ünal's class", "Other").replace("\n", "\r\n")


def test_comments_move_with_their_card():
    text = written(replace(DECK, cards=DECK.cards[::-1])).decode()
    assert text.index("# the sly one") < text.index("# The warm-up\n[[cards]]")


def test_editing_one_json_card_changes_only_its_line():
    text = (SAMPLES / "rules.json").read_text("utf-8")
    deck = read_deck(text.encode())
    edited = replace(deck, cards=(deck.cards[0], replace(deck.cards[1], title="New"), *deck.cards[2:]))
    assert len(changed_lines(text, written(edited, "json").decode())) == 2


def card_file(**keys):
    return json.dumps({"format": 1, "cards": [{"kind": "crossing", "title": "Mine", "width": 3, "height": 3} | keys]})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            TYPED.replace("cat_rests", "cat_rest"),
            'card 2 "One bridge": unknown key "cat_rest"; did you mean "cat_rests"?',
        ),
        (TYPED.replace('"rescue"', '"rescu"'), 'did you mean "rescue"?'),
        ("format = 4\nwormholes = 1", "from a newer rivercross"),
        ('format = 1\nkit = "clasic"', 'did you mean "classic"?'),
        (
            TYPED.replace(". B---*", ". B---."),
            "map: line 11, column 4: this plank must have a stump at each end",
        ),
        (TYPED.replace(". C . .", ". C X ."), '"X" means nothing here'),
        (TYPED.replace(". C . .", ". C C ."), "more than one cat"),
        ('format = 1\ntitle = "open', "not valid TOML"),
        ('{"cards": [', "not valid JSON"),
        ('{"cards": [], "cards": []}', "given twice"),
        (card_file(start=[1]), 'card 1 "Mine": start: expected a point such as [1, 5], not [1]'),
        (card_file(width=2.5), "width: expected a whole number"),
        (card_file(width=21), "the limit is 1 by 1 to 20 by 20"),
        (card_file(planks=[[[0, 0], [0, 1]]] * 13), "13 planks are too many; the limit is 12"),
        (json.dumps({"cards": [{"capacity": 2, "travellers": list("abcdefghijklmnopq")}]}), "the limit is 16"),
        (json.dumps({"cards": [{}] * 100_001}), "the limit is 100,000"),
        ("", "empty"),
        ("\x89PNG\0\0\0", "not a text file"),
    ],
    ids=lambda value: value[-30:].encode().hex(),
)
def test_bad_files_are_named_with_card_and_cause(tmp_path, text, message):
    path = tmp_path / "bäd.toml"
    path.write_text(text, "utf-8")
    with pytest.raises(rivercross.BadInput) as caught:
        rivercross.load(path)
    assert str(caught.value).startswith(f"{path}: ")
    assert message in str(caught.value)


def test_a_file_past_the_size_limit_is_refused_unread(tmp_path):
    with (tmp_path / "big.toml").open("wb") as file:
        file.truncate(100_000_001)
    with pytest.raises(rivercross.BadInput, match="the limit is 100 MB"):
        rivercross.load(tmp_path / "big.toml")


def test_a_deck_may_name_a_kit_file_beside_it(tmp_path):
    (tmp_path / "box.toml").write_text("width=3\nheight=4\nstumps=6\nplanks=[1]\n[bands]\neasy=[1,2]\nhard=[3,5]")
    (tmp_path / "deck.toml").write_text('format = 1\nkit = "box.toml"')
    assert rivercross.load(tmp_path / "deck.toml").kit.name == "box"
    (tmp_path / "box.toml").write_text("width=3\nheight=4\nstumps=6\nplanks=[1]\n[bands]\neasy=[1,3]\nhard=[3,5]")
    with pytest.raises(rivercross.BadInput, match="easy and hard overlap"):
        rivercross.load(tmp_path / "deck.toml")


def test_a_kit_file_is_written_out_when_its_deck_moves_away(tmp_path):
    (tmp_path / "box.toml").write_bytes((SAMPLES / "kit-format-1.toml").read_bytes().replace(b"junior", b"box"))
    (tmp_path / "deck.toml").write_text('# mine\nformat = 1\nkit = "box.toml"\n')
    (tmp_path / "far").mkdir()
    deck = rivercross.load(tmp_path / "deck.toml")
    for path in (tmp_path / "copy.toml", tmp_path / "far" / "copy.toml"):
        rivercross.save(deck, path)
        assert rivercross.load(path) == deck
        assert path.read_text().startswith("# mine")
    assert "box.toml" in (tmp_path / "copy.toml").read_text()


def test_comments_on_other_travellers_and_at_the_end_outlast_an_edit():
    deck = read_deck(f"{TYPED}\n# the end\n".encode())
    grown = replace(deck.cards[3], travellers=(*deck.cards[3].travellers, rivercross.Traveller("Cat")))
    text = written(replace(deck, cards=(*deck.cards[:3], grown))).decode()
    assert not [line for line in changed_lines(f"{TYPED}\n# the end\n", text) if line[0] == "-"]
    assert written(replace(deck, cards=deck.cards[:1])).endswith(b"\n# the end\n")


@pytest.mark.parametrize("row", ["", ". C . . ."])
def test_a_missing_or_ragged_row_is_not_guessed_at(row):
    with pytest.raises(rivercross.BadInput, match="line 3: this row of holes is not as long"):
        read_deck(TYPED.replace(". C . .", row).encode())
