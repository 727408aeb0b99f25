"""Positions and moves of ferry cards, and their solution code."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from core.errors import MalformedMove
from core.ferry.card import FerryCard
from core.ferry.traveller import FAR, ISLAND, LANDINGS, NEAR, Names
from core.language import tr
from core.puzzle import BETWEEN_MOVES, MOVE_NUMBER, plain_code
from core.words import shortened, suggestion

MOVE_SEPARATOR = ", "
_MARKS = {FAR: ">", NEAR: "<", ISLAND: " (island)", None: ""}
_TO_THE_ISLAND = r"(?:-?>|<-?|→|←)? ?\( ?[^\W\d]+ ?\)"  # "(island)" in any language
_ENDING = rf"(?P<more>\+)|(?P<{ISLAND}>{_TO_THE_ISLAND})|(?P<{FAR}>-?>|→)|(?P<{NEAR}><-?|←)"
_GAP = re.compile(rf"{BETWEEN_MOVES}+")
_NUMBERING = re.compile(rf"{MOVE_NUMBER} ?")
_BARE_NUMBERING = re.compile(r"\d{1,4} (?![+<>])")


@dataclass(frozen=True)
class Banks:
    """A position: who is on each landing, and at which of them the boat is."""

    near: frozenset[str]
    island: frozenset[str]
    far: frozenset[str]
    boat: str = NEAR

    def on(self, landing: str) -> frozenset[str]:
        return {NEAR: self.near, ISLAND: self.island, FAR: self.far}[landing]

    def landing_of(self, name: str) -> str:
        return next(landing for landing in LANDINGS if name in self.on(landing))

    def after(self, aboard: frozenset[str], to: str) -> "Banks":
        """The position after a trip, whether the rules allow it or not."""
        near, island, far = (self.on(at) | aboard if at == to else self.on(at) - aboard for at in LANDINGS)
        return Banks(near, island, far, to)


@dataclass(frozen=True)
class Crossing:
    """One trip `to` a landing, which is None in code that leaves it out."""

    aboard: frozenset[str]
    to: str | None = None


def first_position(card: FerryCard) -> Banks:
    return Banks(card.starting_on(NEAR), frozenset(), card.starting_on(FAR))


def spelling(name: str) -> str:
    """Names with one spelling cannot be told apart in solution code. Letter case does tell them apart."""
    return " ".join(plain_code(name).split())


def name_key(name: str) -> str:
    """What a name is known by when it is typed carelessly."""
    return spelling(name).casefold()


def write_crossing(names: Names, move: Crossing) -> str:
    return "+".join(name for name in names if name in move.aboard) + _MARKS[move.to]


def read_crossings(names: Names, code: str) -> Iterator[Crossing]:
    forms = {form for name in names for form in (spelling(name), name_key(name))}
    # Longest first, so that "Son 12" is not read as "Son 1".
    either = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
    traveller = re.compile(rf"(?P<name>{either})(?!\w) ?(?:{_ENDING})? ?", re.IGNORECASE)
    text = spelling(code)
    aboard: set[str] = set()
    at = 0
    while at < len(text):
        match = traveller.match(text, at)
        if not aboard and (filler := _filler(text, at, match)):
            at = filler.end()
            continue
        if match is None:
            raise _nobody(names, re.split("[+<>,;]", text[at:])[0].strip() or text[at])
        aboard.add(_meant(names, match["name"]))
        at = match.end()
        if not match["more"]:
            yield Crossing(frozenset(aboard), next((landing for landing in LANDINGS if match[landing]), None))
            aboard = set()
    if aboard:
        raise MalformedMove(tr('A name is missing after "+".'))


def _filler(text: str, at: int, name: re.Match[str] | None) -> re.Match[str] | None:
    """What stands between two moves: commas, or the next move's number. A traveller may be called 5, too."""
    numbering = _NUMBERING.match(text, at)
    if name is None:
        return _GAP.match(text, at) or numbering or _BARE_NUMBERING.match(text, at)
    return numbering if numbering and numbering.end() > name.end("name") else None


def _meant(names: Names, typed: str) -> str:
    exact = [name for name in names if spelling(name) == typed]
    alike = exact or [name for name in names if name_key(name) == typed.casefold()]
    if len(alike) != 1:
        raise _nobody(names, typed)
    return alike[0]


def _nobody(names: Names, typed: str) -> MalformedMove:
    word = shortened(typed, 30)
    return MalformedMove(tr('Nobody is called "{name}"; {advice}', name=word, advice=suggestion(word, names)))
