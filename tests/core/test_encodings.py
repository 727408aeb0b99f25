"""However a file was saved, it gives its own letters or a message that says how to save it."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import rivercross
from core.formats.deck_files import read_deck
from tests.support import SAMPLES, run

CARD = '[[cards]]\nkind = "ferry"\ncapacity = 2\ntravellers = [{ name = "A", rows = true }]\n'
KIT = "width = 4\nheight = 6\nstumps = 8\nplanks = [1, 2]\n[bands]\n'fácil' = [2, 5]\n"


def titled(title):
    return f"title = '{title}'\n{CARD}"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@given(title=st.text(st.characters(categories=["L", "M", "N", "P", "S"], exclude_characters="'"), max_size=40))
@example(title="€5")
@example(title="Ã© É’ → ← ★ 🐈")
@example(title='charset="cp1252"')
def test_unicode_is_never_misread(encoding, title):
    deck = read_deck(titled(title).encode(encoding))
    assert (deck.title, deck.source.warning) == (title, "")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("title", ["Plain", "Zoë’s 🐈", "Волк", "川渡り"])
def test_utf_16_needs_no_mark(encoding, title):
    assert read_deck(titled(title).encode(encoding)).title == title


@pytest.mark.parametrize("title", ["é", "€5", "Été à Noël", "¿Qué pasó, niño?", "ÄÖÜ äöü ß", "“Big” – one…", "Þórður"])
def test_western_windows_text_is_read_and_saved_unchanged(tmp_path, title):
    path, data = tmp_path / "deck.toml", titled(title).encode("cp1252")
    path.write_bytes(data)
    with pytest.warns(UnicodeWarning, match=r"deck\.toml: it was read as Western European"):
        deck = rivercross.load(path)
    rivercross.save(deck, path)
    assert (deck.title, path.read_bytes()) == (title, data)


@pytest.mark.parametrize(
    "data",
    [
        (SAMPLES / "windows-1251.toml").read_bytes(),
        titled("川渡り、").encode("cp932"),
        titled("Příliš žluťoučký").encode("cp1250"),
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0",
    ],
    ids=["Russian", "Japanese", "Czech", "a picture"],
)
def test_what_is_nonsense_as_western_text_is_refused(data):
    with pytest.raises(rivercross.BadInput, match="save it as UTF-8"):
        read_deck(data)


def test_a_command_says_when_letters_may_be_wrong(tmp_path):
    (tmp_path / "kit.toml").write_text(KIT, "cp1252")
    (tmp_path / "deck.toml").write_text("kit = 'kit.toml'\n" + titled("Żółć i łódź"), "cp1250")
    advice = "it was read as Western European text; if any letters look wrong, first save it as UTF-8"
    assert run("convert", "deck.toml", "deck.json", cwd=tmp_path).stderr.splitlines() == [
        f"rivercross: {tmp_path / 'kit.toml'}: {advice}",
        f"rivercross: deck.toml: {advice}",
    ]
