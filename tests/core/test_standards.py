"""The limits of a good plank card, at their very edges."""

from dataclasses import replace

import pytest

import rivercross
from core.solving import judge_card
from tests.support import CROSSING


def flaws(card, kit=None):
    return [flaw.code for flaw in judge_card(card, kit).quality.flaws]


@pytest.mark.parametrize(("spares", "flawed"), [(2, False), (3, True)])
def test_two_spare_stumps_are_allowed_and_three_are_not(spares, flawed):
    card = replace(CROSSING, stumps=CROSSING.stumps | set([(0, 0), (0, 2), (0, 4)][:spares]))
    assert len(judge_card(card).quality.slack.spare_stumps) == spares
    assert bool(flaws(card)) == flawed


def staircases(count):
    """One short plank on two full rows of stumps: it may step up a row at any of `count` places."""
    card = rivercross.PlankCard(width=count + 1, height=2, planks=[((0, 1), (1, 1))], start=(0, 1), goal=(count, 0))
    return replace(card, stumps=card.holes())


@pytest.mark.parametrize(
    ("ways", "expert_from", "flawed"), [(3, 99, False), (4, 99, True), (12, 2, False), (13, 2, True)]
)
def test_three_shortest_solutions_are_allowed_and_twelve_in_the_top_band(ways, expert_from, flawed):
    bands = (rivercross.Band("easy", 1, expert_from - 1), rivercross.Band("expert", expert_from, 100))
    kit = rivercross.Kit("wide", 20, 20, 99, 0, (1,), bands)
    assert rivercross.solve(staircases(ways)).shortest_solutions == ways
    assert ("many-solutions" in flaws(staircases(ways), kit)) == flawed


def test_pins_take_any_collection():
    pins = rivercross.Pins(stumps={(1, 5)}, planks=[[[1, 5], [1, 3]]], figures=["start"], water=[[0, 0]])
    assert pins.planks == {((1, 3), (1, 5))}
    assert len({replace(CROSSING, pins=pins), replace(CROSSING, pins=pins)}) == 1
