"""A solution's tricks and statistics, in a designer's words."""

from collections.abc import Iterable

from core.language import tr, tr_count
from core.planks.tricks import TRICKS
from core.profile import Profile


def trick_titles(names: Iterable[str]) -> str:
    return ", ".join(tr(TRICKS[name].title) for name in names)


def tricks_sentence(profile: Profile) -> str:
    if not profile.tricks:
        return tr("Needs no trick.")
    return tr("Needs: {tricks}.", tricks=trick_titles(profile.tricks))


def trick_meanings(names: Iterable[str]) -> list[str]:
    tricks = (TRICKS[name] for name in names)
    return [tr("{trick}: {meaning}", trick=tr(trick.title), meaning=tr(trick.meaning)) for trick in tricks]


def statistics_sentence(profile: Profile) -> str:
    # Translators: the three fields are counts, such as "5 real choices", "1 repeat" and "0 dry moves".
    return tr(
        "{choices}, {repeats}, {dry_moves}.",
        choices=tr_count("{count} real choice", "{count} real choices", profile.choices),
        repeats=tr_count("{count} repeat", "{count} repeats", profile.repeats),
        dry_moves=tr_count("{count} dry move", "{count} dry moves", profile.dry_moves),
    )


def statistic_meanings() -> list[str]:
    return [
        tr("A real choice is a move where the player could go wrong."),
        tr("A repeat lifts the plank that the move before laid."),
        tr("A dry move lays a plank along a shore, over sand."),
    ]
