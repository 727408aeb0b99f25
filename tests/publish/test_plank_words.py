"""What is printed about planks is the whole rule, in the names that the board really has."""

import re
from dataclasses import replace

import pypdfium2
import pytest

import rivercross
from core.errors import MalformedMove
from core.planks.rules import PlankPuzzle
from rivercross import Deck, PlankCard
from tests.publish.measuring import JUNIOR_KIT, all_words
from tests.support import CROSSING, RESCUE

PLANK_RULES = {
    "en": [
        "only along planks",
        "not a move",
        "one plank at a time",
        "a row or a column",
        "exactly as long",
        "third stump",
        "across another plank",
    ],
    "de": [
        "nur auf Planken",
        "nicht als Zug",
        "nur eine Planke",
        "nie schräg",
        "genau so lang",
        "dritten Stumpf",
        "quer über",
    ],
    "es": [
        "solo va por las tablas",
        "no cuenta como jugada",
        "una tabla a la vez",
        "nunca en diagonal",
        "medir justo",
        "tercer tronco",
        "ni cruzarla",
    ],
}
CAT_RULES = {
    "en": ["only on a hollow stump", "cat is one move", "No plank is moved during"],
    "de": ["nur auf einem hohlen Stumpf", "Katze ist ein Zug", "keine Planke bewegt"],
    "es": ["detenerse en un tronco hueco", "gato es una jugada", "no se mueve ninguna tabla"],
}
WITH_RULES = [{"layout": "worksheet"}, {"layout": "book"}, {"layout": "faces", "rules": True}, {"rules": True}]


@pytest.mark.parametrize("language", ["en", "de", "es"])
@pytest.mark.parametrize("options", WITH_RULES, ids=str)
def test_every_layout_states_every_rule(printed, options, language):
    text = all_words(printed([RESCUE], language=language, **options))
    assert [rule for rule in PLANK_RULES[language] + CAT_RULES[language] if rule not in text] == []


def test_rescues_alone_say_nothing_of_a_friend(printed):
    assert "friend" not in all_words(printed([RESCUE], rules=True))
    assert "across the river to the friend" in all_words(printed([CROSSING, RESCUE], rules=True))


@pytest.mark.parametrize("options", WITH_RULES, ids=str)
def test_examples_use_the_names_of_a_wide_board(printed, options):
    printout = printed(Deck([replace(CROSSING, width=6), replace(RESCUE, width=6)]), **options)
    for file in printout.report.files:
        text = all_words(pypdfium2.PdfDocument(file.read_bytes()))
        assert "b1b3-b3b5 means: the plank between b1 and b3 is laid between b3 and b5" in text
        assert "(cat) c5-c1 means" in text and "2F" not in text and "L-3" not in text


@pytest.mark.parametrize(("width", "height"), [(4, 6), (5, 7), (6, 6), (6, 4), (3, 3), (1, 4), (12, 12)])
def test_the_move_that_a_message_gives_as_an_example_is_legal_on_that_board(width, height):
    holes = [(x, y) for x in range(width) for y in range(height)]
    empty = PlankCard(width=width, height=height, stumps=frozenset(holes), start=holes[0], goal=holes[-1])
    with pytest.raises(MalformedMove) as refusal:
        list(PlankPuzzle(empty).read("?"))
    example = re.search(r"look like (\S+) or", str(refusal.value))[1]
    hole_named = {name: hole for hole, name in empty.board.names.items()}
    a, b, c, d = (hole_named[name] for name in re.findall(r"[a-z]\d+|\w", example))
    stumps = frozenset({a, b, c, d})
    (goal,), (start,) = {c, d} - {a, b}, {a, b} - {c, d}
    card = replace(empty, stumps=stumps, planks=(tuple(sorted((a, b))),), start=start, goal=goal)
    assert rivercross.solve(card).solution == (example,)


@pytest.mark.parametrize(
    ("layout", "name", "solutions"),
    [
        ("faces", "a.pdf", "a-solutions.pdf"),
        ("faces", "a.svg", "a-solutions-01.svg"),
        ("sheets", "a.svg", "a-extras-01.svg"),
    ],
)
def test_a_booklet_that_is_asked_for_is_written(qapp, tmp_path, layout, name, solutions):
    deck = Deck([CROSSING], kit=JUNIOR_KIT)
    report = rivercross.print_deck(deck, tmp_path / name, layout=layout, backs="design", solutions="booklet")
    assert report.files[-1].name == solutions
    data = report.files[-1].read_bytes()
    assert "FH-HP" in (all_words(pypdfium2.PdfDocument(data)) if name.endswith("pdf") else data.decode())


@pytest.mark.parametrize(
    ("options", "warning"),
    [({"back": True}, "can show the backs alone"), ({"solutions": "none", "backs": "code"}, "backs show them")],
)
def test_a_wish_that_cannot_be_met_is_named(printed, options, warning):
    (given,) = printed([CROSSING], **options).report.warnings
    assert warning in given
