"""The table of formats: one for each module in `codecs`."""

import functools
import importlib
import pkgutil
from pathlib import Path

from core.errors import BadInput
from core.formats import codecs
from core.formats.format import Format
from core.words import listed, suggestion


@functools.cache
def formats() -> tuple[Format, ...]:
    modules = (
        importlib.import_module(f"{codecs.__name__}.{found.name}") for found in pkgutil.iter_modules(codecs.__path__)
    )
    return tuple(sorted((module.FORMAT for module in modules), key=lambda format: format.rank))


def format_named(name: str) -> Format:
    for format in formats():
        if format.name == name.strip().lower():
            return format
    raise BadInput(f'there is no format "{name}"; {suggestion(name, (format.name for format in formats()))}')


def format_by_extension(path: Path) -> Format | None:
    return next((format for format in formats() if path.suffix.lower() in format.extensions), None)


def format_for(path: Path, name: str | None = None) -> Format:
    """The format in which to write a file: the one named, or else the one of its extension."""
    format = format_named(name) if name else format_by_extension(path)
    if format is None:
        endings = listed((format.extensions[0] for format in formats()), "or")
        raise BadInput(f"{path}: can't tell the format from this name; end it in {endings}")
    return format
