"""A ferry card in the reader's language. The designer's own names and words stay as they are."""

from dataclasses import replace

from core.ferry.card import FerryCard
from core.ferry.cast import english_name, translated_name
from core.ferry.edits import recast, with_rules
from core.ferry.groups import stem_of
from core.ferry.retired import RETIRED
from core.ferry.stories import translated_story
from core.ferry.titles import translated_title
from core.ferry.traditional import SHY, traditional_cards
from core.ferry.traveller import Traveller
from core.language import ENGLISH, current_language, languages, retranslated, tr

_OUR_WORDINGS = (SHY, *RETIRED)


def in_language(card: FerryCard) -> FerryCard:
    """The same puzzle, with the travellers in the same order. Its solution code has the new names."""
    for source in dict.fromkeys((_language_of_cast(card), ENGLISH)):
        if source != current_language():
            card = _with_names_translated(_with_words_translated(card, source), source)
    return card


def _language_of_cast(card: FerryCard) -> str:
    """That in which most travellers bear the name of their figure, as they do once we have translated them."""

    def named_in(language: str) -> int:
        return sum(
            english_name(stem_of(one.name), language) == one.figure.capitalize()
            for one in card.travellers
            if one.figure
        )

    likeliest = max(languages(), key=named_in)
    return likeliest if 2 * named_in(likeliest) > len(card.travellers) else ENGLISH


def _with_words_translated(card: FerryCard, source: str) -> FerryCard:
    old_puzzles = [text for known in traditional_cards() for text in (known.title, known.story, known.notes)]
    old_puzzles += RETIRED
    title = retranslated(card.title, old_puzzles, source) or translated_title(card, source)
    story = retranslated(card.story, old_puzzles, source) or translated_story(card.story, source)
    notes = retranslated(card.notes, old_puzzles, source) or card.notes
    rules = (rule.worded(retranslated(rule.wording, _OUR_WORDINGS, source) or rule.wording) for rule in card.rules)
    return with_rules(replace(card, title=title or card.title, story=story or card.story, notes=notes), rules)


def _with_names_translated(card: FerryCard, source: str) -> FerryCard:
    travellers = [_translated(traveller, source) for traveller in card.travellers]
    new_names = {old: (new.name,) for old, new in zip(card.names, travellers, strict=True)}
    names_clash = len(set(new_names.values())) < len(new_names)
    # The designer's own wording may use the old names.
    if names_clash or any(rule.wording not in ("", *map(tr, _OUR_WORDINGS)) for rule in card.rules):
        return card
    return replace(recast(card, travellers, new_names), own_solution="")


def _translated(traveller: Traveller, source: str) -> Traveller:
    stem = stem_of(traveller.name)
    english = english_name(stem, source)
    if english is None:
        return traveller
    name = translated_name(stem, source) + traveller.name.removeprefix(stem)
    return replace(traveller, name=name, figure=traveller.figure or english.lower(), plural="")


def starting_points() -> list[FerryCard]:
    """The traditional puzzles, for a designer to begin from."""
    return list(map(in_language, traditional_cards()))
