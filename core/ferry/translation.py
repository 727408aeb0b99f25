"""A ferry card in the reader's language. The designer's own names and words stay as they are."""

from dataclasses import replace

from core.ferry.card import FerryCard, Traveller
from core.ferry.cast import characters
from core.ferry.edits import recast
from core.ferry.groups import stem_of
from core.ferry.stories import translated_story
from core.ferry.titles import translated_title
from core.ferry.traditional import traditional_cards
from core.language import ENGLISH, current_language, tr


def in_language(card: FerryCard) -> FerryCard:
    """The same puzzle, with the travellers in the same order. Its solution code has the new names."""
    if current_language() == ENGLISH:
        return card
    ours = {text for known in traditional_cards() for text in (known.title, known.story)}
    title, story = (tr(text) if text in ours else text for text in (card.title, card.story))
    card = replace(card, title=translated_title(card) or title, story=translated_story(card.story) or story)
    travellers = [_translated(traveller) for traveller in card.travellers]
    heirs = {old: (new.name,) for old, new in zip(card.names, travellers, strict=True)}
    names_clash = len(set(heirs.values())) < len(heirs)
    # The designer's own wording may use the old names.
    if names_clash or any(rule.wording for rule in card.rules):
        return card
    return replace(recast(card, travellers, heirs), own_solution="")


def _translated(traveller: Traveller) -> Traveller:
    stem = stem_of(traveller.name)
    character = characters(current_language()).get(stem)
    if character is None:
        return traveller
    name = character.name + traveller.name.removeprefix(stem)
    return replace(traveller, name=name, figure=traveller.figure or stem.lower(), plural="")


def starting_points() -> list[FerryCard]:
    """The traditional puzzles, for a designer to begin from."""
    return list(map(in_language, traditional_cards()))
