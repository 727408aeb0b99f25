"""What the players' attempts say of each card, and of the order of the deck."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean, median
from typing import Literal

from core.card import Attempt, Card
from core.deck import Deck
from core.playtests.log import moves_made
from core.playtests.versions import current_attempts

SECONDS_A_HINT = 30
SECONDS_OF_A_TRY = 20
"""A player who left sooner than this, with no hint, only looked at the card."""
_GIVING_UP = 2
_OUT_OF_ORDER = 1.5
_NEIGHBOURS = 3
_FITTING_ROUNDS = 8


@dataclass(frozen=True)
class Showing:
    """How one player did on one card, up to their first win. `moves` counts those taken back or restarted too."""

    player: str
    nickname: str
    solved: bool
    seconds: int
    moves: int
    hints: int
    rating: int = 0


@dataclass(frozen=True)
class Observed:
    """One card, with its `number` in the deck. `seconds` and `moves` are the medians of those who solved it.

    `difficulty` is the time in seconds that a player of middling pace would need. `out_of_order` says that it is
    much "harder" than the cards after it, or "easier" than those before, and `rests_on` how few players show that.
    `earlier_attempts` were made before an edit, and count in nothing else.
    """

    number: int
    card: Card
    showings: tuple[Showing, ...] = ()
    earlier_attempts: int = 0
    difficulty: float | None = None
    out_of_order: Literal["", "harder", "easier"] = ""
    rests_on: int = 0

    @property
    def players(self) -> int:
        return len(self.showings)

    @property
    def solved(self) -> int:
        return sum(showing.solved for showing in self.showings)

    @property
    def seconds(self) -> float | None:
        return median(one.seconds for one in self.showings if one.solved) if self.solved else None

    @property
    def moves(self) -> float | None:
        return median(one.moves for one in self.showings if one.solved) if self.solved else None

    @property
    def hints(self) -> int:
        return sum(showing.hints for showing in self.showings)

    @property
    def rating(self) -> float | None:
        ratings = [showing.rating for showing in self.showings if showing.rating]
        return round(fmean(ratings), 1) if ratings else None

    @property
    def comments(self) -> list[Attempt]:
        return [attempt for attempt in current_attempts(self.card) if attempt.comment.strip()]


def observe(deck: Deck) -> list[Observed]:
    """One for each card, in order."""
    cards = [observe_card(number, card) for number, card in enumerate(deck.cards, 1)]
    difficulties = _difficulties(cards)
    played = [replace(one, difficulty=difficulties[one.number]) for one in cards if one.showings]
    for kind in {one.card.kind for one in played}:
        course = [one for one in played if one.card.kind == kind]
        for place, one in enumerate(course):
            before, after = course[max(0, place - _NEIGHBOURS) : place], course[place + 1 : place + 1 + _NEIGHBOURS]
            cards[one.number - 1] = _placed(one, before, after)
    return cards


def in_observed_order(deck: Deck) -> Deck:
    """The played cards of each kind change places among themselves, easiest first. The others stay where they are."""
    cards, played = list(deck.cards), [one for one in observe(deck) if one.showings]
    for kind in {one.card.kind for one in played}:
        course = [one for one in played if one.card.kind == kind]
        for place, one in zip(course, sorted(course, key=lambda one: one.difficulty or 0), strict=True):
            cards[place.number - 1] = one.card
    return replace(deck, cards=tuple(cards))


def observe_card(number: int, card: Card) -> Observed:
    """All that can be told of a card without the rest of the deck. The designer's own attempts have no player."""
    current = current_attempts(card)
    by_player: dict[str, list[Attempt]] = {}
    for attempt in current:
        if attempt.player:
            by_player.setdefault(attempt.player, []).append(attempt)
    showings = (showing_of(attempts) for attempts in by_player.values())
    tried = tuple(one for one in showings if one.solved or one.hints or one.rating or one.seconds >= SECONDS_OF_A_TRY)
    return Observed(number, card, tried, len(card.attempts) - len(current))


def showing_of(attempts: Sequence[Attempt]) -> Showing:
    first_win = next((count for count, attempt in enumerate(attempts, 1) if attempt.won), None)
    counted = attempts[:first_win]
    return Showing(
        player=attempts[0].player,
        nickname=next((attempt.nickname for attempt in reversed(attempts) if attempt.nickname), ""),
        solved=first_win is not None,
        seconds=sum(attempt.seconds for attempt in counted),
        moves=sum(map(moves_made, counted)),
        hints=sum(attempt.hints for attempt in counted),
        rating=next((attempt.rating for attempt in reversed(attempts) if attempt.rating), 0),
    )


def _difficulties(cards: Sequence[Observed]) -> dict[int, float]:
    """Fits time = the card's difficulty × the player's slowness, so that it matters little who played which card."""
    solving_times: dict[str, list[int]] = {}
    for showing in (showing for one in cards for showing in one.showings if showing.solved):
        solving_times.setdefault(showing.player, []).append(showing.seconds)
    by_card: dict[int, dict[str, float]] = {}
    by_player: dict[str, dict[int, float]] = {}
    for one in cards:
        for showing in one.showings:
            effort = math.log(_effort(showing, median(solving_times.get(showing.player, [0]))))
            by_card.setdefault(one.number, {})[showing.player] = effort
            by_player.setdefault(showing.player, {})[one.number] = effort
    slowness = dict.fromkeys(by_player, 0.0)
    fitted: dict[int, float] = {}
    for _ in range(_FITTING_ROUNDS):
        for number, efforts in by_card.items():
            fitted[number] = fmean(effort - slowness[player] for player, effort in efforts.items())
        for player, own in by_player.items():
            # As if each had also played one card at a middling pace: a single card says little of a player.
            slowness[player] = sum(effort - fitted[number] for number, effort in own.items()) / (len(own) + 1)
    return {number: round(math.exp(value), 1) for number, value in fitted.items()}


def _effort(showing: Showing, usual_seconds: float) -> float:
    seconds = max(1, showing.seconds + SECONDS_A_HINT * showing.hints)
    return seconds if showing.solved else _GIVING_UP * max(seconds, usual_seconds)


def _placed(one: Observed, before: Sequence[Observed], after: Sequence[Observed]) -> Observed:
    own = one.difficulty or 0
    if after and own > _OUT_OF_ORDER * median(other.difficulty or 0 for other in after):
        return replace(one, out_of_order="harder", rests_on=min(other.players for other in (one, *after)))
    if before and own * _OUT_OF_ORDER < median(other.difficulty or 0 for other in before):
        return replace(one, out_of_order="easier", rests_on=min(other.players for other in (one, *before)))
    return one
