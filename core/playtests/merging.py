"""Adding players' attempts to the cards on which they were made."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from core.card import Attempt, Card, card_name
from core.deck import Deck
from core.families import family_of
from core.language import tr, tr_count
from core.playtests.results_file import Played
from core.playtests.versions import fingerprint
from core.words import listed

_MOST_NAMED = 5


@dataclass(frozen=True)
class Merged:
    """The `deck` with the results in it, and how many attempts met each fate.

    Of those `added`, some may be of an `earlier` version of their card. An attempt is `updated` if the player went on
    with it or commented later, and `known` if it brought nothing new. `strangers` names the cards, as the page numbered
    them, that are not in the deck; `left_out` counts their attempts.
    """

    deck: Deck
    added: int = 0
    earlier: int = 0
    updated: int = 0
    known: int = 0
    left_out: int = 0
    strangers: tuple[str, ...] = ()

    def sentences(self) -> list[str]:
        said = []
        if self.added:
            said.append(tr_count("Added {count} attempt.", "Added {count} attempts.", self.added))
        if self.earlier:
            said.append(
                tr_count(
                    "{count} is of an earlier version of its card.",
                    "{count} are of an earlier version of their card.",
                    self.earlier,
                )
            )
        if self.updated:
            said.append(
                tr_count("Brought {count} attempt up to date.", "Brought {count} attempts up to date.", self.updated)
            )
        if self.known:
            said.append(
                tr_count("{count} attempt was already there.", "{count} attempts were already there.", self.known)
            )
        if self.left_out:
            names = (
                listed(self.strangers)
                if len(self.strangers) <= _MOST_NAMED
                else ", ".join(self.strangers[:_MOST_NAMED]) + ", …"
            )
            said.append(
                tr_count(
                    "Left out {count} attempt, on a card that is not in this deck: {cards}.",
                    "Left out {count} attempts, on cards that are not in this deck: {cards}.",
                    self.left_out,
                    cards=names,
                )
            )
        return said or [tr("There are no attempts in these results.")]


def merge_results(deck: Deck, results: Iterable[Played]) -> Merged:
    cards, homes = list(deck.cards), _Homes(deck.cards)
    added = earlier = updated = known = left_out = 0
    strangers: dict[str, None] = {}
    for played in results:
        index = homes.find(played)
        if index is None:
            left_out += len(played.card.attempts)
            strangers[card_name(played.number, played.card.title)] = None
            continue
        attempts = list(cards[index].attempts)
        places = {attempt.id: place for place, attempt in enumerate(attempts)}
        for attempt in played.card.attempts:
            place = places.setdefault(attempt.id, len(attempts))
            if place == len(attempts):
                attempts.append(attempt)
                added += 1
                earlier += attempt.puzzle != homes.fingerprints[index]
            elif (both := _combined(attempts[place], attempt)) != attempts[place]:
                attempts[place] = both
                updated += 1
            else:
                known += 1
        cards[index] = replace(cards[index], attempts=tuple(attempts))
    return Merged(replace(deck, cards=tuple(cards)), added, earlier, updated, known, left_out, tuple(strangers))


def with_attempt(card: Card, attempt: Attempt) -> Card:
    """An attempt that the card holds already is brought up to date."""
    if all(kept.id != attempt.id for kept in card.attempts):
        return replace(card, attempts=(*card.attempts, attempt))
    return replace(card, attempts=tuple(attempt if kept.id == attempt.id else kept for kept in card.attempts))


def _combined(kept: Attempt, arrived: Attempt) -> Attempt:
    """Two reports of one attempt. The one that went further holds, and nothing that was said is lost."""
    further = (len(arrived.log), arrived.seconds) > (len(kept.log), kept.seconds)
    later, other = (arrived, kept) if further else (kept, arrived)
    comment = other.comment if other.comment.startswith(later.comment) else later.comment
    return replace(
        later, nickname=later.nickname or other.nickname, rating=later.rating or other.rating, comment=comment
    )


class _Homes:
    """Finds the card of the deck that a played card is, or has become."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self._cards = cards
        self.fingerprints = [fingerprint(card) for card in cards]
        self._by_puzzle: dict[str, list[int]] = {}
        self._by_title: dict[tuple[str, str], list[int]] = {}
        self._by_attempt: dict[str, int] = {}
        self._by_old_puzzle: dict[str, int] = {}
        for index, card in enumerate(cards):
            self._by_puzzle.setdefault(self.fingerprints[index], []).append(index)
            self._by_title.setdefault((card.kind, card.title), []).append(index)
            for attempt in card.attempts:
                self._by_attempt.setdefault(attempt.id, index)
                self._by_old_puzzle.setdefault(attempt.puzzle, index)

    def find(self, played: Played) -> int | None:
        card, puzzle = played.card, fingerprint(played.card)
        holders = [self._by_attempt[attempt.id] for attempt in card.attempts if attempt.id in self._by_attempt]
        if holders:
            return holders[0]
        if twins := self._by_puzzle.get(puzzle):
            return next((index for index in twins if self._cards[index].title == card.title), twins[0])
        if puzzle in self._by_old_puzzle:
            return self._by_old_puzzle[puzzle]
        # Edited since the page was made. A title alone could be that of another deck's card.
        resembles = family_of(card).playing.resembles
        namesakes = [
            index for index in self._by_title.get((card.kind, card.title), []) if resembles(self._cards[index], card)
        ]
        if len(namesakes) == 1:
            return namesakes[0]
        in_place = played.number - 1
        if (
            0 <= in_place < len(self._cards)
            and self._cards[in_place].kind == card.kind
            and resembles(self._cards[in_place], card)
        ):
            return in_place
        return None
