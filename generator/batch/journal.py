"""The record from which a killed batch goes on: a JSON line for each card made, and for each part settled."""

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
from core.language import tr
from generator.batch.shortfall import TOO_LONG
from generator.order import Found

_FORMAT = 2
_FIRST_WISHES = {
    "kit": None, "size": None, "planks": None, "kind": None, "both_kinds": False, "band": None, "moves": None,
    "count": None, "cat_rule": "mixed", "stumps": None, "hollow": None, "symmetry": "none", "bare_shores": False,
    "max_solutions": None, "max_spare": 2, "allow_idle_planks": False, "effort": 1.0,
}  # fmt: skip
_NOT_IN_THE_FINGERPRINT = {"seed", "sketch"}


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
    board = "" if wish.grid == "square" and not wish.missing else f", {wish.grid}, missing={sorted(wish.missing)}"
    return (
        f"Kit(name={wish.name!r}, width={wish.width}, height={wish.height}, stumps={wish.stumps}, "
        f"hollow={wish.hollow}, planks={wish.planks!r}, bands=({bands}{last_comma}){board})"
    )


class Journal:
    """`settled` has, by the number of its order, each card that was kept or the reason why there is none.

    `found` has what was made for the pools, by number and attempt. Format 1 had no pools, and settled the first
    `settled_singly` orders one at a time.
    """

    def __init__(self, output: Path) -> None:
        self.path = output.with_name(output.name + ".resume")
        self.settled: dict[int, Card | str] = {}
        self.settled_singly = 0
        self.found: dict[tuple[int, int], Found] = {}
        self.notes: list[str] = []
        self.seed: int | None = None
        self.request = ""
        self._lines: list[bytes] = []
        self._outputs: set[str] = set()

    @property
    def cards_made(self) -> int:
        """For how many orders there is some card."""
        pooled = {number for (number, _), found in self.found.items() if found.card}
        return len(pooled | {number for number, outcome in self.settled.items() if not isinstance(outcome, str)})

    def read(self) -> None:
        with located(str(self.path)):
            try:
                # What follows the last line end was cut short by the kill.
                header, *self._lines = self.path.read_bytes().split(b"\n")[:-1]
                fields = json.loads(header)
                stated_format(Fields(fields))
                self.seed, self.request = as_whole(fields["seed"]), fields["request"]
                self._take_in(list(map(json.loads, self._lines)))
            except (OSError, ValueError, KeyError, TypeError):
                raise BadInput(tr("it is damaged, so the batch can't go on; delete it to start again")) from None

    def _take_in(self, entries: list[dict[str, Any]]) -> None:
        for entry in entries:
            if "output" in entry:
                self._outputs.add(entry["output"])
            elif "card" in entry:
                self.settled[self.settled_singly] = card_from_record(entry["card"]) if entry["card"] else TOO_LONG
                self.settled_singly += 1
            elif "settled" in entry:
                self.notes += map(str, entry["notes"])
                for number, one in entry["settled"]:
                    self.settled[as_whole(number)] = one if isinstance(one, str) else card_from_record(one)
        for entry in entries:
            if "made" in entry and entry["made"][0] not in self.settled:
                (number, attempt), fields = entry["made"], dict(entry["found"])
                fields["card"] = fields["card"] and card_from_record(fields["card"])
                self.found[number, attempt] = Found(**fields)

    def begin(self, seed: int, request: str) -> None:
        """Start the file, with whatever was read from it."""
        header = json.dumps({"format": _FORMAT, "seed": seed, "request": request}).encode()
        write_atomically(self.path, b"\n".join([header, *self._lines]) + b"\n")

    def record_found(self, key: tuple[int, int], found: Found) -> None:
        if key not in self.found:
            self._append({"made": key, "found": vars(found) | {"card": found.card and card_record(found.card)}})

    def record_settled(self, outcomes: Mapping[int, Card | str], notes: list[str]) -> None:
        """A whole part on one line, so that a kill leaves all of it or none."""
        records = [(number, one if isinstance(one, str) else card_record(one)) for number, one in outcomes.items()]
        self._append({"settled": records, "notes": notes})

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
            raise SaveError(tr("{file}: can't be written ({cause})", file=self.path, cause=error.strerror)) from None
