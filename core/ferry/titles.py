"""Titles for generated ferry cards: those of its story, or a call to a traveller, so that nothing need agree."""

import random
import re
from itertools import chain

from core.ferry.card import FerryCard
from core.ferry.cast import translated_name
from core.ferry.groups import named, stem_of
from core.ferry.retired import RETIRED
from core.ferry.stories import REASONS, SETTINGS, reasons_for, setting_of
from core.ferry.traveller import FAR
from core.ferry.world import NATURES, cast_of
from core.language import ENGLISH, retranslated, speaking, tr, translatable

# Translators: titles of cards. {name} is a traveller who is being spoken to, such as "Wolf" or "Granny".
_CALLS = (
    translatable("Wait Your Turn, {name}"), translatable("Not Yet, {name}"),
    translatable("After You, {name}"), translatable("Over You Go, {name}"), translatable("Back Again, {name}?"),
    translatable("Hold Tight, {name}"), translatable("Safe Journey, {name}"), translatable("Patience, {name}"),
    translatable("Make Room, {name}"),
)  # fmt: skip
_CALLS_IN_A_BOAT = (
    translatable("All Aboard, {name}!"), translatable("Ahoy, {name}!"), translatable("Hop In, {name}"),
    translatable("Sit Still, {name}"), translatable("Mind the Oars, {name}"),
)  # fmt: skip
_SCOLDING, _WARNING = translatable("Behave, {name}!"), translatable("Look Out, {name}!")
_ON_A_BRIDGE = (translatable("By Torchlight"), translatable("Before the Torch Burns Out"), translatable("Night Walk"))
_WITH_AN_ISLAND = (translatable("Island Hopping"), translatable("Halfway There"), translatable("A Place to Rest"))
_WITH_WEIGHTS = (translatable("Low in the Water"), translatable("A Heavy Load"))
_BOTH_WAYS = (translatable("Trading Places"), translatable("Coming and Going"))
_RUDE_AS_NAMES = ("Boy", "Girl", "Child")
_SHARE_OF_CALLS = 0.12  # they are for large sets, which soon use up the other titles


def any_title(card: FerryCard, rng: random.Random) -> str:
    titles, listeners = _titles_of_its_story(card), _listeners(card)
    if titles and (not listeners or rng.random() > _SHARE_OF_CALLS):
        return tr(rng.choice(titles))
    calls = [*_CALLS] if card.timed else [*_CALLS, *_CALLS_IN_A_BOAT]
    listener = rng.choice(listeners or card.names)
    for call, side in ((_SCOLDING, 0), (_WARNING, -1)):
        if any(listener in rule.sides[side] for rule in card.conflicts):
            calls.append(call)
    return tr(rng.choice(calls), name=named(stem_of(listener)))


def translated_title(card: FerryCard, source: str = ENGLISH) -> str | None:
    """The title in the reader's language, if it is one of these in the language `source`."""
    title = re.sub(r" \d+$", "", card.title)  # a title that was taken has a number after it
    told = [reason.titles for reason in REASONS] + [setting.titles for setting in SETTINGS]
    whole = retranslated(title, chain(*told, _ON_A_BRIDGE, _WITH_AN_ISLAND, _WITH_WEIGHTS, _BOTH_WAYS, RETIRED), source)
    found = whole or _translated_call(card, title, source)
    return found and found + card.title.removeprefix(title)


def _translated_call(card: FerryCard, title: str, source: str) -> str | None:
    for stem in map(stem_of, card.names):
        with speaking(source):
            spellings = named(stem), stem  # a call may have the name in a form of its own, or as it stands on the card
        for spelling in spellings:
            name = spelling, named(translated_name(stem, source))
            if call := retranslated(title, (*_CALLS, *_CALLS_IN_A_BOAT, _SCOLDING, _WARNING), source, name=name):
                return call
    return None


def _titles_of_its_story(card: FerryCard) -> list[str]:
    titles = [title for reason in reasons_for(card) for title in reason.titles]
    if setting := setting_of(card):
        titles += setting.titles
    for suiting, suits in (
        (_ON_A_BRIDGE, card.timed),
        (_WITH_AN_ISLAND, card.island is not None),
        (_WITH_WEIGHTS, card.load_limit is not None and not card.timed),
        (_BOTH_WAYS, bool(card.starting_on(FAR))),
    ):
        titles += suiting if suits else ()
    return titles


def _listeners(card: FerryCard) -> list[str]:
    """Those who can be spoken to: no cabbage, no child, and not one of three."""
    cast = cast_of(card).items()
    unfit = {name for name, character in cast if NATURES[character].pace is None or character in _RUDE_AS_NAMES}
    return [name for name in card.names if name not in unfit and stem_of(name) == name]
