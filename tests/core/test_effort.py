"""The simulated player, the crux, and the hints that lead to it."""

import random
from collections import Counter
from dataclasses import replace

import pytest

import rivercross
from core.analysis.crux import Crux, difficulty_of
from core.analysis.effort import effort_of
from core.analysis.landmarks import hints_on_the_way, moves_left_at, printed_landmarks
from core.analysis.ordering import by_difficulty
from core.families import family_of
from core.ferry.card import classic_card
from core.planks.search import PlankSearch
from core.puzzle import replay
from rivercross import FerryCard, Traveller
from tests.support import CROSSING, DETOUR, LADDER, RESCUE, drawn, run

JUNIOR = rivercross.bundled_deck("junior").cards
TALL_LADDER = drawn("G\n\n" + "*\n\n" * 11 + "*\n|\nS")  # 12 moves, none with a choice


def timed(*times):
    return FerryCard(travellers=tuple(Traveller(f"T{time}", rows=True, time=time) for time in times), capacity=2)


def played(card):
    return replay(family_of(card).puzzle(card), rivercross.solve(card).solution)


def plainly_simulated(graph, walks=1500):
    rng, steps, slips = random.Random(0), 0, Counter()
    for _ in range(walks):
        visits, here = Counter(), 0
        while left := graph.to_win[here]:
            visits[here] += 1
            nearer = [there for there in graph.neighbours[here] if graph.to_win[there] < left]
            fewest = min(visits[there] for there in graph.neighbours[here])
            least_seen = [there for there in graph.neighbours[here] if visits[there] == fewest]
            there = rng.choice(nearer if rng.random() < 0.9**left else least_seen)
            slips[graph.position(here)] += there not in nearer
            here, steps = there, steps + 1
    return steps / walks, slips


@pytest.mark.parametrize("number", [3, 9, 14, 27])
def test_effort_and_crux_are_those_of_a_plainly_simulated_player(number):
    card = JUNIOR[number]
    effort, slips = plainly_simulated(PlankSearch(card).graph())
    difficulty, on_the_way = difficulty_of(card), [slips[position] for position in played(card).positions]
    assert difficulty.effort == effort_of(card) == pytest.approx(effort, rel=0.08)
    assert on_the_way[difficulty.crux.number - 1] >= 0.8 * max(on_the_way)
    assert difficulty.crux.number + difficulty.crux.moves_left - 1 == card.moves


def test_a_card_with_no_way_to_go_wrong_takes_its_length_and_has_no_crux():
    assert (difficulty_of(LADDER).effort, difficulty_of(LADDER).crux) == (4, None)


def test_an_unsolvable_card_has_no_difficulty():
    assert difficulty_of(replace(CROSSING, planks=CROSSING.planks[1:])) is None


def test_on_a_timed_card_only_the_least_time_wins():
    torch = timed(1, 2, 5, 10)
    untimed = replace(torch, travellers=tuple(replace(one, time=None) for one in torch.travellers))
    assert effort_of(untimed) < effort_of(classic_card()) < effort_of(torch) / 2
    # Here the obvious way, with the quickest as the escort, is the best: there are more ways to be right.
    assert effort_of(timed(1, 4, 5, 6)) < effort_of(torch)


def test_sorting_goes_by_band_and_then_by_effort():
    cards = [timed(1, 2, 5, 10), classic_card(), CROSSING.placed_in("expert"), LADDER]
    assert by_difficulty(cards, rivercross.solve, None) == [3, 2, 1, 0]


@pytest.mark.parametrize(
    ("card", "code", "names"),
    [
        (CROSSING, "2F-FH FH-HP", ["Swing a plank round", "Reach a new plank"]),
        (RESCUE, "24-FH (cat) H-2", ["Carry a plank ahead", "Send the cat home"]),
        (DETOUR, "13-3J 3J-13 13-1B", ["Swing a plank round", "Put a plank back", "Swing a plank round"]),
        (DETOUR, "13-3J 3J-BJ BJ-1B", ["Swing a plank round", "Step sideways", "Turn back"]),
        (classic_card(), "Farmer+Goat> Farmer<", ["Take the goat across", "Bring the farmer back"]),
    ],
)
def test_moves_are_named_for_what_they_do(card, code, names):
    family = family_of(card)
    game = replay(family.puzzle(card), code)
    assert [family.playing.name_move(card, game.positions, game.moves, at) for at in range(len(names))] == names


@pytest.mark.parametrize(
    ("made", "words", "gap"),
    [
        (0, "Look 2 moves ahead. A plank will go", 2),
        (2, "Look 5 moves ahead. A plank will go", 7),
        (3, "Look 6 moves ahead, to the hardest. A plank will go", 9),
        (7, "Look 2 moves ahead, to the hardest. A plank will go", 9),
        (8, "Your next move is the hardest. The last plank", 12),
        (9, "The last plank", 12),
    ],
)
def test_hints_lead_by_stages_to_the_crux(made, words, gap):
    game = played(TALL_LADDER)
    aim, _, move = hints_on_the_way(TALL_LADDER, game.positions[made], game.moves[made:], moves_left_at(Crux(9, 4, "")))
    assert aim.words.startswith(words)
    assert (aim.marks.place, move.marks.place) == (game.moves[gap - 1].target, game.moves[made].target)


def test_a_short_cards_hints_say_nothing_of_its_crux():
    assert (moves_left_at(Crux(3, 5, "")), moves_left_at(Crux(4, 5, ""))) == (0, 5)
    assert printed_landmarks(CROSSING, played(CROSSING).positions[1:], Crux(1, 2, "Turn back")) == []


@pytest.mark.parametrize(
    ("crux", "lines"),
    [
        (9, ["After move 8: The planks lie at HI.", "Move 9 is the hardest: Turn back."]),
        (1, ["Move 1 is the hardest: Turn back.", "After move 6: The planks lie at FG."]),
    ],
)
def test_a_book_names_the_crux_and_a_position_on_the_way(crux, lines):
    positions = played(TALL_LADDER).positions[1:]
    assert printed_landmarks(TALL_LADDER, positions, Crux(crux, 13 - crux, "Turn back")) == lines


def test_the_solution_that_is_shown_and_has_the_crux_is_one_with_the_fewest_repeats(tmp_path):
    # The search first comes to one that ends with DL-6G 6G-68.
    card = drawn(". * . G\n\n*---* .\n\n* * . .\n|\n* * * *\n|\n| . *-*\n|\nS . . .")
    shown = ("BC-BF", "BF-FJ", "FJ-IJ", "IM-FJ", "IJ-BF", "1B-JL", "BF-FG", "DL-6G", "JL-68")
    assert rivercross.solve(card).solution == shown
    rivercross.save(rivercross.Deck((card,)), tmp_path / "card.toml")
    assert "JL-68" in run("solve", tmp_path / "card.toml").stdout
