"""What a family of cards provides. `core/families.py` lists the families."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from core.card import Card, Problem
from core.formats.fields import Fields
from core.formats.keys import Record
from core.hint import Hint
from core.kit import Bands, Kit
from core.planks.quality import Slack
from core.profile import Profile
from core.puzzle import AnyPuzzle
from core.search.graph import Graph
from core.search.outcome import Budget, Outcome

Outline = frozenset[tuple[Any, ...]]
"""A card as a set of small facts that can be sorted, such as a stump and where it is. An edit changes few of them."""


@dataclass(frozen=True)
class Quality:
    """Where a solvable card falls short of a good one.

    `flaws` fail a check, and `notes` are advice. `meant` has those of both that the designer has marked as meant.
    """

    flaws: tuple[Problem, ...] = ()
    slack: Slack = field(default_factory=Slack)
    notes: tuple[Problem, ...] = ()
    meant: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class ShortcutCause:
    """`gaps` are the places on the board that the `words` name. Either may be empty."""

    words: str = ""
    gaps: tuple[Any, ...] = ()
    can_be_closed: bool = True


class Search(Protocol):
    def solve(self, position: Any = None, explore: bool = False) -> Outcome: ...

    def solution_to_show(self, outcome: Outcome) -> tuple[Any, ...]:
        """Of a card that has been solved from its start, the best solution that is measured and printed."""

    def profile(self) -> Profile | None:
        """None if the card has no solution, or its family has no tricks. May raise SearchLimit."""


@dataclass(frozen=True)
class Records:
    """A family's half of a card in a file. `names` are its keys.

    `read` is given the kind, which may be empty, and the arguments that every card takes.
    `write` is told whether the format can hold a drawing.
    """

    names: tuple[str, ...]
    read: Callable[[Fields, str, Record], Card]
    write: Callable[[Any, bool], Record]
    format_needed: Callable[[Any], int]


@dataclass(frozen=True)
class Playing:
    """A family's part in playtests.

    `rules_only` is a card with nothing but what decides the play. `outlines` describes a card, or a draft, once from
    each landmark that an edit may have left alone: first as it lies, and then turned or mirrored in every way.
    `read_step` undoes `Puzzle.step`, or raises BadInput. `hints` is given a position and a best way on.
    `name_move` is given a solution's positions and moves, and the index of one move, and says what that does.
    `name_position` is a sentence. `foresee` is given a position and some moves, and hints at where they lead.
    """

    rules_only: Callable[[Any], Card]
    outlines: Callable[[Any], Iterator[Iterator[Outline]]]
    read_step: Callable[[Any, Fields], Any]
    hints: Callable[[Any, Any, Sequence[Any]], Sequence[Hint[Any]]]
    name_move: Callable[[Any, Sequence[Any], Sequence[Any], int], str]
    name_position: Callable[[Any, Any], str]
    foresee: Callable[[Any, Any, Sequence[Any]], Hint[Any]]


class Family(Protocol):
    """From `puzzle` on, all that takes a card needs one without faults."""

    kinds: tuple[str, ...]
    records: Records
    playing: Playing
    move_separator: str

    def legend(self, cards: Sequence[Card]) -> str:
        """What the symbols mean in the `text_lines` of its own among these cards."""

    def length_text(self, moves: int) -> str:
        """Such as "7 crossings"."""

    def in_language(self, card: Any) -> Card:
        """The same puzzle, with those of its words that are ours in the reader's language. It may have faults."""

    def text_lines(self, card: Any) -> list[str]:
        """The card for a terminal."""

    def parts_in_words(self, card: Any) -> Iterable[str]:
        """A line for each piece and rule, so that two versions of a card can be told apart. It may have faults."""

    def columns(self, card: Any, quality: Quality | None) -> dict[str, object]:
        """The family's own columns in a spreadsheet of figures."""

    def upright(self, card: Any) -> Card:
        """The card turned a quarter if it runs sideways, and otherwise the very same card."""

    def faults(self, card: Any) -> list[Problem]: ...
    def misfits(self, card: Any, kit: Kit) -> list[Problem]: ...
    def bands(self, kit: Kit | None) -> Bands: ...
    def puzzle(self, card: Any) -> AnyPuzzle: ...
    def search(self, card: Any, budget: Budget) -> Search: ...
    def quick_answer(self, card: Any, budget: Budget) -> tuple[Outcome, Profile] | None:
        """The kernel's very answer for a small, solvable card, without loading the kernel. Otherwise None."""

    def graph(self, card: Any, budget: Budget) -> Graph: ...
    def quality(self, card: Any, moves: int, ways: int, bands: Bands, budget: Budget) -> Quality: ...
    def why_unsolvable(self, card: Any, outcome: Outcome, budget: Budget) -> str: ...
    def twin_key(self, card: Any) -> Hashable: ...
    def twins(self, first: Any, second: Any, budget: Budget) -> bool: ...
    def look_alike(self, first: Any, second: Any) -> bool: ...
    def small_edits(self, card: Any, kit: Kit | None, last_resort: bool = False) -> Iterator[tuple[str, Card]]:
        """Each card that is one edit away, after that edit in words. A `last_resort` may bring new pieces."""

    def what_only_shortcut_uses(self, card: Any, shortcut: Sequence[Any], own: Sequence[Any]) -> ShortcutCause:
        """What the moves of a shortcut use, and the designer's own do not."""

    def with_decoy(self, card: Any, name: str, is_decoy: bool) -> Card:
        """Mark the piece of this name as there to mislead, or unmark it. Raises BadInput."""

    def goes_backward(self, card: Any, before: Any, after: Any) -> bool: ...
    def compile_search(self) -> None:
        """Compile or load the family's search kernels now."""
