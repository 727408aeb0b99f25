"""Running CP-SAT repeatably, and finding out which wishes clash."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from ortools.sat.python import cp_model

from core.card import Point
from core.language import tr
from core.words import listed
from generator.request import ImpossibleRequest

_MOST_ROUNDS = 200


@dataclass(frozen=True, eq=False)
class Wish:
    """Something that the designer asked for. Its constraints hold only if `literal` does."""

    words: str
    literal: cp_model.IntVar
    holes: tuple[Point, ...] = ()


class Sat:
    """One solve. `solved` and `impossible` are both false if the work ran out first."""

    def __init__(self, model: cp_model.CpModel, work: float, rng: random.Random | None = None) -> None:
        self.solver = cp_model.CpSolver()
        settings = self.solver.parameters
        # One worker and a deterministic budget are the only way in which CP-SAT repeats itself.
        settings.num_workers = 1
        settings.max_deterministic_time = work
        settings.catch_sigint_signal = False
        if rng is not None:
            # Layouts are easy to satisfy: preparing the model would take longer than searching it.
            settings.random_seed = rng.randrange(2**31)
            settings.cp_model_presolve = False
            settings.cp_model_probing_level = 0
            settings.symmetry_level = 0
            settings.linearization_level = 0
            settings.use_sat_inprocessing = False
        status = self.solver.solve(model)
        self.solved = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
        self.impossible = status == cp_model.INFEASIBLE

    def true(self, literal: cp_model.IntVar) -> bool:
        assert self.solved  # otherwise CP-SAT answers with rubbish
        return self.solver.boolean_value(literal)


def with_wishes(model: cp_model.CpModel, wishes: Sequence[Wish]) -> cp_model.CpModel:
    copy = model.clone()
    copy.add_bool_and([wish.literal for wish in wishes])
    return copy


def refuse_if_impossible(model: cp_model.CpModel, wishes: Sequence[Wish], work: float = 2.0) -> None:
    if Sat(with_wishes(model, wishes), work / 20, random.Random(0)).solved:
        return
    if not Sat(with_wishes(model, wishes), work).impossible:
        return
    clash = _smallest_clash(model, wishes, work)
    words = tuple(wish.words for wish in clash)
    holes = tuple(hole for wish in clash for hole in wish.holes)
    if len(words) == 1:
        raise ImpossibleRequest(tr("no card can have {wish}", wish=words[0]), words, holes)
    raise ImpossibleRequest(tr("these wishes clash: {wishes}", wishes=listed(words)), words, holes)


def _smallest_clash(model: cp_model.CpModel, wishes: Sequence[Wish], work: float) -> list[Wish]:
    """A clash of the fewest wishes. CP-SAT's own core is not even minimal.

    Every clash includes a wish from outside each set that can be met. So collect such sets, take the fewest
    wishes that meet that condition, and stop when they clash.
    """
    left_out: list[list[int]] = []
    for round_number in count():
        chooser = cp_model.CpModel()
        taken = [chooser.new_bool_var("") for _ in wishes]
        for indexes in left_out:
            chooser.add_bool_or([taken[index] for index in indexes])
        chooser.minimize(sum(taken))
        choice = Sat(chooser, work)
        if not choice.solved or round_number == _MOST_ROUNDS:
            break
        suspects = [wish for wish, literal in zip(wishes, taken, strict=True) if choice.true(literal)]
        trial = with_wishes(model, suspects)
        trial.maximize(sum(wish.literal for wish in wishes))
        answer = Sat(trial, work / 4)
        if answer.impossible:
            return suspects
        if not answer.solved:
            break
        left_out.append([index for index, wish in enumerate(wishes) if not answer.true(wish.literal)])
    # Out of work: settle for a clash from which no one wish can be dropped.
    clash = list(wishes)
    for wish in wishes:
        fewer = [other for other in clash if other is not wish]
        if Sat(with_wishes(model, fewer), work / 10).impossible:
            clash = fewer
    return clash
