"""Planks format 1 on its own: the save code of the online plank-puzzle players, or a script's list of such codes."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from core.card import card_name
from core.deck import Deck
from core.errors import BadInput, located
from core.formats.format import Format, name_in
from core.formats.planks_code import card_from_code, check_version, code_of
from core.language import tr, translatable
from core.limits import MAX_CARDS, check_count
from core.planks.exchange import plain_crossings

_STRAIGHT = r""""(?P<double>(?:[^"\\\n]|\\.)*+)"|'(?P<single>(?:[^'\\\n]|\\.)*+)\'"""
_WRAPPED = r"""["'“”„‘’](?P<wrapped>[\w\s]*+)["'“”‘’]"""
_CURLY = r"[“”„](?P<curly>[^“”\"\n]*+)[“”\"]"
_PIECES = re.compile(
    r"^[ \t]*+[#;].*|//.*|/\*[\s\S]*?(?:\*/|\Z)"
    r"|\bplanks\s++format\s*+(?P<version>\d{1,9})|(?P<brace>[{}])"
    r"""|["']?\b(?P<key>positions|nodes|name|title)["']?\s*+[=:]\s*+"""
    rf"(?:{_WRAPPED}(?!\w)|{_STRAIGHT}|{_CURLY}|(?P<bare>\w++))",
    re.IGNORECASE | re.MULTILINE,
)
_NEEDED = ("positions", "nodes")
_LABEL = translatable("Planks format 1")

Code = dict[str, str]


def _recognises(text: str) -> bool:
    return any(piece["version"] or (piece["key"] or "").lower() in _NEEDED for piece in _PIECES.finditer(text))


def _value(piece: re.Match[str]) -> str:
    escaped = piece["double"] or piece["single"]
    if escaped is None:
        return piece["wrapped"] or piece["curly"] or piece["bare"] or ""
    try:
        return str(json.loads('"' + re.sub(r'\\.|"', _for_json, escaped) + '"', strict=False))
    except ValueError:
        return escaped


def _for_json(match: re.Match[str]) -> str:
    return {"\\'": "'", '"': '\\"'}.get(match[0], match[0])


def _codes(text: str) -> Iterator[Code]:
    """Each card's keys and values. A heading, a brace or a repeated key begins the next card.

    Under a heading, lone keys after a whole code are a saved game's moves, and are passed over.
    """
    code: Code = {}
    headed = after_a_whole_code = False
    for piece in [*_PIECES.finditer(text), None]:
        key = (piece["key"] or "").lower().replace("title", "name") if piece else ""
        if piece is None or piece["version"] or piece["brace"] or key in code:
            whole = all(needed in code for needed in _NEEDED)
            records_a_game = headed and after_a_whole_code and not whole
            if code.keys() & _NEEDED and not records_a_game:
                yield code
            code, after_a_whole_code = {}, after_a_whole_code or whole
        if piece and piece["version"]:
            check_version(piece["version"])
            headed, after_a_whole_code = True, False
        elif piece and key:
            code[key] = _value(piece)


def _read(text: str, folder: Path | None) -> tuple[Deck, None]:
    codes = list(_codes(text)) or [{}]
    check_count(len(codes), MAX_CARDS, "cards")
    cards = []
    for number, code in enumerate(codes, 1):
        name = code.get("name", "").encode(errors="replace").decode()
        with located(card_name(number, name)):
            for key in _NEEDED:
                if key not in code:
                    raise BadInput(tr('the line {key} = "…" is missing', key=key.capitalize()))
            cards.append(card_from_code(code["positions"], code["nodes"], name))
    return Deck(tuple(cards)), None


def _write(deck: Deck) -> str:
    (card,) = plain_crossings(deck, tr(_LABEL), only_one=True)
    with located(name_in(deck, 1)):
        return 'Planks format 1\nPositions = "{}"\nNodes = "{}"\n'.format(*code_of(card))


FORMAT = Format("planks", _LABEL, (".planks",), 6, _recognises, _read, _write, words_kept=())
