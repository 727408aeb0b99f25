"""What a designer asks the generator for. Each family adds its own wishes; `families.request_for` picks the family."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from core.card import Point
from core.errors import BadInput, RivercrossError
from core.kit import Bands, Kit, band_named
from core.language import number_text, tr, tr_count
from core.limits import MAX_CARDS
from core.words import suggestion

MOST_MOVES = 10_000
MOST_EFFORT = 10_000


class ImpossibleRequest(RivercrossError):
    """A request that is proved to have no answer. `wishes` clash, and `holes` are where they do."""

    def __init__(self, message: str, wishes: tuple[str, ...] = (), holes: tuple[Point, ...] = ()) -> None:
        super().__init__(message)
        self.wishes, self.holes = wishes, holes

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.wishes, self.holes)


@dataclass(frozen=True, kw_only=True)
class Request(ABC):
    """The wishes that every family knows. docs/generating.md explains each."""

    kit: Kit | None = None
    kind: str | None = None
    band: str | None = None
    moves: int | None = None
    most_moves: int | None = None  # with it, `moves` is the fewest
    count: int | None = None
    max_solutions: int | None = None
    effort: float = 1.0
    seed: int = 0

    def __post_init__(self) -> None:
        check_between("moves", self.moves, 1, MOST_MOVES)
        check_between("moves", self.most_moves, 1, MOST_MOVES)
        if self.most_moves is not None and (self.moves is None or self.most_moves < self.moves):
            raise BadInput(tr("moves: give the fewest first, then the most"))
        if self.most_moves == self.moves:
            object.__setattr__(self, "most_moves", None)
        check_between("count", self.count, 1, MAX_CARDS)
        check_between("max solutions", self.max_solutions, 1)
        if not 0 < self.effort <= MOST_EFFORT:
            raise BadInput(tr("effort must be more than 0, and at most {most}", most=number_text(MOST_EFFORT)))
        if self.band is not None:
            band_named(self.bands, self.band)

    @property
    @abstractmethod
    def kinds(self) -> tuple[str, ...]:
        """The kinds of card to make."""

    @property
    @abstractmethod
    def bands(self) -> Bands: ...

    @property
    def deck_kit(self) -> Kit | None:
        """The kit that the cards will fit."""
        return None

    @property
    def wants_one(self) -> bool:
        """Whether one card is meant, if no count is given."""
        return self.moves is not None and self.most_moves is None

    @property
    def has_few_answers(self) -> bool:
        """Whether nobody should be told to relax it when, with no count given, it runs out of new cards."""
        return False


def moves_text(fewest: int, most: int) -> str:
    if fewest == most:
        return tr_count("{count} move", "{count} moves", most)
    return tr("{fewest} to {most} moves", fewest=fewest, most=most)


def check_between(wish: str, value: int | None, least: int, most: int | None = None) -> None:
    if value is None:
        return
    if value < least:
        raise BadInput(tr("{wish} must be at least {least}, not {value}", wish=wish, least=least, value=value))
    if most is not None and value > most:
        message = tr("{wish}: {value} is too many; the limit is {most}")
        raise BadInput(message.format(wish=wish, value=number_text(value), most=number_text(most)))


def check_choice(wish: str, value: str | None, choices: Sequence[str]) -> None:
    if value is not None and value not in choices:
        # Translators: {wish} is the name of an option, and {advice} names the nearest choice or lists them all.
        message = tr('there is no {wish} "{value}"; {advice}')
        raise BadInput(message.format(wish=wish, value=value, advice=suggestion(value, choices)))
