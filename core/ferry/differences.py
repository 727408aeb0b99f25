"""What tells two versions of a ferry card apart, in words that are few enough for a small picture."""

import re
from collections.abc import Hashable
from typing import NamedTuple

from core.ferry.card import FerryCard
from core.ferry.groups import stem_of
from core.ferry.sentences import boat_sentences, printed_rules


class Difference(NamedTuple):
    is_new: bool
    words: str


def differences(before: FerryCard, after: FerryCard) -> list[Difference]:
    """Travellers, then rules, then the boat. Where a sentence takes another's place, only the new one is told."""
    found = []
    recast = sorted(map(stem_of, before.names)) != sorted(map(stem_of, after.names))
    for told in (_travellers, _rules, _boat):
        old, new = told(before), told(after)
        added = [Difference(True, words) for key, words in new.items() if key not in old]
        gone = [Difference(False, words) for key, words in old.items() if key not in new]
        if told is _boat and recast:
            # Who rows is worded anew whenever the cast changes, but a sentence with a number is news.
            added, gone = ([one for one in ones if re.search(r"\d", one.words)] for ones in (added, gone))
        found += added + (gone if told is _travellers else gone[len(added) :])
    return found


def _travellers(card: FerryCard) -> dict[Hashable, str]:
    """A goat who gets a namesake becomes Goat 1, and is still the first goat."""
    stems = list(map(stem_of, card.names))
    return {(stem, stems[:at].count(stem)): card.names[at] for at, stem in enumerate(stems)}


def _rules(card: FerryCard) -> dict[Hashable, str]:
    """A rule stays the same when one more goat comes under it."""

    def sorts(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(sorted(set(map(stem_of, names))))

    return {
        tuple(rule.with_names(sorts) for rule in printed.rules): printed.sentence for printed in printed_rules(card)
    }


def _boat(card: FerryCard) -> dict[Hashable, str]:
    return {sentence: sentence for line in boat_sentences(card) for sentence in re.split(r"(?<=\.) ", line)}
