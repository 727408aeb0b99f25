"""Some may not be together without a guard."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence, Set
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import Any, Self

from core.errors import BadInput
from core.ferry.groups import all_named, anyone_of, character_of, group_name, named, someone_of
from core.ferry.rules.rule import EVERYWHERE, IN_THE_BOAT, KEYS_OF_EVERY_RULE, NAMES, Count, Part, Rule, as_name
from core.ferry.traveller import Cast, Names
from core.formats.fields import Fields, pair_of
from core.formats.keys import Key, ListOf, Plain, Record, Table
from core.grammar import Noun, forms_of
from core.language import tr, translatable
from core.words import listed


@dataclass(frozen=True)
class Conflict(Rule):
    """The two in `pair` may not be together unless one of `unless` is there.

    Two or more `groups` may stand in place of the pair: then someone of each may not be together.
    Every rule holds `where` it says: "everywhere", in the "boat" or on the "banks".
    Its `wording`, if it has one, is printed in place of ours.
    """

    SINCE_FORMAT = 1
    pair: Names = ()
    unless: Names = ()
    groups: tuple[Names, ...] = ()
    where: str = EVERYWHERE
    wording: str = ""

    def __post_init__(self) -> None:
        self._settle("pair", "unless")
        groups = tuple(map(tuple, self.groups))
        if self.pair and groups:
            raise BadInput(tr("a conflict has a pair or groups, not both"))
        if [len(group) for group in groups] == [1, 1]:  # one spelling, and the one that format 1 holds
            object.__setattr__(self, "pair", groups[0] + groups[1])
            groups = ()
        object.__setattr__(self, "groups", groups)

    @property
    def sides(self) -> tuple[Names, ...]:
        """The groups, with a pair as two groups of one."""
        return self.groups or tuple((name,) for name in self.pair)

    @property
    def counted(self) -> tuple[Names, ...]:
        return *self.sides, self.unless

    def is_broken(self, *counts: Count) -> Any:
        *sides, guards = counts
        broken = guards == 0
        for side in sides:
            broken &= side > 0
        return broken

    def sentence(self, cast: Cast) -> str:
        guards = someone_of(cast, self.unless)
        if len(self.sides) != 2:
            names = listed(_bracketed_if_a_list(cast, side) for side in self.sides)
            if guards:
                fields = {"names": names, "guards": guards}
                return tr("Unless {guards:the} is there, these can't all be together: {names:the}.", **fields)
            return tr("These can never all be together: {names:the}.", names=names)
        first, others = self.sides[0], anyone_of(cast, self.sides[1])
        if len(first) == 1:
            fields = {"name": named(first[0]), "others": others, "guards": guards}
            if guards:
                # Translators: ask for the form that a name needs, such as {name:the}. A list takes it item by item.
                return tr("{name:The} can't be with {others:the} unless {guards:the} is there.", **fields)
            return tr("{name:The} can never be with {others:the}.", **fields)
        if character := character_of(cast, first):
            fields = {"name": character, "others": others, "guards": guards}
            if guards:
                # Translators: {name} is a singular, and stands for each of several: no goat.
                return tr("No {name:common} can be with {others:the} unless {guards:the} is there.", **fields)
            return tr("No {name:common} can ever be with {others:the}.", **fields)
        fields = {"group": group_name(cast, first), "others": others, "guards": guards}
        if guards:
            return tr("{group:The}: none of them can be with {others:the} unless {guards:the} is there.", **fields)
        return tr("{group:The}: none of them can ever be with {others:the}.", **fields)

    def refusal(self, cast: Cast, company: Set[str], where: str) -> str:
        foes = all_named(next(name for name in side if name in company) for side in self.sides)
        if not self.unless:
            # Translators: {where} is a phrase such as "in the boat".
            return tr("{names:The} would be together {where}.", names=foes, where=where)
        fields = {"names": foes, "where": where, "guards": anyone_of(cast, self.unless)}
        return tr("{names:The} would be together {where} without {guards:the}.", **fields)

    def faults(self) -> Iterator[str]:
        if len(self.sides) < 2 or not all(self.sides):
            yield tr("A conflict needs two or more groups, with someone in each.")
        sides_of = Counter(name for side in self.sides for name in dict.fromkeys(side))
        twice = listed(name for name, sides in sides_of.items() if sides > 1)
        if twice and self.pair:
            yield tr("A conflict needs two different travellers, not {name} twice.", name=twice)
        elif twice:
            yield tr("A conflict has {names} in more than one of its groups.", names=twice)

    def sentence_key(self) -> Hashable:
        """Pairs that begin with the same traveller and have the same guards."""
        return (self.pair[0], frozenset(self.unless)) if self.pair else None

    def joined(self, others: Sequence[Self]) -> Self:
        foes = dict.fromkeys(rule.pair[-1] for rule in (self, *others))
        return replace(self, pair=(), groups=(self.pair[:1], tuple(foes)))

    @classmethod
    def record(cls) -> Table[Self]:
        pair = Key("pair", Plain(pair_of(as_name, translatable("two names")), list))
        return _Record(cls, pair, Key("groups", ListOf(NAMES), since=2), Key("unless", NAMES), *KEYS_OF_EVERY_RULE)

    def parts(self) -> Iterator[Part]:
        for foes in product(*self.sides):
            yield 0, foes, self.unless

    def with_names(self, change: Callable[[Names], Names]) -> Self:
        return replace(self, pair=(), groups=tuple(map(change, self.sides)), unless=change(self.unless))

    @classmethod
    def proposals(cls, groups: Sequence[Names]) -> Iterator[Self]:
        for sides in combinations(groups, 2):
            yield from (cls(groups=sides, unless=guards) for guards in groups if guards not in sides)
            yield cls(groups=sides, where=IN_THE_BOAT)


def _bracketed_if_a_list(cast: Cast, side: Names) -> str:
    """Brackets keep the "or" within a side apart from the "and" between sides."""
    names = someone_of(cast, side)
    if len(side) == 1 or character_of(cast, side):
        return names
    return Noun(f"({names})", {form: f"({text})" for form, text in forms_of(names).items()})


class _Record(Table[Any]):
    """One of the keys "pair" and "groups" is always there, even for a draft that names nobody."""

    def read(self, typed: Any) -> Any:
        conflict = super().read(typed)
        if not conflict.sides and Fields(typed).values.get("groups") is None:
            raise BadInput(tr('the key "pair" or "groups" is missing'))
        return conflict

    def write(self, value: Conflict) -> Record:
        return super().write(value) if value.sides else {"groups": []} | super().write(value)

    def format_needed(self, value: Conflict) -> int:
        return super().format_needed(value) if value.sides else 2
