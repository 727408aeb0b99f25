"""The wishes for plank cards."""

from dataclasses import dataclass, replace

from core.errors import BadInput
from core.formats.kits import bundled_kit, check_plank_list
from core.kit import Bands, Kit
from core.language import tr
from core.limits import check_size
from core.planks.board import Board, board_of
from core.planks.card import PlankCard
from core.planks.grids import GRIDS
from core.planks.quality import MOST_SPARE_STUMPS
from core.planks.tricks import TRICKS, trick_named
from generator.request import Request, check_between, check_choice

CAT_RULES = ("mixed", "one-walk", "rests", "needs-rest")
SYMMETRIES = ("none", "mirror", "rotate")
MOST_DECOYS = 20
MOST_ROCKS = 20


@dataclass(frozen=True, kw_only=True)
class PlankRequest(Request):
    """With nothing set, a full Junior deck."""

    size: tuple[int, int] | None = None
    planks: tuple[int, ...] | None = None
    both_kinds: bool = False  # crossings and rescues, even though a band or length is given
    cat_rule: str = "mixed"
    stumps: tuple[int, int] | None = None
    hollow: int | None = None
    symmetry: str = "none"
    bare_shores: bool = False
    max_spare: int = MOST_SPARE_STUMPS
    allow_idle_planks: bool = False
    sketch: PlankCard | None = None
    tricks: tuple[str, ...] = ()
    without_tricks: tuple[str, ...] = ()
    decoys: int | None = None
    keep_stumps: bool = False
    grid: str | None = None
    rocks: int | None = None
    friend_moves: bool = False

    def __post_init__(self) -> None:
        check_choice("cat rule", self.cat_rule, CAT_RULES)
        check_choice("symmetry", self.symmetry, SYMMETRIES)
        check_choice("grid", self.grid, list(GRIDS))
        self._check_pieces()
        self._check_grid()
        self._check_friend()
        self._check_tricks()
        self._check_combinations()
        super().__post_init__()

    def _check_pieces(self) -> None:
        check_between("hollow", self.hollow, 0)
        check_between("max spare", self.max_spare, 0)
        check_between("decoys", self.decoys, 0, MOST_DECOYS)
        check_between("rocks", self.rocks, 0, MOST_ROCKS)
        if self.size:
            check_size(*self.size)
        if self.planks is not None:
            object.__setattr__(self, "planks", tuple(sorted(self.planks)))
            check_plank_list(self.planks)
        if self.stumps and not 0 <= self.stumps[0] <= self.stumps[1]:
            raise BadInput(tr("stumps: give the fewest first, then the most"))

    def _check_grid(self) -> None:
        if self.kit and self.grid not in (None, self.kit.grid):
            raise BadInput(tr("a kit has its own grid; leave the grid out, or ask for a size in place of the kit"))
        if self.sketch and self.grid not in (None, self.sketch.grid):
            raise BadInput(tr("a sketch has its own grid; leave the grid out"))
        if self.sketch and self.kit and self.sketch.grid != self.kit.grid:
            raise BadInput(
                tr("the sketch and the {kit} kit have different grids: one is hex, and one square", kit=self.kit.word)
            )

    def _check_friend(self) -> None:
        if self.sketch and self.sketch.friend_moves:
            object.__setattr__(self, "friend_moves", True)
        is_rescue = self.kind == "rescue" or (self.sketch and self.sketch.is_rescue)
        if self.friend_moves and is_rescue:
            raise BadInput(tr("a rescue has no friend to move; ask for crossings, or let the friend wait"))

    def _check_tricks(self) -> None:
        for wish in ("tricks", "without_tricks"):
            asked = {trick_named(name).name for name in getattr(self, wish)}
            object.__setattr__(self, wish, tuple(name for name in TRICKS if name in asked))
        for name in self.tricks:
            if name in self.without_tricks:
                raise BadInput(tr('the trick "{trick}" is both asked for and forbidden', trick=name))
            if TRICKS[name].takes_two and not self.friend_moves:
                raise BadInput(tr('the trick "{trick}" is for crossings in which the friend moves', trick=name))
        if "make-way" in self.tricks and "unblock" in self.without_tricks:
            raise BadInput(tr('a card that needs the trick "make-way" needs "unblock" too'))
        if "rest" in self.tricks and (self.kinds != ("rescue",) or self.cat_rule == "one-walk"):
            raise BadInput(tr('the trick "rest" is for rescues in which the cat may rest'))
        if "rest" in self.without_tricks and self.cat_rule == "needs-rest":
            raise BadInput(tr('a cat that must rest needs the trick "rest"'))

    def _check_combinations(self) -> None:
        if self.keep_stumps and not self.sketch:
            raise BadInput(tr("there are no stumps to keep without a sketch"))
        if self.keep_stumps and self.decoys:
            raise BadInput(tr("decoys are more stumps; ask for them or keep your own stumps, not both"))
        if self.kit and self.size:
            raise BadInput(tr("a kit has its own board; ask for a kit or for a size, not both"))
        if self.sketch and self.size not in (None, (self.sketch.width, self.sketch.height)):
            raise BadInput(tr("a sketch has its own size; leave the size out"))
        if self.sketch and self.sketch.is_rescue and self.kind == "crossing":
            raise BadInput(tr("the sketch is a rescue, so it can't become a crossing card"))
        if self.kinds == ("crossing",) and (self.hollow or self.cat_rule != "mixed"):
            raise BadInput(tr("hollow stumps and the cat rule are wishes for rescues; ask for that kind"))
        board = self.board
        if self.planks and self.planks[-1] > board.longest_plank:
            message = tr("a plank of length {length} does not fit on a {width} by {height} board")
            raise BadInput(message.format(length=self.planks[-1], width=board.width, height=board.height))

    @property
    def kinds(self) -> tuple[str, ...]:
        if self.kind:
            return (self.kind,)
        if self.sketch:
            return (self.sketch.kind,)
        if self.friend_moves:
            return ("crossing",)
        if "rest" in self.tricks:
            return ("rescue",)
        if (self.band or self.moves) and not self.both_kinds:
            return ("crossing",)
        return ("crossing", "rescue")

    @property
    def wants_one(self) -> bool:
        return super().wants_one and not self.sketch

    @property
    def has_few_answers(self) -> bool:
        return self.keep_stumps

    @property
    def deck_kit(self) -> Kit | None:
        """A free size has none, and nor has a sketch from a deck without one."""
        if self.size or (self.sketch and not self.kit):
            return None
        kit = self.base_kit
        if self.planks and self.planks != kit.planks:
            return replace(kit, name=tr("{kit} with other planks", kit=kit.word), planks=self.planks)
        return kit

    @property
    def bands(self) -> Bands:
        return (self.deck_kit or bundled_kit("classic")).bands

    @property
    def board(self) -> Board:
        if self.sketch and self.kit and (self.sketch.width, self.sketch.height) == (self.kit.width, self.kit.height):
            return board_of(self.kit.width, self.kit.height, self.kit.grid, self.kit.missing | self.sketch.missing)
        if self.sketch:
            return self.sketch.board
        if self.size:
            return board_of(*self.size, self.grid or "square")
        return self.base_kit.board

    @property
    def base_kit(self) -> Kit:
        """The one asked for, or else the usual one for the grid."""
        return self.kit or bundled_kit("hex" if self.grid == "hex" else "junior")
