"""Cards with what the solver says of them. The length and band stored in a file are never trusted."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass

from core.analysis.crux import Crux, crux_of
from core.analysis.landmarks import printed_landmarks
from core.card import Card
from core.deck import Deck
from core.families import family_of
from core.kit import Bands, Kit, band_label
from core.language import speaking, tr, translatable
from core.puzzle import replay
from core.search.outcome import Budget
from core.solving import Result, headline, solve_card
from editor.art.badges import Badge, band_colour, draw_badge
from editor.art.family import Arts, FamilyArt, SolutionStep, steps_of
from editor.art.pen import Pen
from editor.art.theme import Theme

_STAMPS = {
    "invalid": translatable("DRAFT"),
    "unsolvable": translatable("UNSOLVABLE"),
    "limit": translatable("NOT PROVED"),
}


@dataclass(frozen=True)
class Proof:
    """A solved card. `number` is its place in the deck; `shown` is the number printed, which a book changes."""

    number: int
    card: Card
    art: FamilyArt
    result: Result
    kit: Kit | None
    shown: int

    @property
    def badge(self) -> Badge:
        return self.art.badges[self.card.kind]

    @property
    def bands(self) -> Bands:
        return family_of(self.card).bands(self.kit)

    @property
    def band(self) -> str:
        return band_label(self.bands, self.result.band)

    @property
    def headline(self) -> str:
        return headline(self.card, self.result, self.kit)

    def colour(self, theme: Theme) -> str:
        return band_colour(self.bands, self.result.band, theme)

    def code_theme(self, theme: Theme) -> Theme:
        """For its moves: in the font of the holes' names, if it has holes."""
        return theme.for_code if self.art.board_rect(self.card) else theme

    def draw_number(self, pen: Pen, x: float, y: float, size: float) -> None:
        draw_badge(pen, self.badge, self.colour(pen.theme), str(self.shown), x, y, size)

    @functools.cached_property
    def steps(self) -> list[SolutionStep]:
        if not self.result.solution:
            return []
        return steps_of(replay(family_of(self.card).puzzle(self.card), self.result.solution))

    @functools.cached_property
    def crux(self) -> Crux | None:
        return crux_of(self.card) if self.result.solution else None

    @property
    def hints(self) -> list[str]:
        """The idea and the first move; and for a long card its crux, and positions on the way."""
        idea, *first_move = self.art.hints(self.card, self.steps)
        landmarks = printed_landmarks(self.card, [step.after for step in self.steps], self.crux)
        return [idea, " ".join(first_move), *landmarks] if landmarks else [idea, *first_move]

    @property
    def code(self) -> list[str]:
        """The solution, as it is printed."""
        return [self.art.move_text(self.card, step.move) for step in self.steps]

    @property
    def captions(self) -> list[str]:
        return [self.art.step_caption(self.card, step.move) for step in self.steps]

    @property
    def stamp(self) -> str:
        """What is written across a card that is not known to be a puzzle."""
        return tr("ALREADY WON") if self.result.moves == 0 else tr(_STAMPS.get(self.result.status, ""))

    @property
    def reason(self) -> str:
        return self.result.reason or " ".join(problem.message for problem in self.result.problems)


def prove(arts: Arts, deck: Deck, numbers: Iterable[int], language: str = "", budget: Budget = Budget()) -> list[Proof]:
    """The cards with these numbers, in `language` or else in the deck's."""
    proofs = []
    with speaking(language or deck.language):
        for number in numbers:
            typed = deck.cards[number - 1]
            card = family_of(typed).in_language(typed)
            proofs.append(
                Proof(number, card, arts.of(card), solve_card(card, deck.kit, budget), deck.kit, shown=number)
            )
    return proofs
