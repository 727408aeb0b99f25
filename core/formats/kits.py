"""Kits as files, and as tables inside decks."""

import functools
import warnings
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import levels
from core.errors import BadInput, located
from core.formats.atomic import write_atomically
from core.formats.fields import Fields, as_text, as_whole, list_of, pair_of
from core.formats.keys import POINT, Key, SetOf, Table, choice
from core.formats.syntax import parse_json, parse_toml
from core.formats.text import decode, read_file
from core.formats.versions import migrated
from core.kit import Band, Bands, Kit
from core.language import tr, translatable
from core.limits import MAX_PLANKS, MAX_SIDE, check_count, check_size
from core.planks.grids import GRIDS
from core.words import suggestion

BUNDLED_KITS = ("junior", "classic", "hex")
_KEYS = ("format", "name", "width", "height", "stumps", "hollow", "planks", "bands", "grid", "missing")
_OTHER_BOARDS = Table(Kit, Key("grid", choice(*GRIDS), since=3), Key("missing", SetOf(POINT), since=3))


@functools.cache
def bundled_kit(name: str) -> Kit:
    return load_kit(levels.KITS / f"{name}.toml")


def find_kit(name: str, folder: Path | None = None) -> Kit:
    """A bundled kit by its name, or a kit file by its path from `folder`."""
    if name.strip().lower() in BUNDLED_KITS:
        return bundled_kit(name.strip().lower())
    path = (folder or Path()) / name.strip()
    try:
        found = path.is_file()
    except OSError:
        found = False
    if not found:
        advice = suggestion(name, BUNDLED_KITS)
        raise BadInput(tr('"{name}" is neither a bundled kit nor a kit file; {advice}', name=name[:200], advice=advice))
    return replace(load_kit(path), from_file=True)


def load_kit(path: Path) -> Kit:
    with located(str(path)):
        decoded = decode(read_file(path))
        if decoded.warning:
            warnings.warn(f"{path}: {decoded.warning}", UnicodeWarning, stacklevel=2)
        text = decoded.text
        if not text.strip():
            raise BadInput(tr("it is empty"))
        table, _ = parse_json(text) if text.lstrip().startswith("{") else parse_toml(text)
        return kit_from_record(table, path.stem)


def kit_from_record(record: Any, name: str = "custom") -> Kit:
    fields = migrated(record).only(_KEYS)
    kit = Kit(
        name=fields.get("name", as_text, name).strip(),
        width=fields.need("width", as_whole),
        height=fields.need("height", as_whole),
        stumps=fields.need("stumps", as_whole),
        hollow=fields.get("hollow", as_whole, 0),
        planks=tuple(sorted(fields.need("planks", list_of(as_whole)))),
        bands=fields.need("bands", _as_bands),
        **_OTHER_BOARDS.arguments(fields),
    )
    check_size(kit.width, kit.height)
    _check_outline(kit)
    check_plank_list(kit.planks)
    if kit.stumps < 2 or not 0 <= kit.hollow <= kit.stumps:
        raise BadInput(tr("a kit needs at least 2 stumps, and no more hollow stumps than stumps"))
    return kit


def _check_outline(kit: Kit) -> None:
    if strays := kit.missing.difference(kit.board.holes):
        raise BadInput(tr("missing: {point} is off the board", point=list(min(strays))))
    if kit.missing.issuperset(kit.board.near_shore) or kit.missing.issuperset(kit.board.far_shore):
        raise BadInput(tr("a kit needs at least one hole on each shore"))


def kit_format_needed(kit: Kit) -> int:
    return _OTHER_BOARDS.format_needed(kit)


def check_plank_list(planks: tuple[int, ...]) -> None:
    check_count(len(planks), MAX_PLANKS, "planks")
    if not planks or not all(1 <= length < MAX_SIDE for length in planks):
        raise BadInput(tr("planks: give at least one plank, each 1 to {longest} long", longest=MAX_SIDE - 1))


def _as_bands(table: Any) -> Bands:
    Fields(table)  # a table, with no name twice
    lengths = pair_of(as_whole, translatable("the fewest and most moves, such as [2, 4]"))
    bands = sorted(
        (Band.typed(as_text(name), *lengths(pair)) for name, pair in table.items()), key=lambda band: band.low
    )
    if not bands:
        raise BadInput(tr("give at least one band"))
    for band in bands:
        if not 1 <= band.low <= band.high:
            raise BadInput(tr("{band}: give the fewest moves (1 or more), then the most", band=band.name))
    for easier, harder in pairwise(bands):
        if easier.high >= harder.low:
            raise BadInput(tr("{first} and {second} overlap", first=easier.name, second=harder.name))
    return tuple(bands)


def kit_record(kit: Kit) -> str | dict[str, Any]:
    """A bundled kit goes by its name. Any other is written out, so that the deck stands alone."""
    if kit.name in BUNDLED_KITS and kit == bundled_kit(kit.name):
        return kit.name
    return _written_out(kit)


def save_kit(kit: Kit, path: Path) -> None:
    import tomlkit

    record = {"format": kit_format_needed(kit)} | _written_out(kit)
    write_atomically(path, tomlkit.dumps(record).encode(errors="replace"))


def _written_out(kit: Kit) -> dict[str, Any]:
    sizes = {key: getattr(kit, key) for key in ("name", "width", "height", "stumps", "hollow")}
    return (
        sizes
        | _OTHER_BOARDS.write(kit)
        | {
            "planks": list(kit.planks),
            "bands": {band.spelling or band.name: [band.low, band.high] for band in kit.bands},
        }
    )
