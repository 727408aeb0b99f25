"""Building a way in to an idea, and changes that are true to the designer's own solution."""

import json
from dataclasses import replace

import pytest

import rivercross
from core.ferry import changes as ferry_changes
from core.ferry.card import classic_card
from core.planks import edits, faithful
from core.planks.idea import idea_in, presence_of, solution_meant
from core.planks.rules import PlankPuzzle
from core.search.outcome import Budget
from tests.support import CROSSING, DETOUR, DETOUR_CODE, RESCUE, SAMPLES, drawn, run

CLASSIC = rivercross.load_kit("classic")
IDEA = replace(rivercross.load(SAMPLES / "no-fix-found.toml").cards[0], own_solution="")


def shortest_solutions(card):
    """All of them, by the readable rules alone."""
    puzzle = PlankPuzzle(card)
    ways, seen = {puzzle.first: [()]}, {puzzle.first}
    while not any(map(puzzle.won, ways)):
        following = {}
        for position, so_far in ways.items():
            for move in puzzle.moves(position):
                if (after := puzzle.apply(position, move)) not in seen:
                    following.setdefault(after, []).extend((*way, puzzle.write(move)) for way in so_far)
        ways = following
        seen |= set(following)
    return [" ".join(way) for position in ways if puzzle.won(position) for way in ways[position]]


def with_its_solution(card):
    return rivercross.keep_solution(card, rivercross.solve(card).solution).card


@pytest.mark.parametrize(
    ("card", "idea", "wishes", "lengths"),
    [
        (CROSSING, None, {}, [4]),
        (RESCUE, None, {"moves": 5}, [5]),
        (IDEA, (5, 6), {"band": "intermediate"}, range(8, 12)),
        (replace(CROSSING, rocks={(2, 2)}), None, {"moves": (3, 4)}, [3, 4]),
    ],
)
def test_every_shortest_solution_of_a_way_in_has_the_idea(card, idea, wishes, lengths):
    first, last = idea or (1, None)
    marked = " ".join(rivercross.solve(card).solution[first - 1 : last])
    proposals = rivercross.build_way_in(card, idea, CLASSIC, count=2, **wishes)
    assert len({proposal.card for proposal in proposals}) == 2
    for proposal in proposals:
        solutions = shortest_solutions(proposal.card)
        assert all(marked in solution for solution in solutions)
        assert proposal.card.own_solution in solutions
        assert rivercross.solve(proposal.card).moves == proposal.moves in lengths
        assert rivercross.check(rivercross.Deck((proposal.card,), kit=CLASSIC)).ok
        assert proposal.card.cat == card.cat and proposal.card.goal in card.board.shore_of(card.goal)
        assert proposal.card.start in card.board.near_shore


@pytest.mark.parametrize(("kit", "friend_moves", "first"), [("hex", False, 1), ("classic", True, 4)])
def test_a_way_in_on_other_boards(kit, friend_moves, first):
    (card,) = rivercross.generate(kit, kind="crossing", moves=4, count=1, jobs=1, friend_moves=friend_moves).cards
    (proposal,) = rivercross.build_way_in(card, (first, 4), kit, moves=7, count=1)
    idea = sorted(rivercross.solve(card).solution[first - 1 :])
    for moves in map(str.split, shortest_solutions(proposal.card)):
        assert len(moves) == 7 and idea in [sorted(moves[at : at + len(idea)]) for at in range(7)]


def test_a_variation_that_no_card_could_close_is_allowed_and_named():
    narrow = drawn("G .\n\n. .\n\n* *\n  |\n* *\n|\n* .\n|\n| .\n|\nS .")
    card = edits.shifted(edits.resized(narrow, 5, 7), 3, 0)
    own_ways = shortest_solutions(card)
    assert len(own_ways) > 1
    (proposal,) = rivercross.build_way_in(card, None, CLASSIC, count=1)
    assert proposal.flaws[0] == "As on your card, the moves that you marked have a variation that is just as short."
    assert proposal.moves == 8 and " ".join(rivercross.solve(card).solution) in proposal.card.own_solution
    assert all(any(way in solution for way in own_ways) for solution in shortest_solutions(proposal.card))


def test_as_a_last_resort_the_goal_leaves_its_shore():
    card = drawn("G . .\n\n* . .\n|\nS . .")
    pins = rivercross.Pins(planks=card.planks, figures={"start"}, water={(1, 1), (1, 2), (2, 2)})
    (proposal,) = rivercross.build_way_in(replace(card, pins=pins), moves=4, count=1)
    assert (proposal.card.goal, proposal.flaws[-1]) == ((2, 1), "The goal is no longer on its shore.")


def test_pins_hold_in_a_way_in():
    pins = rivercross.Pins(stumps=CROSSING.stumps, figures={"start"}, water={(0, y) for y in range(6)})
    (proposal,) = rivercross.build_way_in(replace(CROSSING, pins=pins), moves=3, count=1)
    assert (proposal.card.pins, proposal.card.start) == (pins, CROSSING.start)


