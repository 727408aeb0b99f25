"""Planks format 1 in a web page, many cards to a page."""

import html
import re
from pathlib import Path

from core.card import card_name
from core.deck import Deck
from core.errors import BadInput, located
from core.formats.format import Format, name_in
from core.formats.planks_code import card_from_code, check_version, code_of
from core.language import tr, translatable
from core.limits import MAX_CARDS, check_count
from core.planks.exchange import plain_crossings

# Not html.parser: these pages come with curly quotes, and it takes quadratic time on some broken ones.
_VALUE = r"""(?:"([^"]*+)"|'([^']*+)'|[“”„]([^“”"]*+)[“”"]|[‘’]([^‘’]*+)[‘’]|([^\s>]++))"""
_ATTRIBUTE = re.compile(rf"\s*+([\w:-]++)(?:\s*+=\s*+{_VALUE})?")
_PIECES = re.compile(r"(?is)<!--.*?(?:-->|\Z)|(?P<card><x-plank-puzzle(?![\w-]))|<title>(?P<title>[^<]*+)")
_SIGNS = re.compile(r"(?i)<x-plank-puzzle\b")


def _attributes(text: str, at: int) -> dict[str, str]:
    found = {}
    while match := _ATTRIBUTE.match(text, at):
        found[match[1].lower()] = html.unescape(next((value for value in match.groups()[1:] if value), ""))
        at = match.end()
    return found


def _read(text: str, folder: Path | None) -> tuple[Deck, None]:
    pieces = list(_PIECES.finditer(text))
    tags = [piece for piece in pieces if piece["card"]]
    check_count(len(tags), MAX_CARDS, "cards")
    if not tags:
        raise BadInput(tr("this page holds no <x-plank-puzzle>"))
    cards = []
    for number, tag in enumerate(tags, 1):
        attributes = _attributes(text, tag.end())
        name = attributes.get("name", "")
        with located(card_name(number, name)):
            check_version(attributes.get("fmt", "1").rstrip("/"))
            for key in ("positions", "nodes"):
                if key not in attributes:
                    raise BadInput(tr('{key}="…" is missing', key=key))
            cards.append(card_from_code(attributes["positions"], attributes["nodes"].rstrip("/"), name))
    title = next((piece["title"] for piece in pieces if piece["title"]), "")
    return Deck(tuple(cards), html.unescape(title).strip()), None


def _write(deck: Deck) -> str:
    lines = ["<!DOCTYPE html>", '<meta charset="utf-8">', f"<title>{html.escape(deck.title)}</title>"]
    lines.append('<x-plank-puzzle-window height="500" width="500">')  # without it the players show nothing
    for number, card in enumerate(plain_crossings(deck, tr("Planks format 1")), 1):
        with located(name_in(deck, number)):
            positions, nodes = code_of(card)
        attributes = f'name="{html.escape(card.title)}" fmt="1" positions="{positions}" nodes="{nodes}"'
        lines.append(f"<x-plank-puzzle {attributes}></x-plank-puzzle>")
    return "\n".join([*lines, "</x-plank-puzzle-window>"]) + "\n"


FORMAT = Format(
    "html",
    translatable("Web page of plank puzzles"),
    (".html", ".htm"),
    3,
    lambda text: bool(_SIGNS.search(text)),
    _read,
    _write,
)
