"""The plank family, as the rest of the core sees it."""

from itertools import product

from core.card import Problem
from core.errors import BadInput
from core.family import Quality, Search
from core.formats.card_map import legend_for
from core.formats.kits import bundled_kit
from core.kit import Bands, Kit, solutions_allowed
from core.language import tr, tr_count
from core.planks import edits
from core.planks.card import PlankCard
from core.planks.decoys import decoy_notes
from core.planks.description import columns, parts_in_words, text_lines
from core.planks.faults import kit_misfits, plank_faults
from core.planks.gaps import what_only_shortcut_uses
from core.planks.labels import labels_of
from core.planks.likeness import LEAST_HOLES_APART, holes_apart, layout_key, same_puzzle
from core.planks.moves import Carry, Position
from core.planks.nearby import small_edits
from core.planks.playing import PLANK_PLAYING
from core.planks.quality import find_slack, slack_flaws
from core.planks.quick_answer import quick_answer
from core.planks.records import PLANK_RECORDS
from core.planks.rules import PlankPuzzle, aim_of, mover_of
from core.planks.solutions import move_between
from core.planks.titles import in_language
from core.profile import Profile
from core.puzzle import AnyPuzzle
from core.search.graph import Graph
from core.search.outcome import Budget, Outcome
from core.words import listed_or


class PlankFamily:
    kinds: tuple[str, ...] = ("crossing", "rescue")
    records = PLANK_RECORDS
    playing = PLANK_PLAYING
    move_separator = " "
    legend = staticmethod(legend_for)
    faults = staticmethod(plank_faults)
    misfits = staticmethod(kit_misfits)
    twin_key = staticmethod(layout_key)
    in_language = staticmethod(in_language)
    text_lines = staticmethod(text_lines)
    parts_in_words = staticmethod(parts_in_words)
    columns = staticmethod(columns)
    upright = staticmethod(edits.upright)
    twins = staticmethod(same_puzzle)
    small_edits = staticmethod(small_edits)
    what_only_shortcut_uses = staticmethod(what_only_shortcut_uses)

    def length_text(self, moves: int) -> str:
        return tr_count("{count} move", "{count} moves", moves)

    def bands(self, kit: Kit | None) -> Bands:
        return (kit or bundled_kit("classic")).bands

    def puzzle(self, card: PlankCard) -> AnyPuzzle:
        return PlankPuzzle(card)

    def search(self, card: PlankCard, budget: Budget) -> Search:
        from core.planks.search import PlankSearch

        return PlankSearch(card, budget)

    def quick_answer(self, card: PlankCard, budget: Budget) -> tuple[Outcome, Profile] | None:
        return quick_answer(card, budget)

    def graph(self, card: PlankCard, budget: Budget) -> Graph:
        from core.planks.search import PlankSearch

        return PlankSearch(card, budget).graph()

    def quality(self, card: PlankCard, moves: int, ways: int, bands: Bands, budget: Budget) -> Quality:
        if moves == 0:
            return Quality((Problem(tr("The card is won before the first move."), code="already-won"),))
        slack = find_slack(card, moves, budget)
        flaws = slack_flaws(card, slack)
        if card.friend_moves:
            ways = self.search(card, budget).solve().distinct or ways
        if ways > (most := solutions_allowed(bands, moves)):
            flaws.append(Problem(_many_solutions(card, ways, most), code="many-solutions"))
        return Quality(tuple(flaws), slack, tuple(decoy_notes(card, budget)))

    def why_unsolvable(self, card: PlankCard, outcome: Outcome, budget: Budget) -> str:
        assert card.goal is not None
        if not outcome.reached:
            return ""
        if card.friend_moves:
            return _why_they_never_meet(card, outcome)
        if len(outcome.reached) == 1:
            return tr("No plank touches the hiker's stump.")
        aim = card.cat or card.goal
        away = {stump: card.board.distance(stump, aim) for stump in outcome.reached}
        nearest = sorted(labels_of(card).hole(stump) for stump in away if away[stump] == min(away.values()))
        fields = {"reached": len(away), "stumps": len(card.stumps), "holes": listed_or(nearest[:4])}
        if card.cat in outcome.reached:
            return tr(
                "The hiker can reach {reached} of the {stumps} stumps, the island too, "
                "but the planks never make a way home for the cat.",
                **fields,
            )
        if card.cat:
            return tr(
                "The hiker can reach {reached} of the {stumps} stumps, and gets no nearer to the cat than {holes}.",
                **fields,
            )
        return tr(
            "The hiker can reach {reached} of the {stumps} stumps, and gets no nearer to the goal than {holes}.",
            **fields,
        )

    def with_decoy(self, card: PlankCard, name: str, is_decoy: bool) -> PlankCard:
        stump = labels_of(card).points.get(name.strip().upper())
        if stump is None or (is_decoy and stump not in card.stumps):
            raise BadInput(tr("there is no stump at {hole}", hole=name[:10]))
        return edits.with_decoy(card, stump, is_decoy)

    def look_alike(self, first: PlankCard, second: PlankCard) -> bool:
        return holes_apart(first, second) < LEAST_HOLES_APART

    def goes_backward(self, card: PlankCard, before: Position, after: Position) -> bool:
        """Whether the move carries a plank away from the mover's aim."""
        move = move_between(before, after)
        if not isinstance(move, Carry):
            return False
        aim = aim_of(card, before, mover_of(before, move.source) or "hiker")
        source_away, target_away = (min(card.board.distance_of_middle(place, at) for at in aim) for place in move)
        return target_away > source_away

    def compile_search(self) -> None:
        from core.planks import kernel
        from core.planks.packing import layout_of, new_search
        from core.planks.relay import advance_in_relay

        ends = ((0, 0), (0, 1))
        card = PlankCard(width=1, height=2, stumps=frozenset(ends), planks=(ends,), start=ends[0], goal=ends[1])
        self.search(card, Budget()).solve()
        empty = new_search(1, 1)
        empty.layout = layout_of(card)
        kernel.rehash(new_search(1, 1), empty)
        advance_in_relay(empty, Budget())


def _many_solutions(card: PlankCard, ways: int, most: int) -> str:
    if card.friend_moves:
        return tr_count(
            "{count} distinct solution; a good card of this length has at most {most}.",
            "{count} distinct solutions; a good card of this length has at most {most}.",
            ways,
            most=most,
        )
    return tr_count(
        "{count} shortest solution; a good card of this length has at most {most}.",
        "{count} shortest solutions; a good card of this length has at most {most}.",
        ways,
        most=most,
    )


def _why_they_never_meet(card: PlankCard, outcome: Outcome) -> str:
    hikers, friends = outcome.reached, outcome.friend_reached
    if len(hikers) == len(friends) == 1:
        return tr("No plank touches the hiker's stump, or the friend's.")
    counts = {"hiker": len(hikers), "friend": len(friends), "stumps": len(card.stumps)}
    nearest = min(sorted(product(hikers, friends)), key=lambda pair: card.board.distance(*pair))
    one, other = map(labels_of(card).hole, nearest)
    if one == other:
        return tr("Both can get to {hole}, but never at the same time.", hole=one)
    return tr(
        "The hiker can reach {hiker} of the {stumps} stumps and the friend {friend}. "
        "They get no nearer to each other than {one} and {other}.",
        **counts,
        one=one,
        other=other,
    )
