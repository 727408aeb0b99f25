"""The functions that words go through, and the catalogues behind them."""

import ast
import importlib
import re
import string
import threading

import pytest

import rivercross
from core import language
from core.errors import BadInput
from core.language import languages, number_text, speaking, tr, tr_as, tr_count
from tests.support import ROOT

POLISH = r"""
msgid ""
msgstr "Language: pl\nContent-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "{count} ruch"
msgstr[1] "{count} ruchy"
msgstr[2] "{count} ruchów"

msgctxt "tool"
msgid "Home"
msgstr "Dom"
"""


@pytest.fixture(scope="module")
def script():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "scripts")
        return importlib.import_module("catalogue")


@pytest.fixture(scope="module")
def messages(script):
    return [message for message in script.extracted() if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


def test_a_new_language_is_one_file_with_its_own_plurals(tmp_path, monkeypatch):
    (tmp_path / "pl.po").write_text(POLISH, "utf-8")
    monkeypatch.setattr(language, "CATALOGUES", tmp_path)
    with speaking("pl_PL"):
        counted = [tr_count("{count} move", "{count} moves", count) for count in (1, 3, 5)]
        assert counted == ["1 ruch", "3 ruchy", "5 ruchów"]
        assert (tr_as("tool", "Home"), tr("Home"), number_text(0.25)) == ("Dom", "Home", "0,25")
    assert tr_count("{count} move", "{count} moves", 1200) == "1,200 moves"


def test_the_made_up_language_leaves_fields_and_other_threads_alone():
    elsewhere = []
    with speaking("xx"):
        assert tr("Hello, {name}", name="{Ann}") == "«Héllö, {Ann}»"
        thread = threading.Thread(target=lambda: elsewhere.append(tr("Hello")))
        thread.start()
        thread.join()
    assert elsewhere == ["Hello"]


def test_an_unknown_language_is_refused_with_the_choices():
    with pytest.raises(BadInput, match=r'no language "tlh".*\ben\b'), speaking("tlh"):
        pass


def test_every_message_is_given_the_fields_that_it_names():
    wrong, seen = [], 0
    for package in ("core", "generator", "editor", "rivercross"):
        for path in (ROOT / package).rglob("*.py"):
            for call in ast.walk(ast.parse(path.read_text("utf-8"))):
                name = getattr(getattr(call, "func", None), "id", "")
                if name not in ("tr", "tr_as", "tr_count") or any(not word.arg for word in call.keywords):
                    continue
                given = {word.arg for word in call.keywords} | ({"count"} if name == "tr_count" else set())
                for text in call.args[:2]:
                    seen += 1
                    built = isinstance(text, ast.JoinedStr) or isinstance(getattr(text, "left", None), ast.JoinedStr)
                    if built or (given and isinstance(text, ast.Constant) and fields(text.value) - given):
                        wrong.append(f"{path.name}:{call.lineno}")
    assert seen and wrong == []


@pytest.mark.parametrize("code", languages()[1:])
def test_a_translation_is_whole_and_keeps_every_field_and_tag(script, messages, code):
    catalogue, wrong = script.read_catalogue(code), []
    for message in messages:
        english = forms(message.id)
        found = catalogue.get(english[0], message.context)
        translated = forms(found.string) if found and not found.fuzzy else [""]
        allowed = set().union(*map(fields, english))
        if not all(translated) or any(fields(text) - allowed for text in translated):
            wrong.append(english[0])
        elif fields(translated[-1]) != fields(english[-1]) or tags(translated[-1]) != tags(english[-1]):
            wrong.append(english[-1])
    assert wrong == [], "run scripts/catalogue.py, and translate these"


def tags(text):
    return sorted(re.findall(r"</?\w+>", text))


@pytest.mark.parametrize("code", languages()[1:])
def test_every_name_has_each_form_that_a_sentence_asks_for(script, code):
    catalogue = [message for message in script.read_catalogue(code) if message.id]
    texts = [text for message in catalogue if message.context != "the designer's own" for text in forms(message.string)]
    asked = {form.lower() for text in texts for form in re.findall(r"\{(?!rule:)\w+:(\w+)\}", text)}
    names = [message.string for message in catalogue if message.context == "one traveller"]
    lacking = {name: asked - set(re.findall(r"\| (\w+):", name)) for name in names}
    assert names and {name: lacks for name, lacks in lacking.items() if lacks} == {}


@pytest.mark.parametrize(
    ("catalogues", "name", "code"),
    [
        ("pt_BR", "pt_BR", "pt_BR"),
        ("pt_BR", "pt", "pt_BR"),
        ("pt pt_BR", "PT-br", "pt_BR"),
        ("pt pt_BR", "pt_BR.UTF-8", "pt_BR"),
        ("pt pt_BR", "pt_PT", "pt"),
        ("pt pt_BR", "pt", "pt"),
        ("zh_Hans zh_Hant", "zh-Hant-TW", "zh_Hant"),
        ("en_GB", "en_US", "en"),
    ],
)
def test_a_catalogue_may_name_a_country(tmp_path, monkeypatch, catalogues, name, code):
    for catalogue in catalogues.split():
        (tmp_path / f"{catalogue}.po").touch()
    monkeypatch.setattr(language, "CATALOGUES", tmp_path)
    assert language.language_named(name) == code


def test_a_deck_keeps_a_language_that_names_a_country(tmp_path, monkeypatch):
    (tmp_path / "pt_BR.po").write_text('msgid "River crossings"\nmsgstr "Travessias"\n')
    monkeypatch.setattr(language, "CATALOGUES", tmp_path)
    rivercross.save(rivercross.Deck(language="pt_BR"), tmp_path / "deck.toml")
    deck = rivercross.load(tmp_path / "deck.toml")
    with speaking(deck.language):
        assert (deck.language, deck.readers_title) == ("pt_BR", "Travessias")
