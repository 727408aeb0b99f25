"""Bytes on disk to text, however the file was saved."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import AnyStr

from core.errors import BadInput
from core.formats.atomic import patiently
from core.language import tr
from core.limits import MAX_FILE_BYTES

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_PIECE = 1_000_000
_FENCE = re.compile(r"\s*```")
_PLAIN = str.maketrans("“”„‟″‘’‚\u00a0\u202f", '"""""\'\'\'  ', "\u200b\ufeff\x1a")


@dataclass(frozen=True)
class Decoded:
    """`text` has plain line ends; the rest says how to write it back the same way."""

    text: str
    encoding: str
    bom: bytes
    newline: str


def read_file(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise OSError(tr("it is a folder"))
        with patiently(lambda: path.open("rb")) as file:
            too_large = path.stat().st_size > MAX_FILE_BYTES
            data = b"" if too_large else file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise BadInput(tr("can't be read ({cause})", cause=getattr(error, "strerror", None) or error)) from None
    check_file_size(MAX_FILE_BYTES + 1 if too_large else len(data))
    return data


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise BadInput(tr("the file is too large; the limit is {size} MB", size=MAX_FILE_BYTES // 1_000_000))


def encode(text: str, encoding: str, bom: bytes) -> bytes:
    """In a file's own encoding if that reads back the same, and otherwise in UTF-8.

    Windows-1252 lacks most characters, and some pairs of its own, such as É’, would be taken for UTF-8.
    """
    with suppress(UnicodeError, BadInput):
        data = b"".join([bom, *(piece.encode(encoding) for piece in _pieces(text))])
        if encoding == "utf-8" or _as_text(data)[0] == text:
            return data
    return text.encode(errors="replace")


def _pieces(whole: AnyStr) -> Iterator[AnyStr]:
    """One call on a huge deck's whole text would stop every thread, the window's too."""
    return (whole[start : start + _PIECE] for start in range(0, len(whole), _PIECE))


def decode(data: bytes) -> Decoded:
    text, encoding, bom = _as_text(data)
    newline = next((newline for newline in ("\r\n", "\r") if newline in text), "\n")
    return Decoded(_unfenced(text.replace("\r\n", "\n").replace("\r", "\n")), encoding, bom, newline)


def _as_text(data: bytes) -> tuple[str, str, bytes]:
    """The text, its encoding and its byte order mark."""
    bom, encoding = next(((bom, name) for bom, name in _BOMS if data.startswith(bom)), (b"", ""))
    if not encoding and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    attempts = [encoding] if encoding else ["utf-8", "cp1252"]
    for attempt in attempts:
        with suppress(UnicodeDecodeError):
            text = "".join(list(codecs.iterdecode(_pieces(data.removeprefix(bom)), attempt)))
            if "\0" not in text:
                return text, attempt, bom
    raise BadInput(tr("this is not a text file, or it is damaged"))


def _unfenced(text: str) -> str:
    """Cards that were copied from a chat or a wiki come between lines of backticks. Lines keep their numbers."""
    bare = text.strip() if _FENCE.match(text) else ""
    if not bare.endswith("```"):
        return text
    return "\n" * (text.partition("```")[0].count("\n") + 1) + bare.partition("\n")[2].removesuffix("```")


def unprocessed(text: str) -> str:
    """Text with a word processor's quotes and spaces made plain."""
    return text.translate(_PLAIN)
