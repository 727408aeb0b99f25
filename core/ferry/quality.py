"""What makes a ferry card good, and what an unsolvable one lacks."""

from collections.abc import Iterator
from dataclasses import replace

from core.card import Problem
from core.ferry.card import FerryCard
from core.ferry.edits import without_rule
from core.ferry.sentences import rule_sentence
from core.search.outcome import Budget


def ferry_length(card: FerryCard, budget: Budget = Budget()) -> int | None:
    from core.ferry.search import FerrySearch

    return FerrySearch(card, budget).length()


def idle_rules(card: FerryCard, moves: int, budget: Budget = Budget()) -> Iterator[tuple[str, FerryCard]]:
    """Each rule that does not change the length, in words, and the card without it."""
    for rule in card.rules:
        looser = without_rule(card, rule)
        if ferry_length(looser, budget) == moves:
            yield rule_sentence(card, rule), looser
    if card.load_limit is not None:
        looser = replace(card, load_limit=None)
        if ferry_length(looser, budget) == moves:
            yield f"The boat carries a weight of {card.load_limit:g} at most.", looser


def ferry_flaws(card: FerryCard, moves: int, budget: Budget = Budget()) -> list[Problem]:
    return [
        Problem(f"This rule makes no difference to the length: {rule}") for rule, _ in idle_rules(card, moves, budget)
    ]


def seats_needed(card: FerryCard, budget: Budget = Budget()) -> int | None:
    """The fewest seats that make an unsolvable card solvable, if any number does."""
    for seats in range(card.capacity + 1, len(card.travellers) + 1):
        if ferry_length(replace(card, capacity=seats), budget) is not None:
            return seats
    return None
