"""Adding players' attempts to the cards on which they were made."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from core.card import Attempt, Card, card_name
from core.deck import Deck
from core.language import tr, tr_count
from core.playtests.results_file import LostCard, Played
from core.playtests.versions import with_attempts_dated
from core.same_card import CardFinder, OldCard
from core.words import listed

_MOST_NAMED = 5


@dataclass(frozen=True)
class Merged:
    """The `deck` with the results in it, and how many attempts met each fate.

    Of those `added`, some may be of an `earlier` version of their card. An attempt is `updated` if the player went on
    with it or changed their words, and `known` if it brought nothing new. `strangers` names the cards, as the page
    numbered them, that can't be found in the deck for sure; `left_out` counts their attempts.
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
    """Adding the same results again changes nothing."""
    finder = CardFinder(deck.cards)
    arrivals: dict[int, list[Attempt]] = defaultdict(list)
    strangers: dict[str, None] = {}
    added = earlier = updated = known = left_out = 0
    for index, name, attempts in _homes(deck.cards, finder, list(results)):
        if index is None:
            left_out += len(attempts)
            strangers[name] = None
        else:
            arrivals[index] += attempts
    cards = list(deck.cards)
    for index, arrived in arrivals.items():
        held = {attempt.id: attempt for attempt in cards[index].attempts}
        distinct = _each_once(arrived)
        known += len(arrived) - len(distinct)
        changed = {}
        for attempt in distinct:
            if attempt.id not in held:
                changed[attempt.id] = attempt
                added += 1
                earlier += attempt.puzzle != finder.fingerprints[index]
            elif (both := combined(held[attempt.id], attempt)) != held[attempt.id]:
                changed[attempt.id] = both
                updated += 1
            else:
                known += 1
        old = [changed.pop(attempt.id, attempt) for attempt in cards[index].attempts]
        cards[index] = replace(cards[index], attempts=(*old, *changed.values()))
    return Merged(replace(deck, cards=tuple(cards)), added, earlier, updated, known, left_out, tuple(strangers))


def with_attempt(card: Card, attempt: Attempt) -> Card:
    """An attempt that the card holds already is brought up to date."""
    if all(kept.id != attempt.id for kept in card.attempts):
        return replace(card, attempts=(*card.attempts, attempt))
    return replace(card, attempts=tuple(attempt if kept.id == attempt.id else kept for kept in card.attempts))


def with_attempts_of(card: Card, other: Card) -> Card:
    """The card with those attempts too that only another copy of it has, or that have gone further there."""
    arrivals = tuple(attempt for attempt in other.attempts if attempt not in card.attempts)
    if not arrivals:
        return card
    arrivals = with_attempts_dated(other, replace(card, attempts=arrivals)).attempts
    by_id = {attempt.id: attempt for attempt in arrivals if attempt.id}
    held = [combined(kept, by_id.pop(kept.id)) if kept.id in by_id else kept for kept in card.attempts]
    # The first release gave attempts no ids, and an edit to one copy adds the puzzle to them.
    known = {replace(kept, puzzle="") for kept in card.attempts}
    without_ids = [one for one in arrivals if not one.id and replace(one, puzzle="") not in known]
    return replace(card, attempts=(*held, *without_ids, *by_id.values()))


def _homes(
    cards: Sequence[Card], finder: CardFinder, results: Sequence[Played]
) -> Iterator[tuple[int | None, str, tuple[Attempt, ...]]]:
    """For each played card: the index of the card that it has become, its name, and the attempts at it."""
    holders = {attempt.id: index for index, card in reversed(list(enumerate(cards))) for attempt in card.attempts}

    def holder_or(index: int | None, attempts: Sequence[Attempt]) -> int | None:
        """An attempt that is in the deck already shows where the others belong."""
        return next((holders[attempt.id] for attempt in attempts if attempt.id in holders), index)

    olds = [played for played in results if isinstance(played, OldCard)]
    for old, index in zip(olds, finder.find(olds), strict=True):
        yield holder_or(index, old.card.attempts), card_name(old.number, old.card.title), old.card.attempts
    for lost in (played for played in results if isinstance(played, LostCard)):
        index = holder_or(finder.find_by_fingerprint(lost.puzzle), lost.attempts)
        if index is None:
            index = _only_card_won_so(cards, lost)
        replayed = None if index is None else lost.replayed_on(cards[index])
        if replayed is None and index is not None and finder.fingerprints[index] == lost.puzzle:
            index = None  # these would count in the figures, though their moves break the rules
        yield index, tr("a card of an earlier page"), replayed or lost.attempts


def _only_card_won_so(cards: Sequence[Card], lost: LostCard) -> int | None:
    """A few moves may be legal on many cards, but a whole solution seldom is."""
    if not any(attempt.won for attempt in lost.attempts):
        return None
    indexes = [index for index, card in enumerate(cards) if lost.replayed_on(card)]
    return indexes[0] if len(indexes) == 1 else None


def _each_once(attempts: Sequence[Attempt]) -> list[Attempt]:
    by_id: dict[str, Attempt] = {}
    for attempt in attempts:
        by_id[attempt.id] = combined(by_id[attempt.id], attempt) if attempt.id in by_id else attempt
    return list(by_id.values())


def combined(kept: Attempt, arrived: Attempt) -> Attempt:
    """Two reports of one attempt: the play of the one that went further, and the words of the later one."""
    further = arrived if _progress(arrived) > _progress(kept) else kept
    later, other = (arrived, kept) if _lateness(arrived) >= _lateness(kept) else (kept, arrived)
    comment = later.comment
    if not later.reported and other.comment.startswith(comment):
        comment = other.comment  # with no time to go by, more was typed rather than less
    nickname, rating = later.nickname or other.nickname, later.rating or other.rating
    both = replace(further, nickname=nickname, rating=rating, comment=comment, reported=kept.reported)
    return kept if both == kept else replace(both, reported=later.reported)


def _progress(attempt: Attempt) -> tuple[bool, int, int]:
    return attempt.won, len(attempt.log), attempt.seconds


def _lateness(attempt: Attempt) -> tuple[int, tuple[bool, int, int]]:
    return attempt.reported, _progress(attempt)
