"""Which puzzle an attempt was made on, whatever has since become of the card's title, place or look."""

import hashlib
import json
from dataclasses import replace

from core.card import Attempt, Card
from core.families import family_of
from core.formats.keys import Record
from core.formats.records import card_record

_FINGERPRINT_DIGITS = 12


def puzzle_record(card: Card) -> Record:
    """All that decides what a player may do, in the keys of a JSON deck."""
    return card_record(family_of(card).playing.rules_only(card))


def fingerprint(card: Card) -> str:
    """Attempts in saved decks hold it, so it must stay the same for the same puzzle in every release."""
    text = json.dumps(puzzle_record(card), sort_keys=True)
    same_numbers = json.dumps(json.loads(text, parse_int=float))  # a weight of 2 is one of 2.0
    return hashlib.sha256(same_numbers.encode()).hexdigest()[:_FINGERPRINT_DIGITS]


def current_attempts(card: Card) -> tuple[Attempt, ...]:
    """Those that are not of an earlier version of the card."""
    current = ("", fingerprint(card)) if card.attempts else ()
    return tuple(attempt for attempt in card.attempts if attempt.puzzle in current)


def with_attempts_dated(before: Card, after: Card) -> Card:
    """An edited card, on which attempts that don't say which puzzle they were made on now say so."""
    if all(attempt.puzzle for attempt in after.attempts) or fingerprint(before) == fingerprint(after):
        return after
    old = fingerprint(before)
    return replace(after, attempts=tuple(replace(attempt, puzzle=attempt.puzzle or old) for attempt in after.attempts))
