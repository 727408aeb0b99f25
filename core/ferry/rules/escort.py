"""Some may not be anywhere without an escort."""

from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass, replace
from itertools import permutations
from typing import Any, Self

from core.ferry.groups import anyone_of, named, someone_of
from core.ferry.rules.rule import EVERYWHERE, KEYS_OF_EVERY_RULE, NAMES, Count, Part, Rule
from core.ferry.traveller import Cast, Names
from core.formats.keys import Key, Table
from core.language import tr


@dataclass(frozen=True)
class Escort(Rule):
    """Wherever one of `who` is, one of `by` is too."""

    SINCE_FORMAT = 2
    who: Names
    by: Names
    where: str = EVERYWHERE
    wording: str = ""

    def __post_init__(self) -> None:
        self._settle("who", "by")

    @property
    def sides(self) -> tuple[Names, ...]:
        return self.who, self.by

    def is_broken(self, *counts: Count) -> Any:
        escorted, escorts = counts
        return (escorted > 0) & (escorts == 0)

    def sentence(self, cast: Cast) -> str:
        someone, escort = (someone_of(cast, side) for side in self.sides)
        return tr("Wherever {someone:the} is, {escort:the} must be too.", someone=someone, escort=escort)

    def refusal(self, cast: Cast, company: Set[str], where: str) -> str:
        name, escorts = named(next(name for name in self.who if name in company)), anyone_of(cast, self.by)
        return tr("{name:The} would be {where} without {escorts:the}.", name=name, where=where, escorts=escorts)

    def faults(self) -> Iterator[str]:
        if not self.who:
            yield tr("An escort rule names nobody who needs an escort.")
        if not self.by:
            yield tr("An escort rule names nobody as the escort.")

    @classmethod
    def record(cls) -> Table[Self]:
        return Table(cls, Key("who", NAMES, needed=True), Key("by", NAMES, needed=True), *KEYS_OF_EVERY_RULE)

    def parts(self) -> Iterator[Part]:
        for name in self.who:
            yield 0, (name,), self.by

    def with_names(self, change: Callable[[Names], Names]) -> Self:
        return replace(self, who=change(self.who), by=change(self.by))

    @classmethod
    def proposals(cls, groups: Sequence[Names]) -> Iterator[Self]:
        return (cls(who, by) for who, by in permutations(groups, 2))
