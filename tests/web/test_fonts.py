"""A deck's own font, on its way into the page."""

import base64
import io
import re

import pytest
from fontTools.ttLib import TTCollection, TTFont

import rivercross
from editor.art.lettering import our_font_file
from tests.support import CROSSING


def share_with(font):
    page = font.with_name("play.html")
    rivercross.share(rivercross.Deck((CROSSING,), theme=rivercross.DeckTheme(font=str(font))), page)
    return page.read_text("utf-8")


def test_of_a_collection_named_ttf_the_first_font_is_taken(qapp, tmp_path):
    collection = TTCollection()
    collection.fonts = [TTFont(our_font_file(style)) for style in ("Italic", "Bold")]
    collection.save(tmp_path / "two.ttf")
    (embedded,) = re.findall(r"font-family: Own;[^,]*,([^)]*)\)", share_with(tmp_path / "two.ttf"))
    assert TTFont(io.BytesIO(base64.b64decode(embedded)))["name"].getDebugName(2) == "Italic"


def test_a_font_that_draws_but_cannot_be_cut_down_is_named(qapp, tmp_path):
    whole = our_font_file("Italic")
    kerning = TTFont(whole).reader.tables["GPOS"]
    data = bytearray(whole.read_bytes())
    data[kerning.offset : kerning.offset + 200] = b"\xff" * 200
    (tmp_path / "torn.ttf").write_bytes(data)
    with pytest.raises(rivercross.BadInput, match=r'torn\.ttf": this is not a font, or it is damaged'):
        share_with(tmp_path / "torn.ttf")
