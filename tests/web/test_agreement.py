"""The page states the rules and the hints once more. Seeded random games hold it to the core, move for move."""

import json
import random
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given

import rivercross
from core.analysis.landmarks import hints_on_the_way
from core.errors import IllegalMove
from core.families import family_of
from core.formats.fields import Fields
from core.planks.card import PlankCard
from core.playtests.versions import puzzle_record
from core.puzzle import cost_of
from core.search.outcome import Budget
from core.solving import search_from
from editor.art.theme import DEFAULT_THEME
from editor.families.drawing import ARTS
from editor.publish.web.script import joined_script
from tests.strategies import ferry_cards, mixed_cards, plank_cards
from tests.support import SAMPLES, drawn

LIMIT = 3000
RESTING = drawn(". C\n\n. o\n  |\n* B")
REFEREE = """async ([card, turns, limit]) => {
    const family = familyOf(card), rules = family.rules(card), seen = [], keys = [];
    let position = rules.first;
    for (const { tried, played } of turns) {
        keys.push(rules.key(position));
        seen.push({
            won: rules.won(position),
            first_met: keys.indexOf(rules.key(position)),
            legal: rules.moves(position).map((move) => rules.step(move)),
            allowed: tried.map((step) => !rules.refusal(position, rules.move(step))),
        });
        if (played) position = rules.after(position, rules.move(played));
    }
    const way = await bestWay(rules, position, limit, () => true);
    if (typeof way === "string" || !way.length) return { seen, way };
    const hints = hintsOnTheWay(family, { rules, position }, way, turns.length - 1).map((hint) => hint.words);
    const time = way.reduce((sum, move) => sum + rules.time(move), 0);
    return { seen, hints, time, way: way.map((move) => rules.step(move)) };
}"""


@pytest.fixture
def referee(browser, qapp):
    browser.get("about:blank")
    for module in ("families.js", "search.js", "landmarks.js"):
        browser.execute_script(f"Object.assign(window, {joined_script(module)})")
    return browser


def any_steps(card, position, rng):
    """Moves that the page's controls could ask for, legal or not."""
    if isinstance(card, PlankCard):
        gaps = replace(card, rocks=frozenset()).places()
        carries = [{"piece": "plank", "from": a, "to": b} for a, b in product(sorted(position.planks), gaps)]
        walks = [{"piece": "cat", "from": position.cat, "to": to} for to in sorted(card.stumps) if position.cat]
        steps = rng.sample(carries, min(10, len(carries))) + rng.sample(walks, min(4, len(walks)))
        return json.loads(json.dumps(steps))
    crews = (rng.sample(card.names, rng.randint(0, min(3, len(card.names)))) for _ in range(12))
    return [{"aboard": crew, "to": rng.choice(["near", "far", "island"])} for crew in crews]


def in_any_order(steps):
    return sorted(json.dumps(step, sort_keys=True) for step in steps)


def play_both(referee, card, rng, length):
    family = family_of(card)
    puzzle = family.puzzle(card)

    def move_of(step):
        return family.playing.read_step(card, Fields(step))

    def allowed(position, step):
        try:
            puzzle.apply(position, move_of(step))
        except IllegalMove:
            return False
        return True

    position, met, turns, expected = puzzle.first, [], [], []
    while not turns or turns[-1]["played"]:
        met.append(position)
        legal, tried = list(puzzle.moves(position)), any_steps(card, position, rng)
        move = rng.choice(legal) if legal and len(turns) < length and not puzzle.won(position) else None
        turns.append({"tried": tried, "played": move and puzzle.step(move)})
        expected.append(
            {
                "won": puzzle.won(position),
                "first_met": met.index(position),
                "legal": in_any_order(map(puzzle.step, legal)),
                "allowed": [allowed(position, step) for step in tried],
            }
        )
        position = puzzle.apply(position, move) if move else position
    look = ARTS.of(card).web_look(card, DEFAULT_THEME)
    page_card = {"kind": card.kind, "puzzle": puzzle_record(card), "look": look.shared | look.data}
    answer = json.loads(
        referee.execute_script(
            f"return ({REFEREE})(JSON.parse(arguments[0])).then(JSON.stringify)",
            json.dumps([page_card, turns, LIMIT]),
        )
    )
    assert [turn | {"legal": in_any_order(turn["legal"])} for turn in answer["seen"]] == expected
    if answer["way"] == "limit":
        return None
    best = search_from(card, position, Budget())
    assert (answer["way"] == "unsolvable") == (best.status == "unsolvable")
    if not best.path:
        assert answer["way"] in ("unsolvable", [])
        return None
    way = [move_of(step) for step in answer["way"]]
    assert (cost_of(puzzle, way), len(way)) == (cost_of(puzzle, best.path), len(best.path))
    assert answer["time"] == pytest.approx(cost_of(puzzle, way) if puzzle.timed else 0)
    assert answer["hints"] == [hint.words for hint in hints_on_the_way(card, position, way, len(turns) - 1)]
    return answer["hints"]


@pytest.mark.parametrize("cards", [plank_cards(), mixed_cards, ferry_cards], ids=["planks", "other boards", "ferry"])
def test_random_games_on_random_cards(referee, cards):
    @given(cards)
    def agree(card):
        play_both(referee, card, random.Random(repr(card)), length=8)

    agree()


def test_random_games_on_real_cards_of_every_kind(referee):
    rng = random.Random(1)
    cards = [card for name in ("classic", "ferry") for card in rivercross.bundled_deck(name).cards]
    cards += rivercross.load(SAMPLES / "ferry-family.json").cards
    hints = [play_both(referee, card, rng, length=rng.randrange(25)) for card in cards]
    hints.append(play_both(referee, RESTING, rng, length=0))
    aims = {" ".join(steps[0].split()[:3]) for steps in hints if steps}
    assert aims >= {"You will need", "The last plank", "The cat will", "To save time,", "Your next move"}
    assert any(aim.startswith("Look") for aim in aims)


def test_random_games_on_long_cards_of_other_boards(referee):
    rng = random.Random(2)
    cards = rivercross.load(SAMPLES / "boards.json").cards
    hints = [play_both(referee, card, rng, length) for card in cards for length in (0, 1, 2, 3, 9, 30)]
    assert {steps[1] for steps in hints if steps} >= {
        "Pick up the marked plank.",
        "It is the friend's turn. Pick up the marked plank.",
    }
