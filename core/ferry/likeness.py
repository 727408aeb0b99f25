"""Which travellers are look-alikes, and when two ferry cards are the same up to renaming."""

from collections import Counter
from collections.abc import Hashable, Mapping
from typing import NamedTuple

from core.ferry.card import RULE_FIELDS, FerryCard
from core.ferry.rules.rule import SCOPES
from core.ferry.traveller import NEAR, Names, Traveller
from core.search.outcome import Budget

Colours = Mapping[str, int]
"""A number for each traveller, as in graph colouring. Those whose numbers differ can't be swapped."""


class _Part(NamedTuple):
    """A smallest piece of a rule, so that one rule about groups equals many about pairs.

    It holds numbers rather than words, because their hashes are the same in every process.
    """

    kind: tuple[int, int, int]  # of the rule, its variety, and where it holds
    sides: tuple[frozenset[str], frozenset[str]]

    def renamed(self, new: Mapping[str, str]) -> "_Part":
        first, second = (frozenset(new.get(name, name) for name in side) for side in self.sides)
        return _Part(self.kind, (first, second))


def _parts(card: FerryCard) -> set[_Part]:
    return {
        _Part((kind, variety, SCOPES.index(rule.where)), (frozenset(first), frozenset(second)))
        for kind, field in enumerate(RULE_FIELDS)
        for rule in getattr(card, field)
        for variety, first, second in rule.parts()
    }


def _traits(card: FerryCard, traveller: Traveller) -> tuple[float, ...]:
    weight = 0 if card.load_limit is None else traveller.weight
    return traveller.rows, weight, traveller.ticks, traveller.starts == NEAR


def look_alikes(card: FerryCard) -> list[Names]:
    """A valid card's travellers, in sets within which any two can be swapped and leave the card the same."""
    parts = _parts(card)

    def alike(first: Traveller, second: Traveller) -> bool:
        if _traits(card, first) != _traits(card, second):
            return False
        swap = {first.name: second.name, second.name: first.name}
        return all(part.renamed(swap) in parts for part in parts)

    sets: list[list[Traveller]] = []
    for traveller in card.travellers:
        home = next((others for others in sets if alike(others[0], traveller)), None)
        if home is None:
            sets.append([traveller])
        else:
            home.append(traveller)
    return [tuple(traveller.name for traveller in others) for others in sets]


def _refined(parts: set[_Part], colours: Colours) -> Colours:
    """Tell travellers apart by the rules they are in and whom they share them with. Names play no part."""
    for _ in range(4):
        roles: dict[str, list[int]] = {name: [] for name in colours}
        for part in parts:
            shape = tuple(tuple(sorted(colours[name] for name in side)) for side in part.sides)
            for number, side in enumerate(part.sides):
                for name in side:
                    roles[name].append(hash((part.kind, number, shape)))
        colours = {name: hash((colours[name], *sorted(roles[name]))) for name in colours}
    return colours


def _colours(card: FerryCard) -> Colours:
    return _refined(_parts(card), {one.name: hash(_traits(card, one)) for one in card.travellers})


def cast_key(card: FerryCard) -> Hashable:
    """Equal for valid cards that are the same up to renaming (and, rarely, for others)."""
    return card.capacity, card.load_limit, card.island, tuple(sorted(_colours(card).values()))


def same_cast(first: FerryCard, second: FerryCard, budget: Budget = Budget()) -> bool:
    """Whether some renaming turns one valid card into the other."""
    our_parts, their_parts = _parts(first), _parts(second)

    def match(ours: Colours, theirs: Colours) -> bool:
        budget.check_cancelled()
        sizes = Counter(ours.values())
        if sizes != Counter(theirs.values()):
            return False
        tied = next((name for name, colour in ours.items() if sizes[colour] > 1), None)
        if tied is None:
            by_colour = {colour: name for name, colour in theirs.items()}
            renaming = {name: by_colour[colour] for name, colour in ours.items()}
            return {part.renamed(renaming) for part in our_parts} == their_parts
        mark = len(sizes)  # a colour that nobody has
        singled_out = _refined(our_parts, {**ours, tied: mark})
        twins = (name for name, colour in theirs.items() if colour == ours[tied])
        return any(match(singled_out, _refined(their_parts, {**theirs, twin: mark})) for twin in twins)

    return cast_key(first) == cast_key(second) and match(_colours(first), _colours(second))
