"""The record from which a killed batch goes on: one JSON line for each settled card."""

import errno
import hashlib
import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from core.card import Card
from core.errors import BadInput, SaveError, located
from core.formats.atomic import write_atomically
from core.formats.fields import Fields, as_whole
from core.formats.records import card_from_record, card_record
from core.formats.versions import stated_format
from core.kit import Kit

_FIRST_WISHES = {
    "kit": None, "size": None, "planks": None, "kind": None, "both_kinds": False, "band": None, "moves": None,
    "count": None, "cat_rule": "mixed", "stumps": None, "hollow": None, "symmetry": "none", "bare_shores": False,
    "max_solutions": None, "max_spare": 2, "allow_idle_planks": False, "effort": 1.0,
}  # fmt: skip
_NOT_IN_THE_FINGERPRINT = {"seed", "sketch", "language"}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def fingerprint(wishes: Mapping[str, Any], given: Iterable[Card]) -> str:
    """`given` are the sketches and the excluded cards. Journals outlive releases, so the spelling is fixed."""
    first = {name: wishes.get(name, default) for name, default in _FIRST_WISHES.items()}
    spelled = ", ".join(f"{name!r}: {_spelled(value)}" for name, value in first.items())
    later = {name: wishes[name] for name in sorted(wishes.keys() - first.keys() - _NOT_IN_THE_FINGERPRINT)}
    spelled += "".join(f", {name!r}: {value!r}" for name, value in later.items() if _is_set(value))
    return _digest(f"{{{spelled}}} {json.dumps(list(map(card_record, given)))}".encode())


def _is_set(wish: object) -> bool:
    return wish is not None and wish is not False and wish != ()


def _spelled(wish: object) -> str:
    if not isinstance(wish, Kit):
        return repr(wish)
    bands = ", ".join(f"Band(name={band.name!r}, low={band.low}, high={band.high})" for band in wish.bands)
    last_comma = "," if len(wish.bands) == 1 else ""
    return (
        f"Kit(name={wish.name!r}, width={wish.width}, height={wish.height}, stumps={wish.stumps}, "
        f"hollow={wish.hollow}, planks={wish.planks!r}, bands=({bands}{last_comma}))"
    )


class Journal:
    """`settled` holds, order by order, the card that was kept or None where none was found."""

    def __init__(self, output: Path) -> None:
        self.path = output.with_name(output.name + ".resume")
        self.settled: list[Card | None] = []
        self.seed: int | None = None
        self.request = ""
        self._lines: list[bytes] = []
        self._outputs: set[str] = set()

    def read(self) -> None:
        with located(str(self.path)):
            try:
                # What follows the last line end was cut short by the kill.
                self._lines = self.path.read_bytes().split(b"\n")[:-1]
                header, *entries = map(json.loads, self._lines)
                stated_format(Fields(header))
                self.seed, self.request = as_whole(header["seed"]), header["request"]
                self._outputs = {entry["output"] for entry in entries if "output" in entry}
                records = (entry["card"] for entry in entries if "card" in entry)
                self.settled = [record and card_from_record(record) for record in records]
            except (OSError, ValueError, KeyError, TypeError):
                raise BadInput("it is damaged, so the batch can't go on; delete it to start again") from None

    def begin(self, seed: int, request: str) -> None:
        """Start the file, with whatever was read from it."""
        lines = self._lines or [json.dumps({"format": 1, "seed": seed, "request": request}).encode()]
        write_atomically(self.path, b"\n".join(lines) + b"\n")

    def record(self, card: Card | None) -> None:
        self._append({"card": card and card_record(card)})

    def record_output(self, data: bytes) -> None:
        self._append({"output": _digest(data)})

    def wrote(self, output: Path) -> bool:
        """Whether this file is the batch's own partial result, which nobody has edited since."""
        try:
            return _digest(output.read_bytes()) in self._outputs
        except OSError:
            return False

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()

    def _append(self, entry: dict[str, Any]) -> None:
        line = json.dumps(entry).encode() + b"\n"
        try:
            with self.path.open("ab", buffering=0) as file:
                end = file.tell()
                if file.write(line) != len(line):
                    file.truncate(end)  # half a line would spoil the next one
                    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        except OSError as error:
            raise SaveError(f"{self.path}: can't be written ({error.strerror})") from None
