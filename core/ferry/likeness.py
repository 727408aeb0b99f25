"""Which travellers are look-alikes, and when two ferry cards are the same up to renaming."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from itertools import product
from typing import NamedTuple

from core.ferry.card import NEAR, SCOPES, Conflict, FerryCard, Names, Outnumber, Rule, Traveller
from core.search.outcome import Budget

Colours = Mapping[str, int]
_CONFLICT, _OUTNUMBER, _OUTNUMBER_OR_EQUAL, _ESCORT = range(4)


class _Part(NamedTuple):
    """A smallest piece of a rule, so that one rule about groups equals many about pairs.

    It holds numbers rather than words, because their hashes are the same in every process.
    """

    kind: int
    scope: int
    sides: tuple[frozenset[str], frozenset[str]]

    def renamed(self, new: Mapping[str, str]) -> "_Part":
        first, second = (frozenset(new.get(name, name) for name in side) for side in self.sides)
        return _Part(self.kind, self.scope, (first, second))


def _parts_of(rule: Rule) -> Iterator[_Part]:
    scope = SCOPES.index(rule.where)
    if isinstance(rule, Conflict):
        for foes in product(*map(set, rule.sides)):
            yield _Part(_CONFLICT, scope, (frozenset(foes), frozenset(rule.unless)))
    elif isinstance(rule, Outnumber):
        kind = _OUTNUMBER_OR_EQUAL if rule.or_equal else _OUTNUMBER
        yield _Part(kind, scope, (frozenset(rule.group), frozenset(rule.may_not_outnumber)))
    else:
        for name in rule.who:
            yield _Part(_ESCORT, scope, (frozenset([name]), frozenset(rule.by)))


def _parts(card: FerryCard) -> set[_Part]:
    return {part for rule in card.rules for part in _parts_of(rule)}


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
                    roles[name].append(hash((part.kind, part.scope, number, shape)))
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
