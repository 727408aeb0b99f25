"""Bytes on disk to text, however the file was saved."""

import codecs
from dataclasses import dataclass
from pathlib import Path

from core.errors import BadInput
from core.limits import MAX_FILE_BYTES

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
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
        with path.open("rb") as file:
            too_large = path.stat().st_size > MAX_FILE_BYTES
            data = b"" if too_large else file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise BadInput(f"can't be read ({getattr(error, 'strerror', None) or error})") from None
    if too_large or len(data) > MAX_FILE_BYTES:
        raise BadInput(f"the file is too large; the limit is {MAX_FILE_BYTES // 1_000_000} MB")
    return data


def decode(data: bytes) -> Decoded:
    bom, encoding = next(((bom, name) for bom, name in _BOMS if data.startswith(bom)), (b"", ""))
    if not encoding and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    for attempt in [encoding] if encoding else ["utf-8", "cp1252"]:
        try:
            text = data[len(bom) :].decode(attempt)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            newline = "\r\n" if "\r\n" in text else "\r" if "\r" in text else "\n"
            return Decoded(_unfenced(text.replace("\r\n", "\n").replace("\r", "\n")), attempt, bom, newline)
    raise BadInput("this is not a text file, or it is damaged")


def _unfenced(text: str) -> str:
    """Cards that were copied from a chat or a wiki come between lines of backticks. Lines keep their numbers."""
    bare = text.strip()
    if not (bare.startswith("```") and bare.endswith("```")):
        return text
    return "\n" * (text.partition("```")[0].count("\n") + 1) + bare.partition("\n")[2].removesuffix("```")


def unprocessed(text: str) -> str:
    """Text with a word processor's quotes and spaces made plain."""
    return text.translate(_PLAIN)
