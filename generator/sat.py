"""Running CP-SAT repeatably, and finding out which wishes clash."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from ortools.sat.python import cp_model

from core.card import Point
from core.language import tr
from core.search.outcome import Budget
from core.words import listed
from generator.request import ImpossibleRequest

_MOST_ROUNDS = 200
_BITS_IN_A_SUM = 60
_WORK_TO_LIST = 10.0


class Model(cp_model.CpModel):
    """A deck takes hundreds of small models, so that OR-Tools' own overheads matter."""

    def _add_pre_pep8_methods(self) -> None:
        """OR-Tools would give each new model a second, deprecated name for every method."""

    def clone(self) -> "Model":
        copy = Model()
        copy.proto.copy_from(self.proto)
        return copy

    def add_hints(self, hints: Sequence[tuple[cp_model.IntVar, bool]]) -> None:
        self.proto.solution_hint.vars.extend([var.index for var, _ in hints])
        self.proto.solution_hint.values.extend([int(value) for _, value in hints])


@dataclass(frozen=True, eq=False)
class Wish:
    """Something that the designer asked for. Its constraints hold only if `literal` does."""

    words: str
    literal: cp_model.IntVar
    holes: tuple[Point, ...] = ()


def _repeatable_solver(work: float) -> cp_model.CpSolver:
    """One worker and a deterministic budget are the only way in which CP-SAT repeats itself."""
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_deterministic_time = work
    solver.parameters.catch_sigint_signal = False
    return solver


class Sat:
    """One solve. `solved` and `impossible` are both false if the `work`, in CP-SAT's own seconds, ran out first.

    Give an `rng` to get any one solution of an easy model quickly. Say `choosing` to get the best of a small one.
    """

    def __init__(
        self, model: cp_model.CpModel, work: float, rng: random.Random | None = None, choosing: bool = False
    ) -> None:
        self.solver = _repeatable_solver(work)
        settings = self.solver.parameters
        if rng is not None:
            # Layouts are easy to satisfy: preparing the model would take longer than searching it.
            settings.random_seed = rng.randrange(2**31)
            settings.cp_model_presolve = False
            settings.cp_model_probing_level = 0
            settings.symmetry_level = 0
            settings.linearization_level = 0
            settings.use_sat_inprocessing = False
        if choosing:
            # With every constraint in the linear relaxation, a choice is proved best several times sooner.
            settings.linearization_level = 2
            settings.max_num_cuts = 0
            settings.max_presolve_iterations = 1
            settings.cp_model_probing_level = 0
            settings.symmetry_level = 0
            settings.use_sat_inprocessing = False
        status = self.solver.solve(model)
        self.solved = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
        self.impossible = status == cp_model.INFEASIBLE

    def true(self, literal: cp_model.IntVar) -> bool:
        assert self.solved  # otherwise CP-SAT answers with rubbish
        return self.solver.boolean_value(literal)

    def true_among(self, literals: Sequence[cp_model.IntVar]) -> list[int]:
        """Their indexes."""
        return [index for index, literal in enumerate(literals) if self.true(literal)]


class _Collector(cp_model.CpSolverSolutionCallback):
    """Reading variables one by one would take longer than the search, so they are read as the bits of a few sums."""

    def __init__(self, literals: Sequence[cp_model.IntVar], most: int, budget: Budget) -> None:
        super().__init__()
        self.solutions: list[int] = []
        self._most, self._cancel = most, budget.cancel
        chunks = (literals[at : at + _BITS_IN_A_SUM] for at in range(0, len(literals), _BITS_IN_A_SUM))
        self._sums = [
            cp_model.LinearExpr.weighted_sum(chunk, [1 << bit for bit in range(len(chunk))]) for chunk in chunks
        ]

    def on_solution_callback(self) -> None:
        self.solutions.append(sum(self.value(one) << _BITS_IN_A_SUM * at for at, one in enumerate(self._sums)))
        if len(self.solutions) > self._most or (self._cancel and self._cancel.is_set()):
            self.stop_search()


def all_solutions(
    model: Model, literals: Sequence[cp_model.IntVar], most: int, budget: Budget
) -> list[list[int]] | None:
    """For each solution, the indexes of the `literals` that are true. None if there are more than `most`."""
    solver, collector = _repeatable_solver(_WORK_TO_LIST), _Collector(literals, most, budget)
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.linearization_level = 0
    status = solver.solve(model, collector)
    budget.check_cancelled()
    if status not in (cp_model.OPTIMAL, cp_model.INFEASIBLE):
        return None
    return [[digit.start() for digit in re.finditer("1", f"{bits:b}"[::-1])] for bits in sorted(collector.solutions)]


def with_wishes(model: Model, wishes: Sequence[Wish]) -> Model:
    copy = model.clone()
    copy.add_bool_and([wish.literal for wish in wishes])
    return copy


def refuse_if_impossible(model: Model, wishes: Sequence[Wish], work: float = 2.0) -> None:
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


def _smallest_clash(model: Model, wishes: Sequence[Wish], work: float) -> list[Wish]:
    """A clash of the fewest wishes. CP-SAT's own core is not even minimal.

    Every clash includes a wish from outside each set that can be met. So collect such sets, take the fewest
    wishes that meet that condition, and stop when they clash.
    """
    left_out: list[list[int]] = []
    for round_number in count():
        chooser = Model()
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
