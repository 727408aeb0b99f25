"""Names for generated cards."""

import random
from collections import Counter
from collections.abc import Container, Iterable

from core.card import Card
from core.ferry.card import FerryCard
from core.ferry.sentences import group_name

_MOODS = [
    "Misty",
    "Sunny",
    "Sleepy",
    "Wobbly",
    "Bubbling",
    "Hidden",
    "Windy",
    "Mossy",
    "Moonlit",
    "Splashy",
    "Quiet",
    "Twisty",
    "Golden",
    "Rainy",
    "Pebbly",
    "Giggling",
    "Lazy",
    "Sparkling",
    "Breezy",
    "Secret",
    "Muddy",
    "Whistling",
    "Drizzly",
    "Starry",
]
_DWELLERS = [
    "Otter",
    "Heron",
    "Turtle",
    "Frog",
    "Crab",
    "Beaver",
    "Dragonfly",
    "Pelican",
    "Newt",
    "Minnow",
    "Kingfisher",
    "Duckling",
    "Tadpole",
    "Snail",
    "Gull",
    "Eel",
]
_WATERS = [
    "Ford",
    "Bend",
    "Shallows",
    "Lagoon",
    "Creek",
    "Cove",
    "Rapids",
    "Narrows",
    "Pool",
    "Landing",
    "Inlet",
    "Bay",
    "Reach",
    "Brook",
]
_CATS = [
    "Mittens",
    "Pickle",
    "Ginger",
    "Smudge",
    "Biscuit",
    "Pepper",
    "Noodle",
    "Whiskers",
    "Marble",
    "Pumpkin",
    "Socks",
    "Truffle",
    "Button",
    "Clover",
    "Waffles",
    "Pebbles",
    "Muffin",
    "Domino",
    "Toffee",
    "Sprout",
    "Mango",
    "Velvet",
    "Peanut",
    "Doodle",
]
_CAT_TALES = (
    "{} Comes Home", "Bring Back {}", "{} Is Stranded", "Supper for {}", "Dry Paws for {}", "Hold On, {}",
    "A Bridge for {}", "{} Goes Exploring", "Where Is {}?", "Bedtime for {}",
    "Here, {}!", "Brave Little {}", "{}'s Island", "Tiptoe, {}", "Saving {}", "{} All at Sea", "No Swimming, {}",
    "Oh Dear, {}", "{} Gets Lost", "Steady, {}",
)  # fmt: skip
_OUTINGS = ["Picnic", "Outing", "Voyage", "Muddle", "Errand", "Parade", "Holiday", "Adventure"]


def _any_title(card: Card, rng: random.Random) -> str:
    if isinstance(card, FerryCard):
        stars = [group_name(card, rule.group) for rule in card.outnumber] or [rule.pair[0] for rule in card.conflicts]
        star = rng.choice(stars or [card.names[0]])
        possessive = f"{star}'" if star.endswith("s") else f"{star}'s"
        return f"The {possessive} {rng.choice(_MOODS)} {rng.choice(_OUTINGS)}"
    if card.kind == "rescue":
        return rng.choice(_CAT_TALES).format(rng.choice(_CATS))
    return f"{rng.choice(_MOODS + _DWELLERS)} {rng.choice(_WATERS)}"


def fresh_title(card: Card, taken: Container[str], recent: Iterable[str], number: int, rng: random.Random) -> str:
    """A title that is not taken, and shares as few words as may be with the recent ones."""
    worn = Counter(word for title in recent for word in title.split())
    candidates = [_any_title(card, rng) for _ in range(20)]
    title = min(candidates, key=lambda title: (title in taken, sum(worn[word] for word in title.split())))
    return f"{title} {number}" if title in taken else title
