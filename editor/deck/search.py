"""What the deck's filter finds."""

from collections.abc import Callable, Mapping, Sequence

from core.analysis.profile_words import trick_titles
from core.card import Card
from core.kit import Kit
from core.language import tr, tr_as
from core.progress import counted_off
from core.solving import Result, headline
from editor.card_views.marks import mark_title
from editor.studio.family.parts import Kind


def padded_word() -> str:
    return tr_as("card", "padded")


def trick_word(name: str) -> str:
    """A trick as one word of the filter."""
    return trick_titles([name]).casefold().replace(" ", "-")


def matching_cards(
    text: str,
    cards: Sequence[Card],
    kit: Kit | None,
    kinds: Mapping[str, Kind],
    result_of: Callable[[Card], Result | None],
) -> list[int]:
    """The indexes of the cards that have every word of the text, and none of those after a minus sign."""
    words = text.casefold().split()
    wanted = [word for word in words if not word.startswith("-")]
    unwanted = [word.removeprefix("-") for word in words if word.startswith("-") and word != "-"]
    shared_words: dict[tuple[str, str, int], str] = {}
    found = []
    for index, card in enumerate(counted_off(cards)):
        result = result_of(card)
        sort_of_card = (card.kind, card.mark, id(result))  # equal results are one object
        if sort_of_card not in shared_words:
            shared_words[sort_of_card] = _words_for(card, kinds[card.kind], result, kit)
        own_words = " ".join((card.title, card.author, card.notes, *card.tags)).casefold()
        entry = (own_words, shared_words[sort_of_card], index + 1, result.moves if result else None)
        if all(_has(word, *entry) for word in wanted) and not any(_has(word, *entry) for word in unwanted):
            found.append(index)
    return found


def _has(word: str, own_words: str, shared_words: str, number: int, length: int | None) -> bool:
    if word.isdigit():  # that card, or that length; not every number that contains it
        return word in (str(number), str(length)) or word in own_words.split()
    return word in own_words or word in shared_words


def _words_for(card: Card, kind: Kind, result: Result | None, kit: Kit | None) -> str:
    """Its kind, mark, band and tricks: as files name them, and in the designer's language."""
    words = [card.kind, tr(kind.name)]
    if card.mark:
        words += [card.mark, mark_title(card.mark)]
    if result:
        words += [result.band or "", headline(card, result, kit)]
    if result and result.profile:
        words += [word for name in result.profile.tricks for word in (name, trick_word(name))]
        if result.profile.padded:
            words += ["padded", padded_word()]
    return " ".join(words).casefold()
