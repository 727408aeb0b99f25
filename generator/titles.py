"""Names for generated cards and decks."""

import random
from collections import Counter
from collections.abc import Container, Iterable
from itertools import chain, count

from core.card import Card
from generator.families import family_for
from generator.request import Request

_TITLES_DRAWN = 20


def fresh_title(card: Card, taken: Container[str], recent: Iterable[str], number: int, rng: random.Random) -> str:
    """A title that is not taken, and shares as few words as may be with the recent ones."""
    worn = Counter(word for title in recent for word in title.split())
    candidates = [family_for(card.kind).any_title(card, rng) for _ in range(_TITLES_DRAWN)]
    title = min(candidates, key=lambda title: (title in taken, sum(worn[word] for word in title.split())))
    numbered = (f"{title} {more}" for more in count(number))
    return next(one for one in chain([title], numbered) if one not in taken)


def deck_title(request: Request) -> str:
    title = family_for(request.kind).deck_title(request)
    return title[0].upper() + title[1:]
