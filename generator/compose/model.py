"""The CP-SAT model that chooses a course: one Boolean for each card of the pool."""

from itertools import combinations

from ortools.sat.python import cp_model

from generator.compose.problem import Problem
from generator.compose.standards import FIRM
from generator.sat import Model, Sat

Var = cp_model.IntVar


def best_choice(problem: Problem, work: float) -> list[int]:
    """The chosen cards, in their order. If the work runs out, the best choice so far."""
    model = Model()
    chosen = [model.new_bool_var("") for _ in problem.ranked]
    for group, members in problem.members.items():
        model.add(sum(chosen[index] for index in members) == problem.sizes[group])
    model.add_bool_and([var for var, entry in zip(chosen, problem.entries, strict=True) if entry.must_stay])
    costs = [*_limit_costs(model, problem, chosen), *_conflict_costs(model, problem, chosen)]
    if problem.standards.teaches:
        costs += _crowded_lesson_costs(model, problem, chosen)
    model.minimize(cp_model.LinearExpr.sum(costs))
    answer = Sat(model, work, choosing=True)
    if not answer.solved:
        return _any_choice(problem)
    return answer.true_among(chosen)


def _limit_costs(model: Model, problem: Problem, chosen: list[Var]) -> list[cp_model.LinearExprT]:
    costs: list[cp_model.LinearExprT] = []
    for limit in problem.limits:
        amounts = list(limit.amounts.values())
        total = cp_model.LinearExpr.weighted_sum([chosen[index] for index in limit.amounts], amounts)
        if (limit.bound, limit.unit) == (0, 1) and min(amounts, default=0) >= 0:
            costs.append(limit.price * total)  # all of it is excess
            continue
        most_excess = sum(amount for amount in amounts if amount > 0) - limit.bound
        if most_excess > 0:
            units = model.new_int_var(0, most_excess // limit.unit + 1, "")
            model.add(total <= limit.bound + limit.unit * units)
            costs.append(limit.price * units)
    return costs


def _conflict_costs(model: Model, problem: Problem, chosen: list[Var]) -> list[cp_model.LinearExprT]:
    costs: list[cp_model.LinearExprT] = []
    for conflict in problem.conflicts:
        paid = model.new_bool_var("")
        model.add_bool_and([~chosen[other] for other in conflict.others]).only_enforce_if(chosen[conflict.card], ~paid)
        costs.append(conflict.price * paid)
    return costs


def _crowded_lesson_costs(model: Model, problem: Problem, chosen: list[Var]) -> list[cp_model.LinearExprT]:
    """From card to card, `unseen` is true for an idea until a chosen card has had it."""
    costs: list[cp_model.LinearExprT] = []
    unseen = dict.fromkeys(problem.standards.ideas, model.new_constant(1))
    for index, var in enumerate(chosen):
        ideas = problem.ideas_of(index)
        if len(ideas) > 1:
            crowded = model.new_bool_var("")
            for one, other in combinations(ideas, 2):
                model.add_bool_or([~var, ~unseen[one], ~unseen[other], crowded])
            costs.append(FIRM * crowded)
        for idea in ideas:
            still_unseen = model.new_bool_var("")
            model.add_bool_or([~unseen[idea], var, still_unseen])
            unseen[idea] = still_unseen
    return costs


def _any_choice(problem: Problem) -> list[int]:
    choice = []
    for group, members in problem.members.items():
        staying_first = sorted(members, key=lambda index: not problem.entries[index].must_stay)
        choice += staying_first[: problem.sizes[group]]
    return sorted(choice)
