"""The rules of format 2: times, the island, far starts, escorts, groups, places and ties."""

import csv
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import rivercross
from core.ferry import edits
from core.ferry.card import FerryCard, classic_card
from core.ferry.likeness import look_alikes, same_cast
from core.ferry.puzzle import FerryPuzzle
from core.ferry.rules.conflict import Conflict
from core.ferry.rules.escort import Escort
from core.ferry.rules.outnumber import Outnumber
from core.ferry.search import FerrySearch
from core.ferry.sentences import card_sentences
from core.ferry.traveller import Traveller
from core.formats.deck_files import deck_bytes
from core.formats.format import format_named
from core.puzzle import cost_of
from core.search.outcome import Budget
from core.search.plain import plain_search
from core.solving import judge_card
from tests.strategies import ferry_cards
from tests.support import SAMPLES

CLASSIC = classic_card()
FAMILY = {card.title: card for card in rivercross.load(SAMPLES / "ferry-family.json").cards}
KNOWN = {card.title: card for card in rivercross.load(SAMPLES / "ferry.json").cards}
TORCH = FAMILY["Torch: 1, 2, 5, 10"]
STOPPING = FAMILY["4 knights and squires, stopping at the island"]
with (SAMPLES / "ferry-family.tsv").open(encoding="utf-8") as file:
    ANSWERS = list(csv.DictReader(file, delimiter="\t"))


@pytest.mark.parametrize("row", ANSWERS, ids=lambda row: row["title"])
def test_known_answers(row):
    card = FAMILY[row["title"]]
    result = rivercross.solve(card)
    if row["moves"] == "unsolvable":
        assert result.status == "unsolvable"
        return
    assert (result.moves, result.time) == (int(row["moves"]), int(row["time"]) if row["time"] else None)
    assert result.distinct_solutions == int(row["distinct_solutions"])
    assert rivercross.replay(card, result.solution)


class Blurred:
    """The readable rules with look-alikes not told apart: a position is the first one met that looks the same."""

    def __init__(self, card):
        self.puzzle, self.sets, self.met = FerryPuzzle(card), look_alikes(card), {}
        self.timed, self.won, self.cost = self.puzzle.timed, self.puzzle.won, self.puzzle.cost

    def apply(self, position, move):
        after = self.puzzle.apply(position, move)
        looks = (after.boat, *(tuple(sorted(map(after.landing_of, names))) for names in self.sets))
        return self.met.setdefault(looks, after)

    def moves(self, position):
        return {self.apply(position, move): move for move in self.puzzle.moves(position)}.values()


@settings(max_examples=250)
@given(ferry_cards, st.randoms(), st.integers(0, 3))
def test_the_kernel_equals_the_readable_rules_from_any_position(card, rng, steps):
    assume(card.island is None or len(card.travellers) < 6)
    puzzle = FerryPuzzle(card)
    position = puzzle.first
    for _ in range(steps):
        if moves := list(puzzle.moves(position)):
            position = puzzle.apply(position, rng.choice(moves))
    plain, fast = plain_search(puzzle, position, explore=True), FerrySearch(card).solve(position, explore=True)
    assert (fast.status, len(fast.path), fast.ways) == (plain.status, len(plain.path), plain.ways)
    assert (cost_of(puzzle, fast.path), fast.positions) == (cost_of(puzzle, plain.path), plain.positions)
    assert fast.distinct == plain_search(Blurred(card), position).ways
    for move in fast.path:
        position = puzzle.apply(position, move)
    assert puzzle.won(position) == (fast.status == "solved")


@given(ferry_cards)
def test_swapping_look_alikes_changes_no_move(card):
    puzzle = FerryPuzzle(card)
    for first, second in (pair for names in look_alikes(card) for pair in combinations(names, 2)):
        swap = {first: second, second: first}
        opening = {(move.aboard, move.to) for move in puzzle.moves(puzzle.first)}
        assert {(frozenset(swap.get(name, name) for name in aboard), to) for aboard, to in opening} == opening


def test_the_classics_are_narrow():
    cards = (CLASSIC, KNOWN["3 missionaries, 2 seats"], KNOWN["Family, officer and thief"])
    assert [rivercross.solve(card).distinct_solutions for card in cards] == [1, 4, 2]
    assert same_cast(cards[2], FAMILY["Family, officer and thief, in three rules"])
    assert not same_cast(STOPPING, FAMILY["4 knights and squires, island optional"])


def test_times_add_up_exactly():
    tenths = replace(TORCH, travellers=tuple(replace(one, time=one.time / 10) for one in TORCH.travellers))
    assert (rivercross.solve(tenths).time, rivercross.solve(tenths).shortest_solutions) == (1.7, 2)


def test_a_large_island_search_gives_up_honestly():
    card = replace(TORCH, island="optional", travellers=tuple(Traveller(f"T{n}", True, time=n) for n in range(1, 17)))
    assert FerrySearch(card, Budget(210_000)).solve().status == "limit"


