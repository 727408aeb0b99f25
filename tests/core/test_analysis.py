from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import rivercross
from core.analysis.insight import find_insight
from core.ferry.card import classic_card
from core.planks import changes, edits
from core.planks.faults import kit_misfits
from core.planks.what_if import what_if
from core.search.graph import distances
from core.search.outcome import Budget
from core.solving import judge_card, solve_card
from tests.strategies import plank_cards, valid_cards
from tests.support import CROSSING, holes_under, plank_length

JUNIOR = rivercross.bundled_deck("junior")
CARD = JUNIOR.cards[8]


@settings(max_examples=40)
@given(plank_cards(sides=(2, 4), most_planks=3), st.randoms())
def test_each_what_if_figure_equals_solving_the_edited_card(card, rng):
    plank = rng.choice(card.planks) if card.planks else None
    found = what_if(card, plank)
    under = {hole for one in card.planks for hole in holes_under(one)}
    assert {change.hole for change in found} - {None} == set(card.holes()) - under - set(card.figures().values())
    for change in found:
        if change.hole:
            planks = tuple(one for one in card.planks if change.hole not in one)
            edited = replace(
                card, stumps=card.stumps ^ {change.hole}, hollow=card.hollow - {change.hole}, planks=planks
            )
        else:
            edited = replace(card, planks=tuple(change.place if one == plank else one for one in card.planks))
        result = solve_card(edited, plain=True)
        assert (change.card, change.length) == (edited, result.status if result.moves is None else result.moves)


def proposed(change, card):
    proposals = change(card, JUNIOR.kit, Budget())
    assert proposals
    for proposal in proposals:
        result = rivercross.solve(proposal.card)
        assert (result.moves, result.shortest_solutions) == (proposal.moves, proposal.ways)
        assert kit_misfits(proposal.card, JUNIOR.kit) == []
    return proposals


def test_harder_and_easier():
    assert all(proposal.moves > CARD.moves for proposal in proposed(changes.harder, CARD))
    for proposal in proposed(changes.easier, CARD):
        assert proposal.moves < CARD.moves
        assert len(proposal.card.stumps ^ CARD.stumps) + len(set(proposal.card.planks) - set(CARD.planks)) <= 1


def test_changes_keep_what_is_pinned():
    pinned = edits.all_pinned(CARD)
    for proposal in proposed(changes.easier, pinned):
        assert proposal.card.stumps >= CARD.stumps
        assert set(proposal.card.planks) >= set(CARD.planks)


def test_hardest_start_beats_every_way_to_lay_the_planks():
    easy = edits.with_plank_moved(CROSSING, ((1, 3), (1, 5)), ((1, 1), (3, 1)))
    easy = replace(edits.with_stump(edits.with_stump(easy, (3, 3)), (3, 5)), start=(1, 1))
    lengths = [
        rivercross.solve(replace(easy, planks=(long, short), start=start)).moves or 0
        for long in easy.places()
        for short in easy.places()
        for start in easy.stumps
        if (plank_length(long), plank_length(short)) == (2, 1)
    ]
    assert proposed(changes.hardest_start, easy)[0].moves == max(lengths) > rivercross.solve(easy).moves


def test_decoys_keep_the_length_and_removing_spares_takes_them_away():
    decoyed = proposed(changes.with_decoys, CARD)[0]
    assert decoyed.moves == CARD.moves
    assert rivercross.solve(decoyed.card, explore=True).positions > rivercross.solve(CARD, explore=True).positions
    (pruned,) = proposed(changes.without_spares, replace(decoyed.card, decoys=frozenset()))
    assert pruned.moves == CARD.moves
    assert judge_card(pruned.card).quality.slack.spare_stumps == ()


def test_making_the_solution_unique():
    card = next(card for card in JUNIOR.cards if rivercross.solve(card).shortest_solutions > 1)
    assert all(proposal.ways == 1 and proposal.moves >= card.moves for proposal in proposed(changes.made_unique, card))


def test_repair():
    broken = edits.without_stump(CROSSING, (1, 1))
    assert rivercross.solve(broken).status == "unsolvable"
    assert proposed(changes.repaired, broken)[0].moves > 0


@given(valid_cards)
def test_gates_are_the_positions_without_which_there_is_no_solution(card):
    assume(rivercross.solve(card, explore=True, max_positions=400).moves)
    insight = find_insight(card)
    graph = insight.graph

    def needed(gate):
        cut = [[there for there in others if there != gate] for others in graph.neighbours]
        return all(graph.to_win[index] for index, away in enumerate(distances(cut, [0])) if away >= 0)

    assert set(insight.gates) == {index for index in insight.path[1:-1] if needed(index)}
    assert len(insight.path) - 1 == rivercross.solve(card).moves
    assert insight.effort >= graph.to_win[0]
    assert find_insight(card).effort == insight.effort


def test_insight_on_the_classic_ferry_card():
    insight = find_insight(classic_card())
    assert (insight.positions, insight.backward_moves, len(insight.gates)) == (10, 1, 4)


@pytest.mark.parametrize(
    ("cards", "code", "fails"),
    [
        ([replace(CARD, moves=99)], "length", True),
        ([replace(CARD, band="expert")], "band", True),
        ([CARD, edits.mirrored(CARD)], "duplicate", True),
        ([edits.resized(CARD, 5, 6)], "kit", True),
        (
            [edits.with_plank(edits.with_stump(edits.with_stump(CROSSING, (2, 4)), (3, 4)), ((2, 4), (3, 4)))],
            "quality",
            True,
        ),
        ([replace(CARD, goal=None)], "invalid", True),
        ([edits.without_stump(CROSSING, (1, 1))], "unsolvable", True),
        ([JUNIOR.cards[4], JUNIOR.cards[0]], "order", False),
        ([CROSSING, edits.with_stump(CROSSING, (2, 4))], "near-duplicate", False),
        (JUNIOR.cards[:6] + JUNIOR.cards[7:20], "gap", False),
    ],
)
def test_the_deck_report(cards, code, fails):
    report = rivercross.check(replace(JUNIOR, cards=cards))
    about_the_solutions = {"padded", "repeats", "few-choices", "dry-moves", "new-tricks", "missing-trick"}
    assert [finding.code for finding in report.findings if finding.code not in about_the_solutions] == [code]
    assert report.ok != fails
