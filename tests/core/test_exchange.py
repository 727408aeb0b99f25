import codecs
import csv
import io
import json
import random
import tracemalloc
from dataclasses import replace

import pytest
from hypothesis import assume, given

import rivercross
from core.deck import Deck
from core.export import export_bytes
from core.ferry.card import classic_card
from core.formats.deck_files import deck_bytes, read_deck
from core.formats.format import format_named
from core.planks import edits
from tests.strategies import plank_cards
from tests.support import CROSSING, RESCUE, SAMPLES

CODE = 'Planks format 1\nPositions = "3200210010"\nNodes = "301212"\n'
MAP = "size 3 2\nmap\nS-* *\n\n    T\n"
LM_SOLVE = "Dims = (4,2)\nlayout = <<EOF\nX X \n  XG\nEOF\nPlanks = [ ((0,0) -> (2,0)), ((2,0) -> (2,1)) ]\n"
SMALL = rivercross.PlankCard(
    width=3,
    height=2,
    stumps={(0, 0), (1, 0), (2, 0), (2, 1)},
    planks=[((0, 0), (1, 0))],
    start=(0, 0),
    goal=(2, 1),
)


def written(name, *cards):
    return export_bytes(Deck(cards), format_named(name))


def test_both_formats_are_written_as_their_own_programs_do():
    assert written("planks", SMALL).decode() == CODE
    assert written("map", SMALL).decode() == MAP


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        CODE.lower(),
        CODE.replace('= "', "= “").replace('"\n', "”\n"),
        f'# Positions = "11"\n{CODE}Moves = "0011"\n',
        CODE.removeprefix("Planks format 1\n").replace("\n", " "),
        "<X-PLANK-PUZZLE positions = “3200210010”\n nodes='301212'/><!-- <x-plank-puzzle> -->",
        MAP,
        MAP.lower(),
        MAP.upper(),
        "# mine\n" + MAP.replace("map\n", "map\n# top row\n").rstrip(),
        "".join(f"   {line}  \n" for line in MAP.splitlines()),
        MAP.replace("    T", "\tT"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_untidy_files_read_like_clean_ones(text, encoding):
    for data in (text.encode(encoding), codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode()):
        assert read_deck(data).cards == (SMALL,)


def titled_lengths(text):
    return [(card.title, rivercross.solve(card).moves) for card in read_deck(text.encode()).cards]


def test_a_page_has_the_wrapper_and_the_capitals_that_the_players_need():
    page = written("html", replace(SMALL, title="Wide", width=12), SMALL).decode()
    assert page.index("<x-plank-puzzle-window ") < page.index('fmt="1" positions="C2')
    assert page.endswith("</x-plank-puzzle>\n</x-plank-puzzle-window>\n")
    assert titled_lengths(page) == [("Wide", 2), ("", 2)]
    with pytest.raises(rivercross.BadInput, match=r"card 1 .*this is Planks format 2"):
        read_deck(page.replace('fmt="1"', 'fmt="2"').encode())


FIRST, SECOND = 'positions:"3200210010", nodes:"301212"', 'positions:"3100200010", nodes:"3012"'


@pytest.mark.parametrize(
    "text",
    [
        f'var cards = [\n  {{name:"Tom’s “1”", {FIRST}}},\n  {{name:"It\'s", {SECOND}}}\n];',
        f"cards = [{{{FIRST}, name:'Tom’s “1”'}}, /* {{{FIRST}}}, */ {{{SECOND}, name: 'It\\'s'}}] // {FIRST}",
        json.dumps(
            [
                {"name": "Tom’s “1”", "positions": "3200210010", "nodes": "301212"},
                {"name": "It's", "positions": "3100200010", "nodes": "3012"},
            ]
        ),
        f'name="Tom’s “1”"\n{FIRST}\nname="It\'s"\n{SECOND}',
    ],
)
def test_every_code_in_a_list_is_read_with_its_name(text):
    assert titled_lengths(text) == [("Tom’s “1”", 2), ("It's", 1)]


def test_a_list_with_a_broken_code_is_not_read_in_part():
    with pytest.raises(rivercross.BadInput, match='card 2 "B": the line Nodes'):
        read_deck(f'var cards = [{{{FIRST}}}, {{name:"B", positions:"3100200010"}}, {{{SECOND}}}]'.encode())


@pytest.mark.parametrize(
    "text",
    [
        LM_SOLVE,
        LM_SOLVE.lower(),
        "# mine\n"
        + LM_SOLVE[LM_SOLVE.index("Planks") :].replace("), (", "),\n (")
        + LM_SOLVE[: LM_SOLVE.index("Planks")],
        "".join(f"  {line}\r\n" for line in LM_SOLVE.replace("X X ", "* o").splitlines()),
    ],
)
def test_lm_solve_files(text):
    (card,) = read_deck(text.encode()).cards
    assert (card.width, card.height, card.start, card.goal, len(card.stumps)) == (4, 2, (0, 0), (3, 1), 4)
    assert rivercross.solve(card).moves == 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("(4,2)", "(3,2)", "layout: row 2 goes outside the size 3 by 2"),
        ("XG", "XX", "there must be one goal"),
        ("\nEOF", "", "expected Dims, layout or Planks, whole"),
        ("(2,1))", "(2))", "Planks: expected one plank or more"),
        ("Planks", "Plank", 'did you mean "Planks"'),
    ],
)
def test_broken_lm_solve_files(old, new, message):
    with pytest.raises(rivercross.BadInput, match=message):
        read_deck(LM_SOLVE.replace(old, new).encode())


