"""Text maps, as the C solver stubbscroll/SOLVER reads them."""

import re
from dataclasses import replace
from pathlib import Path

from core.card import card_name
from core.deck import Deck
from core.errors import BadInput, located
from core.formats.card_map import drawable
from core.formats.format import Format, name_in, plain_crossings
from core.formats.grid import draw_grid, only_hole, read_grid, read_with_any_tabs
from core.limits import MAX_CARDS, check_count, check_size
from core.planks.card import PlankCard
from core.words import shortened

_SIZE = re.compile(r"(?im)^[^\S\n]*+size[^\S\n]++(\d{1,9})(?:[^\S\n]|[x×,])++(\d{1,9}).*")
_TITLE = re.compile(r"(?im)^[ \t]*+#[ \t]*+title:(.*)")
_MOST_CHARACTERS = 1_000_000


def _read(text: str, folder: Path | None) -> tuple[Deck, None]:
    sizes = list(_SIZE.finditer(text))
    if not sizes:
        raise BadInput('a text map begins with a line such as "size 5 7"')
    check_count(len(sizes), MAX_CARDS, "cards")
    cards = []
    for index, size in enumerate(sizes):
        titles = _TITLE.findall(text, sizes[index - 1].end() if index else 0, size.start())
        title = titles[-1].strip() if titles else ""
        body = text[size.end() : sizes[index + 1].start() if index + 1 < len(sizes) else len(text)]
        with located(card_name(index + 1, title)):
            cards.append(replace(_read_card(body, int(size[1]), int(size[2])), title=title))
    return Deck(tuple(cards)), None


def _read_card(body: str, width: int, height: int) -> PlankCard:
    check_size(width, height)
    check_count(len(body), _MOST_CHARACTERS, "characters in one map")

    def read(typed: list[str]) -> PlankCard:
        lines = [line for line in typed if not line.lstrip().startswith("#")]
        at = next((at for at, line in enumerate(lines) if line), None)
        if at is None or lines[at].strip().lower() != "map":
            raise BadInput('expected the line "map"' + ("" if at is None else f', not "{shortened(lines[at], 30)}"'))
        # A map that is indented as a whole has its word "map" indented too.
        indent = min(len(line) - len(line.lstrip()) for line in lines[at:] if line)
        with located("map"):
            marks, planks = read_grid([line[indent:] for line in lines[at + 1 :]], "*ST")
            for x, y in marks:
                if x >= width or y >= height:
                    raise BadInput(f"line {2 * y + 1}, column {2 * x + 1}: outside the size {width} by {height}")
            start, goal = only_hole(marks, "S", "start"), only_hole(marks, "T", "goal")
        return PlankCard(
            width=width, height=height, stumps=frozenset(marks), planks=tuple(planks), start=start, goal=goal
        )

    return read_with_any_tabs(body, read)


def _write(deck: Deck) -> str:
    (card,) = plain_crossings(deck, "a text map", most=1)
    shown, marks = drawable(card)
    if shown != replace(card.bare(), cat_rests=True):
        reason = "the start on the goal" if card.start and card.start == card.goal else "this card's faults"
        raise BadInput(f"{name_in(deck, 1)}: a text map can't hold {reason}")
    grid = draw_grid(
        card.width, card.height, {at: mark.replace("G", "T") for at, mark in marks.items()}, card.planks, " "
    )
    title = [f"# title: {' '.join(card.title.split())}"] if card.title.strip() else []
    return "\n".join([*title, f"size {card.width} {card.height}", "map", *grid]) + "\n"


FORMAT = Format("map", "Text map", (".map",), 4, lambda text: bool(_SIZE.search(text)), _read, _write)
