"""The plank files of the solver LM-Solve. They can be read, but not written."""

import re
from dataclasses import replace
from pathlib import Path

from core.card import Point
from core.deck import Deck
from core.errors import BadInput, located
from core.formats.format import Format
from core.language import tr, translatable
from core.limits import check_size
from core.planks.card import PlankCard
from core.planks.edits import cropped
from core.planks.grids import HEX
from core.words import check_choice, shortened

_KEYS = ("Dims", "layout", "Planks")
_SIGNS = re.compile(r"(?im)^[ \t]*+(?:dims\s*+=\s*+\(|layout\s*+=\s*+<<)")
_GAP = r"(?:\s|;|\#.*)*+"
_ENTRY = re.compile(
    rf"{_GAP}(?P<key>\w++)\s*+=\s*+(?:"
    r"<<[ ]*+(?P<end>\w++)[^\S\n]*+\n(?P<rows>(?:.*+\n)*?)(?P<indent>[^\S\n]*+)(?i:(?P=end))[^\S\n]*+$"
    rf"|(?P<value>\([^()]*+\)|\[(?:\#.*|[^\[\]])*+\])){_GAP}",
    re.MULTILINE,
)
_POINT = r"\((\d{1,9}),(\d{1,9})\)"
_PLANK = re.compile(rf"\({_POINT}(?:[-–—]>|→){_POINT}\),?")


def _entries(text: str) -> dict[str, re.Match[str]]:
    entries, at = {}, 0
    while at < len(text):
        entry = _ENTRY.match(text, at)
        if entry is None:
            rest = map(str.strip, text[at:].split("\n"))
            line = next((line for line in rest if line and not line.startswith("#")), "")
            raise BadInput(tr('expected Dims, layout or Planks, whole, not "{line}"', line=shortened(line, 40)))
        key = next((key for key in _KEYS if key.lower() == entry["key"].lower()), entry["key"])
        check_choice(key, _KEYS)
        if key in entries:
            raise BadInput(tr('the key "{key}" is given twice', key=key))
        entries[key], at = entry, entry.end()
    for key in _KEYS:
        if key not in entries:
            raise BadInput(tr('the key "{key}" is missing', key=key))
    return entries


def _squeezed(entry: re.Match[str]) -> str:
    return re.sub(r"\s|#.*", "", entry["value"] or "")


def _size(entry: re.Match[str]) -> tuple[int, int]:
    size = re.fullmatch(_POINT, _squeezed(entry))
    if size is None:
        raise BadInput(tr("expected a width and a height, such as (5,7)"))
    check_size(int(size[1]), int(size[2]))
    return int(size[1]), int(size[2])


def _marks(entry: re.Match[str], width: int, height: int) -> dict[Point, str]:
    if entry["rows"] is None:
        raise BadInput(tr("expected rows between <<EOF and EOF"))
    marks: dict[Point, str] = {}
    for y, row in enumerate(entry["rows"].split("\n")):
        row = row.removeprefix(entry["indent"]).rstrip()
        if "\t" in row:
            raise BadInput(tr("row {row} has a tab; use spaces", row=y + 1))
        if row and (len(row) > width or y >= height):
            raise BadInput(
                tr("row {row} goes outside the size {width} by {height}", row=y + 1, width=width, height=height)
            )
        marks |= {(x, y): mark for x, mark in enumerate(row) if not mark.isspace()}
    return marks


def _goal(marks: dict[Point, str]) -> Point:
    goals = [at for at, mark in marks.items() if mark == "G"] or [at for at, mark in marks.items() if mark == "g"]
    if len(goals) != 1:
        raise BadInput(tr("there must be one goal, G"))
    return goals[0]


def _planks(entry: re.Match[str]) -> list[tuple[Point, Point]]:
    """Each with its ends in the order typed."""
    typed = _squeezed(entry)
    if _PLANK.sub("", typed) != "[]" or not _PLANK.search(typed):
        raise BadInput(tr("expected one plank or more, such as [ ((0,0) -> (2,0)) ]"))
    return [((int(ax), int(ay)), (int(bx), int(by))) for ax, ay, bx, by in _PLANK.findall(typed)]


def _read(text: str, folder: Path | None) -> tuple[Deck, None]:
    entries = _entries(text)
    with located("Dims"):
        width, height = _size(entries["Dims"])
    with located("layout"):
        marks = _marks(entries["layout"], width, height)
        goal = _goal(marks)
    with located("Planks"):
        planks = _planks(entries["Planks"])
    start, _ = planks[0]
    card = PlankCard(width=width, height=height, stumps=frozenset(marks), planks=tuple(planks), start=start, goal=goal)
    return Deck((card,)), None


def _hex_point(point: Point) -> Point:
    """LM-Solve's lines run along rows, along columns and by (+1, +1), so each row lies half a hole left of the last."""
    x, y = point
    return HEX.to_point((2 * x - y, y))


def _as_hex(deck: Deck) -> Deck:
    cards = [cropped(card, _hex_point, HEX.name) for card in deck.cards if isinstance(card, PlankCard)]
    return replace(deck, cards=tuple(cards))


FORMAT = Format(
    "lm-solve",
    translatable("LM-Solve plank file"),
    (),
    5,
    lambda text: bool(_SIGNS.search(text)),
    _read,
    None,
    if_unsolved=translatable("This may be a file for a hexagonal board, which LM-Solve writes in just the same way."),
    as_hex=_as_hex,
)