def test_a_map_may_lack_its_last_lines():
    assert read_deck(b"size 3 4\nmap\nS-T").cards[0].height == 4


@given(plank_cards(kinds=("crossing",), sides=(1, 20)))
def test_round_trips(card):
    assume(card.start != card.goal)
    for name in ("planks", "map", "html"):
        assert read_deck(written(name, card)).cards == (card,)


def test_a_page_holds_many_cards_and_their_titles_stay_text():
    cards = (replace(CROSSING, title='"><script>é & “x”'), SMALL)
    page = written("html", *cards)
    assert b"<script>" not in page
    assert read_deck(page).cards == cards


@pytest.mark.parametrize(
    ("name", "cards", "reason"),
    [
        ("planks", [RESCUE], 'the card "One bridge": Planks format 1 can\'t hold a cat'),
        ("html", [SMALL, classic_card()], "card 2 .* can't hold a ferry puzzle"),
        ("map", [SMALL, SMALL], "holds one card, and there are 2"),
        ("map", [edits.with_stump(SMALL, (0, 1), hollow=True)], "hollow stumps"),
        ("map", [replace(SMALL, goal=SMALL.start)], "the start on the goal"),
        ("planks", [replace(SMALL, goal=None)], "without a start and a goal"),
    ],
)
def test_what_a_format_cannot_hold_is_refused(name, cards, reason):
    with pytest.raises(rivercross.BadInput, match=reason):
        written(name, *cards)


def test_csv_has_the_figures_and_no_formulas():
    titles = ["=1+1", " +x", "@SUM(A1)", "-2", 'plain, "é"\nline']
    data = written("csv", *(replace(CROSSING, title=title) for title in titles))
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))
    assert [row["title"] for row in rows] == [*(f"'{title}" for title in titles[:-1]), titles[-1]]
    assert (rows[0]["moves"], rows[0]["author"], rows[0]["solution"], rows[0]["planks"]) == (
        "2",
        "",
        "2F-FH FH-HP",
        "1 2",
    )


def mangled(data, rng):
    scraps = [
        b"[",
        b"{",
        b'"',
        b"'''",
        b"\n",
        b"\t",
        b"-",
        b"|",
        b"9" * 30,
        b"1e999",
        b"null",
        b"true",
        b"\xff",
        b"[]",
        b"=",
        b"\\ud800",
        b"<!--",
    ]
    for _ in range(rng.randint(1, 4)):
        at, length = rng.randrange(len(data) + 1), rng.choice([0, 1, 1, 2, 9])
        scrap = rng.choice(
            [
                b"",
                rng.choice(scraps),
                rng.choice(scraps) * 2000,
                data[rng.randrange(len(data) + 1) :][:length],
                b"%d" % rng.randrange(40),
            ]
        )
        data = data[:at] + scrap + data[at + length :]
    return data


@pytest.mark.parametrize("name", ["toml", "json", "planks", "html", "map", "lm-solve"])
def test_fuzzed_files_are_read_or_refused(name):
    rng, accepted = random.Random(name), 0
    if name in ("toml", "json"):
        clean = (SAMPLES / f"format-1.{name}").read_bytes()
    else:
        clean = LM_SOLVE.encode() if name == "lm-solve" else written(name, CROSSING)
    tracemalloc.start()
    try:
        for _ in range(600):
            try:
                deck = read_deck(mangled(clean, rng))
            except rivercross.BadInput:
                continue
            accepted += 1
            assert read_deck(deck_bytes(replace(deck, title="edited"), format_named("toml"))).cards == deck.cards
        assert tracemalloc.get_traced_memory()[1] < 50_000_000
    finally:
        tracemalloc.stop()
    assert 0 < accepted < 600
