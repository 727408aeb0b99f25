import json
import textwrap
from dataclasses import replace

import pytest

import rivercross
from core.families import family_of
from core.ferry.card import FerryCard, classic_card
from core.ferry.traveller import Traveller
from core.playtests.log import log_of
from core.playtests.stuck import sticking_points
from core.playtests.versions import fingerprint
from core.search.outcome import Budget
from core.solving import search_from
from rivercross import BadInput, Deck, add_results, observe
from tests.results import attempt, results_text
from tests.support import CROSSING, DETOUR, LADDER, RESCUE, SAMPLES, drawn

WIN = ["2F-FH", "FH-HP"]
DECK = Deck((CROSSING, RESCUE))
TEXT = results_text((CROSSING, attempt(CROSSING, ["2F-FH", "undo", "hint", *WIN], comment="a b > c")))
FERRY_TEXT = results_text((classic_card(), attempt(classic_card(), ["Farmer+Goat>"])))


def hints(card):
    family = family_of(card)
    return family.playing.hints(card, family.puzzle(card).first, search_from(card, None, Budget()).path)


def test_a_hint_gives_the_aim_then_the_piece_then_the_move():
    fetch = drawn("G . .\n\n. . .\n\n* . .\n\n. . .\n\n*---*\n\n*-S .")
    fetch = replace(fetch, stumps=fetch.stumps | {(2, 4)})
    aim, piece, move = hints(fetch)
    assert (aim.words, aim.marks.plank) == ("You will need the long plank. Find a way to it.", ((0, 4), (2, 4)))
    assert (piece.marks.plank, piece.marks.place) == (((0, 5), (1, 5)), None)
    assert (move.marks.plank, move.marks.place) == (((0, 5), (1, 5)), ((0, 4), (0, 5)))
    assert [hint.words for hint in hints(classic_card())] == [
        "The goat will have to go back once more. Going back can help!",
        "The goat goes on the next trip.",
        "Send the farmer and the goat to the far bank.",
    ]
    torch = FerryCard(travellers=tuple(Traveller(f"T{time}", True, time=time) for time in (1, 2, 5, 10)))
    assert hints(torch)[0].words == "To save time, let T5 and T10 cross together."


def test_a_fingerprint_is_of_the_puzzle_alone_and_never_changes():
    assert (fingerprint(CROSSING), fingerprint(classic_card())) == ("b1e7b1798395", "a0be798fdcd2")
    assert fingerprint(replace(CROSSING, title="x", tags=("y",), decoys=frozenset({(1, 1)}))) == fingerprint(CROSSING)
    farmer, *others = classic_card().travellers
    restyled = replace(classic_card(), story="z", travellers=(replace(farmer, figure="granny", weight=0.0), *others))
    assert fingerprint(restyled) == fingerprint(classic_card()) != fingerprint(replace(classic_card(), capacity=3))


def test_results_that_the_first_page_saved_still_load():
    merged = add_results(Deck((classic_card(), RESCUE, CROSSING)), SAMPLES / "results-1.json")
    assert [[(one.moves, one.won) for one in card.attempts] for card in merged.deck.cards] == [
        [(7, True)],
        [(2, True)],
        [(2, True)],
    ]


def test_importing_twice_adds_nothing_and_an_attempt_that_went_on_is_brought_up_to_date():
    begun = results_text((CROSSING, attempt(CROSSING, WIN[:1], comment="Hard")))
    ended = results_text((CROSSING, attempt(CROSSING, WIN, rating=4, comment="Hard, then fun")))
    first = add_results(DECK, text=begun)
    second = add_results(first.deck, text=ended)
    assert (first.added, second.added, second.updated) == (1, 0, 1)
    for text in (begun, ended, ended + begun):
        again = add_results(second.deck, text=text)
        assert again.deck == second.deck and again.known and not again.added + again.updated
    (kept,) = second.deck.cards[0].attempts
    assert (kept.won, kept.seconds, kept.rating, kept.comment, kept.times) == (True, 10, 4, "Hard, then fun", (5, 10))


@pytest.mark.parametrize("title", ["Two steps", "Renamed"])
def test_attempts_on_a_card_that_has_been_edited_are_of_an_earlier_version(title):
    edited = replace(CROSSING, title=title, stumps=CROSSING.stumps | {(0, 0)})
    merged = add_results(Deck((edited, RESCUE)), text=TEXT)
    one, _ = observe(merged.deck)
    assert (merged.added, merged.earlier, one.players, one.earlier_attempts) == (1, 1, 0, 1)
    undone = replace(merged.deck.cards[0], stumps=CROSSING.stumps)
    assert observe(Deck((undone,)))[0].players == 1
    assert add_results(merged.deck, text=TEXT).known == 1


def test_another_decks_card_is_left_out_though_it_has_the_same_title():
    merged = add_results(Deck((replace(DETOUR, title="Two steps"),)), text=TEXT)
    assert merged.sentences() == ['Left out 1 attempt, on a card that is not in this deck: card 1 "Two steps".']
    assert merged.deck.cards[0].attempts == ()


