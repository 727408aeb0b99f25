"""Typed values out of a parsed TOML or JSON table, with complaints that name the key."""

import datetime
import functools
import json
import math
from collections.abc import Callable, Collection
from typing import Any, TypeVar

from core.card import Point
from core.errors import BadInput, located
from core.language import tr, translatable
from core.words import check_choice, shortened, suggestion

T = TypeVar("T")
D = TypeVar("D")

_LARGEST = 10**15
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def _expected(what: str, value: Any) -> BadInput:
    """`what` is translatable."""
    try:
        shown = json.dumps(value, ensure_ascii=False, default=str)
    except (ValueError, RecursionError):
        shown = "…"
    return BadInput(tr("expected {what}, not {value}", what=tr(what), value=shortened(as_text(shown), 40)))


@functools.lru_cache(maxsize=256)
def plain_key(key: str) -> str:
    return key.strip().lower().replace("-", "_").replace(" ", "_")


class Fields:
    """A table whose keys may be in any letter case. A null counts as left out."""

    def __init__(self, table: Any) -> None:
        if not isinstance(table, dict):
            raise _expected(translatable("a table of keys and values"), table)
        self.values = {plain_key(key): value for key, value in table.items()}
        if len(self.values) < len(table):
            keys = [plain_key(key) for key in table]
            raise BadInput(tr('the key "{key}" is given twice', key=max(self.values, key=keys.count)))

    def only(self, known: Collection[str]) -> "Fields":
        for key in self.values:
            if key not in known:
                typed = shortened(as_text(key), 40)
                raise BadInput(tr('unknown key "{key}"; {advice}', key=typed, advice=suggestion(key, known)))
        return self

    def get(self, key: str, convert: Callable[[Any], T], default: D) -> T | D:
        value = self.values.get(key)
        if value is None:
            return default
        try:
            return convert(value)
        except BadInput as error:
            raise BadInput(f"{key}: {error}") from None

    def optional(self, key: str, convert: Callable[[Any], T]) -> T | None:
        return self.get(key, convert, None)

    def each(self, key: str, convert: Callable[[Any], T]) -> tuple[T, ...]:
        """A list, which may be left out."""
        return self.get(key, list_of(convert), ())

    def need(self, key: str, convert: Callable[[Any], T]) -> T:
        value = self.get(key, convert, None)
        if value is None:
            raise BadInput(tr('the key "{key}" is missing', key=key))
        return value


def as_text(value: Any) -> str:
    if isinstance(value, str):
        return value if value.isascii() else value.encode("utf-8", "replace").decode()
    if type(value) in (int, float):
        return str(as_number(value))
    if isinstance(value, datetime.date):
        return value.isoformat()
    raise _expected(translatable("text in quotes"), value)


def as_word(value: Any) -> str:
    return as_text(value).strip().lower()


def one_of(choices: Collection[str]) -> Callable[[Any], str]:
    def as_choice(value: Any) -> str:
        word = as_word(value)
        check_choice(word, choices)
        return word

    return as_choice


def as_number(value: Any) -> float:
    try:
        number = float(value) if type(value) in (int, float, str) else math.nan
    except (ValueError, OverflowError):
        number = math.nan
    if not abs(number) < _LARGEST:
        raise _expected(translatable("a number"), value)
    return int(number) if number.is_integer() else number


def as_whole(value: Any) -> int:
    number = as_number(value)
    if not isinstance(number, int):
        raise _expected(translatable("a whole number"), value)
    return number


def as_truth(value: Any) -> bool:
    truth = _TRUTHS.get(str(value).strip().lower()) if isinstance(value, str) or value in (0, 1) else None
    if truth is None:
        raise _expected(translatable("true or false"), value)
    return truth


def table_of(convert: Callable[[Any], T]) -> Callable[[Any], dict[str, T]]:
    """For a table whose keys are the designer's own words, and so stay as they were typed."""

    def as_table(value: Any) -> dict[str, T]:
        if not isinstance(value, dict):
            raise _expected(translatable("a table of keys and values"), value)
        table = {}
        for key, item in value.items():
            with located(shortened(as_text(key), 40)):
                table[as_text(key)] = convert(item)
        return table

    return as_table


def list_of(convert: Callable[[Any], T]) -> Callable[[Any], tuple[T, ...]]:
    def as_list(value: Any) -> tuple[T, ...]:
        if not isinstance(value, list):
            raise _expected(translatable("a list in square brackets"), value)
        return tuple(map(convert, value))

    return as_list


def pair_of(convert: Callable[[Any], T], what: str) -> Callable[[Any], tuple[T, T]]:
    def as_pair(value: Any) -> tuple[T, T]:
        if not isinstance(value, list) or len(value) != 2:
            raise _expected(what, value)
        return convert(value[0]), convert(value[1])

    return as_pair


as_point: Callable[[Any], Point] = pair_of(as_whole, translatable("a point such as [1, 5]"))
