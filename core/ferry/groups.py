"""What a card calls several travellers at once. Namesakes share a stem: Pirate 1, Pirate 2 and Pirate 3."""

from collections.abc import Iterable, Sequence

from core.ferry.card import FerryCard, Names
from core.ferry.cast import cast_nouns, characters
from core.grammar import Noun, filled, noun_from, variant_after
from core.language import ENGLISH, current_language, tr, tr_as
from core.words import listed, listed_or


def stem_of(name: str) -> str:
    """ "Pirate" for Pirate 2. A name with no number is its own stem."""
    return name.rstrip("0123456789").rstrip() or name


def named(name: str) -> Noun:
    """A traveller's name for a sentence, which may ask for it with an article or in a case."""
    stem = stem_of(name)
    known = cast_nouns(current_language(), plural=False).get(stem)
    if known is None:
        return _own_name(name)
    if stem == name:
        return known
    # Translators: such as "Pirate 2". List the forms in which it isn't bare: "... | the: {name:the} {number}".
    pattern = tr_as("a numbered traveller", "{name} {number}")
    return Noun(name, noun_from(pattern, name=known, number=name.removeprefix(stem).strip()).forms)


def _own_name(name: str) -> Noun:
    # Translators: a name or plural of the designer's own, whose gender is unknown. Give it those forms of the cast
    # that are more than the bare name: "{name} | to: a {name}".
    return Noun(name, noun_from(tr_as("the designer's own", "{name}"), name=name).forms)


def _own_plural(plural: str) -> Noun:
    # Translators: how a plural of the designer's own is inflected, by its ending: "{name} | e, er: {name}n".
    # The message above gets the result as {name:inflected}.
    pattern = variant_after(tr_as("the designer's own plural, inflected", "{name}"), plural)
    return _own_name(Noun(plural, {"inflected": filled(pattern, {"name": plural})}))


def all_named(names: Iterable[str]) -> str:
    """Such as "Farmer and Goat"."""
    return listed(map(named, names))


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
    words: list[str] = []
    for name in names:
        plural = plural_of(card, name) if _all_namesakes(card, name, names) else ""
        if plural:
            words.append(cast_nouns(current_language(), plural=True).get(plural) or _own_plural(plural))
        else:
            words.append(named(name))
    return list(dict.fromkeys(words))


def group_name(card: FerryCard, names: Sequence[str]) -> str:
    """Such as "Captain and Pirates"."""
    return listed(called(card, names))


def someone_of(card: FerryCard, names: Sequence[str]) -> str:
    """Such as "Captain or at least one Sailor"."""
    # Translators: {name} is a singular, such as {name:one}. This phrase may list forms of its own, as a name does.
    any_of_them = tr("at least one {name}")
    words = (
        noun_from(any_of_them, name=named(stem_of(name))) if _all_namesakes(card, name, names) else named(name)
        for name in names
    )
    return listed_or(dict.fromkeys(words))
