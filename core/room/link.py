"""The link to a room. One that was cut off by a crash is taken up again, so that open pages find their way back."""

import hashlib
import os
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from core.deck import Deck
from core.errors import SaveError
from core.formats.atomic import write_atomically
from core.playtests.versions import fingerprint

_LETTERS = "23456789bcdfghjkmnpqrstvwxz"  # none is mistaken for another, and with no vowels they spell no word
_SECRET_LENGTH = 10
_SECONDS_OF_A_SCHOOL_DAY = 8 * 3600


@dataclass(frozen=True)
class Link:
    address: str
    port: int
    secret: str

    def __str__(self) -> str:
        host = f"[{self.address}]" if ":" in self.address else self.address
        return f"http://{host}:{self.port}/{self.secret}"


def new_secret() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_SECRET_LENGTH))


def room_file(home: Path, deck: Deck, path: Path | None, ending: str) -> Path:
    """A file of this deck's room. A deck that was never saved goes by its first puzzles."""
    name = os.path.normcase(os.path.realpath(path)) if path else " ".join(map(fingerprint, deck.cards[:10]))
    return home / "rooms" / (hashlib.sha256(name.encode(errors="replace")).hexdigest()[:16] + ending)


def note_link(file: Path, link: Link) -> None:
    """The room works without the note."""
    with suppress(OSError, SaveError):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(file, f"{link.address} {link.port} {link.secret}".encode())


def link_cut_off(file: Path) -> Link | None:
    """The link of a room that was open today, and never closed."""
    with suppress(OSError, ValueError):
        address, port, secret = file.read_text("ascii").split()
        if time.time() - file.stat().st_mtime < _SECONDS_OF_A_SCHOOL_DAY and len(secret) == _SECRET_LENGTH:
            return Link(address, int(port), secret)
    return None
