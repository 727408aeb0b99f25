"""A plank card as lines of text, and as figures for a spreadsheet."""

from collections.abc import Iterator, Sequence

from core.card import Point
from core.family import Quality
from core.formats.card_map import draw_map
from core.language import tr, translatable
from core.planks.card import PlankCard
from core.planks.labels import labels_of


def text_lines(card: PlankCard) -> list[str]:
    """The board, with its labels beside it."""
    labels, board = labels_of(card), card.board
    cell = 2 if labels.single else 4
    drawing, _ = draw_map(card)
    lines = drawing.splitlines()
    map_width = max(board.cell(row[-1])[1] for row in board.rows) + 1
    for row in board.rows:
        line, indent = board.cell(row[0])
        names = "".join((labels.hole(hole) if board.has_hole(hole) else "").ljust(cell) for hole in row)
        lines[line] = (lines[line].ljust(map_width + 5 + indent) + names).rstrip()
    if card.friend_moves:
        lines += ["", tr("The friend moves planks too.")]
    if card.is_rescue:
        rule = tr("The cat may rest on hollow stumps.") if card.cat_rests else tr("The cat goes home in one walk.")
        lines += ["", rule]
    return lines


def parts_in_words(card: PlankCard) -> Iterator[str]:
    labels = labels_of(card)
    yield tr("A board of {width} by {height}", width=card.width, height=card.height)
    holes_by_words: dict[str, Sequence[Point | None]] = {
        translatable("The hiker at {hole}"): [card.start],
        translatable("The goal at {hole}"): [card.goal],
        translatable("The cat at {hole}"): [card.cat],
        translatable("A stump at {hole}"): sorted(card.stumps - card.hollow),
        translatable("A hollow stump at {hole}"): sorted(card.hollow),
        translatable("A rock at {hole}"): sorted(card.rocks),
        translatable("No hole at {hole}"): sorted(card.missing),
        translatable("A decoy at {hole}"): sorted(card.decoys),
    }
    for words, holes in holes_by_words.items():
        yield from (tr(words, hole=labels.hole(hole)) for hole in holes if hole is not None)
    yield from (tr("A plank {between}", between=labels.between(plank)) for plank in card.planks)
    if card.is_rescue:
        yield tr("The cat may rest on hollow stumps.") if card.cat_rests else tr("The cat goes home in one walk.")
    if card.friend_moves:
        yield tr("The friend moves too")
    if card.board.is_hex:
        yield tr("A hex grid")


def columns(card: PlankCard, quality: Quality | None) -> dict[str, object]:
    row: dict[str, object] = {
        "width": card.width,
        "height": card.height,
        "stumps": len(card.stumps),
        "hollow": len(card.hollow),
        "decoys": len(card.decoys),
        "grid": card.grid,
        "rocks": len(card.rocks),
        "friend_moves": card.friend_moves,
        "planks": " ".join(map(str, card.board.lengths(card.planks))),
    }
    if quality:
        row |= {"idle_planks": len(quality.slack.idle_planks), "spare_stumps": len(quality.slack.spare_stumps)}
    return row
