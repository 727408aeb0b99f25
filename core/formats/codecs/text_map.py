"""Text maps, as the C solver stubbscroll/SOLVER reads them."""

import re
from dataclasses import replace
from pathlib import Path

from core.card import card_name
from core.deck import Deck
from core.errors import BadInput, located
from core.formats.card_map import drawable
from core.formats.format import Format, name_in
from core.formats.text_drawing import draw_board, figures_in, read_board, read_with_any_tabs
from core.language import tr, translatable
from core.limits import MAX_CARDS, check_count, check_size
from core.planks.board import board_of
from core.planks.card import PlankCard
from core.planks.exchange import plain_crossings
from core.words import shortened

_SIZE = re.compile(r"(?im)^[^\S\n]*+size[^\S\n]++(\d{1,9})(?:[^\S\n]|[x×,])++(\d{1,9}).*")
_TITLE = re.compile(r"(?im)^[ \t]*+#[ \t]*+title:(.*)")
_MOST_CHARACTERS = 1_000_000


def _read(text: str, folder: Path | None) -> tuple[Deck, None]:
    sizes = list(_SIZE.finditer(text))
    if not sizes:
        raise BadInput(tr('a text map begins with a line such as "size 5 7"'))
    check_count(len(sizes), MAX_CARDS, "cards")
    cards = []
    body_starts = [0, *(size.end() for size in sizes)]
    body_ends = [*(size.start() for size in sizes), len(text)]
    for number, size in enumerate(sizes, 1):
        titles = _TITLE.findall(text, body_starts[number - 1], size.start())
        title = titles[-1].strip() if titles else ""
        body = text[body_starts[number] : body_ends[number]]
        with located(card_name(number, title)):
            cards.append(replace(_read_card(body, int(size[1]), int(size[2])), title=title))
    return Deck(tuple(cards)), None


def _read_card(body: str, width: int, height: int) -> PlankCard:
    check_size(width, height)
    if len(body) > _MOST_CHARACTERS:
        raise BadInput(tr("the map is too large"))

    def read(typed: list[str]) -> PlankCard:
        lines = [line for line in typed if not line.lstrip().startswith("#")]
        at = next((at for at, line in enumerate(lines) if line), None)
        if at is None:
            raise BadInput(tr('expected the line "map"'))
        if lines[at].strip().lower() != "map":
            raise BadInput(tr('expected the line "map", not "{line}"', line=shortened(lines[at], 30)))
        # A map that is indented as a whole has its word "map" indented too.
        indent = min(len(line) - len(line.lstrip()) for line in lines[at:] if line)
        with located("map"):
            marks, planks = read_board(board_of(width, height), [line[indent:] for line in lines[at + 1 :]], "*ST")
            figures = figures_in(marks, {"S": ("start",), "T": ("goal",)})
        return PlankCard(width=width, height=height, stumps=frozenset(marks), planks=tuple(planks), **figures)

    return read_with_any_tabs(body, read)


def _write(deck: Deck) -> str:
    (card,) = plain_crossings(deck, tr("a text map"), only_one=True)
    shown, marks = drawable(card)
    if shown != replace(card.bare(), cat_rests=True):
        with located(name_in(deck, 1)):
            if card.start and card.start == card.goal:
                raise BadInput(tr("a text map can't hold the start on the goal"))
            raise BadInput(tr("a text map can't hold this card's faults"))
    lines = draw_board(card.board, {at: mark.replace("G", "T") for at, mark in marks.items()}, card.planks, " ")
    title = [f"# title: {' '.join(card.title.split())}"] if card.title.strip() else []
    return "\n".join([*title, f"size {card.width} {card.height}", "map", *lines]) + "\n"


FORMAT = Format("map", translatable("Text map"), (".map",), 4, lambda text: bool(_SIZE.search(text)), _read, _write)
