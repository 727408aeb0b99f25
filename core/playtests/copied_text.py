"""Finding results in the text of a file, or of the message that they were pasted into."""

import base64
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from core.errors import BadInput
from core.formats.text import unprocessed
from core.language import number_text, tr

MARK = "rivercross_results"
MOST_BYTES = 10_000_000
BEGINNING_LENGTH = 100_000

# The page copies results as letters and digits: see docs/formats.md. All else is a mail program's doing.
_ADDED_BY_MAIL = re.compile(r"=[0-9A-F]{2}|&\w+;|</?\w[^<>\n]*>|[^A-Z0-9]", re.IGNORECASE)
_CODE_END = "9END9"
_CODE = re.compile(rf"RIVERCROSS9(?P<checksum>[0-9A-F]{{8}})(?P<body>[A-Z2-7]*)(?P<end>{_CODE_END})?")

# A saved file is JSON, and so is the text that the first pages copied.
_JSON_BEGINNING = re.compile(rf'\{{\s*"(?:{MARK}|cards|deck|lost_cards|reported)"', re.IGNORECASE)
_MARK_AS_KEY = re.compile(rf'{MARK}\\?["”“]?\s*:', re.IGNORECASE)
_LINE_BREAK_IN_MAIL = re.compile(r"[ \t]*\n[>\s]*")
_KEY_WITH_A_SPACE = re.compile(r'"[a-z_]* [a-z_]*":')
_QUOTE_OF_ONE_LINE = re.compile(r"^>[> ]*(\{.*)$(?!\n>)", re.MULTILINE)


def holds_results(text: str) -> bool:
    beginning = text[:BEGINNING_LENGTH]
    return _holds_json(beginning) or _CODE.search(_letters_and_digits(beginning)) is not None


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        megabytes = number_text(MOST_BYTES // 1_000_000)
        raise BadInput(
            tr("this is too large to be a player's results; the limit is {megabytes} MB", megabytes=megabytes)
        )


def records_in(text: str) -> list[Any]:
    """Each set of results as plain data, or BadInput: a text that is damaged anywhere is not trusted anywhere."""
    check_size(len(text))
    try:
        records = _coded_records(text) + (_json_records(text) if _holds_json(text) else [])
    except (ValueError, RecursionError, zlib.error):
        raise BadInput(tr("the results are damaged or cut short; ask the player to save or copy them again")) from None
    if not records:
        raise BadInput(tr("these are not results from a rivercross page"))
    return records


def _letters_and_digits(text: str) -> str:
    return _ADDED_BY_MAIL.sub("", text.replace("=\n", "")).upper()


def _coded_records(text: str) -> list[Any]:
    """A mail may hold one code twice, as when it quotes itself. One whole copy is enough."""
    letters = _letters_and_digits(text)
    codes = list(_CODE.finditer(letters))
    whole = {code["checksum"]: code["body"] for code in codes if code["end"] and _is_intact(code)}
    lost_its_beginning = codes and letters.count(_CODE_END) > len(codes)
    if lost_its_beginning or any(code["checksum"] not in whole for code in codes):
        raise ValueError("a code has no whole copy")
    return [json.loads(data) for data in _unpacked(list(whole.values()))]


def _is_intact(code: re.Match[str]) -> bool:
    return zlib.crc32(code["body"].encode()) == int(code["checksum"], 16)


def _unpacked(bodies: list[str]) -> Iterator[bytes]:
    size = 0
    for body in bodies:
        data = base64.b32decode(body + "=" * (-len(body) % 8))
        if not data.startswith(b"{"):  # an older browser can't compress
            data = zlib.decompressobj().decompress(data, MOST_BYTES + 1)
        size += len(data)
        check_size(size)
        yield data


def _holds_json(text: str) -> bool:
    return _MARK_AS_KEY.search(_LINE_BREAK_IN_MAIL.sub("", text)) is not None


def _json_records(text: str) -> list[Any]:
    """A mail program may have wrapped, quoted and repeated the lines, and a word processor curled the quotes."""
    quote = _QUOTE_OF_ONE_LINE.search(text)
    if quote and quote[1] in text[: quote.start()]:
        text = text[: quote.start()] + text[quote.end() :]
    try:
        return _unwrapped_records(text)
    except ValueError:
        return _unwrapped_records(unprocessed(text))


def _unwrapped_records(text: str) -> list[Any]:
    """A file's text is wrapped at its spaces. Copied text has none, so it is cut anywhere."""
    spaced, joined = _LINE_BREAK_IN_MAIL.sub(" ", text), _LINE_BREAK_IN_MAIL.sub("", text)
    if "\\u0020" not in joined and not _KEY_WITH_A_SPACE.search(spaced):
        with suppress(ValueError):
            return [record for record, _ in _objects(spaced)]
    objects = _objects(joined)
    if any(" " in written and written not in text for _, written in objects):
        raise ValueError("we can't tell which of the breaks were spaces")
    return [record for record, _ in objects]


def _objects(text: str) -> list[tuple[Any, str]]:
    """Each as data, and as it was written."""
    objects, end = [], 0
    while beginning := _JSON_BEGINNING.search(text, end):
        record, end = json.JSONDecoder().raw_decode(text, beginning.start())
        objects.append((record, text[beginning.start() : end]))
    if not objects:
        raise ValueError("no results begin here")
    return objects
