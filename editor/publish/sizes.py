"""Sizes of paper and cards, in millimetres. Importing this does not import Qt."""

import re
from collections.abc import Mapping

from core.errors import BadInput
from core.language import tr
from core.words import listed, shortened

Size = tuple[float, float]

INCH = 25.4
POINT = INCH / 72
# In whole points, as PDF has them, so that a back is the exact mirror of its front.
PAPERS: dict[str, Size] = {
    "a4": (595 * POINT, 842 * POINT),
    "letter": (612 * POINT, 792 * POINT),
    "a5": (420 * POINT, 595 * POINT),
    "a3": (842 * POINT, 1191 * POINT),
}
CARDS: dict[str, Size] = {
    "poker": (2.5 * INCH, 3.5 * INCH),
    "bridge": (2.25 * INCH, 3.5 * INCH),
    "tarot": (2.75 * INCH, 4.75 * INCH),
}
_PAPER_SIDES, _CARD_SIDES = (100, 1200), (40, 300)
_UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH}
_NUMBER = r"(\d{1,5}(?:[.,]\d{1,6})?)"
_TYPED = re.compile(rf"{_NUMBER}\s*[x×]\s*{_NUMBER}\s*({'|'.join(_UNITS)})")


def paper_size(text: str) -> Size:
    return _size(text, PAPERS, *_PAPER_SIDES)


def card_size(text: str) -> Size:
    return _size(text, CARDS, *_CARD_SIDES)


def length(text: str) -> float:
    """Millimetres, unless it names a unit."""
    match = re.fullmatch(
        rf"(-?(?:\d{{1,5}}(?:[.,]\d{{0,9}})?|[.,]\d{{1,9}}))\s*({'|'.join(_UNITS)})?", text.strip().lower()
    )
    if match is None:
        raise BadInput(tr('"{typed}" is not a length; write one such as 3mm or 0.125in', typed=shortened(text, 40)))
    return float(match[1].replace(",", ".")) * _UNITS[match[2] or "mm"]


def _size(text: str, named: Mapping[str, Size], least: int, most: int) -> Size:
    typed = text.strip().lower()
    if typed in named:
        return named[typed]
    match = _TYPED.fullmatch(typed)
    if match is None:
        raise BadInput(
            tr(
                '"{typed}" is not a size; the choices are {names}, or a width and height such as 63x88mm or 6x9in',
                typed=shortened(text, 40),
                names=listed(named),
            )
        )
    width, height = (float(number.replace(",", ".")) * _UNITS[match[3]] for number in (match[1], match[2]))
    if not (least <= width <= most and least <= height <= most):
        raise BadInput(tr("{size}: each side must be from {least} to {most} mm", size=typed, least=least, most=most))
    return width, height
