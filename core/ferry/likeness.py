"""When two ferry cards are the same up to renaming."""

from collections import Counter
from collections.abc import Hashable, Mapping

from core.ferry.card import FerryCard
from core.search.outcome import Budget

Colours = Mapping[str, int]


def _rule_parts(card: FerryCard) -> set[tuple[int, frozenset[str], frozenset[str]]]:
    return {(0, frozenset(rule.pair), frozenset(rule.unless)) for rule in card.conflicts} | {
        (1, frozenset(rule.group), frozenset(rule.may_not_outnumber)) for rule in card.outnumber
    }


def _refined(card: FerryCard, colours: Colours) -> Colours:
    """Tell travellers apart by the rules they are in and whom they share them with. Names play no part."""
    parts = _rule_parts(card)
    for _ in range(4):
        roles: dict[str, list[int]] = {name: [] for name in colours}
        for kind, *sides in parts:
            shape = tuple(tuple(sorted(colours[name] for name in side)) for side in sides)
            for number, side in enumerate(sides):
                for name in side:
                    roles[name].append(hash((kind, number, shape)))
        colours = {name: hash((colours[name], *sorted(roles[name]))) for name in colours}
    return colours


def _colours(card: FerryCard) -> Colours:
    weighed = card.load_limit is not None
    return _refined(card, {one.name: hash((one.rows, one.weight * weighed)) for one in card.travellers})


def cast_key(card: FerryCard) -> Hashable:
    """Equal for valid cards that are the same up to renaming (and, rarely, for others)."""
    return card.capacity, card.load_limit, tuple(sorted(_colours(card).values()))


def same_cast(first: FerryCard, second: FerryCard, budget: Budget = Budget()) -> bool:
    """Whether some renaming turns one valid card into the other."""

    def match(ours: Colours, theirs: Colours) -> bool:
        budget.check_cancelled()
        sizes = Counter(ours.values())
        if sizes != Counter(theirs.values()):
            return False
        tied = next((name for name, colour in ours.items() if sizes[colour] > 1), None)
        if tied is None:
            by_colour = {colour: name for name, colour in theirs.items()}
            renamed = {
                (kind, *(frozenset(by_colour[ours[name]] for name in side) for side in sides))
                for kind, *sides in _rule_parts(first)
            }
            return renamed == _rule_parts(second)
        singled_out = _refined(first, {**ours, tied: 0})
        twins = (name for name, colour in theirs.items() if colour == ours[tied])
        return any(match(singled_out, _refined(second, {**theirs, twin: 0})) for twin in twins)

    return cast_key(first) == cast_key(second) and match(_colours(first), _colours(second))
