"""The errors that a user can cause. Each message is fit to show as it is."""

from collections.abc import Iterator
from contextlib import contextmanager


class RivercrossError(Exception):
    """Base of every error that rivercross raises on purpose."""


class BadInput(RivercrossError):
    """A file, card or option that cannot be used."""


class SaveError(RivercrossError):
    """A file could not be written. Whatever was there before is untouched."""


class FileChanged(SaveError):
    """Something else has saved the file since it was read, and writing it would lose that work."""


class MalformedMove(RivercrossError):
    """Text that is not solution code for this card."""


class IllegalMove(RivercrossError):
    """A move that the rules refuse."""


class SearchLimit(RivercrossError):
    """A search used up its budget, so nothing is proved."""


class Cancelled(RivercrossError):
    """The caller asked the work to stop."""


@contextmanager
def located(where: str) -> Iterator[None]:
    """Put `where` (a file, a card, a key) in front of any complaint about the input."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{where}: {error}") from None
