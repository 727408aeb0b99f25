"""A deck's own look, and its language."""

import re
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import fontpkg_fira_sans
import pypdfium2
import pytest
from fontTools.ttLib import TTFont
from PySide6.QtGui import QColor, QImage

import rivercross
from core.ferry.translation import starting_points
from core.language import current_language, languages
from editor.art.svg import svg_symbol
from editor.art.theme import Theme
from editor.art.wood import draw_stump
from editor.publish.layouts.registry import LAYOUTS
from rivercross import Deck, DeckTheme
from tests.english import english_in
from tests.publish.measuring import GREEN, all_words, extent, pixels, where, words
from tests.support import CROSSING, RESCUE, ROOT

LOGO = "#c81e64"


@pytest.fixture
def themed(qapp, tmp_path):
    """A deck as it is loaded from a folder that has a logo."""
    folder = tmp_path / "my deck"
    folder.mkdir()
    logo = QImage(60, 30, QImage.Format.Format_RGB32)
    logo.fill(QColor(LOGO))
    logo.save(str(folder / "logo.png"))
    rivercross.save(Deck([CROSSING]), folder / "deck.toml")
    return lambda **theme: replace(rivercross.load(folder / "deck.toml"), theme=DeckTheme(**theme))


def test_colours_logo_and_copyright_reach_the_page(printed, themed):
    deck = themed(water="#30a080", band_colours=("#96c",), logo="logo.png", copyright="© <Us>", back_colour="#402060")
    front, back = printed(deck, layout="faces", backs="design")
    image = pixels(front, 5)
    assert where(image, "#30a080").size > 10_000 and tuple(image[2, 2]) == (0x99, 0x66, 0xCC)
    assert [where(image, usual).size for usual in ("#55bfe0", "#8fdbea", GREEN)] == [0, 0, 0]
    for page in (front, back):
        top, left, bottom, right = extent(where(pixels(page, 5), LOGO, 5))
        assert (right - left) / (bottom - top) == pytest.approx(2, abs=0.1) and "© <Us>" in words(page)
    assert tuple(pixels(back)[2, 2]) == (0x40, 0x20, 0x60)


def test_a_picture_for_the_back_fills_the_bleed(printed, themed):
    image = pixels(printed(themed(back="logo.png"), layout="faces", backs="design")[1])[:-1, :-1]
    assert where(image, LOGO).shape[1] == image[..., 0].size


def test_a_font_beside_the_deck_is_embedded_and_a_missing_one_is_named(printed, themed, tmp_path):
    font = TTFont(fontpkg_fira_sans.ROOT / "files" / "FiraSans-Regular.ttf", recalcBBoxes=False)
    for record in font["name"].names:
        record.string = str(record).replace("Fira", "Otter")
    font.save(tmp_path / "my deck" / "ours.ttf")
    assert b"OtterSans" in printed(themed(font="ours.ttf")).report.files[0].read_bytes()
    warnings = printed(themed(font="No Such Sans")).report.warnings
    assert warnings == ('The font "No Such Sans" is not installed, so Fira Sans is used.',)


def huge_picture(path):
    QImage(9000, 2, QImage.Format.Format_Mono).save(str(path))


def cut_short(path):
    path.write_bytes(path.with_name("logo.png").read_bytes()[:70])


@pytest.mark.parametrize(
    ("key", "name", "make", "message"),
    [
        ("logo", "gone.png", lambda path: None, 'the logo "gone.png": there is no such file in .*my deck'),
        ("logo", "folder.png", Path.mkdir, "no such file"),
        ("logo", "wide.png", huge_picture, "at 9000 by 2 pixels it is too large"),
        ("logo", "heavy.png", lambda path: path.write_bytes(bytes(20_000_001)), "the limit is 20 MB"),
        ("logo", "words.png", lambda path: path.write_text("hello"), "this is not a picture"),
        ("back", "short.png", cut_short, 'the picture for the back "short.png": the picture is damaged'),
        ("font", "words.ttf", lambda path: path.write_text("hello"), 'the font "words.ttf": this is not a font'),
    ],
)
def test_a_bad_file_gets_a_clear_message(printed, themed, tmp_path, key, name, make, message):
    make(tmp_path / "my deck" / name)
    with pytest.raises(rivercross.BadInput, match=message):
        printed(themed(**{key: name}))


