"""Where the editor keeps a room's attempts until they are in the deck, so that a crash loses none."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from core.errors import SaveError
from core.formats.records import card_from_record, card_record
from core.language import tr
from core.same_card import OldCard

_SET_UP = """
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    CREATE TABLE IF NOT EXISTS attempts (id TEXT PRIMARY KEY, number INTEGER, fingerprint TEXT, card TEXT);
"""
_KEEP = "INSERT INTO attempts VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET card = excluded.card"


class Journal:
    """The latest state of each attempt, with its card. Only one can be open on a file. Each method raises SaveError."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._explained():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._database = sqlite3.connect(path, timeout=0, check_same_thread=False)
            try:
                self._database.executescript(_SET_UP)
            except sqlite3.Error:
                self.close()
                raise

    def keep(self, played: Sequence[OldCard]) -> None:
        rows = [
            (old.card.attempts[0].id, old.number, old.fingerprint, json.dumps(card_record(old.card))) for old in played
        ]
        with self._explained(), self._database:
            self._database.executemany(_KEEP, rows)

    def played(self) -> list[OldCard]:
        with self._explained():
            rows = self._database.execute("SELECT number, card, fingerprint FROM attempts ORDER BY rowid")
            return [OldCard(number, card_from_record(json.loads(card)), puzzle) for number, card, puzzle in rows]

    def close(self) -> None:
        self._database.close()

    def discard(self) -> None:
        self.close()
        with suppress(OSError):  # its attempts would only be added again, which changes nothing
            self.path.unlink()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise SaveError(tr("another window has a room open for this deck")) from None
            raise SaveError(tr("{path}: attempts can't be kept there ({cause})", path=self.path, cause=error)) from None
