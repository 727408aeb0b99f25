"""Reading the results that the web page hands a player, from a file or from the message that they were pasted into."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from core.card import MOST_RATING, Attempt, Card, card_name
from core.errors import BadInput, IllegalMove, located
from core.families import family_of
from core.formats.fields import Fields, as_number, as_text, as_truth, as_whole
from core.formats.records import card_from_record
from core.formats.text import decode, read_file, unprocessed
from core.hint import HINT_STEPS
from core.language import number_text, tr
from core.playtests.log import Action, Log
from core.playtests.versions import fingerprint
from core.words import shortened

_MARK = "rivercross_results"
_VERSION = 1
MOST_BYTES = 10_000_000
_BEGINNING_LENGTH = 100_000
_MOST_ACTIONS = 10_000
_MOST_SECONDS = 1_000_000
LONGEST_TEXTS = {"id": 40, "player": 40, "nickname": 40, "date": 30, "comment": 1000}
_BEGINNING = re.compile(rf'\{{\s*"(?:{_MARK}|cards|deck)"', re.IGNORECASE)
_MARK_AS_KEY = re.compile(rf'{_MARK}\\?["”]?\s*:', re.IGNORECASE)
_LINE_BREAK_IN_MAIL = re.compile(r"[ \t]*\n[>\s]*")


@dataclass(frozen=True)
class Played:
    """A card as it was played, with its title and its attempts, each of which has been replayed."""

    number: int
    card: Card


def holds_results(text: str) -> bool:
    return _MARK_AS_KEY.search(_LINE_BREAK_IN_MAIL.sub("", text[:_BEGINNING_LENGTH])) is not None


def is_results_file(path: Path) -> bool:
    """By its beginning, so that a damaged one is still known for what it is."""
    try:
        with path.open("rb") as file:
            return holds_results(file.read(_BEGINNING_LENGTH).replace(b"\0", b"").decode("ascii", "ignore"))
    except OSError:
        return False


def load_results(path: Path) -> list[Played]:
    with located(str(path)):
        if path.is_file():
            _check_size(path.stat().st_size)
        return read_results(decode(read_file(path)).text)


def read_results(text: str) -> list[Played]:
    """All the results in a text, or BadInput: a file that is damaged anywhere is not trusted anywhere."""
    _check_size(len(text))
    if not holds_results(text):
        raise BadInput(tr("these are not results from a rivercross page"))
    return [played for record in _records(text) for played in _read_record(Fields(record))]


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        megabytes = number_text(MOST_BYTES // 1_000_000)
        raise BadInput(
            tr("this is too large to be a player's results; the limit is {megabytes} MB", megabytes=megabytes)
        )


def _records(text: str) -> list[Any]:
    """A mail program may have wrapped and quoted the lines, and a word processor curled the quotes."""
    unwrapped = _LINE_BREAK_IN_MAIL.sub("", text)
    for version in (unwrapped, unprocessed(unwrapped)):
        try:
            if records := list(_objects(version)):
                return records
        except (ValueError, RecursionError):
            continue
    raise BadInput(tr("the results are damaged or cut short; ask the player to save or copy them again"))


def _objects(text: str) -> Iterator[Any]:
    at = 0
    while beginning := _BEGINNING.search(text, at):
        record, at = json.JSONDecoder().raw_decode(text, beginning.start())
        yield record


def _read_record(fields: Fields) -> Iterator[Played]:
    if fields.need(_MARK, as_whole) > _VERSION:
        raise BadInput(tr("these results come from a newer rivercross"))
    fields.only((_MARK, "deck", "cards"))
    for table in fields.each("cards", Fields):
        number, title = table.need("number", as_whole), table.get("title", as_text, "")
        with located(card_name(number, title)):
            yield Played(number, replace(_read_card(table), title=title))


def _read_card(fields: Fields) -> Card:
    card = fields.only(("number", "title", "puzzle", "attempts")).need("puzzle", card_from_record).bare()
    if faults := family_of(card).faults(card):
        raise BadInput(faults[0].message)
    puzzle, attempts = fingerprint(card), []
    for number, table in enumerate(fields.each("attempts", Fields), 1):
        with located(tr("attempt {number}", number=number)):
            attempts.append(replace(_read_attempt(card, table), puzzle=puzzle))
    return replace(card, attempts=tuple(attempts))


def _read_attempt(card: Card, fields: Fields) -> Attempt:
    fields.only((*LONGEST_TEXTS, "seconds", "won", "rating", "log"))
    attempt = _replayed(card, fields.each("log", Fields)).attempt(fields.need("seconds", _as_seconds))
    if fields.get("won", as_truth, attempt.won) != attempt.won:
        raise BadInput(tr("its moves don't end as it says they do"))
    texts: dict[str, Any] = {key: shortened(fields.get(key, as_text, ""), most) for key, most in LONGEST_TEXTS.items()}
    for key in ("id", "player"):
        if not texts[key]:
            raise BadInput(tr('the key "{key}" is missing', key=key))
    return replace(attempt, rating=fields.get("rating", lambda typed: _up_to(MOST_RATING, typed), 0), **texts)


def _replayed(card: Card, entries: tuple[Fields, ...]) -> Log:
    if len(entries) > _MOST_ACTIONS:
        raise BadInput(tr("its log is too long; the limit is {most} moves", most=number_text(_MOST_ACTIONS)))
    log = Log(family_of(card).puzzle(card))
    for number, entry in enumerate(entries, 1):
        with located(tr("step {number} of its log", number=number)):
            action = _read_action(card, entry)
            if log.actions and action.at < log.actions[-1].at:
                raise BadInput(tr("its time is before that of the step before"))
            try:
                log.add(action)
            except IllegalMove as error:
                raise BadInput(str(error)) from None
    return log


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
