"""Bytes on disk to text, however the file was saved."""

import math
import re
from dataclasses import dataclass
from pathlib import Path

import charset_normalizer

from core.errors import BadInput
from core.formats.atomic import patiently
from core.language import tr
from core.limits import MAX_FILE_BYTES

# The lowest rank that fits is taken. The library's own ranking would read some UTF-8, such as "€5", as Windows-1252.
_RANKS = {"ascii": 0, "utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
_MOST_CHAOS = 0.3  # the library's measure of how unlike any language a text is
_FENCE = re.compile(r"\s*```")
_PLAIN = str.maketrans("“”„‟″‘’‚\u00a0\u202f", '"""""\'\'\'  ', "\u200b\ufeff\x1a")


@dataclass(frozen=True)
class Decoded:
    """`text` has plain line ends, and `newline` is the file's own. `warning` is empty unless letters may be wrong."""

    text: str
    newline: str
    warning: str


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


def decode(data: bytes) -> Decoded:
    readings = charset_normalizer.from_bytes(
        data, cp_isolation=list(_RANKS), threshold=math.inf, preemptive_behaviour=False
    )
    texts = (reading for reading in readings if "\0" not in str(reading))
    reading = min(texts, key=lambda reading: _RANKS[reading.encoding], default=None)
    if reading is None or (_RANKS[reading.encoding] and reading.chaos > _MOST_CHAOS):
        raise BadInput(tr("this is not a text file that can be read; open it in a text editor, and save it as UTF-8"))
    text, warning = str(reading), ""
    if reading.encoding == "cp1252":
        warning = tr("it was read as Western European text; if any letters look wrong, first save it as UTF-8")
    newline = next((newline for newline in ("\r\n", "\r") if newline in text), "\n")
    return Decoded(_unfenced(text.replace("\r\n", "\n").replace("\r", "\n")), newline, warning)


def _unfenced(text: str) -> str:
    """Cards that were copied from a chat or a wiki come between lines of backticks. Lines keep their numbers."""
    bare = text.strip() if _FENCE.match(text) else ""
    if not bare.endswith("```"):
        return text
    above_the_fence, _, _ = text.partition("```")
    _, _, inside = bare.removesuffix("```").partition("\n")
    return "\n" * (above_the_fence.count("\n") + 1) + inside


def unprocessed(text: str) -> str:
    """Text with a word processor's quotes and spaces made plain."""
    return text.translate(_PLAIN)
