"""Solves a skeleton with the core's ferry kernel, without going through a card."""

from typing import NamedTuple

from core.ferry import kernel
from core.ferry.kernel import Store, Tables
from core.search.compiler import helper, inlined, wide
from generator.ferry.skeleton_kernel import (
    ESCORTS,
    GUARDS,
    IN_THE_BOAT,
    ISLAND,
    LOAD_LIMIT,
    MOST_ROLES,
    MUST_STOP,
    NO_ISLAND,
    ON_LAND,
    OUTNUMBERED,
    ROWS,
    SCOPE,
    SEATS,
    SIZE,
    STARTS_FAR,
    TIE_LOSES,
    TIME,
    TIMED,
    VICTIMS,
    WEIGHT,
    Array,
    Skeleton,
)

UNSOLVED = -1
# Columns of `Workspace.companies`
PRESENT, HEADS, LOAD, SLOWEST, ROWERS = range(5)
COMPANY_COLUMNS = 5
VERY_MANY = 1 << kernel.LIMB_BITS


class Workspace(NamedTuple):
    """Room for the tables of any skeleton, and for its search. `spent` counts companies and positions."""

    tables: Tables
    store: Store
    companies: Array
    spent: Array


@inlined
def _number_companies(skeleton: Skeleton, workspace: Workspace) -> int:
    """Each company is an earlier one with one traveller more. Returns how many there are, or 0 if too many."""
    tables, facts = workspace.tables, workspace.companies
    count, first_bit = 1, 0
    for role in range(MOST_ROLES):
        row, stride = skeleton.roles[role], count
        tables.strides[role], count = stride, stride * (row[SIZE] + 1)
        if count > len(facts):
            return 0
        for company in range(stride, count):
            fewer = company - stride
            for column in range(MOST_ROLES):
                tables.digits[company, column] = tables.digits[fewer, column]
            tables.members[company] = tables.members[fewer] | 1 << (first_bit + tables.digits[company, role])
            tables.digits[company, role] += 1
            facts[company, PRESENT] = facts[fewer, PRESENT] | 1 << role
            facts[company, HEADS] = facts[fewer, HEADS] + 1
            facts[company, LOAD] = facts[fewer, LOAD] + row[WEIGHT]
            facts[company, SLOWEST] = max(facts[fewer, SLOWEST], row[TIME])
            facts[company, ROWERS] = facts[fewer, ROWERS] + row[ROWS]
        first_bit += row[SIZE]
    return count


@inlined
def _forbid(skeleton: Skeleton, workspace: Workspace, count: int, role: int) -> None:
    """Strike out the companies that break this role's rules."""
    row, tables = skeleton.roles[role], workspace.tables
    for company in range(count):
        present = workspace.companies[company, PRESENT]
        if not present >> role & 1:
            continue
        unsafe = row[ESCORTS] != 0 and not present & row[ESCORTS]
        if present & row[OUTNUMBERED]:
            for other in range(MOST_ROLES):
                if row[OUTNUMBERED] >> other & 1:
                    unsafe |= tables.digits[company, role] + row[TIE_LOSES] > tables.digits[company, other]
        trouble = present & row[VICTIMS] != 0 and not present & row[GUARDS]
        if unsafe or (trouble and row[SCOPE] != IN_THE_BOAT):
            tables.may_stay[company] = False
        if unsafe or (trouble and row[SCOPE] != ON_LAND):
            tables.trip_time[company] = 0


@inlined
def _tables(skeleton: Skeleton, workspace: Workspace, count: int, with_rules: bool) -> Tables:
    tables, facts, boat = workspace.tables, workspace.companies, skeleton.boat
    for company in range(count):
        too_heavy = 0 < boat[LOAD_LIMIT] < facts[company, LOAD]
        may_sail = facts[company, ROWERS] > 0 and facts[company, HEADS] <= boat[SEATS] and not too_heavy
        tables.may_stay[company] = True
        tables.trip_time[company] = may_sail * (facts[company, SLOWEST] if boat[TIMED] else 1)
    on_far = 0
    for role in range(MOST_ROLES):
        row = skeleton.roles[role]
        on_far += row[STARTS_FAR] * row[SIZE] * tables.strides[role]
        if with_rules and row[VICTIMS] | row[ESCORTS] | row[OUTNUMBERED]:
            _forbid(skeleton, workspace, count, role)
    tables.start[kernel.ON_FAR], tables.start[-1] = on_far, count - 1 - on_far
    loads = 0
    for company in range(count):
        if tables.trip_time[company]:
            tables.loads[loads] = company
            loads += 1
    for bank in (kernel.NEAR, kernel.FAR):
        tables.routes[bank, kernel.NEAR + kernel.FAR - bank] = boat[ISLAND] != MUST_STOP
        tables.routes[bank, kernel.ISLAND] = tables.routes[kernel.ISLAND, bank] = boat[ISLAND] != NO_ISLAND
    return Tables(
        tables.members[:count],
        tables.orders[:count],
        tables.digits,
        tables.strides,
        tables.may_stay,
        tables.trip_time,
        tables.loads[:loads],
        tables.routes,
        tables.start,
    )


@helper
def measure(skeleton: Skeleton, workspace: Workspace, with_rules: int) -> tuple[int, int, int]:
    """The best solution's crossings and time, and how many there are with a role's travellers not told apart.

    The crossings are UNSOLVED also for a skeleton that starts unsafely, or is too large for the workspace.
    """
    count, store = _number_companies(skeleton, workspace), workspace.store
    workspace.spent[0] += count
    if not count:
        return UNSOLVED, 0, 0
    tables = _tables(skeleton, workspace, count, with_rules != 0)
    if not (tables.may_stay[tables.start[kernel.ON_FAR]] and tables.may_stay[tables.start[-1]]):
        return UNSOLVED, 0, 0
    for place in range(len(store.tally)):
        store.tally[place] = 0
    store.heap[0] = 0
    for slot in range(len(store.slots)):
        store.slots[slot] = 0
    state = kernel.advance(tables, store, wide(len(store.facts) + 1), bool(0))
    workspace.spent[0] += 4 * store.tally[kernel.COUNT]
    win = store.tally[kernel.WIN]
    if state != kernel.DONE or win < 0:
        return UNSOLVED, 0, 0
    ways = VERY_MANY if store.tally[kernel.OVERFLOW] else store.ways[win, kernel.DISTINCT_WAYS, 0]
    return store.facts[win, kernel.CROSSINGS], store.facts[win, kernel.TIME], ways
