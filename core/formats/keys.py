"""Declares how a frozen value is kept in a file: one `Key` an attribute, for reading, writing and its format."""

import dataclasses
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from core.formats.fields import Fields, as_number, as_point, as_text, as_truth, as_whole, as_word, list_of, one_of
from core.formats.versions import FIRST_FORMAT

T = TypeVar("T")
Record = dict[str, Any]
"""A table as TOML and JSON both hold it: text, numbers, truths, lists and further tables."""


class Shape(Protocol):
    """What a key holds."""

    def read(self, typed: Any, /) -> Any: ...
    def write(self, value: Any, /) -> Any: ...
    def format_needed(self, value: Any, /) -> int: ...


@dataclass(frozen=True)
class Plain:
    """A value with no keys inside. `reader` raises BadInput."""

    reader: Callable[[Any], Any]
    writer: Callable[[Any], Any] = lambda value: value

    def read(self, typed: Any) -> Any:
        return self.reader(typed)

    def write(self, value: Any) -> Any:
        return self.writer(value)

    def format_needed(self, value: Any) -> int:
        return FIRST_FORMAT


TEXT, WORD, WHOLE, NUMBER, TRUTH = map(Plain, (as_text, as_word, as_whole, as_number, as_truth))
POINT = Plain(as_point, list)


def choice(*words: str) -> Plain:
    return Plain(one_of(words))


@dataclass(frozen=True)
class ListOf:
    """A tuple."""

    item: Shape

    def read(self, typed: Any) -> Any:
        return list_of(self.item.read)(typed)

    def write(self, value: Iterable[Any]) -> list[Any]:
        return [self.item.write(item) for item in value]

    def format_needed(self, value: Iterable[Any]) -> int:
        return max(map(self.item.format_needed, value), default=FIRST_FORMAT)


class SetOf(ListOf):
    """A frozenset, written in order."""

    def read(self, typed: Any) -> Any:
        return frozenset(super().read(typed))

    def write(self, value: Iterable[Any]) -> list[Any]:
        return super().write(sorted(value))


@dataclass(frozen=True)
class Key:
    """A key in a file, and the attribute of the same `name`. A file that has it must be of format `since` or later.

    It is left out while it has its default, unless it is `always` written. A file that lacks a `needed` one is refused.
    """

    name: str
    shape: Shape
    since: int = FIRST_FORMAT
    always: bool = False
    needed: bool = False


class Table(Generic[T]):
    """A dataclass as a table of keys."""

    def __init__(self, make: type[T], *keys: Key) -> None:
        self.make, self.keys = make, keys
        self.names = tuple(key.name for key in keys)
        self._defaults = {field.name: _default_of(field) for field in dataclasses.fields(make)}  # type: ignore[arg-type]

    def arguments(self, fields: Fields) -> dict[str, Any]:
        """The attributes that are given, for a caller that has more to add."""
        return {
            key.name: fields.need(key.name, key.shape.read)
            for key in self.keys
            if key.needed or fields.values.get(key.name) is not None
        }

    def read(self, typed: Any) -> T:
        return self.make(**self.arguments(Fields(typed).only(self.names)))

    def write(self, value: T) -> Record:
        return {key.name: key.shape.write(held) for key, held in self._written(value)}

    def format_needed(self, value: T) -> int:
        needs = (max(key.since, key.shape.format_needed(held)) for key, held in self._written(value))
        return max(needs, default=FIRST_FORMAT)

    def _written(self, value: T) -> Iterable[tuple[Key, Any]]:
        for key in self.keys:
            held = getattr(value, key.name)
            if key.always or held != self._defaults[key.name]:
                yield key, held


def _default_of(field: dataclasses.Field[Any]) -> Any:
    return field.default if field.default_factory is dataclasses.MISSING else field.default_factory()


def without_blanks(record: Record) -> Record:
    return {key: value for key, value in record.items() if value not in (None, "", [], {})}
