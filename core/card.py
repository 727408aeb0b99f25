"""What every card has, whatever its kind."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Self

from core.language import tr
from core.words import shortened

if TYPE_CHECKING:
    from core.formats.source import Origin
    from core.kit import Kit

Point = tuple[int, int]
"""A hole as (x, y) from the top left."""

MARKS = ("keep", "maybe")
MOST_RATING = 5
_WRITTEN_ON_A_CARD = ("author", "notes", "attempts", "origin", "tags", "mark", "meant", "own_solution")


@dataclass(frozen=True)
class Attempt:
    """One playtest of a card. `moves` are those that stood at its end, and `hints` the positions that needed one.

    `log` has each move in solution code, each "undo" and each step of a hint ("hint 1"), and `times` the second at
    which it came. `puzzle` is the fingerprint of the card as it then was. `player` is a made-up code, and empty on
    the designer's own attempts. `rating` is from 1 to 5, or 0 for none. `reported` is when the player's page handed
    it in, in milliseconds since 1970, so that older results never undo a correction.
    """

    moves: int = 0
    seconds: int = 0
    hints: int = 0
    won: bool = True
    date: str = ""
    undos: int = 0
    log: tuple[str, ...] = ()
    times: tuple[float, ...] = ()
    puzzle: str = ""
    id: str = ""
    player: str = ""
    nickname: str = ""
    rating: int = 0
    comment: str = ""
    reported: int = 0


@dataclass(frozen=True)
class Problem:
    """Something wrong with a card, and the holes that it concerns. A `code` lets a designer mark it as meant."""

    message: str
    holes: tuple[Point, ...] = ()
    code: str = ""


@dataclass(frozen=True, kw_only=True)
class Card:
    """A challenge card. `band` and `moves` are claims, which checking tests and solving ignores.

    If the card is `placed`, its `band` is no claim but the designer's own choice, which holds whatever its length.

    `own_solution` is the solution that the designer means, in solution code. `meant` has the codes of flaws that are
    there on purpose. `mark` is one of MARKS, or empty. `origin` is the card's text in the file that it was read from.
    """

    kind: str
    title: str = ""
    author: str = ""
    notes: str = ""
    band: str | None = None
    moves: int | None = None
    seed: str = ""
    attempts: tuple[Attempt, ...] = ()
    origin: "Origin | None" = field(default=None, compare=False, repr=False)
    tags: tuple[str, ...] = ()
    mark: str = ""
    meant: frozenset[str] = frozenset()
    own_solution: str = ""
    placed: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.tags, tuple):
            object.__setattr__(self, "tags", tuple(self.tags))
        if not isinstance(self.meant, frozenset):
            object.__setattr__(self, "meant", frozenset(self.meant))

    def bare(self) -> Self:
        """The puzzle alone: cards with equal bare forms have the same answers."""
        return replace(self, **self._beside_the_puzzle())

    def as_judged(self) -> Self:
        """The puzzle and what its designer means by it: cards that are equal so have the same verdict."""
        return replace(self, **self._beside_the_verdict())

    def unclaimed(self) -> Self:
        """The card without the claims that an edit to its puzzle makes stale."""
        return replace(self, **self._claims())

    # Each of these gives some fields with their blank values. A large deck waits for every copy of a card.

    def _claims(self) -> dict[str, Any]:
        return {"band": self.band if self.placed else None, "moves": None, "seed": ""}

    def _beside_the_verdict(self) -> dict[str, Any]:
        return dict(self._claims(), title="", author="", notes="", attempts=(), origin=None, tags=(), mark="")

    def _beside_the_puzzle(self) -> dict[str, Any]:
        return dict(self._beside_the_verdict(), meant=frozenset(), own_solution="", band=None, placed=False)

    def placed_in(self, band: str | None) -> Self:
        """The card in the band of this name, whatever its length. With None, it goes by its length again."""
        if band is None:
            return replace(self, band=None, placed=False) if self.placed else self
        return replace(self, band=band.strip().lower(), placed=True)

    def on_board_of(self, kit: "Kit") -> Self:
        """The card with the outline of the kit's board, if it is played on that board."""
        return self

    def in_place_of(self, old: "Card") -> Self:
        """This puzzle, with all that the designer and the players have written on another card."""
        written = {name: getattr(old, name) for name in _WRITTEN_ON_A_CARD}
        return replace(self, title=old.title or self.title, **written).placed_in(old.band if old.placed else None)


def tidy_tags(tags: Iterable[str]) -> tuple[str, ...]:
    """Without blanks, and each once whatever its letter case."""
    tidy: dict[str, str] = {}
    for tag in (" ".join(tag.split()) for tag in tags):
        if tag:
            tidy.setdefault(tag.casefold(), tag)
    return tuple(tidy.values())


def card_name(number: int, title: str) -> str:
    """How messages name a card."""
    if title:
        return tr('card {number} "{title}"', number=number, title=shortened(title))
    return tr("card {number}", number=number)
