"""Titles for generated ferry cards. Each calls a traveller by name, so that nothing need agree with the name."""

import random

from core.ferry.card import FerryCard
from core.ferry.cast import characters
from core.ferry.groups import stem_of
from core.language import current_language, tr, translatable

# Translators: titles of cards. {name} is a traveller who is being spoken to, such as "Wolf" or "Granny".
_CALLS = (
    translatable("All Aboard, {name}!"), translatable("Ahoy, {name}!"), translatable("Wait Your Turn, {name}"),
    translatable("Behave, {name}!"), translatable("Hop In, {name}"), translatable("Not Yet, {name}"),
    translatable("Sit Still, {name}"), translatable("After You, {name}"), translatable("Mind the Oars, {name}"),
    translatable("Over You Go, {name}"), translatable("Back Again, {name}?"), translatable("Hold Tight, {name}"),
    translatable("Safe Journey, {name}"), translatable("Patience, {name}"), translatable("Make Room, {name}"),
    translatable("Look Out, {name}!"),
)  # fmt: skip


def any_title(card: FerryCard, rng: random.Random) -> str:
    """It speaks to someone who gives trouble, or needs looking after."""
    stars = [rule.names[0] for rule in card.rules] or card.names
    return tr(rng.choice(_CALLS), name=stem_of(rng.choice(stars)))


def translated_title(card: FerryCard) -> str | None:
    """The title in the reader's language, if it is one of these in English."""
    for stem in map(stem_of, card.names):
        for call in _CALLS:
            if card.title == call.format(name=stem):
                character = characters(current_language()).get(stem)
                return tr(call, name=character.name if character else stem)
    return None
