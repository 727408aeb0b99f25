"""One group may not outnumber another."""

from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass, replace
from itertools import permutations
from typing import Any, Self

from core.ferry.groups import common_plural, group_name, someone_of
from core.ferry.rules.rule import EVERYWHERE, KEYS_OF_EVERY_RULE, NAMES, Count, Part, Rule
from core.ferry.traveller import Cast, Names
from core.formats.keys import TRUTH, Key, Table
from core.language import tr
from core.words import listed


@dataclass(frozen=True)
class Outnumber(Rule):
    """`group` may not outnumber `may_not_outnumber` wherever one of the latter is. With `or_equal`, a tie loses."""

    SINCE_FORMAT = 1
    group: Names
    may_not_outnumber: Names
    or_equal: bool = False
    where: str = EVERYWHERE
    wording: str = ""

    def __post_init__(self) -> None:
        self._settle("group", "may_not_outnumber")

    @property
    def sides(self) -> tuple[Names, ...]:
        return self.group, self.may_not_outnumber

    def is_broken(self, *counts: Count) -> Any:
        many, few = counts
        return (few > 0) & (many >= few if self.or_equal else many > few)

    def sentence(self, cast: Cast) -> str:
        someone = someone_of(cast, self.may_not_outnumber)
        group, others = (common_plural(cast, side) for side in self.sides)
        if group and others:
            fields = {"someone": someone, "group": group, "others": others}
            if self.or_equal:
                # Translators: {group} and {others} are plurals. {someone} is any one of {others}.
                return tr(
                    "Wherever {someone:the} is, there must be more {others:common} than {group:common}.", **fields
                )
            return tr("Wherever {someone:the} is, there can't be more {group:common} than {others:common}.", **fields)
        group, others = (group_name(cast, side) for side in self.sides)
        fields = {"someone": someone, "group": group, "others": others}
        if self.or_equal:
            return tr(
                "Wherever {someone:the} is, there must be more of these ({others:the}) than of these ({group:the}).",
                **fields,
            )
        return tr(
            "Wherever {someone:the} is, there can't be more of these ({group:the}) than of these ({others:the}).",
            **fields,
        )

    def refusal(self, cast: Cast, company: Set[str], where: str) -> str:
        many, few = self.counts_in(company)
        group, others = (group_name(cast, side) for side in self.sides)
        fields = {"group": group, "others": others, "where": where, "many": many, "few": few}
        if many == few:
            # Translators: {group} and {others} are each a name, a plural or a list; avoid a verb that agrees with them.
            return tr("{group:The} would match {others:the} {where}, {many} to {few}.", **fields)
        return tr("{group:The} would outnumber {others:the} {where}, {many} to {few}.", **fields)

    def faults(self) -> Iterator[str]:
        if not all(self.sides):
            yield tr("An outnumber rule needs someone in each of its groups.")
        if twice := listed(name for name in dict.fromkeys(self.group) if name in self.may_not_outnumber):
            yield tr("An outnumber rule has {names} in both of its groups.", names=twice)

    @classmethod
    def record(cls) -> Table[Self]:
        sides = Key("group", NAMES, needed=True), Key("may_not_outnumber", NAMES, needed=True)
        return Table(cls, *sides, Key("or_equal", TRUTH, since=2), *KEYS_OF_EVERY_RULE)

    def parts(self) -> Iterator[Part]:
        yield int(self.or_equal), self.group, self.may_not_outnumber

    def with_names(self, change: Callable[[Names], Names]) -> Self:
        return replace(self, group=change(self.group), may_not_outnumber=change(self.may_not_outnumber))

    def variations(self) -> Iterator[Self]:
        yield replace(self, or_equal=not self.or_equal)

    @classmethod
    def proposals(cls, groups: Sequence[Names]) -> Iterator[Self]:
        return (cls(group, others) for group, others in permutations(groups, 2) if len(group) > 1)
