"""Hypothesis strategies for cards."""

from dataclasses import replace

from hypothesis import strategies as st

from core.card import Attempt
from core.deck import Deck
from core.families import family_of
from core.ferry.card import FerryCard
from core.ferry.rules.conflict import Conflict
from core.ferry.rules.escort import Escort
from core.ferry.rules.outnumber import Outnumber
from core.ferry.traveller import Traveller
from core.formats.kits import bundled_kit
from core.kit import Band, Kit
from core.planks import edits
from core.planks.board import plank_between
from core.planks.card import FIGURES, Pins, PlankCard
from core.theme import DeckTheme

texts = st.text(st.characters(exclude_categories=["Cs"]), max_size=12) | st.sampled_from(
    ["'''", '"""', "[[cards]]", "a\n[[cards]]\n# b", "<b>é</b>", "“q”", "\\"]
)


@st.composite
def plank_cards(draw, kinds=("crossing", "rescue"), sides=(2, 5), most_planks=4, other_boards=False):
    """Valid cards whose planks grow from the hiker, so that most have something to search.

    With `other_boards`, they mix hex grids, outlines, rocks and a friend who moves.
    """
    rng, kind = draw(st.randoms(use_true_random=True)), draw(st.sampled_from(kinds))
    width, height = rng.randint(*sides), max(3, rng.randint(*sides))
    card = PlankCard(width=width, height=height, grid=rng.choice(["square", "hex"]) if other_boards else "square")
    holes, density = card.holes(), rng.uniform(0.35, 0.7)
    start = rng.choice(holes)
    card = edits.with_figure(
        replace(card, stumps=frozenset(h for h in holes if rng.random() < density)), "start", start
    )
    if kind == "rescue":
        card = edits.with_figure(card, "cat", (rng.randrange(width), rng.randrange(1, height - 1)))
        card = edits.with_figure(card, "goal", (rng.randrange(width), height - 1))
        rests = {stump for stump in sorted(card.stumps) if rng.random() < 0.2}
        card = replace(card, hollow=card.hollow | rests, cat_rests=rng.random() < 0.7)
    else:
        card = edits.with_figure(card, "goal", rng.choice(holes))
    if other_boards:
        rockiness, raggedness = rng.choice([0, 0.4]), rng.choice([0, 0.3])
        card = replace(card, rocks=frozenset(hole for hole in edits.room_for_rocks(card) if rng.random() < rockiness))
        card = replace(card, missing=frozenset(hole for hole in edits.open_water(card) if rng.random() < raggedness))
        card = replace(card, friend_moves=kind == "crossing" and rng.random() < 0.5)
    for _ in range(rng.randint(1, most_planks)):
        places = edits.free_places(card)
        joined = [
            place for place in places if not card.occupied().isdisjoint(place) and (start in place or card.planks)
        ]
        if places := (joined if joined and rng.random() < 0.8 else places):
            card = edits.with_plank(card, min(rng.sample(places, min(2, len(places))), key=card.board.length))
    return card


mixed_cards = plank_cards(other_boards=True)


@st.composite
def plank_drafts(draw):
    """Anything that a file can say, faults and all."""
    point = st.tuples(st.integers(-1, 4), st.integers(-1, 4))
    points, plank = st.frozensets(point, max_size=12), st.builds(plank_between, point, point)
    pins = st.builds(Pins, points, st.frozensets(plank, max_size=2), st.frozensets(st.sampled_from(FIGURES)), points)
    other_boards = {"grid": st.just("hex"), "rocks": points, "missing": points, "friend_moves": st.just(True)}
    return PlankCard(
        kind=draw(st.sampled_from(["crossing", "rescue"])),
        width=draw(st.integers(1, 4)),
        height=draw(st.integers(1, 4)),
        stumps=draw(points),
        hollow=draw(points),
        planks=tuple(draw(st.lists(plank, max_size=4))),
        decoys=draw(st.just(frozenset()) | points),
        cat_rests=draw(st.booleans()),
        **draw(st.just({}) | st.fixed_dictionaries({}, optional=other_boards)),
        pins=draw(st.just(Pins()) | pins),
        **{figure: draw(st.none() | point) for figure in FIGURES},
    )


