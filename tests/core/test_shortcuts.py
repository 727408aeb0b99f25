"""My Solution, and its shortcuts."""

import random
from dataclasses import replace

import pytest

import rivercross
from core.ferry.card import classic_card
from core.planks import edits
from core.planks.nearby import small_edits
from tests.support import CROSSING, DETOUR, DETOUR_CODE, SAMPLES


def test_a_shortest_solution_is_stored_tidily_and_needs_no_edit():
    kept = rivercross.keep_solution(CROSSING, "f2–fh,\nfh-ph")
    assert (kept.card.own_solution, kept.moves, kept.shortcut, kept.fixes) == ("2F-FH FH-HP", 2, (), ())
    assert rivercross.keep_solution(kept.card) == kept


@pytest.mark.parametrize(
    ("card", "code", "error"),
    [
        (CROSSING, "2F-FH", rivercross.IllegalMove),
        (CROSSING, "what", rivercross.MalformedMove),
        (CROSSING, None, rivercross.BadInput),
        (replace(CROSSING, goal=None), "2F-FH FH-HP", rivercross.BadInput),
    ],
)
def test_only_a_winning_solution_is_kept(card, code, error):
    with pytest.raises(error):
        rivercross.keep_solution(card, code)


def test_a_shortcut_is_shown_and_closed():
    kept = rivercross.keep_solution(DETOUR, DETOUR_CODE)
    assert (kept.moves, len(kept.shortcut)) == (3, 2)
    assert rivercross.replay(DETOUR, kept.shortcut)
    assert kept.fixes[0].flaws == ()
    for fix in kept.fixes:
        assert len(fix.edits) == 1
        assert rivercross.solve(fix.card).moves == 3
        assert rivercross.replay(fix.card, fix.card.own_solution)


def test_pins_are_kept():
    pinned = replace(DETOUR, pins=rivercross.Pins(stumps=DETOUR.stumps))
    fixes = rivercross.keep_solution(pinned, DETOUR_CODE).fixes
    assert fixes
    assert all(fix.card.stumps > DETOUR.stumps for fix in fixes)


def test_where_no_stump_or_plank_closes_a_shortcut_a_rock_does():
    kit = replace(rivercross.load_kit("junior"), stumps=6, planks=(2,))
    pinned = replace(DETOUR, pins=rivercross.Pins(stumps=DETOUR.stumps))
    fixes = rivercross.keep_solution(pinned, DETOUR_CODE, kit).fixes
    assert fixes and all(fix.card.rocks and rivercross.solve(fix.card).moves == 3 for fix in fixes)


def test_a_solution_that_goes_in_a_circle_cannot_be_made_shortest():
    kept = rivercross.keep_solution(CROSSING, "2F-FH FH-2F 2F-FH FH-HP")
    assert (kept.shortcut, kept.fixes) == (("2F-FH", "FH-HP"), ())


def test_stumps_that_spoil_a_card_are_undone_by_no_more_edits_than_there_are_of_them():
    rng, spoiled = random.Random(2), 0
    for card in rivercross.bundled_deck("junior").cards[6:32:2]:
        solution = rivercross.solve(card).solution
        for _ in range(8):
            changed = card
            for hole in rng.sample(edits.open_water(card), 2):
                changed = edits.with_stump(changed, hole)
            if still_wins(changed, solution) and rivercross.solve(changed).moves < len(solution):
                fixes = rivercross.keep_solution(changed, solution).fixes
                one_is_enough = any(
                    still_wins(edited, solution) and rivercross.solve(edited).moves == len(solution)
                    for _, edited in small_edits(changed, None)
                )
                assert {len(fix.edits) for fix in fixes} == {1 if one_is_enough else 2}
                spoiled += 1
                break
    assert spoiled >= 4


def still_wins(card, solution):
    try:
        return rivercross.replay(card, solution)
    except rivercross.IllegalMove:
        return False


def test_a_ferry_card_with_a_seat_too_many():
    solution = rivercross.solve(classic_card()).solution
    kept = rivercross.keep_solution(replace(classic_card(), capacity=3), solution)
    assert len(kept.shortcut) == 3
    assert classic_card().bare() in [fix.card.bare() for fix in kept.fixes]


def test_the_cause_of_a_shortcut_names_the_gaps_that_only_it_uses():
    kept = rivercross.keep_solution(rivercross.load(SAMPLES / "no-fix-found.toml").cards[0])
    assert kept.cause.startswith(
        "The shortcut uses gaps that yours does not: between G and H; between 6 and 7. Nothing"
    )
    assert (kept.fixes, kept.gaps) == ((), (((1, 3), (1, 4)), ((0, 0), (1, 0))))
    # Wherever the designer's first five moves can be made, and the last two have their stumps, one more move wins.
    assert rivercross.replay(kept.card, [*kept.card.own_solution.split()[:5], "RW-67"])
    assert "Nothing can close" not in rivercross.keep_solution(DETOUR, DETOUR_CODE).cause


def test_a_solution_is_said_to_go_in_a_circle_only_where_it_does():
    kept = rivercross.keep_solution(CROSSING, "2F-FH FH-2F 2F-FH FH-HP")
    assert kept.cause == "Your moves 1 to 2 go in a circle: they end where they began."
