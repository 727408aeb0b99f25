"""The observed figures in words, as data for scripts, and for a spreadsheet."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from core.card import Attempt
from core.formats.spreadsheet import csv_text
from core.language import tr, tr_count
from core.playtests.observed import Observed
from core.solving import Result

_COLUMNS = (
    "number title kind band shortest players solved seconds moves hints rating difficulty out_of_order rests_on "
    "earlier_attempts comments"
).split()


def clock_text(seconds: float) -> str:
    """Such as 2:05."""
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def player_name(who: Attempt, among: Iterable[Attempt]) -> str:
    """With the beginning of their code, unless their nickname tells them from the other players."""
    if not who.player:
        return tr("You")
    nickname, code = " ".join(who.nickname.split()), who.player[:4]
    if not nickname:
        return tr("Player {code}", code=code)
    others = (other.nickname.casefold().split() for other in among if other.player != who.player)
    return f"{nickname} ({code})" if nickname.casefold().split() in others else nickname


def order_sentence(one: Observed) -> str:
    if one.out_of_order == "harder":
        return tr_count(
            "Harder than the cards after it, going by only {count} player.",
            "Harder than the cards after it, going by {count} players.",
            one.rests_on,
        )
    if one.out_of_order == "easier":
        return tr_count(
            "Easier than the cards before it, going by only {count} player.",
            "Easier than the cards before it, going by {count} players.",
            one.rests_on,
        )
    return ""


def observed_record(one: Observed, result: Result) -> dict[str, Any]:
    named = {"number": one.number, "title": one.card.title, "kind": one.card.kind}
    figures = "players solved seconds moves hints rating difficulty out_of_order rests_on earlier_attempts".split()
    return {
        **named,
        "band": result.band,
        "shortest": result.moves,
        **{name: getattr(one, name) for name in figures},
        "comments": [{"nickname": attempt.nickname, "comment": attempt.comment} for attempt in one.comments],
        "showings": [asdict(showing) for showing in one.showings],
    }


def observed_csv(cards: Sequence[tuple[Observed, Result]]) -> str:
    rows = []
    for one, result in cards:
        record = observed_record(one, result)
        comments = (f"{player_name(said, one.card.attempts)}: {said.comment}" for said in one.comments)
        rows.append({name: record[name] for name in _COLUMNS} | {"comments": "\n".join(comments)})
    return csv_text(_COLUMNS, rows)
