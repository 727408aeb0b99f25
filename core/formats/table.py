"""The table of formats: one for each module in `codecs`."""

import functools
import importlib
import pkgutil
from pathlib import Path

from core.errors import BadInput
from core.formats import codecs
from core.formats.format import Format
from core.language import tr
from core.words import listed_or, suggestion


@functools.cache
def all_formats() -> tuple[Format, ...]:
    """In the order in which they are asked whether a file is theirs."""
    names = (f"{codecs.__name__}.{found.name}" for found in pkgutil.iter_modules(codecs.__path__))
    return tuple(sorted((importlib.import_module(name).FORMAT for name in names), key=lambda format: format.rank))


def formats() -> tuple[Format, ...]:
    """Those that can be written."""
    return tuple(format for format in all_formats() if format.write or format.write_statistics)


def format_named(name: str) -> Format:
    for format in all_formats():
        if format.name == name.strip().lower():
            return format
    advice = suggestion(name, (format.name for format in formats()))
    raise BadInput(tr('there is no format "{name}"; {advice}', name=name, advice=advice))


def format_by_extension(path: Path) -> Format | None:
    return next((format for format in formats() if path.suffix.lower() in format.extensions), None)


def format_for(path: Path, name: str | None = None) -> Format:
    """The format in which to write a file: the one named, or else the one of its extension."""
    format = format_named(name) if name else format_by_extension(path)
    if format is None:
        endings = listed_or(format.extensions[0] for format in formats())
        raise BadInput(
            tr("{path}: can't tell the format from this name; end it in {endings}", path=path, endings=endings)
        )
    return format
