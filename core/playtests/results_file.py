"""Reading the results that the web page hands a player. Every attempt is replayed under the rules."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from core.card import MOST_RATING, Attempt, Card, card_name
from core.errors import BadInput, IllegalMove, located
from core.families import family_of
from core.formats.fields import Fields, as_number, as_text, as_truth, as_whole
from core.formats.records import card_from_record
from core.formats.text import decode, read_file
from core.hint import HINT_STEPS
from core.language import number_text, tr
from core.playtests.copied_text import BEGINNING_LENGTH, MARK, check_size, holds_results, records_in
from core.playtests.log import Action, Log
from core.playtests.versions import fingerprint
from core.same_card import OldCard, side_by_side
from core.words import shortened

_VERSION = 2
_MOST_ACTIONS = 10_000
_MOST_SECONDS = 1_000_000
_LATEST_REPORT = 10**14
LONGEST_TEXTS = {"id": 40, "player": 40, "nickname": 40, "date": 30, "comment": 1000}


@dataclass(frozen=True)
class LostCard:
    """Attempts at a puzzle of which only the fingerprint is left, as the first pages stored no more.

    They have no logs until a card is found on which the `entries` of each can be replayed.
    """

    puzzle: str
    attempts: tuple[Attempt, ...]
    entries: tuple[tuple[Fields, ...], ...]

    def replayed_on(self, card: Card) -> tuple[Attempt, ...] | None:
        """None unless every move is legal there, and every attempt ends as it says."""
        if family_of(card).faults(card):
            return None
        try:
            return tuple(_with_log(card, *pair) for pair in zip(self.attempts, self.entries, strict=True))
        except BadInput:
            return None


Played = OldCard | LostCard
"""A card as it was played, which holds the attempts at it."""


def is_results_file(path: Path) -> bool:
    """By its beginning, so that a damaged one is still known for what it is."""
    try:
        with path.open("rb") as file:
            return holds_results(file.read(BEGINNING_LENGTH).replace(b"\0", b"").decode("ascii", "ignore"))
    except OSError:
        return False


def load_results(path: Path) -> list[Played]:
    with located(str(path)):
        if path.is_file():
            check_size(path.stat().st_size)
        return read_results(decode(read_file(path)).text)


def read_results(text: str) -> list[Played]:
    """All the results in a text, or BadInput."""
    return [played for record in records_in(text) for played in read_record(record)]


def read_record(record: Any) -> list[Played]:
    """One set of results, as plain data."""
    fields = Fields(record)
    version = fields.need(MARK, as_whole)
    if version > _VERSION:
        raise BadInput(tr("these results come from a newer rivercross"))
    fields.only((MARK, "deck", "reported", "cards", "lost_cards"))
    reported = fields.get("reported", lambda typed: _up_to(_LATEST_REPORT, typed), 0)
    cards = [_read_card(table, reported) for table in fields.each("cards", Fields)]
    if version == 1:  # all of its cards were on one page
        cards = side_by_side(cards)
    return [*cards, *(_read_lost_card(table, reported) for table in fields.each("lost_cards", Fields))]


class LiveAttempt:
    """An attempt that is reported again after every move. Only the steps that are new are replayed."""

    def __init__(self, card: Card) -> None:
        self._card, self._puzzle = card, family_of(card).puzzle(card)
        self._log = Log(self._puzzle)
        self._followed = ""  # as text, since every garbage collection would go through a whole room's tables

    def read(self, fields: Fields) -> Attempt:
        """Raises BadInput, just as for the same attempt in a file."""
        entries = fields.each("log", Fields)
        steps = json.dumps([entry.values for entry in entries]).removesuffix("]")
        if not (self._followed and steps.startswith(self._followed)):
            self._log = Log(self._puzzle)
        self._followed = ""
        attempt = _with_log(self._card, _as_stated(fields, entries), entries, "won" in fields.values, self._log)
        self._followed = steps
        return attempt


def _read_card(fields: Fields, reported: int) -> OldCard:
    number, title = fields.need("number", as_whole), fields.get("title", as_text, "")
    with located(card_name(number, title)):
        fields.only(("number", "title", "puzzle", "beside", "attempts"))
        card = fields.need("puzzle", card_from_record).bare()
        if faults := family_of(card).faults(card):
            raise BadInput(faults[0].message)
        puzzle = fingerprint(card)
        card = replace(card, title=title, attempts=tuple(_read_attempts(fields, puzzle, reported, card)))
        return OldCard(number, card, puzzle, frozenset(fields.each("beside", as_text)))


def _read_lost_card(fields: Fields, reported: int) -> LostCard:
    puzzle = shortened(fields.only(("fingerprint", "attempts")).need("fingerprint", as_text), LONGEST_TEXTS["id"])
    attempts = tuple(_read_attempts(fields, puzzle, reported))
    return LostCard(puzzle, attempts, tuple(table.each("log", Fields) for table in fields.each("attempts", Fields)))


def _read_attempts(fields: Fields, puzzle: str, reported: int, card: Card | None = None) -> Iterator[Attempt]:
    for number, table in enumerate(fields.each("attempts", Fields), 1):
        with located(tr("attempt {number}", number=number)):
            entries = table.each("log", Fields)
            attempt = replace(_as_stated(table, entries), puzzle=puzzle, reported=reported)
            if card:
                attempt = _with_log(card, attempt, entries, "won" in table.values)
        yield attempt


def _as_stated(fields: Fields, log: tuple[Fields, ...]) -> Attempt:
    """All that can be read without the card."""
    fields.only((*LONGEST_TEXTS, "seconds", "won", "rating", "log"))
    texts: dict[str, Any] = {key: shortened(fields.get(key, as_text, ""), most) for key, most in LONGEST_TEXTS.items()}
    for key in ("id", "player"):
        if not texts[key]:
            raise BadInput(tr('the key "{key}" is missing', key=key))
    entries = [entry.values for entry in log]
    undos = sum("undo" in entry for entry in entries)
    return Attempt(
        moves=max(0, sum("move" in entry for entry in entries) - undos),
        seconds=round(fields.need("seconds", _as_seconds)),
        hints=sum(entry.get("hint") == 1 for entry in entries),
        won=fields.get("won", as_truth, False),
        undos=undos,
        rating=fields.get("rating", lambda typed: _up_to(MOST_RATING, typed), 0),
        **texts,
    )


def _with_log(
    card: Card, stated: Attempt, entries: tuple[Fields, ...], ending_is_stated: bool = True, log: Log | None = None
) -> Attempt:
    """A `log` holds the first of the entries already."""
    log = log or Log(family_of(card).puzzle(card))
    _replay(card, entries, log)
    replayed = log.attempt(stated.seconds)
    if ending_is_stated and stated.won != replayed.won:
        raise BadInput(tr("its moves don't end as it says they do"))
    texts = {key: getattr(stated, key) for key in LONGEST_TEXTS}
    return replace(replayed, rating=stated.rating, puzzle=stated.puzzle, reported=stated.reported, **texts)


def _replay(card: Card, entries: tuple[Fields, ...], log: Log) -> None:
    if len(entries) > _MOST_ACTIONS:
        raise BadInput(tr("its log is too long; the limit is {most} moves", most=number_text(_MOST_ACTIONS)))
    done = len(log.actions)
    for number, entry in enumerate(entries[done:], done + 1):
        with located(tr("step {number} of its log", number=number)):
            action = _read_action(card, entry)
            if log.actions and action.at < log.actions[-1].at:
                raise BadInput(tr("its time is before that of the step before"))
            try:
                log.add(action)
            except IllegalMove as error:
                raise BadInput(str(error)) from None


def _read_action(card: Card, entry: Fields) -> Action:
    entry.only(("at", "move", "undo", "hint"))
    move = entry.optional("move", lambda step: family_of(card).playing.read_step(card, Fields(step)))
    hint = entry.get("hint", lambda typed: _up_to(HINT_STEPS, typed), 0)
    if [move is not None, hint > 0, entry.get("undo", as_truth, False)].count(True) != 1:
        raise BadInput(tr("it must be one move, one undo or one hint"))
    return Action(entry.need("at", _as_seconds), move, hint)


def _as_seconds(typed: Any) -> float:
    return _within(_MOST_SECONDS, as_number(typed))


def _up_to(most: int, typed: Any) -> int:
    return int(_within(most, as_whole(typed)))


def _within(most: int, number: float) -> float:
    if not 0 <= number <= most:
        raise BadInput(tr("{number} is not between 0 and {most}", number=number_text(number), most=number_text(most)))
    return number
