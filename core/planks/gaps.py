"""The gaps that a shortcut uses, and whether anything could close them."""

from collections.abc import Sequence

from core.family import ShortcutCause
from core.language import tr, tr_count
from core.planks.card import PlankCard
from core.planks.labels import labels_of
from core.planks.moves import Carry, Move


def what_only_shortcut_uses(card: PlankCard, shortcut: Sequence[Move], own: Sequence[Move]) -> ShortcutCause:
    own_places = {place for move in own if isinstance(move, Carry) for place in move}
    laid = (move.target for move in shortcut if isinstance(move, Carry))
    gaps = tuple(dict.fromkeys(place for place in laid if place not in own_places and place not in card.planks))
    if not gaps:
        return ShortcutCause()
    between = labels_of(card).between
    sentences = [
        tr_count(
            "The shortcut uses a gap that yours does not: {between}.",
            "The shortcut uses gaps that yours does not: {between}.",
            len(gaps),
            between="; ".join(map(between, gaps)),
        )
    ]
    needed_stumps = {end for place in own_places for end in place} | set(card.figures().values())
    needed_water = {hole for place in own_places for hole in card.board.under(place)}
    stay_open = all(needed_stumps.issuperset(gap) and needed_water.issuperset(card.board.under(gap)) for gap in gaps)
    if stay_open:
        sentences.append(
            tr(
                "Nothing can close such a gap: your solution needs both of its stumps, "
                "and leaves no hole between them for a stump or a rock."
            )
        )
    return ShortcutCause(" ".join(sentences), gaps, can_be_closed=not stay_open)
