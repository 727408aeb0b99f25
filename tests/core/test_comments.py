"""Nothing in a file changes unless the designer changes it: not its comments, strings or encoding."""

import json
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rivercross
from core.ferry import edits
from core.formats.deck_files import deck_bytes, picked, read_deck
from core.formats.format import format_named
from tests.support import CROSSING, SAMPLES

TOML = """\
# top
format = 1 # version

# above A
[[cards]] # A header
title = "A" # A title
width = 3
height = 3 # A height
# below A

# ===== EXPERT SECTION =====
# parked idea

[[cards]]
title = "B"
capacity = 2
conflicts = [
  # B rule
  { groups = [
    ["Fox"],
    ["Hen", "Ann"], # B group
  ], unless = ["Ann"] },
]

# B first traveller
[[cards.travellers]]
name = "Ann" # B Ann
rows = true

[[cards.travellers]] # B table
name = "Fox" # B Fox

[[cards.travellers]]
name = "Hen"

# above the kit
[kit] # kit header
name = "box" # kit name
width = 4
height = 4
stumps = 9 # kit stumps
planks = [1, 2]

[kit.bands]
easy = [1, 9] # kit band

# above C
[[cards]]
title = "C"
width = 2
height = 2

# the end
"""
JSON = """\
// top
{
  "format": 1, // version
  "kit": "junior", /* kit name */
  "cards": [ // list
    // above A
    {"title": "A", /* A title */ "width": 3, "height": 3}, // A line

    // ===== EXPERT SECTION =====

    {
      "title": "B",
      "capacity": 2,
      "travellers": [
        // B first traveller
        {"name": "Ann", "rows": true}, // B Ann
        {"name": "Fox"}, // B Fox
        "Hen",
      ],
      "conflicts": [{"pair": ["Fox", "Hen"], /* B rule */ "unless": ["Ann"]}]
    },
    // above C
    {"title": "C", "width": 2, "height": 2}
    // after the cards
  ]
}
// the end
"""
TEXTS = {"toml": TOML, "json": JSON}
EITHER = pytest.mark.parametrize("name", TEXTS)


def saved(deck):
    data = deck_bytes(deck, format_named(deck.source.format))
    assert read_deck(data) == deck
    return data.decode()


def comments(text):
    return sorted(found.strip() for found in re.findall(r"(?:#|//|/\*) ([^*\n]+)", text))


def renamed(card, index, name):
    return edits.with_traveller(card, index, replace(card.travellers[index], name=name))


@EITHER
@given(rng=st.randoms())
def test_comments_outlast_any_edit_but_those_on_a_deleted_cards_lines(name, rng):
    deck = read_deck(TEXTS[name].encode())
    a, b, c = deck.cards
    a = rng.choice([a, replace(a, title=""), replace(CROSSING, origin=a.origin), replace(b, origin=a.origin)])
    b = rng.choice(
        [b, renamed(b, 1, "Wolf"), renamed(b, 2, "Duck"), edits.with_several(b, 1, 3), replace(b, conflicts=())]
        + [edits.without_traveller(b, index) for index in range(3)]
    )
    cards = rng.sample([a, b, c, CROSSING], rng.randint(0, 4))
    kit = rng.choice([deck.kit, None, replace(deck.kit, stumps=7), rivercross.load_kit("classic")])
    text = saved(replace(deck, cards=cards, kit=kit, title=rng.choice(["", "New"])))
    gone = [letter for letter, card in (("A ", a), ("B ", b)) if not any(card is kept for kept in cards)]
    assert comments(text) == [comment for comment in comments(TEXTS[name]) if not comment.startswith(tuple(gone))]


@EITHER
def test_a_section_comment_keeps_its_place(name):
    deck = read_deck(TEXTS[name].encode())
    a, b, c = deck.cards

    def order(*cards):
        return " ".join(
            re.findall(r'EXPERT|above [AC]|(?<=title = ")\w|(?<=title": ")\w', saved(replace(deck, cards=cards)))
        )

    assert order(b, c) == "above A EXPERT B above C C"
    assert order(a, c) == "above A A EXPERT above C C"
    assert order(c, a, b) == "above C C above A A EXPERT B"
    assert order(a, CROSSING, b) == "above A A T EXPERT B above C"
    assert "EXPERT" not in saved(picked(deck, [2]))


def test_a_changed_value_keeps_the_comment_on_its_line():
    for name, line in (("toml", 'name = "Wolf" # B Fox\n'), ("json", '        {"name": "Wolf"}, // B Fox\n')):
        deck = read_deck(TEXTS[name].encode())
        assert line in saved(replace(deck, cards=(renamed(deck.cards[1], 1, "Wolf"),)))
    deck = read_deck(TOML.encode())
    assert "stumps = 7 # kit stumps\n" in saved(replace(deck, kit=replace(deck.kit, stumps=7)))


