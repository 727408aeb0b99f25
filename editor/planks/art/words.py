"""What a player reads about plank cards."""

from collections.abc import Callable, Collection, Sequence

from core.language import tr, tr_count
from core.planks.board import Plank
from core.planks.card import PlankCard
from core.planks.hints import plank_hints
from core.planks.labels import labels_of
from core.planks.moves import CatWalk, Move, example_moves, write_move
from editor.art.family import Example, Lesson, SolutionStep
from editor.planks.art import examples


def lessons(kinds: Collection[str], cards: Sequence[PlankCard]) -> list[Lesson]:
    """A rescue is played by the rules of a crossing too. The examples of code use the names on these cards' holes."""
    if "crossing" not in kinds and "rescue" not in kinds:
        return []
    one_for_each_naming = list({labels_of(card).single: card for card in cards}.values()) or [examples.CROSSING]

    def lesson(
        kind: str, heading: str, lines: list[str], explain: Callable[[PlankCard], str], example: PlankCard
    ) -> Lesson:
        example = examples.named_like(example, one_for_each_naming[0])
        code = " ".join(map(explain, one_for_each_naming))
        return Lesson(kind, heading, tuple(lines), code, Example(example, explain(example)))

    if "crossing" in kinds:
        lines = [_crossing_aim(cards), *_plank_rules(cards), *_friend_rules(cards)]
        planks = lesson("crossing", tr("Crossings"), lines, _plank_code, examples.CROSSING)
    else:
        planks = lesson("rescue", tr("Moving planks"), _plank_rules(cards), _plank_code, examples.CROSSING)
    if "rescue" not in kinds:
        return [planks]
    lines = [
        tr("The cat is stuck on the island. The hiker moves planks so that it can walk home to the little house."),
        *_cat_rules(),
        tr("Each puzzle says whether the cat may rest on the way while you move planks, or must go home in one walk."),
    ]
    return [planks, lesson("rescue", tr("Cat rescues"), lines, _cat_code, examples.RESCUE)]


def task(card: PlankCard) -> str:
    if card.friend_moves:
        return tr("Both move planks, until they meet.")
    if not card.is_rescue:
        return tr("Cross to your friend.")
    if card.cat_rests:
        return tr("The cat may rest on hollow stumps.")
    return tr("The cat goes home in one walk.")


def fine_print(cards: Sequence[PlankCard]) -> list[str]:
    return [
        tr(
            "A printed plank shows where one lies at the start. A plank with one dot reaches to the next hole, "
            "one with two dots to the second, and so on."
        )
    ]


def stand_ins() -> str:
    return tr(
        "The last page has planks and figures to cut out. Or move the planks in your head. "
        "Write your moves on the lines."
    )


def worksheet_rules(card: PlankCard) -> list[str]:
    """All the rules, so that a worksheet stands alone."""
    rules = [*_plank_rules([card]), *_friend_rules([card]), *(_cat_rules() if card.is_rescue else ())]
    code = [_plank_code(card), *([_cat_code(card)] if card.is_rescue else ())]
    return [
        *rules,
        " ".join((*fine_print([card]), tr("Write each move on a line. This is how, in a different puzzle:"), *code)),
    ]


def goal(card: PlankCard) -> str:
    """The task in full. It names the stumps, since on paper the hiker and the friend are much alike."""
    if card.start is None or card.goal is None:
        return task(card)
    start, end = map(labels_of(card).hole, (card.start, card.goal))
    if card.friend_moves:
        words = tr("The hiker starts on {start}, and the friend on {goal}.", start=start, goal=end)
        return f"{words} {task(card)}"
    if not card.is_rescue:
        return tr("Bring the hiker from {start} to the friend on {goal}.", start=start, goal=end)
    words = tr(
        "The hiker starts on {start}. Help the cat get from its island to its home on {goal}.", start=start, goal=end
    )
    rests = task(card) if card.cat_rests else tr("Here the cat may not stop on the way.")
    return f"{words} {rests}"


def aim(moves: int | None) -> str:
    return tr_count("Can you do it in {count} move?", "Can you do it in {count} moves?", moves) if moves else ""


def move_text(card: PlankCard, move: Move) -> str:
    labels = labels_of(card)
    if isinstance(move, CatWalk):
        return tr("(cat) {source}-{target}", source=labels.hole(move.source), target=labels.hole(move.target))
    return write_move(labels, move)