@st.composite
def ferry_drafts(draw):
    """Every kind of rule, mixed. Half of the cards use nothing that format 1 lacks."""
    rng, new = draw(st.randoms(use_true_random=True)), draw(st.booleans())
    names = rng.sample(["Fox", "Fox 2", "Old Hen", "Zoë", "Jean-Luc", "O'Hare", "猫", "fox", "5"], rng.randint(2, 6))

    def rarely(value, usual, chance=0.3):
        return value if new and rng.random() < chance else usual

    def groups(count, most=2):
        rest = rng.sample(names, len(names))
        return [tuple(rest.pop() for _ in range(rng.randint(1, most)) if rest) for _ in range(count)]

    def extras():
        return {"where": rarely(rng.choice(["boat", "banks"]), "everywhere", 0.5), "wording": rarely("Mind!", "", 0.1)}

    def conflict():
        guards, *sides = groups(rarely(4, 3, 0.2), rarely(2, 1, 0.6))
        return Conflict(groups=tuple(sides), unless=rarely((), guards, 0.1), **extras())

    weights, times = rng.choice([[1], [0, 1, 2, 2.5]]), rarely([None, 0.1, 0.2, 0.3, 1, 5], [None])
    starts = rarely(["near", "near", "far"], ["near"])
    travellers = [
        Traveller(name, rng.random() < 0.7, rng.choice(weights), "", rng.choice(times), rng.choice(starts))
        for name in names
    ]
    return FerryCard(
        capacity=rng.choice([1, 2, 2, 2, 3, 4]),
        load_limit=rng.choice([None, None, 4, 5.5]),
        travellers=(replace(travellers[0], plural=rarely("Foxes", "")), *travellers[1:]),
        conflicts=tuple(conflict() for _ in range(rng.randint(0, min(3, len(names) - 2)))),
        outnumber=(Outnumber(*groups(2, 3), rarely(True, False), **extras()),) if rng.random() < 0.3 else (),
        escorts=rarely((Escort(*groups(2, 3), **extras()),), ()),
        island=rarely(rng.choice(["stop", "optional"]), None),
        story=rarely("Once upon a time.", ""),
    )


ferry_cards = ferry_drafts().filter(lambda card: not family_of(card).faults(card))
valid_cards = plank_cards() | ferry_cards


@st.composite
def decks(draw, min_size=0):
    attempts = st.builds(Attempt, st.integers(0, 99), st.integers(0, 99), st.integers(0, 9), st.booleans())
    logs = st.sampled_from([(), ("2F-FH", "hint 1", "undo")])
    attempts |= st.builds(Attempt, log=logs, times=st.just((0.5, 2, 3.1)), nickname=texts, comment=texts)
    cards = [
        replace(
            card,
            title=draw(texts),
            notes=draw(texts),
            moves=draw(st.none() | st.integers(0, 40)),
            tags=draw(st.just(()) | st.lists(texts, max_size=2).map(tuple)),
            mark=draw(st.sampled_from(["", "", "keep", "maybe"])),
            meant=draw(st.sampled_from([frozenset(), frozenset({"idle-plank", "padded"})])),
            own_solution=draw(st.sampled_from(["", "2F-FH (cat) L-3"])),
            band=draw(st.sampled_from([None, "expert"])),
            attempts=tuple(draw(st.lists(attempts, max_size=2))),
        )
        for card in draw(
            st.lists(plank_cards() | mixed_cards | plank_drafts() | ferry_drafts(), min_size=min_size, max_size=4)
        )
    ]
    own = Kit("mine", 6, 6, 12, 2, (1, 2), (Band("very easy", 1, 3), Band("ks2", 4, 9, "KS2")))
    kit = draw(st.sampled_from([None, bundled_kit("junior"), own]))
    theme = DeckTheme(water="#102030", band_colours=("#ffeedd",), logo="art/logo.png", copyright=draw(texts))
    theme = replace(theme, travellers=draw(st.just({}) | st.just({"Strong Man": "a.svg", "A": "b.png", "a": "c.png"})))
    new = {"wanted": 12, "language": "de", "theme": theme}
    chosen = draw(st.just(()) | st.lists(st.sampled_from(list(new))))
    return Deck(tuple(cards), draw(texts), kit, draw(texts), **{name: new[name] for name in chosen})
