"""What every kind of ferry rule provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence, Set
from dataclasses import replace
from typing import Any, ClassVar, Self

from core.ferry.traveller import Cast, Names
from core.formats.fields import as_text, list_of
from core.formats.keys import TEXT, Key, Plain, Table, choice
from core.words import check_choice

EVERYWHERE, IN_THE_BOAT, ON_LAND = SCOPES = ("everywhere", "boat", "banks")
"""Where a rule holds. The island counts as a bank."""

Count = Any
"""A number of travellers, or a NumPy array of such numbers."""
Part = tuple[int, Names, Names]
"""A smallest piece of a rule: a number for its variety, and two sets of travellers."""


def as_name(typed: Any) -> str:
    return as_text(typed).strip()


def _as_names(typed: Any) -> Names:
    return list_of(as_name)([typed] if isinstance(typed, str) else typed)


NAMES = Plain(_as_names, list)
KEYS_OF_EVERY_RULE = (Key("where", choice(*SCOPES), since=2), Key("wording", TEXT, since=2))


class Rule(ABC):
    """A frozen dataclass that judges a company: those who are together on one landing, or in the boat.

    It holds `where` it says: "everywhere", in the "boat" or on the "banks".
    Its `wording`, if it has one, is printed in place of our sentence.
    """

    SINCE_FORMAT: ClassVar[int]
    """The first version of the file format that has this kind of rule."""
    where: str
    wording: str

    def _settle(self, *fields_with_names: str) -> None:
        """For `__post_init__`. A caller may give names in a list, which could not be hashed."""
        check_choice(self.where, SCOPES)
        for field in fields_with_names:
            object.__setattr__(self, field, tuple(getattr(self, field)))

    # Its meaning

    @property
    @abstractmethod
    def sides(self) -> tuple[Names, ...]:
        """The groups that it is about. It means nothing once one of them is empty."""

    @property
    def counted(self) -> tuple[Names, ...]:
        """The groups whose heads `is_broken` is given."""
        return self.sides

    @abstractmethod
    def is_broken(self, *counts: Count) -> Any:
        """Whether a company breaks the rule, given how many of each `counted` group it has.

        Play, the kernel's tables and the web page's all come from this. The kernel's are made from arrays of counts,
        so join comparisons with `&` and `|`.
        """

    @property
    def names(self) -> Names:
        return tuple(name for group in self.counted for name in group)

    def counts_in(self, company: Set[str]) -> list[int]:
        return [len(company & set(group)) for group in self.counted]

    # Its words

    @abstractmethod
    def sentence(self, cast: Cast) -> str:
        """Read literally, it forbids just what `is_broken` does. It leaves out where the rule holds."""

    @abstractmethod
    def refusal(self, cast: Cast, company: Set[str], where: str) -> str:
        """How this company would break it. `where` is a phrase such as "in the boat"."""

    @abstractmethod
    def faults(self) -> Iterator[str]:
        """Why it is no proper rule, whatever the card."""

    def sentence_key(self) -> Hashable:
        """Rules of one kind with the same key share a sentence, through `joined`. None never shares."""
        return None

    def joined(self, others: Sequence[Self]) -> Self:
        """One rule that forbids what this and the others do. They have the same `sentence_key`."""
        return self

    # Files, likeness and edits

    @classmethod
    @abstractmethod
    def record(cls) -> Table[Self]:
        """Its keys in a file."""

    @abstractmethod
    def parts(self) -> Iterator[Part]:
        """Cards with the same parts are the same puzzle, however those are gathered into rules."""

    @abstractmethod
    def with_names(self, change: Callable[[Names], Names]) -> Self:
        """The rule with each of its lists of names changed."""

    def worded(self, wording: str) -> Self:
        return replace(self, wording=wording)  # type: ignore[type-var]

    def holding(self, where: str) -> Self:
        return replace(self, where=where)  # type: ignore[type-var]

    def variations(self) -> Iterator[Self]:
        """What Harder and Easier may turn it into, beside moving it between boat and land."""
        return iter(())

    @classmethod
    def proposals(cls, groups: Sequence[Names]) -> Iterator[Self]:
        """The rules about these groups that Harder may add."""
        return iter(())