def test_a_bad_colour_names_the_file_and_the_key(tmp_path):
    (tmp_path / "deck.toml").write_text('format = 2\n[theme]\nwater = "blue"\n')
    with pytest.raises(rivercross.BadInput, match=r'deck.toml: theme: water: "blue" is not a colour'):
        rivercross.load(tmp_path / "deck.toml")


def test_a_deck_saved_elsewhere_still_finds_its_logo(printed, themed, tmp_path):
    for path, logo in ((tmp_path / "my deck" / "copy.json", "logo.png"), (tmp_path / "up.toml", "my deck/logo.png")):
        rivercross.save(themed(logo="logo.png"), path)
        assert rivercross.load(path).theme.logo == logo
        assert where(pixels(printed(rivercross.load(path), layout="faces")[0]), LOGO).size


def test_every_colour_that_is_drawn_has_a_name():
    folders = [ROOT / "editor" / "art", *(ROOT / "editor").glob("*/art"), ROOT / "editor" / "publish"]
    files = [path for folder in folders for path in folder.rglob("*.py") if path.name != "palette.py"]
    assert [path.name for path in files if re.search(r'"#[0-9a-f]{6,8}"', path.read_text(encoding="utf-8"))] == []


def test_art_as_svg_is_plain_and_takes_the_theme():
    symbol = ElementTree.fromstring(
        svg_symbol("stump", lambda pen: draw_stump(pen, 0, 0), Theme((("bark", "#123456"),)))
    )
    assert [element.tag for element in symbol.iter()] == ["symbol", "g", *["circle"] * 6]
    assert symbol[0][1].attrib == {
        "cx": "0",
        "cy": "0",
        "r": "0.3",
        "fill": "#123456",
        "stroke": "#7d5229",
        "stroke-width": "0.016",
    }


EVERYTHING = {
    "sheets": {"rules": True, "pieces": True, "solutions": "booklet", "backs": "code", "pitch": 36},
    "worksheet": {"groups": 2},
    "faces": {"backs": "pictures"},
    "board": {"pieces": True},
}


def test_english_is_told_from_a_translation():
    assert english_in("Der Wolf darf nie beim Shepherd sein, unless 2F-FH.", "de") == ["shepherd", "unless"]


@pytest.mark.parametrize("language", ["xx", *languages()[1:]])
def test_no_english_is_left_on_any_page(qapp, tmp_path, language):
    junior, ferries = rivercross.bundled_deck("junior"), starting_points()
    kinds = [next(card for card in ferries if card.timed), next(card for card in ferries if card.island)]
    cards = [
        junior.cards[0],
        replace(RESCUE, title="", author="Ö"),
        ferries[0],
        *kinds,
        rivercross.bundled_deck("ferry").cards[12],
        replace(CROSSING, title="", goal=None),
    ]
    deck = replace(junior, cards=cards, language=language)
    for layout in LAYOUTS:
        report = rivercross.print_deck(deck, tmp_path / "out.pdf", layout=layout, **EVERYTHING.get(layout, {}))
        text = " ".join(all_words(pypdfium2.PdfDocument(file.read_bytes())) for file in report.files)
        assert len(text) > 50 and english_in(text, language) == [], layout
        assert not [warning for warning in report.warnings if "too small" in warning], layout
        if language == "xx":  # which accents every vowel
            assert set(re.findall(r"\w*[aeiou]\w*", text)) == set(), layout
    assert current_language() == "en"


def test_a_language_that_is_asked_for_comes_before_the_decks(printed):
    deck = Deck([RESCUE], language="xx")
    assert "Beginner" in all_words(printed(deck, language="en"))
    code = re.search(r"24-FH 2. «(.*H-2)»", all_words(printed(deck)))[1]
    assert "cat" not in code and rivercross.replay(RESCUE, f"24-FH {code}")
