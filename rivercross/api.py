"""The functions of the public Python API."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path
from threading import Event
from typing import Any

from core import puzzle
from core.analysis.deck_report import Report, check_deck
from core.card import Card
from core.deck import Deck
from core.errors import BadInput, RivercrossError
from core.export import save_deck
from core.families import family_of
from core.formats.deck_files import load_bundled_deck, load_deck
from core.formats.kits import find_kit
from core.kit import Kit
from core.language import speaking
from core.limits import DEFAULT_MAX_POSITIONS
from core.planks.card import PlankCard
from core.planks.quality import MOST_SPARE_STUMPS
from core.search.outcome import Budget
from core.solving import Result, solve_card
from generator.families import request_for

PathLike = str | os.PathLike[str]


class Shortfall(RivercrossError):
    """`generate` found fewer cards than were asked for. `deck` holds those that it found."""

    def __init__(self, message: str, deck: Deck) -> None:
        super().__init__(message)
        self.deck = deck

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.deck)


def load(path: PathLike, *, grid: str | None = None) -> Deck:
    """Read a deck in any format, told by its content. An LM-Solve file for a hex board needs `grid="hex"`."""
    return load_deck(Path(path), grid)


def save(deck: Deck, path: PathLike, *, format: str | None = None, force: bool = False) -> None:
    """Write a deck, replacing any file there in one step. The extension gives the format unless one is named.

    Raises FileChanged if the deck was loaded from that file and something else has saved it since, unless `force`.
    """
    save_deck(deck, Path(path), format, force)


def bundled_deck(name: str) -> Deck:
    """One of the decks that ship with rivercross: "junior", "classic", "hex", "meetings", "ferry" or "marathon"."""
    return load_bundled_deck(name)


def load_kit(kit: Kit | PathLike) -> Kit:
    """A kit by its name ("junior", "classic" or "hex") or from its file."""
    return kit if isinstance(kit, Kit) else find_kit(os.fspath(kit))


def solve(
    card: Card,
    kit: Kit | PathLike | None = None,
    *,
    explore: bool = False,
    max_positions: int = DEFAULT_MAX_POSITIONS,
    cancel: Event | None = None,
) -> Result:
    """Find a card's shortest solution, or prove that it has none. The kit only names the band."""
    return solve_card(card, load_kit(kit) if kit else None, Budget(max_positions, cancel), explore, profile=True)


def check(deck: Deck, *, max_positions: int = DEFAULT_MAX_POSITIONS, cancel: Event | None = None) -> Report:
    """Test that each card is legal, solvable, as it claims, good and unlike the others."""
    return check_deck(deck, Budget(max_positions, cancel))


def upright(card: Card) -> Card:
    """A crossing that runs from side to side, as other tools' do, turned upright. Any other card as it is."""
    return family_of(card).upright(card)


def replay(card: Card, solution: str | Iterable[str]) -> bool:
    """Whether solution code wins the card. Raises IllegalMove or MalformedMove at the first bad move."""
    family = family_of(card)
    if faults := family.faults(card):
        raise BadInput(" ".join(fault.message for fault in faults))
    return puzzle.replay(family.puzzle(card), solution).won


def generate(
    kit: Kit | PathLike | None = None,
    *,
    kind: str | None = None,
    band: str | None = None,
    moves: int | tuple[int, int] | None = None,
    count: int | None = None,
    size: tuple[int, int] | None = None,
    planks: Sequence[int] | None = None,
    cat_rule: str = "mixed",
    stumps: int | tuple[int, int] | None = None,
    hollow: int | None = None,
    symmetry: str = "none",
    bare_shores: bool = False,
    max_solutions: int | None = None,
    max_spare: int = MOST_SPARE_STUMPS,
    allow_idle_planks: bool = False,
    sketch: PlankCard | None = None,
    exclude: Iterable[Card] = (),
    effort: float = 1.0,
    seed: int = 0,
    jobs: int | None = None,
    tricks: str | Iterable[str] = (),
    without_tricks: str | Iterable[str] = (),
    decoys: int | None = None,
    keep_stumps: bool = False,
    language: str | None = None,
    on_note: Callable[[str], None] | None = None,
    rules: str | Iterable[str] = (),
    without_rules: str | Iterable[str] = (),
    max_travellers: int | None = None,
    max_rules: int | None = None,
    grid: str | None = None,
    rocks: int | None = None,
    friend_moves: bool = False,
) -> Deck:
    """Make new cards; with no arguments, a full Junior deck. Raises ImpossibleRequest or Shortfall.

    `on_note` is told what was proved about a sketch, and where a standard had to give.
    """
    from generator.batch.batch import Batch
    from generator.batch.runners import ProcessRunner

    fewest_moves, most_moves = _range(moves) or (None, None)
    request = request_for(
        kit=load_kit(kit) if kit else None,
        kind=kind,
        band=band,
        moves=fewest_moves,
        most_moves=most_moves,
        count=count,
        size=(size[0], size[1]) if size else None,
        planks=None if planks is None else tuple(planks),
        cat_rule=cat_rule,
        stumps=_range(stumps),
        hollow=hollow,
        symmetry=symmetry,
        bare_shores=bare_shores,
        max_solutions=max_solutions,
        max_spare=max_spare,
        allow_idle_planks=allow_idle_planks,
        sketch=sketch,
        tricks=_names(tricks),
        without_tricks=_names(without_tricks),
        decoys=decoys,
        keep_stumps=keep_stumps,
        grid=grid,
        rocks=rocks,
        friend_moves=friend_moves,
        rules=_names(rules),
        without_rules=_names(without_rules),
        max_travellers=max_travellers,
        max_rules=max_rules,
        effort=effort,
        seed=seed,
    )
    with speaking(language), closing(ProcessRunner(jobs)) as runner:
        batch = Batch(request, exclude)
        batch.run(runner, Event())
        deck, shortfall = batch.deck(language), batch.shortfall()
    if on_note:
        for note in batch.notes:
            on_note(note)
    if shortfall:
        raise Shortfall(shortfall, deck)
    return deck


def _range(wish: int | Sequence[int] | None) -> tuple[int, int] | None:
    if isinstance(wish, int):
        return wish, wish
    return (wish[0], wish[-1]) if wish else None


def _names(wish: str | Iterable[str]) -> tuple[str, ...]:
    return (wish,) if isinstance(wish, str) else tuple(wish)