def test_results_survive_a_mail():
    copied = TEXT.replace(" ", "\\u0020").replace(">", "\\u003e")
    quoted = textwrap.fill(copied, 31, initial_indent="> > ", subsequent_indent="> > ", break_on_hyphens=False)
    for text in (
        f"Hello {{you}},\n{quoted}\nLove, Ann",
        TEXT.replace('"', "”"),
        json.dumps(json.loads(TEXT), indent=2, sort_keys=True),
    ):
        assert add_results(DECK, text=text).deck == add_results(DECK, text=TEXT).deck != DECK


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not results"),
        (FERRY_TEXT.replace('["Farmer","Goat"]', '["Farmer","Gaot"]'), 'Nobody is called "Gaot"'),
        (TEXT[:-20], "damaged or cut short"),
        (TEXT + TEXT[:60], "damaged or cut short"),
        ('{"rivercross_results":1,"cards":' + "[" * 100_000, "damaged or cut short"),
        (TEXT + " " * 10_000_000, "too large to be a player's results; the limit is 10 MB"),
        (TEXT.replace('results":1', 'results":3'), "a newer rivercross"),
        (
            TEXT.replace('"to":[[1,1],[3,1]]', '"to":[[1,1],[1,5]]'),
            'card 1 "Two steps": attempt 1: step 5 of its log: The stump at F',
        ),
        (TEXT.replace('"seconds"', '"won":false,"seconds"'), "don't end as it says"),
        (TEXT.replace('"at":10', '"at":1'), "step 2 of its log: its time is before"),
        (TEXT.replace('"at":10', '"at":NaN'), "expected a number"),
        (TEXT.replace('"seconds"', '"rating":9,"seconds"'), "rating: 9 is not between 0 and 5"),
        (TEXT.replace('"undo":1', '"undo":1,"redo":1'), 'unknown key "redo"'),
        (TEXT.replace('"undo":1', '"undo":1,"hint":1'), "one move, one undo or one hint"),
        (TEXT.replace('"hint":1', '"undo":1'), "no move to take back"),
        (TEXT.replace('"start":[1,5],', ""), "hiker"),
    ],
    ids=lambda value: value[-12:],
)
def test_damaged_results_name_the_file_and_the_cause(tmp_path, text, cause):
    path = tmp_path / "ann.json"
    path.write_text(text, "utf-8")
    with pytest.raises(BadInput, match=r"ann\.json: ") as refusal:
        add_results(DECK, path)
    assert cause in str(refusal.value)


def test_a_players_showing_runs_to_their_first_win_and_shows_where_they_stuck():
    text = results_text(
        (
            CROSSING,
            attempt(CROSSING, ["2F-FH", "hint"], id="a1", seconds=70),
            attempt(CROSSING, ["2F-FH", "undo", *WIN], id="a2", rating=4),
            attempt(CROSSING, WIN, id="a3", pace=1),
            attempt(CROSSING, WIN, player="ben", rating=5),
            attempt(CROSSING, WIN[:1], player="cy", seconds=45),
            attempt(CROSSING, WIN[:1], player="only looked"),
        )
    )
    own = replace(CROSSING, attempts=(rivercross.Attempt(2, 1),))
    (one,) = observe(add_results(Deck((own,)), text=text).deck)
    assert [(s.nickname, s.solved, s.seconds, s.moves, s.hints) for s in one.showings] == [
        ("Ann", True, 90, 4, 1),
        ("Ben", True, 10, 2, 0),
        ("Cy", False, 45, 1, 0),
    ]
    assert (one.players, one.solved, one.seconds, one.moves, one.rating) == (3, 2, 50, 3, 4.5)
    (worst,) = sticking_points(one.card)
    assert ((1, 1), (1, 3)) in worst.position.planks
    assert (worst.players, worst.seconds, worst.hints, worst.abandoned) == (2, 116, 1, 2)


def played(cards, paces):
    """`paces` has, for each player, the seconds that each card takes them, or None."""
    entries = []
    for at, card in enumerate(cards):
        code = rivercross.solve(card).solution
        times = {player: seconds[at] for player, seconds in paces.items() if seconds[at]}
        entries.append(
            (card, *(attempt(card, code, time / len(code), player, f"{player}{at}") for player, time in times.items()))
        )
    return add_results(Deck(cards), text=results_text(*entries)).deck


def test_a_card_out_of_order_is_named_with_how_few_players_show_it_and_sorted_into_place():
    cards = (DETOUR, RESCUE, CROSSING, LADDER)
    deck = played(cards, {"ann": (200, 900, 20, 30), "ben": (100, None, 10, None)})
    assert [(one.out_of_order, one.rests_on) for one in observe(deck)][:2] == [("harder", 1), ("", 0)]
    assert [card.bare() for card in rivercross.in_observed_order(deck).cards] == [
        card.bare() for card in (CROSSING, RESCUE, LADDER, DETOUR)
    ]


def test_a_card_is_not_called_hard_because_only_a_slow_player_tried_it():
    deck = played((CROSSING, DETOUR, LADDER), {"quick": (10, None, 40), "slow": (100, 150, 400)})
    first, second, third = (one.difficulty for one in observe(deck))
    assert first < second < third and second < 80


def test_an_attempt_typed_with_fewer_times_than_moves_still_replays():
    typed = rivercross.Attempt(2, 9, log=tuple(WIN), times=(4,))
    assert [action.at for action in log_of(family_of(CROSSING).puzzle(CROSSING), typed).actions] == [4, 9]
