"""What to print, and on what. Importing this does not import Qt."""

from collections.abc import Collection
from dataclasses import dataclass

from core.errors import BadInput, located
from core.language import language_named, number_text, tr
from core.words import check_choice, listed_or
from editor.publish import sizes
from editor.publish.printers import PAGE_THICKNESS, PRINTERS, CardPrinter, Printer

PER_SHEET = (1, 2, 4, 8, 9)
SOLUTIONS = ("backs", "cards", "booklet", "none")
BACKS = ("code", "pictures", "design")
DEFAULT_PITCH = 25.0
PITCHES = (5.0, 80.0)
DEFAULT_BLEED = 3.0
BLEEDS = (0.0, 10.0)
OFFSETS = (-10.0, 10.0)
GROUPS = (1, 6)
DAYS = (1, 50)
LONGEST = (1, 999)
WEEK = 5


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    """Lengths are in millimetres. What is left empty is the printer's or the layout's to choose.

    With a `pitch`, the distance from hole to hole, each card is printed alone and to that scale.
    `duplex_offset` moves every back to the right and down.
    """

    layout: str = "sheets"
    printer: str = ""
    paper: str = ""
    stock: str = "white"
    cover: bool = False
    per_sheet: int = 4
    card_size: str = ""
    pitch: float | None = None
    bleed: float | None = None
    solutions: str = "backs"
    backs: str = ""
    duplex_offset: tuple[float, float] = (0.0, 0.0)
    groups: int = 3
    days: int | None = None
    longest: tuple[int, ...] = ()
    youngest: bool = False
    rules: bool = False
    pieces: bool = False
    mono: bool = False
    hiker: str = "girl"
    language: str = ""

    def __post_init__(self) -> None:
        _check_word("solutions", self.solutions, SOLUTIONS)
        if self.printer:
            _check_word("printer", self.printer, PRINTERS)
        _check_word("stock", self.stock, PAGE_THICKNESS)
        _check_word("hiker", self.hiker, ("girl", "boy"))
        _check_word("backs", self.backs or BACKS[0], BACKS)
        with located("paper"):
            sizes.paper_size(self.paper or "a4")
        with located("card size"):
            sizes.card_size(self.card_size or "poker")
        if self.language:
            language_named(self.language)
        if self.per_sheet not in PER_SHEET:
            choices = listed_or(map(str, PER_SHEET))
            raise BadInput(tr("a sheet holds {choices} cards, not {number}", choices=choices, number=self.per_sheet))
        _check_range("pitch", self.pitch, *PITCHES)
        _check_range("bleed", self.bleed, *BLEEDS)
        _check_range("groups", self.groups, *GROUPS)
        _check_range("days", self.days, *DAYS)
        self._check_longest()
        for shift in self.duplex_offset:
            _check_range("duplex offset", shift, *OFFSETS)

    def _check_longest(self) -> None:
        for moves in self.longest:
            _check_range("longest", moves, *LONGEST)
        with located("longest"):
            if len(self.longest) not in (0, 1, self.groups):
                raise BadInput(
                    tr("give one number, or one for each group; the number of groups is {groups}", groups=self.groups)
                )
            if list(self.longest) != sorted(self.longest):
                raise BadInput(tr("the first group is the weakest, so no number may be less than the one before it"))

    @property
    def longest_by_group(self) -> tuple[int, ...]:
        """The most moves that each group's worksheets may take. One number stands for all groups."""
        return self.longest * self.groups if len(self.longest) == 1 else self.longest

    @property
    def named_printer(self) -> Printer | None:
        return PRINTERS.get(self.printer)

    @property
    def face_bleed(self) -> float:
        if self.bleed is not None:
            return self.bleed
        return self.named_printer.bleed if isinstance(self.named_printer, CardPrinter) else DEFAULT_BLEED

    @property
    def answers_on_cards(self) -> bool:
        """Also where a printer is to get one design for all backs, and nothing was said of the answers."""
        return self.solutions == "cards" or bool(self.printer and self.solutions == "backs" and self.backs == "design")

    @property
    def back_style(self) -> str | None:
        """What is on the cards' backs, or None if they have none."""
        return self.backs or {"backs": "code", "cards": "design"}.get(self.solutions)


def _check_word(name: str, word: str, choices: Collection[str]) -> None:
    with located(name):
        check_choice(word, choices)


def _check_range(name: str, value: float | None, least: float, most: float) -> None:
    if value is not None and not least <= value <= most:
        numbers = {"least": number_text(least), "most": number_text(most), "number": number_text(value)}
        with located(name):
            raise BadInput(tr("it must be from {least} to {most}, not {number}", **numbers))
