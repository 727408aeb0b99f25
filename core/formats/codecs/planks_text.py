"""Planks format 1 on its own: the save code of the online plank-puzzle players."""

import re
from pathlib import Path

from core.card import card_name
from core.deck import Deck
from core.errors import BadInput, located
from core.formats.format import Format, name_in, plain_crossings
from core.formats.planks_code import card_from_code, code_of
from core.formats.text import unprocessed
from core.limits import MAX_CARDS, check_count

_HEADING = re.compile(r"(?i)\bplanks[ \t]++format[ \t]*+(\d{1,9})")
_COMMENT = re.compile(r"(?m)^[ \t]*+(?:#|//|;).*")
_ENTRY = re.compile(r"""(?i)\b(positions|nodes)\s*+[=:]\s*+(?:"([^"]*+)"|'([^']*+)'|(\w++))""")


def _recognises(text: str) -> bool:
    text = _COMMENT.sub("", unprocessed(text))
    return bool(_HEADING.search(text) or _ENTRY.search(text))


def _read(text: str, folder: Path | None) -> tuple[Deck, None]:
    text = _COMMENT.sub("", unprocessed(text))
    for heading in _HEADING.finditer(text):
        if int(heading[1]) != 1:
            raise BadInput(f"this is Planks format {heading[1]}; rivercross reads Planks format 1")
    # Each heading begins a card. Its first two entries count; later lines record a game.
    sections = [_ENTRY.findall(section) for section in _HEADING.split(text)[::2]]
    codes = [{key.lower(): "".join(value) for key, *value in reversed(found)} for found in sections if found] or [{}]
    check_count(len(codes), MAX_CARDS, "cards")
    cards = []
    for number, code in enumerate(codes, 1):
        with located(card_name(number, "")):
            for key in ("positions", "nodes"):
                if key not in code:
                    raise BadInput(f'the line {key.capitalize()} = "…" is missing')
            cards.append(card_from_code(code["positions"], code["nodes"]))
    return Deck(tuple(cards)), None


def _write(deck: Deck) -> str:
    (card,) = plain_crossings(deck, "Planks format 1", most=1)
    with located(name_in(deck, 1)):
        return 'Planks format 1\nPositions = "{}"\nNodes = "{}"\n'.format(*code_of(card))


FORMAT = Format("planks", "Planks format 1", (".planks",), 5, _recognises, _read, _write, words_kept=())
