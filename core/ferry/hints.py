"""A ferry card's hint: the aim, the traveller and the trip. The web page's `ferry/hints.js` gives the same."""

from collections.abc import Sequence

from core.ferry.card import FerryCard
from core.ferry.groups import all_named, named
from core.ferry.moves import Banks, Crossing
from core.ferry.puzzle import FerryPuzzle
from core.ferry.traveller import FAR, ISLAND, NEAR, Names
from core.hint import Hint
from core.language import tr


def ferry_hints(card: FerryCard, position: Banks, path: Sequence[Crossing]) -> tuple[Hint[Names], ...]:
    crew = _in_order(card, path[0].aboard)
    first_to_name = (_passengers(card, path[0]) or crew)[0]
    sendings = {
        NEAR: tr("Send {names:the} to the near bank.", names=all_named(crew)),
        FAR: tr("Send {names:the} to the far bank.", names=all_named(crew)),
        ISLAND: tr("Send {names:the} to the island.", names=all_named(crew)),
    }
    return (
        _aim(card, position, path),
        Hint(tr("{name:The} goes on the next trip.", name=named(first_to_name)), (first_to_name,)),
        Hint(sendings[path[0].to or FAR], crew),
    )


def _in_order(card: FerryCard, names: frozenset[str]) -> Names:
    return tuple(name for name in card.names if name in names)


def _passengers(card: FerryCard, move: Crossing) -> Names:
    return tuple(one.name for one in card.travellers if one.name in move.aboard and not one.rows)


def _aim(card: FerryCard, position: Banks, path: Sequence[Crossing]) -> Hint[Names]:
    """The idea that a player most often lacks: slow ones go together, or a passenger goes back. Else who is first."""
    if len(path) == 1:
        return Hint(tr("One more trip will do it."), ())
    puzzle = FerryPuzzle(card)
    slowest = _in_order(card, max(path, key=puzzle.cost).aboard)
    if card.timed and len(slowest) > 1:
        return Hint(tr("To save time, let {names:the} cross together.", names=all_named(slowest)), slowest)
    for move in path:
        arrived = (position.far & puzzle.first.near) | (position.near & puzzle.first.far)
        for name in _passengers(card, move):
            if name in arrived:
                return Hint(
                    tr("{name:The} will have to go back once more. Going back can help!", name=named(name)), (name,)
                )
        position = puzzle.apply(position, move)
    last_trips = {name: trip for trip, move in enumerate(path) for name in move.aboard}
    staying = tuple(name for name in card.names if last_trips.get(name) == min(last_trips.values()))
    return Hint(tr("First, get {names:the} across to stay.", names=all_named(staying)), staying)