def test_an_idea_is_proved_only_if_no_shortest_solution_goes_round_it():
    both_ways = drawn("* . G\n\n. . .\n\n* . *\n|\n| . .\n|\nS . .")
    left, right = shortest_solutions(both_ways)

    def presence(card, code, first, last):
        meant = replace(card, own_solution=code)
        found = presence_of(idea_in(meant, solution_meant(meant, Budget()), first, last), card, Budget())
        return found.solution is not None, found.in_all

    assert presence(both_ways, left, 1, 2) == presence(both_ways, right, 2, 2) == (True, False)
    assert presence(CROSSING, "2F-FH FH-HP", 1, 2) == (True, True)
    assert presence(DETOUR, DETOUR_CODE, 2, 3) == (False, False)


@pytest.mark.parametrize(
    ("card", "wishes", "message"),
    [
        (CROSSING, {"idea": (2, 3)}, "the solution has moves 1 to 2"),
        (CROSSING, {"moves": 2}, "ask for 3 moves or more"),
        (CROSSING, {"moves": 9, "band": "expert"}, "not both"),
        (CROSSING, {"band": "hard"}, 'no band "hard"'),
        (replace(CROSSING, planks=()), {}, "no solution"),
        (replace(CROSSING, own_solution="2F-FH"), {}, "no longer works"),
        (replace(CROSSING, own_solution="2F-FH FH-2F 2F-FH FH-HP"), {}, "goes in a circle"),
        (classic_card(), {}, "only for a plank card"),
    ],
)
def test_what_cannot_have_a_way_in(card, wishes, message):
    with pytest.raises(rivercross.BadInput, match=message):
        rivercross.build_way_in(card, **wishes)


def test_the_command_writes_a_deck_and_replaces_none(tmp_path):
    source, made = tmp_path / "idea.toml", tmp_path / "longer.toml"
    rivercross.save(rivercross.Deck((CROSSING,)), source)
    asked = ("way-in", source, "--idea", "1-2", "--moves", 4, "--count", 2, "-o", made)
    records = json.loads(run(*asked, "--json").stdout)["cards"]
    assert [record["solution"] for record in records] == [card.own_solution for card in rivercross.load(made).cards]
    assert [record["moves"] for record in records] == [4, 4]
    assert "already exists" in run(*asked, status=2).stderr
    assert 'card 1 "Two steps": the idea can' in run("way-in", source, "--idea", "3", status=2).stderr


def test_harder_holds_all_of_my_solution():
    proposals = faithful.harder(with_its_solution(CROSSING), CLASSIC, Budget())
    assert proposals and not proposals[0].flaws
    for proposal in proposals:
        solutions = shortest_solutions(proposal.card)
        assert proposal.moves > 2 and proposal.card.own_solution in solutions
        assert all("2F-FH FH-HP" in solution for solution in solutions)


def test_easier_only_leaves_moves_of_my_solution_out():
    card = with_its_solution(IDEA)
    proposals = faithful.easier(card, CLASSIC, Budget())
    assert proposals
    for proposal in proposals:
        mine = iter(card.own_solution.split())
        assert all(move in mine for move in proposal.card.own_solution.split())
        assert proposal.card.own_solution in shortest_solutions(proposal.card)
        assert proposal.moves < len(card.own_solution.split())


@pytest.mark.parametrize("lost", [[(1, 3)], [(1, 1)], [(1, 1), (3, 1)]])
def test_repair_brings_my_solution_back(lost):
    broken = with_its_solution(CROSSING)
    for stump in lost:
        broken = edits.without_stump(broken, stump)
    proposals = faithful.repaired(broken, CLASSIC, Budget())
    assert proposals[0].card.bare() == CROSSING.bare()
    assert all("2F-FH FH-HP" in shortest_solutions(proposal.card) for proposal in proposals)


def trips_of(card):
    """Without the numbers that tell look-alikes apart."""
    return ["".join(letter for letter in trip if letter not in " 123") for trip in card.own_solution.split(", ")]


def test_ferry_changes_keep_my_trips():
    card = with_its_solution(classic_card())
    harder, easier = ferry_changes.harder(card), ferry_changes.easier(card)
    repaired = ferry_changes.repaired(replace(card, capacity=1))
    assert harder and easier and repaired[0].card == card
    for proposal in (*harder, *easier, *repaired):
        assert not rivercross.keep_solution(proposal.card).shortcut
    for proposal in harder:
        theirs = iter(trips_of(proposal.card))
        assert proposal.best.crossings > 7 and all(trip in theirs for trip in trips_of(card))
    for proposal in easier:
        if proposal.card.names == card.names:
            mine = iter(trips_of(card))
            assert proposal.best.crossings < 7 and all(trip in mine for trip in trips_of(proposal.card))
