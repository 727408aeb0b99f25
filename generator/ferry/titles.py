"""Titles for generated ferry cards. Each calls a traveller by name, so that nothing need agree with the name."""

import random

from core.ferry.card import FerryCard
from core.language import tr, translatable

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
    in_a_rule = [name for name in card.names if any(name in rule.names for rule in card.rules)]
    return tr(rng.choice(_CALLS), name=rng.choice(in_a_rule or card.names))
