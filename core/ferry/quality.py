"""What makes a ferry card good, and what an unsolvable one lacks."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from core.card import Problem
from core.ferry.card import FerryCard
from core.ferry.edits import without_rules, without_traveller
from core.ferry.faults import ferry_faults
from core.ferry.puzzle import FerryPuzzle
from core.ferry.sentences import island_sentence, load_sentence, rules_by_sentence
from core.ferry.traveller import NEAR
from core.language import number_text, tr, tr_count
from core.puzzle import cost_of
from core.search.outcome import Budget

MOST_DISTINCT_SOLUTIONS = 12


@dataclass(frozen=True, order=True)
class Best:
    """How good the best solution is. `time` equals `crossings` on a card without times."""

    time: float
    crossings: int
    distinct: int = field(default=1, compare=False)


@dataclass(frozen=True)
class RuleEffect:
    """What one printed sentence adds: the card without it, and that card's best solution, if it has one."""

    sentence: str
    without: FerryCard
    best: Best | None


def best_of(card: FerryCard, budget: Budget = Budget()) -> Best | None:
    """None for a valid card that has no solution. May raise SearchLimit."""
    from core.ferry.search import FerrySearch

    outcome = FerrySearch(card, budget).solve()
    if outcome.status == "limit":
        raise budget.exceeded()
    if outcome.status == "unsolvable":
        return None
    time = cost_of(FerryPuzzle(card), outcome.path) if card.timed else len(outcome.path)
    return Best(time, len(outcome.path), outcome.distinct or 0)


def loosened(card: FerryCard) -> Iterator[tuple[str, FerryCard]]:
    """Each sentence that the card could do without, and the card without it."""
    for sentence, rules in rules_by_sentence(card).items():
        yield sentence, without_rules(card, rules)
    if card.load_limit is not None:
        yield load_sentence(card), replace(card, load_limit=None)
    if card.island is not None:
        yield island_sentence(card), replace(card, island=None)


def rule_effects(card: FerryCard, budget: Budget = Budget()) -> Iterator[RuleEffect]:
    for sentence, without in loosened(card):
        yield RuleEffect(sentence, without, best_of(without, budget))


def idle_travellers(card: FerryCard, best: Best, budget: Budget = Budget()) -> Iterator[str]:
    """Those who could stay at home, and the best solution would be as long."""
    for index, name in enumerate(card.names):
        without = without_traveller(card, index)
        if not ferry_faults(without) and best_of(without, budget) == best:
            yield name


def ferry_flaws(card: FerryCard, best: Best, budget: Budget = Budget()) -> list[Problem]:
    idle = [effect.sentence for effect in rule_effects(card, budget) if effect.best == best]
    if card.timed:
        messages = [tr("This rule makes no difference to the least time: {rule}", rule=rule) for rule in idle]
    else:
        messages = [tr("This rule makes no difference to the length: {rule}", rule=rule) for rule in idle]
    return [Problem(message, code="idle-rule") for message in messages]


def has_a_rule(card: FerryCard) -> bool:
    """A load limit is one, and so are times, unless everyone has the same."""
    times_differ = len({traveller.ticks for traveller in card.travellers}) > 1
    return bool(card.rules) or times_differ or card.load_limit is not None


def ferry_notes(card: FerryCard, best: Best) -> Iterator[Problem]:
    """What keeps a card from being good without failing its check."""
    if not has_a_rule(card):
        yield Problem(tr("The card has no rule, so there is nothing to puzzle over."), code="no-rule")
    if best.distinct > MOST_DISTINCT_SOLUTIONS:
        count, most = number_text(best.distinct), MOST_DISTINCT_SOLUTIONS
        message = tr("{count} distinct solutions; a good ferry card has at most {most}.", count=count, most=most)
        yield Problem(message, code="many-solutions")


def why_unsolvable(card: FerryCard, budget: Budget = Budget()) -> str:
    if not any(traveller.rows and traveller.starts == NEAR for traveller in card.travellers):
        if card.timed:
            return tr("Nobody who can carry the torch starts beside it, on the near bank.")
        return tr("Nobody who can row starts beside the boat, on the near bank.")
    for seats in range(card.capacity + 1, len(card.travellers) + 1):
        if best_of(replace(card, capacity=seats), budget):
            if card.timed:
                return tr("If the bridge held {count} at a time, it could be solved.", count=seats)
            return tr_count("With {count} seat it could be solved.", "With {count} seats it could be solved.", seats)
    return tr("No wider bridge would help.") if card.timed else tr("No number of seats would help.")
