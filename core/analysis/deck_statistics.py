"""A deck as a course: how much of it is filler, and how it brings in its tricks."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from core.analysis.profile_words import trick_titles
from core.card import Card
from core.families import kind_title
from core.language import tr, tr_count
from core.planks.card import any_friend_moves
from core.planks.tricks import TRICKS
from core.profile import Profile

MOST_REPEATS, FEWEST_CHOICES, MOST_DRY_MOVES = 0.10, 0.80, 0.07
FEWEST_CARDS_OF_A_COURSE = 10


@dataclass(frozen=True)
class KindStatistics:
    """The measured cards of one kind, summed. `tricks` pairs each trick's name with how many cards need it."""

    kind: str
    cards: int
    moves: int
    repeats: int
    choices: int
    dry_moves: int
    padded_cards: int
    tricks: tuple[tuple[str, int], ...]

    def share(self, moves: int) -> float:
        return moves / self.moves if self.moves else 0

    def percent(self, moves: int) -> str:
        return _percent(self.share(moves))


def _percent(share: float) -> str:
    return tr("{number}%", number=round(100 * share))


def kind_statistics(cards: Sequence[Card], profiles: Sequence[Profile | None]) -> tuple[KindStatistics, ...]:
    by_kind: dict[str, list[Profile]] = defaultdict(list)
    for card, profile in zip(cards, profiles, strict=True):
        if profile is not None:
            by_kind[card.kind].append(profile)
    friend_moves = any_friend_moves(cards)
    return tuple(_summed(kind, measured, friend_moves) for kind, measured in by_kind.items())


def _summed(kind: str, profiles: list[Profile], friend_moves: bool) -> KindStatistics:
    needed = Counter(name for profile in profiles for name in profile.tricks)
    return KindStatistics(
        kind=kind,
        cards=len(profiles),
        moves=sum(profile.moves for profile in profiles),
        repeats=sum(profile.repeats for profile in profiles),
        choices=sum(profile.choices for profile in profiles),
        dry_moves=sum(profile.dry_moves for profile in profiles),
        padded_cards=sum(profile.padded for profile in profiles),
        tricks=tuple((name, needed[name]) for name, trick in TRICKS.items() if trick.is_for(kind, friend_moves)),
    )


def statistics_summary(statistics: KindStatistics) -> str:
    # Translators: {kind} is a heading such as "Crossings", and the next three fields are percentages.
    return tr_count(
        "{kind}: {choices} of the moves are real choices, {repeats} repeats and {dry} dry; {count} card is padded.",
        "{kind}: {choices} of the moves are real choices, {repeats} repeats and {dry} dry; {count} cards are padded.",
        statistics.padded_cards,
        kind=kind_title(statistics.kind),
        choices=statistics.percent(statistics.choices),
        repeats=statistics.percent(statistics.repeats),
        dry=statistics.percent(statistics.dry_moves),
    )


def tricks_summary(statistics: KindStatistics) -> str:
    counts = ", ".join(f"{trick_titles([name])} {cards}" for name, cards in statistics.tricks)
    return tr("Cards that need each trick: {counts}.", counts=counts)


def course_advice(statistics: KindStatistics) -> Iterator[tuple[str, str]]:
    """Codes and messages, where enough cards of a kind fall short of a good deck's standard."""
    if statistics.cards < FEWEST_CARDS_OF_A_COURSE:
        return

    def shares(moves: int, standard: float) -> dict[str, str]:
        return {"kind": kind_title(statistics.kind), "share": statistics.percent(moves), "standard": _percent(standard)}

    if statistics.share(statistics.repeats) > MOST_REPEATS:
        fields = shares(statistics.repeats, MOST_REPEATS)
        yield "repeats", tr("{kind}: {share} of the moves are repeats; a good deck has at most {standard}.", **fields)
    if statistics.share(statistics.choices) < FEWEST_CHOICES:
        fields = shares(statistics.choices, FEWEST_CHOICES)
        yield "few-choices", tr("{kind}: {share} of the moves are real choices; a good deck has {standard}.", **fields)
    if statistics.share(statistics.dry_moves) > MOST_DRY_MOVES:
        fields = shares(statistics.dry_moves, MOST_DRY_MOVES)
        yield "dry-moves", tr("{kind}: {share} of the moves are dry; a good deck has at most {standard}.", **fields)
    if missing := [name for name, cards in statistics.tricks if cards == 0]:
        yield (
            "missing-trick",
            tr("{kind}: no card needs {tricks}.", kind=kind_title(statistics.kind), tricks=trick_titles(missing)),
        )


def crowded_lessons(profiles: Iterable[Profile | None]) -> Iterator[tuple[int, str]]:
    """The index of each card that is the first to need two or more tricks, and a message."""
    known: set[str] = set()
    for index, profile in enumerate(profiles):
        new = [name for name in profile.tricks if name not in known] if profile else []
        known.update(new)
        if len(new) > 1:
            yield index, tr("This card brings in several tricks at once: {tricks}.", tricks=trick_titles(new))
