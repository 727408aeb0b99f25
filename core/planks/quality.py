"""What makes a solvable plank card good."""

from dataclasses import dataclass

from core.card import Point, Problem
from core.language import tr, tr_count, translatable
from core.planks.board import Plank
from core.planks.card import PlankCard
from core.planks.labels import labels_of
from core.search.outcome import Budget
from core.words import listed

MOST_SPARE_STUMPS = 2
_IDLE_MOVERS = {
    "friend": translatable("The friend need not move: the hiker alone is just as quick."),
    "hiker": translatable("The hiker need not move: the friend alone is just as quick."),
}


@dataclass(frozen=True)
class Slack:
    """The pieces that can go, one at a time, without changing the length. Decoys are not among them.

    `idle_movers` has the "hiker" or the "friend" of a card where both may move, if they might as well wait.
    """

    idle_planks: tuple[Plank, ...] = ()
    spare_stumps: tuple[Point, ...] = ()
    needless_hollows: tuple[Point, ...] = ()
    idle_rocks: tuple[Point, ...] = ()
    idle_movers: tuple[str, ...] = ()


def find_slack(card: PlankCard, moves: int, budget: Budget = Budget()) -> Slack:
    from core.planks.search import PlankSearch

    search = PlankSearch(card, budget)
    rests = card.hollow - {card.cat, card.goal} if card.is_rescue else frozenset()
    bare_stumps = card.stumps - card.occupied() - card.decoys
    movers = _IDLE_MOVERS if card.friend_moves else ()
    return Slack(
        tuple(plank for plank in card.planks if search.length_without_plank(plank, moves) == moves),
        tuple(stump for stump in sorted(bare_stumps) if search.length_without_stump(stump, moves) == moves),
        tuple(stump for stump in sorted(rests) if search.length_without_rest(stump, moves) == moves),
        tuple(rock for rock in sorted(card.rocks) if search.length_without_rock(rock, moves) == moves),
        tuple(mover for mover in movers if search.length_without_mover(mover, moves) == moves),
    )


def slack_flaws(card: PlankCard, slack: Slack, most_spare: int = MOST_SPARE_STUMPS) -> list[Problem]:
    labels = labels_of(card)
    flaws = []
    for plank in slack.idle_planks:
        one, other = labels.ends(plank)
        message = tr(
            "The plank between {one} and {other} is idle: taking it away changes nothing.", one=one, other=other
        )
        flaws.append(Problem(message, plank, "idle-plank"))
    if len(slack.spare_stumps) > most_spare:
        message = tr_count(
            "{count} spare stump ({holes}); a good card has at most {most}.",
            "{count} spare stumps ({holes}); a good card has at most {most}.",
            len(slack.spare_stumps),
            holes=listed(sorted(labels.hole(stump) for stump in slack.spare_stumps)),
            most=most_spare,
        )
        flaws.append(Problem(message, slack.spare_stumps, "spare-stumps"))
    for stump in slack.needless_hollows:
        message = tr("The stump at {hole} need not be hollow: resting there saves nothing.", hole=labels.hole(stump))
        flaws.append(Problem(message, (stump,), "needless-hollow"))
    for rock in slack.idle_rocks:
        message = tr("The rock at {hole} is idle: taking it away changes nothing.", hole=labels.hole(rock))
        flaws.append(Problem(message, (rock,), "idle-rock"))
    for mover in slack.idle_movers:
        stand = card.goal if mover == "friend" else card.start
        flaws.append(Problem(tr(_IDLE_MOVERS[mover]), (stand,) if stand else (), "idle-mover"))
    return flaws
