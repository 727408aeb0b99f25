"""Two copies of a deck: which cards are the same, changed, new or gone; and one deck made from both."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import Literal

from core.card import Card
from core.deck import Deck
from core.families import family_of
from core.kit import usual_label
from core.language import tr, tr_count, translatable
from core.playtests.merging import with_attempts_of
from core.playtests.versions import fingerprint
from core.same_card import CardFinder, OldCard, side_by_side
from core.words import shortened

State = Literal["same", "changed", "new", "gone"]
STATES: tuple[State, ...] = ("same", "changed", "new", "gone")

_WORDS_ON_A_CARD = {
    "title": translatable("Title: {text}"),
    "author": translatable("Author: {text}"),
    "notes": translatable("Notes: {text}"),
    "tags": translatable("Tags: {text}"),
    "mark": translatable("Mark: {text}"),
    "own_solution": translatable("My solution: {text}"),
    "meant": translatable("Flaws that are meant: {text}"),
}
_MOST_LETTERS_SHOWN = 300


@dataclass(frozen=True)
class CardPair:
    """One card, and its index in each deck. A "new" one is only in theirs, and one that is "gone" only in mine.

    `only_mine` and `only_theirs` say how a changed card differs. `new_attempts` counts those that only their copy has.
    """

    state: State
    mine: int | None
    theirs: int | None
    only_mine: tuple[str, ...] = ()
    only_theirs: tuple[str, ...] = ()
    new_attempts: int = 0


@dataclass(frozen=True)
class Comparison:
    """`pairs` are in my order, with each new card after the one that it follows in their deck."""

    mine: Deck
    theirs: Deck
    pairs: tuple[CardPair, ...]

    def count(self, state: State) -> int:
        return sum(pair.state == state for pair in self.pairs)

    @property
    def settings(self) -> tuple[str, ...]:
        """The names of the decks' own fields that differ, such as "title" and "kit"."""
        names = (one.name for one in fields(Deck) if one.compare and one.name != "cards")
        return tuple(name for name in names if getattr(self.mine, name) != getattr(self.theirs, name))

    @property
    def reordered(self) -> bool:
        """Whether the cards that both have are in another order."""
        places = [pair.theirs for pair in self.pairs if pair.theirs is not None and pair.mine is not None]
        return places != sorted(places)

    def card_of(self, pair: CardPair) -> Card:
        """My version of a card, or theirs of a new one."""
        return (self.theirs if pair.mine is None else self.mine).cards[self.number_of(pair) - 1]

    def number_of(self, pair: CardPair) -> int:
        """That version's number in its deck."""
        return 1 + (_their_place(pair) if pair.mine is None else pair.mine)

    def summary(self) -> str:
        numbers: dict[str, int] = {state: self.count(state) for state in STATES}
        counts = tr("Same: {same}. Changed: {changed}. New: {new}. Gone: {gone}.", **numbers)
        attempts = sum(pair.new_attempts for pair in self.pairs)
        if not attempts:
            return counts
        more = tr_count("Their copy has {count} more attempt.", "Their copy has {count} more attempts.", attempts)
        return f"{counts} {more}"

    def merged(self, take: Collection[CardPair], *, settings: bool = False, order: bool = False) -> Deck:
        """My deck with their side of the pairs to `take`, and their `settings` and `order` if those are asked for.

        Taking a card that is gone removes it. A card that both have keeps the attempts of both, taken or not.
        """
        deck = replace(self.theirs, source=self.mine.source) if settings else self.mine
        taken = set(take)
        pairs = _in_their_order(self.pairs) if order else self.pairs
        cards = (self._merged_card(pair, pair in taken, deck) for pair in pairs)
        return replace(deck, cards=tuple(card for card in cards if card is not None))

    def _merged_card(self, pair: CardPair, is_taken: bool, into: Deck) -> Card | None:
        mine = None if pair.mine is None else _graded_for(into, self.mine, pair.mine)
        theirs = None if pair.theirs is None else _graded_for(into, self.theirs, pair.theirs)
        if mine is None or theirs is None:
            return theirs if is_taken else mine
        if is_taken:
            return replace(with_attempts_of(theirs, mine), origin=mine.origin)  # so that my comments on it stay
        return with_attempts_of(mine, theirs)


