"""What a card calls several travellers at once. Namesakes share a stem: Pirate 1, Pirate 2 and Pirate 3."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from core.ferry.cast import also_describes, cast_nouns, characters
from core.ferry.traveller import Cast, Names
from core.grammar import Noun, OwnName, filled, noun_from, variant_after
from core.language import ENGLISH, current_language, tr, tr_as
from core.words import listed, listed_nor, listed_or


def stem_of(name: str) -> str:
    """ "Pirate" for Pirate 2. A name with no number is its own stem."""
    return name.rstrip("0123456789").rstrip() or name


def named(name: str) -> Noun:
    """A traveller's name for a sentence, which may ask for it with an article or in a case."""
    stem = stem_of(name)
    known = cast_nouns(current_language(), plural=False).get(stem)
    if known is None:
        return OwnName(name, _own_forms(name))
    if stem == name:
        return known
    # Translators: such as "Pirate 2". List the forms in which it isn't bare: "... | the: {name:the} {number}".
    pattern = tr_as("a numbered traveller", "{name} {number}")
    return Noun(name, noun_from(pattern, name=known, number=name.removeprefix(stem).strip()).forms)


def _own_forms(name: str) -> Mapping[str, str]:
    # Translators: a name or plural of the designer's own, whose gender is unknown. Give it those forms of the cast
    # that are more than the bare name: "{name} | to: a {name}".
    return noun_from(tr_as("the designer's own", "{name}"), name=name).forms


def _plural_noun(plural: str) -> Noun:
    if known := cast_nouns(current_language(), plural=True).get(plural):
        return known
    # Translators: how a plural of the designer's own is inflected, by its ending: "{name} | e, er: {name}n".
    # The message above gets the result as {name:inflected}.
    pattern = variant_after(tr_as("the designer's own plural, inflected", "{name}"), plural)
    return Noun(plural, _own_forms(Noun(plural, {"inflected": filled(pattern, {"name": plural})})))


def all_named(names: Iterable[str]) -> str:
    """Such as "the farmer and the goat"."""
    return listed(map(named, names))


def numbered(stem: str, count: int) -> Names:
    return tuple(f"{stem} {number}" for number in range(1, count + 1))


def namesakes(cast: Cast, name: str) -> list[str]:
    """All who share a name but for its number, in the card's order."""
    if stem_of(name) == name:
        return [name]
    return [one.name for one in cast.travellers if one.name != stem_of(one.name) == stem_of(name)]


def plural_of(cast: Cast, name: str) -> str:
    """The designer's plural, or one that we know. Any other would be a guess, so there is none."""
    alike = namesakes(cast, name)
    given = [traveller.plural for traveller in cast.travellers if traveller.name in alike]
    known = [
        character.plural
        for language in (current_language(), ENGLISH)
        for character in characters(language).values()
        if character.name == stem_of(name)
    ]
    return next(filter(None, given + known), "")


def _stem_is_exact(cast: Cast, name: str) -> bool:
    """Whether "a pirate" would be understood as Pirate 1 and their namesakes, and as nobody else on the card."""
    alike = namesakes(cast, name)
    others = (one.name for one in cast.travellers if one.name not in alike)
    return not any(also_describes(stem_of(name), stem_of(other)) for other in others)


def _gathered(cast: Cast, names: Sequence[str], for_namesakes: Callable[[str], str]) -> list[str]:
    """The names, with one phrase for namesakes who are all among them and have a plural."""
    phrases = []
    for name in names:
        alike = namesakes(cast, name)
        are_several = len(alike) > 1 and set(alike) <= set(names) and _stem_is_exact(cast, name)
        phrases.append(for_namesakes(name) if are_several and plural_of(cast, name) else named(name))
    return list(dict.fromkeys(phrases))


def _character(cast: Cast, name: str) -> Noun | None:
    """The singular, with its articles, of a character that we know and that the designer calls by our plural."""
    if plural_of(cast, name) not in cast_nouns(current_language(), plural=True):
        return None
    return cast_nouns(current_language(), plural=False).get(stem_of(name))


def _is_one_stem(cast: Cast, names: Sequence[str]) -> bool:
    return bool(names) and set(names) == set(namesakes(cast, names[0])) and _stem_is_exact(cast, names[0])


def character_of(cast: Cast, names: Sequence[str]) -> Noun | None:
    """Such as "goat", if these are all the goats and nobody else."""
    return _character(cast, names[0]) if _is_one_stem(cast, names) else None


def common_plural(cast: Cast, names: Sequence[str]) -> str:
    """Such as "goats", if these are all the goats and nobody else, and their plural is known. Otherwise empty."""
    return _plural_noun(plural_of(cast, names[0])) if _is_one_stem(cast, names) else ""


def group_name(cast: Cast, names: Sequence[str]) -> str:
    """Such as "the captain and the pirates"."""
    return listed(_gathered(cast, names, lambda name: _plural_noun(plural_of(cast, name))))


def someone_of(cast: Cast, names: Sequence[str]) -> str:
    """Such as "the captain or a sailor"."""

    def one_of(name: str) -> Noun:
        if character := _character(cast, name):
            # Translators: "a sailor", of several. This and the next three may list forms of their own, as a name does.
            return noun_from(tr_as("one of several", "{name:one}"), name=character)
        return noun_from(tr("one of the {plural}"), plural=_plural_noun(plural_of(cast, name)))

    return listed_or(_gathered(cast, names, one_of))


def anyone_of(cast: Cast, names: Sequence[str]) -> str:
    """Such as "the captain or any sailor", after "can't be with" or "without"."""

    def any_of(name: str) -> Noun:
        if character := _character(cast, name):
            return noun_from(tr_as("after a denial", "any {name:common}"), name=character)
        return noun_from(tr_as("after a denial", "any of the {plural}"), plural=_plural_noun(plural_of(cast, name)))

    return listed_nor(_gathered(cast, names, any_of))
