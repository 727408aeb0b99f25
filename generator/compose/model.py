"""The CP-SAT model that chooses a course: one Boolean for each card of the pool."""

from itertools import combinations

from ortools.sat.python import cp_model

from generator.compose.course import Course
from generator.compose.standards import FIRM
from generator.sat import Sat

Var = cp_model.IntVar


def best_choice(course: Course, work: float) -> list[int]:
    """The chosen cards, in their order. If the work runs out, the best choice so far."""
    model = cp_model.CpModel()
    chosen = [model.new_bool_var("") for _ in course.line]
    for group, members in course.members.items():
        model.add(sum(chosen[index] for index in members) == course.sizes[group])
    model.add_bool_and([var for var, entry in zip(chosen, course.entries, strict=True) if entry.must_stay])
    costs = [*_limit_costs(model, course, chosen), *_conflict_costs(model, course, chosen)]
    if course.standards.teaches:
        costs += _crowding_costs(model, course, chosen)
    model.minimize(cp_model.LinearExpr.sum(costs))
    answer = Sat(model, work, choosing=True)
    if not answer.solved:
        return _any_choice(course)
    return [index for index, var in enumerate(chosen) if answer.true(var)]


def _limit_costs(model: cp_model.CpModel, course: Course, chosen: list[Var]) -> list[cp_model.LinearExprT]:
    costs: list[cp_model.LinearExprT] = []
    for limit in course.limits:
        amounts = list(limit.amounts.values())
        total = cp_model.LinearExpr.weighted_sum([chosen[index] for index in limit.amounts], amounts)
        if (limit.bound, limit.unit) == (0, 1) and min(amounts, default=0) >= 0:
            costs.append(limit.price * total)
            continue
        most_excess = sum(amount for amount in amounts if amount > 0) - limit.bound
        if most_excess > 0:
            units = model.new_int_var(0, most_excess // limit.unit + 1, "")
            model.add(total <= limit.bound + limit.unit * units)
            costs.append(limit.price * units)
    return costs


def _conflict_costs(model: cp_model.CpModel, course: Course, chosen: list[Var]) -> list[cp_model.LinearExprT]:
    costs: list[cp_model.LinearExprT] = []
    for conflict in course.conflicts:
        paid = model.new_bool_var("")
        model.add_bool_and([~chosen[other] for other in conflict.others]).only_enforce_if(chosen[conflict.card], ~paid)
        costs.append(conflict.price * paid)
    return costs


def _crowding_costs(model: cp_model.CpModel, course: Course, chosen: list[Var]) -> list[cp_model.LinearExprT]:
    """Along the line, `unseen` is true for an idea unless a chosen card has had it."""
    costs: list[cp_model.LinearExprT] = []
    unseen = dict.fromkeys(course.standards.ideas, model.new_constant(1))
    for index, var in enumerate(chosen):
        ideas = course.ideas_of(index)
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


def _any_choice(course: Course) -> list[int]:
    choice = []
    for group, members in course.members.items():
        staying_first = sorted(members, key=lambda index: not course.entries[index].must_stay)
        choice += staying_first[: course.sizes[group]]
    return sorted(choice)
