"""What a designer asks the generator for."""

from dataclasses import dataclass, replace
from typing import Any

from core.card import Point
from core.errors import BadInput, RivercrossError
from core.ferry.card import FERRY_BANDS
from core.formats.kits import bundled_kit, check_plank_list
from core.kit import Bands, Kit, band_named
from core.limits import MAX_CARDS, check_count, check_size
from core.planks.card import PlankCard
from core.planks.quality import MOST_SPARE_STUMPS
from core.words import suggestion

KINDS = ("crossing", "rescue", "ferry")
CAT_RULES = ("mixed", "one-walk", "rests", "needs-rest")
SYMMETRIES = ("none", "mirror", "rotate")
MOST_MOVES = 10_000


class ImpossibleRequest(RivercrossError):
    """A request that is proved to have no answer. `wishes` clash, and `holes` are where they do."""

    def __init__(self, message: str, wishes: tuple[str, ...] = (), holes: tuple[Point, ...] = ()) -> None:
        super().__init__(message)
        self.wishes, self.holes = wishes, holes

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.wishes, self.holes)


@dataclass(frozen=True, kw_only=True)
class Request:
    """With nothing set, a full Junior deck. docs/generating.md explains each wish."""

    kit: Kit | None = None
    size: tuple[int, int] | None = None
    planks: tuple[int, ...] | None = None
    kind: str | None = None
    both_kinds: bool = False  # crossings and rescues, even though a band or length is given
    band: str | None = None
    moves: int | None = None
    count: int | None = None
    cat_rule: str = "mixed"
    stumps: tuple[int, int] | None = None
    hollow: int | None = None
    symmetry: str = "none"
    bare_shores: bool = False
    max_solutions: int | None = None
    max_spare: int = MOST_SPARE_STUMPS
    allow_idle_planks: bool = False
    sketch: PlankCard | None = None
    effort: float = 1.0
    seed: int = 0

    def __post_init__(self) -> None:
        for name, choices in (("kind", KINDS), ("cat_rule", CAT_RULES), ("symmetry", SYMMETRIES)):
            value = getattr(self, name)
            if value is not None and value not in choices:
                raise BadInput(f'there is no {name.replace("_", " ")} "{value}"; {suggestion(value, choices)}')
        self._check_numbers()
        self._check_combinations()
        if self.planks and self.planks[-1] >= max(self.board):
            raise BadInput("a plank of length {} does not fit on a {} by {} board".format(self.planks[-1], *self.board))
        if self.band is not None:
            band_named(self.bands, self.band)

    def _check_numbers(self) -> None:
        for name, least in (("moves", 1), ("count", 1), ("hollow", 0), ("max_solutions", 1), ("max_spare", 0)):
            value = getattr(self, name)
            if value is not None and value < least:
                raise BadInput(f"{name.replace('_', ' ')} must be at least {least}, not {value}")
        check_count(self.count or 0, MAX_CARDS, "cards")
        check_count(self.moves or 0, MOST_MOVES, "moves")
        if not 0 < self.effort <= 10_000:
            raise BadInput("effort must be more than 0, and at most 10,000")
        if self.size:
            check_size(*self.size)
        if self.planks is not None:
            object.__setattr__(self, "planks", tuple(sorted(self.planks)))
            check_plank_list(self.planks)
        if self.stumps and not 0 <= self.stumps[0] <= self.stumps[1]:
            raise BadInput("stumps: give the fewest first, then the most")

    def _check_combinations(self) -> None:
        if self.kit and self.size:
            raise BadInput("a kit has its own board; ask for a kit or for a size, not both")
        if self.sketch and self.size not in (None, (self.sketch.width, self.sketch.height)):
            raise BadInput("a sketch has its own size; leave the size out")
        if self.sketch and self.sketch.is_rescue and self.kind not in (None, "rescue"):
            raise BadInput(f"the sketch is a rescue, so it can't become a {self.kind} card")
        if self.kinds == ("crossing",) and (self.hollow or self.cat_rule != "mixed"):
            raise BadInput("hollow stumps and the cat rule are wishes for rescues; ask for that kind")
        plank_wishes = (self.size, self.planks, self.stumps, self.hollow, self.sketch, self.bare_shores)
        if self.kind == "ferry" and (any(plank_wishes) or self.symmetry != "none" or self.cat_rule != "mixed"):
            raise BadInput("ferry cards have no board, stumps, planks or cat; leave those wishes out")

    @property
    def kinds(self) -> tuple[str, ...]:
        if self.kind or self.sketch:
            return (self.kind or (self.sketch.kind if self.sketch else ""),)
        return ("crossing",) if (self.band or self.moves) and not self.both_kinds else ("crossing", "rescue")

    @property
    def is_full_deck(self) -> bool:
        return len(self.kinds) == 2 and not (self.count or self.band or self.moves)

    @property
    def deck_kit(self) -> Kit | None:
        """The kit that the cards will fit. A free size has none, and nor has a sketch from a deck without one."""
        if self.kind == "ferry" or self.size or (self.sketch and not self.kit):
            return None
        kit = self.kit or bundled_kit("junior")
        if self.planks and self.planks != kit.planks:
            return replace(kit, name=f"{kit.name} with other planks", planks=self.planks)
        return kit

    @property
    def bands(self) -> Bands:
        return FERRY_BANDS if self.kind == "ferry" else (self.deck_kit or bundled_kit("classic")).bands

    @property
    def board(self) -> tuple[int, int]:
        if self.sketch:
            return self.sketch.width, self.sketch.height
        kit = self.deck_kit
        return (kit.width, kit.height) if kit else self.size or (0, 0)