def test_an_indented_json_deck_changes_only_in_the_edited_line():
    text = json.dumps(json.loads((SAMPLES / "ferry.json").read_text()), indent=4)
    deck = read_deck(text.encode())
    edited = replace(deck, title="Mine", cards=(replace(deck.cards[0], capacity=7), *deck.cards[1:]))
    assert saved(edited) == text.replace('"capacity": 2', '"capacity": 7', 1).replace(
        "Well-known ferry puzzles", "Mine"
    )


@pytest.mark.parametrize(
    "text",
    [
        "# one\ncards = [] # two\n# three\n",
        '# one\ncards = [\n  { title = "x", width = 2, height = 2 }, # two\n]\n[theme] # three\n',
        '// one\n{"cards": [ /* two */ ]} // three',
        '// one\n[{"width": 2, "height": 2} // two\n] // three',
    ],
)
def test_adding_to_cards_that_are_listed_inline(text):
    deck = read_deck(text.encode())
    assert comments(saved(replace(deck, cards=(*deck.cards, CROSSING)))) == ["one", "three", "two"]


@pytest.mark.parametrize(
    "text",
    [
        '[[cards]] # “mine”\ntitle = "Tom’s “big” a = True, one"\ncat_rests = False\nwidth = 3\nheight = 3\n',
        "[[cards]] # “mine”\ntitle\u00a0= “Tom’s “big” a = True, one”\ncat_rests = FALSE\nwidth = 3\nheight = 3\n",
        '{"cards": [{"title": "Tom’s “big” a = True, one", “width”: 3, "height": 3, "cat_rests": False}]} // “mine”',
    ],
)
def test_mending_leaves_the_inside_of_strings_and_comments_alone(text):
    deck = read_deck(text.encode())
    assert (deck.cards[0].title, deck.cards[0].cat_rests) == ("Tom’s “big” a = True, one", False)
    assert "“mine”" in saved(replace(deck, title="Edited"))


def test_a_typo_is_blamed_on_its_own_line():
    with pytest.raises(rivercross.BadInput, match=r"line 4,.*width = = 3"):
        read_deck('[[cards]]\ntitle = "The “big” one"\ncat_rests = False\nwidth = = 3\n'.encode())


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@given(title=st.text("ÉÃ©’€é日\u2028\x85\r", max_size=4) | st.just("JOSÉ’S CAT"))
def test_what_is_saved_reads_back_in_any_encoding(encoding, title):
    deck = read_deck('[[cards]]\ntitle = "café"\nwidth = 3\nheight = 3\n'.encode(encoding))
    edited = replace(deck, cards=(replace(deck.cards[0], title=title),))
    assert read_deck(deck_bytes(edited, format_named("toml"))) == edited


def test_the_format_number_follows_what_the_deck_uses():
    deck = read_deck((SAMPLES / "format-1.toml").read_bytes())
    raised = saved(replace(deck, cards=(*deck.cards[:3], replace(deck.cards[3], island="stop"))))
    assert "\nformat = 2\n" in raised
    spelt_out = read_deck(raised.replace('name = "Hen"', 'name = "Hen"\nstarts = "near"').encode())
    lowered = saved(replace(spelt_out, cards=(*spelt_out.cards[:3], replace(spelt_out.cards[3], island=None))))
    assert ("\nformat = 1\n" in lowered, "starts" in lowered, "# the sly one" in lowered) == (True, False, True)


@pytest.mark.parametrize(
    "text",
    [
        'format = 2\nlanguage = ""\n[theme] # mine\n[[cards]]\nwidth = 3\nheight = 3\n',
        '{"format": 2, "theme": {}, "language": null, /* mine */ "cards": [{"width": 3, "height": 3}]}',
    ],
)
def test_format_1_has_no_newer_key_though_it_was_typed_empty(text):
    lowered = saved(replace(read_deck(text.encode()), title="Edited"))
    assert re.findall(r"\b[12]\b|theme|language|mine", lowered) == ["1", "mine"]


def test_a_card_from_a_newer_file_brings_no_newer_key_into_format_1():
    newer = read_deck(b"format = 2\n[[cards]]\nwidth = 3 # mine\nheight = 3\ntags = []\n")
    text = saved(replace(read_deck(TOML.encode()), cards=newer.cards))
    assert ("format = 1" in text, "tags" in text, "# mine" in text) == (True, False, True)
