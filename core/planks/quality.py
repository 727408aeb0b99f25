"""What makes a solvable plank card good."""

from dataclasses import dataclass

from core.card import Point, Problem
from core.planks.card import Plank, PlankCard
from core.planks.labels import labels_of
from core.search.outcome import Budget
from core.words import counted, listed

MOST_SPARE_STUMPS = 2


@dataclass(frozen=True)
class Slack:
    """The pieces that can go, one at a time, without changing the length."""

    idle_planks: tuple[Plank, ...] = ()
    spare_stumps: tuple[Point, ...] = ()
    needless_hollows: tuple[Point, ...] = ()


def find_slack(card: PlankCard, moves: int, budget: Budget = Budget()) -> Slack:
    from core.planks.search import PlankSearch

    search = PlankSearch(card, budget)
    rests = card.hollow - {card.cat, card.goal} if card.is_rescue else frozenset()
    bare_stumps = card.stumps - card.occupied()
    return Slack(
        tuple(plank for plank in card.planks if search.length_without_plank(plank, moves) == moves),
        tuple(stump for stump in sorted(bare_stumps) if search.length_without_stump(stump, moves) == moves),
        tuple(stump for stump in sorted(rests) if search.length_without_rest(stump, moves) == moves),
    )


def slack_flaws(card: PlankCard, slack: Slack, most_spare: int = MOST_SPARE_STUMPS) -> list[Problem]:
    labels = labels_of(card)
    flaws = [
        Problem(f"The plank {labels.between(plank)} is idle: taking it away changes nothing.", plank)
        for plank in slack.idle_planks
    ]
    if len(slack.spare_stumps) > most_spare:
        names = listed(sorted(labels.hole(stump) for stump in slack.spare_stumps))
        message = f"{counted(len(slack.spare_stumps), 'spare stump')} ({names}); a good card has at most {most_spare}."
        flaws.append(Problem(message, slack.spare_stumps))
    flaws += [
        Problem(f"The stump at {labels.hole(stump)} need not be hollow: resting there saves nothing.", (stump,))
        for stump in slack.needless_hollows
    ]
    return flaws
