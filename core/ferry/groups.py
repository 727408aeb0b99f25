"""What a card calls several travellers at once. Namesakes share a stem: Pirate 1, Pirate 2 and Pirate 3."""

from collections.abc import Sequence

from core.ferry.card import FerryCard, Names
from core.ferry.cast import characters
from core.language import ENGLISH, current_language, tr
from core.words import listed, listed_or


def stem_of(name: str) -> str:
    """ "Pirate" for Pirate 2. A name with no number is its own stem."""
    return name.rstrip("0123456789").rstrip() or name


def numbered(stem: str, count: int) -> Names:
    return tuple(f"{stem} {number}" for number in range(1, count + 1))


def namesakes(card: FerryCard, name: str) -> list[str]:
    """All who share a name but for its number, in the card's order."""
    if stem_of(name) == name:
        return [name]
    return [other for other in card.names if other != stem_of(other) == stem_of(name)]


def plural_of(card: FerryCard, name: str) -> str:
    """The designer's plural, or one that we know. Any other would be a guess, so there is none."""
    alike = namesakes(card, name)
    given = [traveller.plural for traveller in card.travellers if traveller.name in alike]
    known = [
        character.plural
        for language in (current_language(), ENGLISH)
        for character in characters(language).values()
        if character.name == stem_of(name)
    ]
    return next(filter(None, given + known), "")


def _all_namesakes(card: FerryCard, name: str, names: Sequence[str]) -> bool:
    alike = namesakes(card, name)
    return len(alike) > 1 and set(alike) <= set(names)


def called(card: FerryCard, names: Sequence[str]) -> list[str]:
    """The names, with a plural for namesakes who are all among them."""
    words = (plural_of(card, name) or name if _all_namesakes(card, name, names) else name for name in names)
    return list(dict.fromkeys(words))


def group_name(card: FerryCard, names: Sequence[str]) -> str:
    """Such as "Captain and Pirates"."""
    return listed(called(card, names))


def someone_of(card: FerryCard, names: Sequence[str]) -> str:
    """Such as "Captain or at least one Sailor"."""
    words = (
        # Translators: {name} is a singular of any gender, so write the one as a digit if it would have to agree.
        tr("at least one {name}", name=stem_of(name)) if _all_namesakes(card, name, names) else name
        for name in names
    )
    return listed_or(dict.fromkeys(words))
