"""What the commands share: exit statuses, safe output and common options."""

import gc
import os
import re
import signal
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum
from pathlib import Path
from typing import Annotated

import typer

from core.card import Card
from core.deck import Deck
from core.errors import BadInput
from core.language import ENGLISH, speaking, tr_count
from core.search.cache import cache_folder, is_compiled

# Control characters in a title could redraw the terminal.
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")

DeckFile = Annotated[Path, typer.Argument(help="A deck (TOML or JSON), or another plank puzzle tool's file.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object, for scripts.")]
Force = Annotated[bool, typer.Option("--force", help="Replace the output file if it exists.")]
CardNumbers = Annotated[
    list[int] | None, typer.Option("--card", metavar="N", help="Only this card, counting from 1. May be repeated.")
]
MaxPositions = Annotated[
    int, typer.Option(min=1, max=10**9, metavar="N", help="Give up on a card after this many positions.")
]


class Exit(IntEnum):
    DONE = 0
    FAILED = 1
    BAD_INPUT = 2
    LIMIT = 3
    INTERRUPTED = 130


def exit_for(statuses: Iterable[str]) -> Exit:
    """The exit status for cards with these results."""
    seen = set(statuses)
    if "limit" in seen:
        return Exit.LIMIT
    return Exit.FAILED if seen - {"solved"} else Exit.DONE


def show(text: str = "") -> None:
    """Print a result."""
    print(_CONTROLS.sub("?", text))


def tell(text: str) -> None:
    """Print progress or an error."""
    print(_CONTROLS.sub("?", text), file=sys.stderr, flush=True)


def refuse_to_replace(path: Path, force: bool) -> None:
    if os.path.lexists(path) and not force:
        raise BadInput(f"{path} already exists; add --force to replace it")


def numbered_cards(deck: Deck, file: Path, only: Sequence[int] | None) -> list[tuple[int, Card]]:
    """The cards that `--card` names, in that order and each once; with none named, all."""
    if not only:
        return list(enumerate(deck.cards, 1))
    for number in only:
        if not 1 <= number <= len(deck.cards):
            raise BadInput(f"{file}: there is no card {number}; the deck has {cards_text(len(deck.cards))}")
    return [(number, deck.cards[number - 1]) for number in dict.fromkeys(only)]


def numbers_in(option: str, text: str | None, example: str, fewest: int, most: int) -> tuple[int, ...] | None:
    if text is None:
        return None
    parts = re.split(r"\s*[,xX×–\s-]\s*", text.strip())
    if not fewest <= len(parts) <= most or not all(re.fullmatch("[0-9]{1,9}", part) for part in parts):
        raise BadInput(f'{option}: expected something like {example}, not "{text}"')
    return tuple(map(int, parts))


def cards_text(count: int) -> str:
    """In English like the sentence around it, even while cards are made in another language."""
    with speaking(ENGLISH):
        return tr_count("{count} card", "{count} cards", count)


def warn_without_cache() -> None:
    if cache_folder() is None:
        tell("Compiled code can't be kept here. To compile it only once, set RIVERCROSS_CACHE to a writable folder.")


def prepare_solver() -> None:
    """For commands that only read: Ctrl-C ends them at once, even in the middle of a compile."""
    signal.signal(signal.SIGINT, lambda *_: os._exit(Exit.INTERRUPTED))
    gc.set_threshold(2_000_000)  # above all that Numba's import makes: looking through that takes a tenth of a solve
    if not is_compiled("solver"):
        from core.solving import compile_solver

        tell("Compiling the solver. This happens once." if cache_folder() else "Compiling the solver.")
        warn_without_cache()
        compile_solver()
    if os.name == "posix":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)


@contextmanager
def qt_libraries() -> Iterator[None]:
    """Around the first import of Qt, which fails where the system lacks a library that it needs."""
    try:
        yield
    except ImportError as error:
        if not sys.platform.startswith("linux"):
            raise
        raise BadInput(
            f"Qt could not be loaded ({error}). On Debian and Ubuntu: sudo apt-get install libegl1 libgl1 "
            "libglib2.0-0 libdbus-1-3 libfontconfig1 libxkbcommon0 fonts-dejavu-core"
        ) from None
