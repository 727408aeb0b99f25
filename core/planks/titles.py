"""Titles for generated crossings and rescues: a pattern, and a word that needs no agreement with it."""

import functools
import random
import re
from dataclasses import replace
from itertools import product

from core.language import languages, speaking, tr, tr_count, translatable
from core.planks.card import PlankCard

# Translators: titles of cards. {water} is any of Ford, Bend, Lagoon and so on, so choose forms that need not agree
# with it, such as "{water} in the Mist" or "{water} of the Otter".
_PLACES = (
    translatable("Misty {water}"), translatable("Sunny {water}"), translatable("Sleepy {water}"),
    translatable("Wobbly {water}"), translatable("Bubbling {water}"), translatable("Hidden {water}"),
    translatable("Windy {water}"), translatable("Mossy {water}"), translatable("Moonlit {water}"),
    translatable("Splashy {water}"), translatable("Quiet {water}"), translatable("Twisty {water}"),
    translatable("Golden {water}"), translatable("Rainy {water}"), translatable("Pebbly {water}"),
    translatable("Giggling {water}"), translatable("Lazy {water}"), translatable("Sparkling {water}"),
    translatable("Breezy {water}"), translatable("Secret {water}"), translatable("Muddy {water}"),
    translatable("Whistling {water}"), translatable("Drizzly {water}"), translatable("Starry {water}"),
    translatable("Otter {water}"), translatable("Heron {water}"), translatable("Turtle {water}"),
    translatable("Frog {water}"), translatable("Crab {water}"), translatable("Beaver {water}"),
    translatable("Dragonfly {water}"), translatable("Pelican {water}"), translatable("Newt {water}"),
    translatable("Minnow {water}"), translatable("Kingfisher {water}"), translatable("Duckling {water}"),
    translatable("Tadpole {water}"), translatable("Snail {water}"), translatable("Gull {water}"),
    translatable("Eel {water}"),
)  # fmt: skip
# Translators: places on a river, for the titles of cards.
_WATERS = (
    translatable("Ford"), translatable("Bend"), translatable("Shallows"), translatable("Lagoon"),
    translatable("Creek"), translatable("Cove"), translatable("Rapids"), translatable("Narrows"),
    translatable("Pool"), translatable("Landing"), translatable("Inlet"), translatable("Bay"), translatable("Reach"),
    translatable("Brook"),
)  # fmt: skip
# Translators: titles of cards. {cat} is a cat's name, of either sex.
_CAT_TALES = (
    translatable("{cat} Comes Home"), translatable("Bring Back {cat}"), translatable("{cat} Is Stranded"),
    translatable("Supper for {cat}"), translatable("Dry Paws for {cat}"), translatable("Hold On, {cat}"),
    translatable("A Bridge for {cat}"), translatable("{cat} Goes Exploring"), translatable("Where Is {cat}?"),
    translatable("Bedtime for {cat}"), translatable("Here, {cat}!"), translatable("Brave Little {cat}"),
    translatable("{cat}'s Island"), translatable("Tiptoe, {cat}"), translatable("Saving {cat}"),
    translatable("{cat} All at Sea"), translatable("No Swimming, {cat}"), translatable("Oh Dear, {cat}"),
    translatable("{cat} Gets Lost"), translatable("Steady, {cat}"),
)  # fmt: skip
# Translators: names of cats. Use any that a child would give one.
_CATS = (
    translatable("Mittens"), translatable("Pickle"), translatable("Ginger"), translatable("Smudge"),
    translatable("Biscuit"), translatable("Pepper"), translatable("Noodle"), translatable("Whiskers"),
    translatable("Marble"), translatable("Pumpkin"), translatable("Socks"), translatable("Truffle"),
    translatable("Button"), translatable("Clover"), translatable("Waffles"), translatable("Pebbles"),
    translatable("Muffin"), translatable("Domino"), translatable("Toffee"), translatable("Sprout"),
    translatable("Mango"), translatable("Velvet"), translatable("Peanut"), translatable("Doodle"),
)  # fmt: skip


def any_title(card: PlankCard, rng: random.Random) -> str:
    if card.is_rescue:
        return tr(rng.choice(_CAT_TALES), cat=tr(rng.choice(_CATS)))
    return tr(rng.choice(_PLACES), water=tr(rng.choice(_WATERS)))


def longest_title(card: PlankCard) -> str:
    """For a card from the search for the longest."""
    return tr_count("The Long Way: {count} Move", "The Long Way: {count} Moves", card.moves or 0)


def in_language(card: PlankCard) -> PlankCard:
    """A title of ours, from any language, in the reader's. The designer's own stays as it is."""
    title = re.sub(r" \d+$", "", card.title)  # a title that was taken has a number after it
    if not title:
        return card
    for language in languages():
        if title in _titles_in(language):
            return replace(card, title=_title(*_titles_in(language)[title]) + card.title.removeprefix(title))
        with speaking(language):
            is_longest = card.title == longest_title(card)
        if is_longest:
            return replace(card, title=longest_title(card))
    return card


def _title(pattern: str, word: str) -> str:
    return tr(pattern, water=tr(word), cat=tr(word))


@functools.cache
def _titles_in(language: str) -> dict[str, tuple[str, str]]:
    """Each title, with its pattern and its word."""
    with speaking(language):
        return {_title(*parts): parts for parts in (*product(_PLACES, _WATERS), *product(_CAT_TALES, _CATS))}
