"""The notes that tell a designer where a set misses a standard."""

from collections.abc import Sequence

from core.language import tr, tr_count
from core.words import listed
from generator.families import family_for

_MOST_NAMED = 6


def note_on(kind: str, note: str, names: Sequence[str]) -> str:
    # Translators: {cards} is a kind of card, such as "Crossings", and {note} is a sentence about them.
    return tr("{cards}: {note}", cards=family_for(kind).kind_text(kind), note=with_names(note, names))


def with_names(note: str, names: Sequence[str]) -> str:
    """The note, and then the cards that it speaks of."""
    if not names:
        return note
    named = list(names[:_MOST_NAMED])
    if unnamed := len(names) - len(named):
        named.append(tr_count("{count} more card", "{count} more cards", unnamed))
    # Translators: {note} is a sentence, and {cards} a list such as 'card 3 "Misty Bay" and card 7'.
    return tr("{note} See {cards}.", note=note, cards=listed(named))
