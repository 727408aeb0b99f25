"""A designer's logo and font come out as other programs draw them, and their own marks can be left off."""

import fontpkg_fira_sans
import numpy as np
import pypdf
import pytest
from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTFont

import rivercross
from rivercross import Deck, DeckTheme
from tests.publish.measuring import all_words, extent, pixels, where, words
from tests.support import CROSSING

CIRCLE, RED = '<circle id="o" cx="50" cy="50" r="45"/>', '<rect width="100" height="100" fill="#dd0000"/>'


def logo_file(folder, inside):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    (folder / "logo.svg").write_text(f'<svg {spaces} viewBox="0 0 100 100">{inside}</svg>')
    return str(folder / "logo.svg")


def font_file(folder, family, change):
    font = TTFont(fontpkg_fira_sans.ROOT / "files" / "FiraSans-Regular.ttf")
    cutter = subset.Subsetter(subset.Options(layout_features=[]))
    cutter.populate(unicodes=range(32, 127))
    cutter.subset(font)
    for record in font["name"].names:
        record.string = str(record).replace("Fira", family)
    change(font)
    font.save(folder / "own.ttf")
    return str(folder / "own.ttf")


def make_variable(font):
    builder = FontBuilder(font=font)
    builder.setupFvar([("wght", 100, 400, 900, "Weight")], [])
    builder.setupGvar({name: [] for name in font.getGlyphOrder()})


@pytest.mark.parametrize(
    "inside",
    [
        f'<clipPath id="c">{CIRCLE}</clipPath><g clip-path="url(#c)">{RED}</g>',
        f'<g style="clip-path:url(#c)">{RED}</g><defs><clipPath id="c">{CIRCLE}</clipPath></defs>',
        f'<style>.a{{clip-path:url(#c)}}</style><defs>{CIRCLE}</defs><clipPath id="c"><use xlink:href="#o"/></clipPath>'
        f'<g class="a">{RED}</g>',
    ],
)
def test_a_clipped_logo_is_round(printed, tmp_path, inside):
    deck = Deck([CROSSING], theme=DeckTheme(logo=logo_file(tmp_path, inside)))
    red = where(pixels(printed(deck, layout="faces", backs="design")[1], 6), "#dd0000", 6)
    top, left, bottom, right = extent(red)
    assert red.shape[1] / 36 / ((bottom - top) * (right - left)) == pytest.approx(np.pi / 4, abs=0.03)


@pytest.mark.parametrize(
    ("family", "change", "styles"),
    [("Vole", make_variable, {"Regular", "Bold"}), ("Newt", lambda font: None, {"Regular"})],
)
def test_bold_words_are_drawn_once(printed, tmp_path, family, change, styles):
    deck = Deck([CROSSING], theme=DeckTheme(font=font_file(tmp_path, family, change)))
    report = printed(deck, layout="faces").report
    page = pypdf.PdfReader(report.files[0]).pages[0]
    assert page.extract_text().count("steps") == 1 and report.warnings == ()
    assert {
        style for style in ("Regular", "Bold") if f"{family}Sans-{style}".encode() in report.files[0].read_bytes()
    } == styles


def test_a_font_that_forbids_embedding_is_named(printed, tmp_path):
    font = font_file(tmp_path, "Crab", lambda font: setattr(font["OS/2"], "fsType", 2))
    (warning,) = printed(Deck([CROSSING], theme=DeckTheme(font=font))).report.warnings
    assert "forbids embedding" in warning


@pytest.mark.parametrize("leave_off", [False, True])
def test_logo_copyright_and_notice_can_be_left_off(printed, tmp_path, leave_off):
    theme = DeckTheme(logo=logo_file(tmp_path, RED), copyright="© Us", bare_fronts=leave_off, no_notice=leave_off)
    rivercross.save(Deck([CROSSING], theme=theme), tmp_path / "deck.toml")
    assert f"format = {3 if leave_off else 2}" in (tmp_path / "deck.toml").read_text("utf-8")
    *rules, front, back = printed(rivercross.load(tmp_path / "deck.toml"), layout="faces", rules=True)
    shown = ["© Us" in words(front), where(pixels(front), "#dd0000").size > 0, "ThinkFun" in all_words(rules)]
    assert shown == [not leave_off] * 3 and "© Us" in words(back)


def test_zero_and_i_are_not_like_o_and_one(printed):
    """The names of holes are in a font that slashes the one and gives the other serifs."""
    fonts = set()
    page = pypdf.PdfReader(printed([CROSSING], layout="faces").report.files[0]).pages[1]
    page.extract_text(visitor_text=lambda text, _, __, font, ___: "2F-FH" in text and fonts.add(font["/BaseFont"]))
    assert len(fonts) == 1 and "AtkinsonHyperlegible" in fonts.pop()