def compare(mine: Deck, theirs: Deck) -> Comparison:
    """Cards are followed through edits, shifts, turns, renaming and reordering. One in doubt is both gone and new."""
    pairs = []
    for index, twin in enumerate(_counterparts(mine.cards, theirs.cards)):
        pairs.append(CardPair("gone", index, None) if twin is None else _pair_of(mine, index, theirs, twin))
    unmatched = set(range(len(theirs.cards))).difference(pair.theirs for pair in pairs)
    new = [CardPair("new", None, index) for index in sorted(unmatched)]
    everything_theirs = sorted((*new, *(pair for pair in pairs if pair.theirs is not None)), key=_their_place)
    return Comparison(mine, theirs, tuple(_woven_in(pairs, everything_theirs, "new")))


def their_changes(comparison: Comparison, original: Deck) -> list[CardPair]:
    """The pairs that differ by what they did, and not by what I did, since both copies were the `original`."""
    untouched = {_without_attempts(card) for card in original.cards}
    had = {pair.theirs for pair in compare(original, comparison.theirs).pairs if pair.state != "new"}

    def is_their_doing(pair: CardPair) -> bool:
        if pair.mine is None:
            return pair.theirs not in had
        return _without_attempts(comparison.mine.cards[pair.mine]) in untouched

    return [pair for pair in comparison.pairs if pair.state != "same" and is_their_doing(pair)]


def _counterparts(mine: Sequence[Card], theirs: Sequence[Card]) -> list[int | None]:
    """For each of my cards its index among theirs. Copies of one puzzle are paired off one to one."""
    finder = CardFinder(theirs)
    olds = side_by_side([OldCard(number, card, fingerprint(card)) for number, card in enumerate(mine, 1)])
    found = finder.find(olds)
    claimed = set(found)
    spare_copies: dict[str, list[int]] = defaultdict(list)
    for index in reversed(range(len(theirs))):
        if index not in claimed:
            spare_copies[finder.fingerprints[index]].append(index)
    claims = Counter[int | None]()
    for at, twin in enumerate(found):
        claims[twin] += 1
        if twin is not None and claims[twin] > 1:
            spares = spare_copies[finder.fingerprints[twin]]
            found[at] = spares.pop() if spares else None
    return found


def _pair_of(mine: Deck, index: int, theirs: Deck, twin: int) -> CardPair:
    my_card, their_card = mine.cards[index], theirs.cards[twin]
    if my_card == their_card:
        return CardPair("same", index, twin)
    new_attempts = len(with_attempts_of(my_card, their_card).attempts) - len(my_card.attempts)
    my_lines, their_lines = list(_described(my_card)), list(_described(their_card))
    only_mine = tuple(line for line in my_lines if line not in their_lines)
    only_theirs = tuple(line for line in their_lines if line not in my_lines)
    if not (only_mine or only_theirs):
        if _without_attempts(my_card) == _without_attempts(their_card):
            return CardPair("same", index, twin, new_attempts=new_attempts)
        only_theirs = (tr("A detail differs, such as a pin, a figure or the order of a list."),)
    return CardPair("changed", index, twin, only_mine, only_theirs, new_attempts)


def _without_attempts(card: Card) -> Card:
    """Nor the claims, which follow from the puzzle."""
    return replace(card.unclaimed(), attempts=())


def _described(card: Card) -> Iterator[str]:
    for name, words in _WORDS_ON_A_CARD.items():
        value = getattr(card, name)
        text = value if isinstance(value, str) else ", ".join(sorted(value))
        if text:
            yield tr(words, text=shortened(text, _MOST_LETTERS_SHOWN))
    if card.placed and card.band:
        yield tr("Placed in the band {band}", band=usual_label(card.band))
    yield from family_of(card).parts_in_words(card)


def _graded_for(into: Deck, own: Deck, index: int) -> Card:
    """A card loses its claim to a band where the bands are others."""
    card = own.cards[index]
    family = family_of(card)
    return card if family.bands(own.kit) == family.bands(into.kit) or card.placed else replace(card, band=None)


def _their_place(pair: CardPair) -> int:
    assert pair.theirs is not None
    return pair.theirs


def _in_their_order(pairs: Sequence[CardPair]) -> list[CardPair]:
    return list(_woven_in(sorted((pair for pair in pairs if pair.state != "gone"), key=_their_place), pairs, "gone"))


def _woven_in(pairs: Sequence[CardPair], other_order: Sequence[CardPair], state: State) -> Iterator[CardPair]:
    """The `pairs`, and with them those of one `state` from `other_order`, each after the pair that it follows there."""
    following: dict[CardPair | None, list[CardPair]] = defaultdict(list)
    known, last = set(pairs), None
    for pair in other_order:
        if pair.state == state:
            following[last].append(pair)
        elif pair in known:
            last = pair
    is_all_new = last is None
    if not is_all_new:
        yield from following[None]
    for pair in pairs:
        yield pair
        yield from following[pair]
    if is_all_new:
        yield from following[None]