@pytest.mark.parametrize(
    ("title", "code", "reason"),
    [
        (STOPPING.title, "Squire 1>", "Every trip must begin or end at the island."),
        (STOPPING.title, "Squire 1 (island), Squire 1", "Say where to"),
        (STOPPING.title, "Squire 1 (island), Squire 2>", "Squire 2 is somewhere else."),
        (STOPPING.title, "Squire 1+Squire 2 (island), Squire 1<, Knight 1+Squire 1 (island)", "together on the island"),
        ("Never alone", "Guide (island)", "There is no island on this card."),
        ("Never alone", "Guide+Scout>, Guide<, Guide+Cook>", "The child would be on the near bank without the guide,"),
        ("Not in one boat", "Ann+Di>", "Di and Ann would be together in the boat."),
        ("A tie loses", "Sailor 1+Pirate 1>", "The pirates would match the sailors in the boat, 1 to 1."),
        (
            "Three together",
            "Farmer+Goat>",
            "Cow, Wolf 1 and Wolf 2 would be together on the near bank without the farmer",
        ),
        (TORCH.title, "A+B+C>", "The bridge holds only 2 at a time."),
        (TORCH.title, "A<", "The torch is on the near bank."),
    ],
)
def test_refusals(title, code, reason):
    with pytest.raises(rivercross.IllegalMove, match=reason):
        rivercross.replay(FAMILY[title], code)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"escorts": (Escort(("Goat",), ()),)}, "An escort rule names nobody as the escort."),
        ({"escorts": (Escort(("Gaot",), ("Farmer",)),)}, 'names "Gaot", who is not a traveller; did you mean "Goat"?'),
        ({"conflicts": (Conflict(groups=(("Wolf",), ())),)}, "two or more groups, with someone in each"),
        ({"conflicts": (Conflict(groups=(("Wolf",), ("Wolf", "Goat")), unless=("Farmer",)),)}, "more than one of its"),
        ({"travellers": (Traveller("Farmer", True, time=0), *CLASSIC.travellers[1:])}, "must be more than 0, not 0."),
        ({"travellers": (Traveller("Farmer", True, time=1e9), *CLASSIC.travellers[1:])}, "and a million"),
        (
            {
                "travellers": tuple(
                    replace(one, starts="far") if one.name in "Wolf Goat" else one for one in CLASSIC.travellers
                )
            },
            "The start is already unsafe: The wolf and the goat would be together on the far bank without the farmer.",
        ),
    ],
)
def test_faults(changes, message):
    (problem,) = rivercross.solve(replace(CLASSIC, **changes)).problems
    assert message in problem.message


def rivals(first, second):
    card = FerryCard(
        travellers=(Traveller(first, True), Traveller(second, True)), outnumber=(Outnumber((first,), (second,)),)
    )
    return edits.with_several(edits.with_several(card, 1, 2), 0, 2)


def test_a_plural_is_given_or_known_and_never_guessed():
    assert card_sentences(rivals("Man", "Woman"))[2] == "Wherever a woman is, there can't be more men than women."
    elves = rivals("Elf", "Woman")
    assert "more of these (Elf 1 and Elf 2) than of these (the women)" in card_sentences(elves)[2]
    assert card_sentences(edits.with_plural(elves, 1, "Elves"))[2].endswith("more Elves than women.")
    worded = replace(elves, outnumber=(replace(elves.outnumber[0], wording="Mind the elves."),))
    assert card_sentences(worded)[2] == "Mind the elves."


def test_several_of_these_share_their_rules():
    three = edits.with_several(edits.with_several(rivals("Cannibal", "Missionary"), 0, 3), 3, 3)
    assert three.names[:4] == ("Cannibal 1", "Cannibal 2", "Cannibal 3", "Missionary 1")
    assert same_cast(three, KNOWN["3 missionaries, 2 seats"])
    assert edits.with_several(three, 0, 1).outnumber[0].group == ("Cannibal 1",)


@pytest.mark.parametrize("title", ["Family, officer and thief", "4 jealous couples, 3 seats"])
def test_rules_are_judged_as_they_are_printed(title):
    assert judge_card(KNOWN[title]).quality.flaws == ()


def test_a_rule_that_changes_only_the_time_matters():
    slower = replace(TORCH, conflicts=(Conflict(("C", "D"), where="boat"),))
    assert (rivercross.solve(slower).moves, rivercross.solve(slower).time) == (5, 19)
    assert judge_card(slower).quality.flaws == ()
    (flaw,) = judge_card(replace(TORCH, conflicts=(Conflict(("A", "D"), where="boat"),))).quality.flaws
    assert "no difference to the least time" in flaw.message


def test_names_may_differ_only_by_case():
    rules = (Conflict(("a", "B"), ("A",)), Conflict(("b", "A"), ("B",)))
    card = FerryCard(travellers=tuple(Traveller(name, True) for name in "AaBb"), conflicts=rules)
    result = rivercross.solve(card)
    assert (result.moves, rivercross.replay(card, result.solution)) == (5, True)


@given(ferry_cards, st.sampled_from(["{0}. {1}", "{0}) {1}\n", "{0}.{1},", "({0}) {1};", "\u2066{1}\u2069"]))
def test_numbered_solutions_are_read(card, shape):
    solution = rivercross.solve(card).solution
    assume(solution and ("5" not in card.names or ".{" not in shape))
    assert rivercross.replay(card, " ".join(shape.format(*step) for step in enumerate(solution, 1)))


def test_only_a_deck_with_something_new_is_saved_as_format_2():
    def formats(cards):
        return Counter(deck_bytes(rivercross.Deck([card]), format_named("json"))[:12] for card in cards)

    assert formats(KNOWN.values()) == {b'{"format": 1': len(KNOWN)}
    assert formats(FAMILY.values()) == {b'{"format": 2': len(FAMILY)}
