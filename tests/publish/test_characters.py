"""The designer's own characters in files, in print and in the page's text; and tokens for those who have none."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QImage

import rivercross
from core.ferry.card import classic_card
from editor.families.drawing import ARTS
from editor.ferry.art.tokens import tokens_for
from editor.publish.web.page import web_page
from rivercross import DeckTheme, FerryCard, Traveller
from tests.own_characters import CIRCUS, COLOURS, circus_deck
from tests.publish.measuring import pixels, where, words
from tests.support import CROSSING, SAMPLES


@pytest.fixture
def deck(qapp, tmp_path):
    return rivercross.load(circus_deck(tmp_path / "circus"))


def characters_on(page):
    image = pixels(page, 4)
    return {name for name, colour in COLOURS.items() if where(image, colour).shape[1] > 30}


def test_each_picture_stands_for_its_own_character_only(printed, deck):
    with_a_girl = FerryCard(travellers=[Traveller("Girl", rows=True), Traveller("Cat")])
    fronts = printed(replace(deck, cards=(*deck.cards, with_a_girl)), layout="faces", solutions="none")
    assert list(map(characters_on, fronts)) == [{"hiker", "friend"}, {"hiker", "cat"}, {"clown"}, set()]


def test_a_picture_follows_its_traveller_into_another_language_and_a_number_comes_first(printed, deck):
    goats = FerryCard(travellers=[Traveller("Goat 1", rows=True), Traveller("Goat 2")])
    theme = DeckTheme(travellers={"goat": "clown.svg", "Goat 2": "cat.png"})
    themed = replace(deck, cards=(classic_card(), goats), theme=theme)
    classic, both = printed(themed, layout="faces", solutions="none", language="de")
    assert "Ziege" in words(classic) and (characters_on(classic), characters_on(both)) == ({"clown"}, {"clown", "cat"})


def test_in_black_and_white_a_picture_is_grey_and_hides_only_what_is_behind_it(printed, deck):
    def front(theme):
        (page,) = printed(
            replace(deck, cards=[CROSSING], theme=theme), layout="faces", solutions="none", black_and_white=True
        )
        return pixels(page, 6)

    empty = QImage(100, 100, QImage.Format.Format_ARGB32)
    empty.fill(0)
    for corner in (0, 99):
        empty.setPixel(corner, corner, 0xFF000000)
    empty.save(str(deck.source.folder / "speck.png"))
    bare, pictured = front(DeckTheme(hiker="speck.png")), front(DeckTheme(hiker="hiker.png"))
    assert np.ptp(pictured, axis=2).max() == 0
    changed = np.abs(bare - pictured).max(axis=2) > 40
    top, left, bottom, right = (*np.argwhere(changed).min(axis=0), *np.argwhere(changed).max(axis=0))
    assert changed.sum() > 500 and bare[top:bottom, left:right].min() < 128  # the stump shows through


@pytest.mark.parametrize("name", ["copy.toml", "copy.json"])
def test_the_paths_follow_a_deck_that_is_saved_elsewhere(deck, tmp_path, name):
    rivercross.save(deck, tmp_path / name)
    theme = rivercross.load(tmp_path / name).theme
    assert (theme.hiker, theme.friend, theme.cat) == ("circus/hiker.png", "circus/friend.png", "circus/cat.png")
    assert dict(theme.travellers) == {"Clown": "circus/clown.svg"}
    assert re.search(r'format"?\s*[=:] 3', (tmp_path / name).read_text(encoding="utf-8"))


def test_a_typed_table_of_travellers_keeps_its_comments_and_names_its_mistakes(tmp_path):
    path = tmp_path / "deck.toml"
    path.write_text('format = 3\n[theme.travellers]\n"Strong Man" = "a.png"  # by Kim\nClown = "b.png"\n')
    deck = rivercross.load(path)
    rivercross.save(replace(deck, theme=DeckTheme(travellers={"Strong Man": "a.png", "Seal": "c.png"})), path)
    assert '"Strong Man" = "a.png"  # by Kim\nSeal = "c.png"' in path.read_text()
    path.write_text("format = 3\n[theme.travellers]\nClown = true\n")
    with pytest.raises(rivercross.BadInput, match="theme: travellers: Clown: expected text in quotes"):
        rivercross.load(path)


@pytest.mark.parametrize(
    ("name", "spoil", "message"),
    [
        ("hiker.png", Path.unlink, r'the picture "hiker.png" \(The hiker\): there is no such file in .*circus'),
        ("cat.png", lambda path: QImage(2, 9000, QImage.Format.Format_Mono).save(str(path)), "cat.png.*2 by 9000"),
        ("friend.png", lambda path: path.write_bytes(path.read_bytes()[:70]), "friend.png.*the picture is damaged"),
        ("clown.svg", lambda path: path.write_text('<svg viewBox="0 0 9 9"></svg>'), "the picture is empty"),
        ("clown.svg", lambda path: path.write_text("hello"), r'"clown.svg" \(Clown\): this is not a picture'),
    ],
)
def test_a_bad_picture_is_named_and_nothing_is_written(printed, deck, tmp_path, name, spoil, message):
    spoil(deck.source.folder / name)
    with pytest.raises(rivercross.BadInput, match=message):
        printed(deck)
    with pytest.raises(rivercross.BadInput, match=message):
        web_page(ARTS, deck)
    assert not (tmp_path / "out.pdf").exists()


def test_an_svg_reaches_the_page_as_pixels_and_once(deck):
    picture = deck.source.folder / "clown.svg"
    extras = '<script>juggle()</script><a href="tent.html"><rect width="1" height="1" onclick="juggle()"/></a></svg>'
    picture.write_text(picture.read_text().replace("</svg>", extras))
    page = web_page(ARTS, deck).data.decode()
    assert "juggle(" not in page and "tent.html" not in page
    assert re.findall(r'<image [^>]*href="([^,]*),', page) == ["data:image/png;base64"] * 4


def test_a_circus_with_no_pictures_has_tokens_that_differ(printed):
    (front,) = printed([CIRCUS], layout="faces", solutions="none")
    assert {"Cl", "Co", "R", "L"} <= set(words(front).split())


@given(st.lists(st.text("Ccalo «é", min_size=1, max_size=4), max_size=16, unique=True))
def test_any_names_get_tokens_that_differ(names):
    tokens = tokens_for(tuple(names)).values()
    assert len({token.letters for token in tokens}) == len(names)
    assert len({token.colour for token in tokens}) == min(8, len(names))


def test_a_saved_deck_with_characters_opens_whole():
    theme = rivercross.load(SAMPLES / "format-3-characters.toml").theme
    assert (theme.hiker, theme.friend, theme.cat) == ("fox.png", "pictures/owl.png", "kitten.svg")
    assert dict(theme.travellers) == {"Clown": "clown.svg", "Clown 2": "sad.svg"}