def hints(card: PlankCard, steps: Sequence[SolutionStep]) -> list[str]:
    """The aim, the piece and the move. Paper has no marks, so the holes are named."""
    labels, first = labels_of(card), steps[0].move
    aim, *_ = plank_hints(card, steps[0].before, [step.move for step in steps])

    def ends(plank: Plank) -> dict[str, str]:
        return dict(zip(("one", "other"), labels.ends(plank), strict=True))

    if aim.marks.plank:
        idea = tr("You will need the plank between {one} and {other}. Find a way to it.", **ends(aim.marks.plank))
    elif aim.marks.place:
        idea = tr("The last plank will go between {one} and {other}.", **ends(aim.marks.place))
    elif aim.marks.stump:
        idea = tr("The cat will need to rest on {hole}.", hole=labels.hole(aim.marks.stump))
    else:
        idea = aim.words
    if isinstance(first, CatWalk):
        return [idea, tr("First, the cat walks to {hole}.", hole=labels.hole(first.target))]
    piece = tr("First, pick up the plank between {one} and {other}.", **ends(first.source))
    return [idea, piece, tr("Lay it between {one} and {other}.", **ends(first.target))]


def _crossing_aim(cards: Sequence[PlankCard]) -> str:
    if _friend_always_moves(cards):
        return tr("Help the hiker and the friend to meet.")
    return tr("Help the hiker across the river to the friend.")


def _friend_always_moves(cards: Sequence[PlankCard]) -> bool:
    return {card.friend_moves for card in cards if not card.is_rescue} == {True}


def _plank_rules(cards: Sequence[PlankCard]) -> list[str]:
    """Only those that these cards use."""
    rules = [
        tr(
            "The hiker walks only along planks, from stump to stump, even on the shore. No jumping! "
            "Walking is free: it is not a move."
        ),
        tr(
            "One move: the hiker lifts one plank that ends on the stump where they stand, may carry it along the "
            "other planks, and lays it from the stump where they then stand to another stump. Only one plank at a time!"
        ),
        *_lying_rules({card.grid for card in cards}),
    ]
    if any(card.rocks for card in cards):
        rules.append(tr("No plank may pass over a rock, or end on one. Rocks are never moved."))
    if any(map(_passes_a_missing_hole, cards)):
        rules.append(tr("A plank may pass over a place where the board has no hole. It counts as a hole for length."))
    return rules


def _lying_rules(grids: set[str]) -> list[str]:
    on_squares = tr(
        "A plank lies along a row or a column, never slanting, and must be exactly as long as the gap between "
        "its two stumps. It may not lie over a third stump, or on or across another plank. Planks may meet on a stump."
    )
    on_hex = tr(
        "Each hole has up to six neighbours. A plank lies in a straight line from neighbour to neighbour, along a row "
        "or a diagonal, and must be exactly as long as the gap between its two stumps. It may not lie over a third "
        "stump, or on or across another plank. Planks may meet on a stump."
    )
    on_hex_instead = tr(
        "But on a hex board, where every second row is shifted, each hole has up to six neighbours. There a plank "
        "lies in a straight line from neighbour to neighbour: along a row or a diagonal."
    )
    if "hex" not in grids:
        return [on_squares]
    return [on_squares, on_hex_instead] if "square" in grids else [on_hex]


def _passes_a_missing_hole(card: PlankCard) -> bool:
    return bool(card.missing) and any(card.missing.intersection(card.board.under(place)) for place in card.places())


def _friend_rules(cards: Sequence[PlankCard]) -> list[str]:
    moving = next((card for card in cards if card.friend_moves), None)
    if moving is None:
        return []
    rule = tr(
        "The friend walks and moves planks too, by the same rules as the hiker. Either may make any move, in any "
        "order, and each counts as one move. You have won as soon as the two can walk to each other."
    )
    if _friend_always_moves(cards):
        return [rule]
    where = tr("The friend only waits, unless a puzzle says “{task}” There, this holds:", task=task(moving))
    return [f"{where} {rule}"]


def _cat_rules() -> list[str]:
    return [
        tr(
            "The cat walks only along planks, and is never carried. It may walk over any stump, but it may stop only "
            "on a hollow stump: one with a thick, dark ring."
        ),
        tr(
            "Each walk of the cat is one move, however long it is. No plank is moved during a walk. The cat and the "
            "hiker are never in each other's way. The hiker may finish anywhere."
        ),
    ]


def _plank_code(card: PlankCard) -> str:
    labels, (carry, _) = labels_of(card), example_moves(card.board)
    (a, b), (c, d) = labels.ends(carry.source), labels.ends(carry.target)
    return tr(
        "{code} means: the plank between {a} and {b} is laid between {c} and {d}.",
        code=move_text(card, carry),
        a=a,
        b=b,
        c=c,
        d=d,
    )


def _cat_code(card: PlankCard) -> str:
    labels, (_, walk) = labels_of(card), example_moves(card.board)
    source, target = labels.hole(walk.source), labels.hole(walk.target)
    return tr(
        "{code} means: the cat walks from {source} to {target}.",
        code=move_text(card, walk),
        source=source,
        target=target,
    )
