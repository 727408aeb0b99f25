"""What the annealing kernels work on.

Annealing holds one *accepted* layout. Each step changes it at random into a *trial*, and searches that. The trial is
accepted in its turn unless it costs too much more. Costs are in moves, and *work* is counted in positions searched.
"""

from core.planks.kernel import Search
from core.planks.layout_kernel import Layout, copy
from core.planks.moves_kernel import PLACES
from core.search.compiler import helper, inlined
from core.search.structs import Floats, Int8s, Int16s, Int64s, Struct

# The flags of Aims.hole_rules. A BARE hole is on a shore that may hold no stump but the start and the goal.
NO_STUMP, PINNED, PINNED_HOLLOW, PINNED_SOLID, DECOY = 1, 2, 4, 8, 16
MAY_START, MAY_GOAL, MAY_ISLAND, BARE = 32, 64, 128, 256
NEAR_SHORE, FAR_SHORE, MAY_ROCK = 512, 1024, 2048
TRIALS_KNOWN = 1024  # a power of two


class Aims(Struct):
    """What the card must be like, and the board's tables that only the generator needs."""

    target: int
    fewest_moves: int
    most_moves: int
    most_solutions: int
    fewest_stumps: int  # no trial has fewer, and pruning stops here
    most_stumps: int  # in a trial
    fewest_stumps_left: int  # once it is pruned
    most_stumps_left: int
    most_spare_stumps: int
    allows_idle_planks: bool
    allows_rests: bool
    needs_rest: bool
    fewest_hollows: int
    rocks: int
    loose_rocks: int  # those that are not a sketch's
    plank_lengths: Int16s  # by plank
    pinned_planks: int
    pinned_places: Int16s
    goal_choices: int
    goal_holes: Int16s
    hole_rules: Int16s  # by hole
    partner: Int16s  # by hole: its image under the symmetry that was asked for, or else itself
    distances: Int8s  # by hole and hole


class Prices(Struct):
    """What each of these adds to a layout's cost."""

    stump: float
    log_positions: float
    log_surplus_solutions: float
    wishes: float  # multiplies the price of each missed wish


class Wishes(Struct):
    """By the measures of `solution_kernel.py`: the bounds on each, and how the solution last followed did."""

    least: Int16s
    most: Int16s
    price: Floats  # of each step outside the bounds
    is_firm: Int8s
    measured: Floats
    # Room to work in
    measured_first: Floats
    place_history: Int8s
    hole_history: Int16s


class Snapshot(Struct):
    flags: Int8s
    start: Int16s
    goal: int


class State(Struct):
    aims: Aims
    prices: Prices
    wishes: Wishes
    temperature: float
    random: int
    work: int
    most_positions: int
    # The trial
    layout: Layout
    start: Int16s
    search: Search
    # The accepted layout
    accepted: Snapshot
    cost: float
    moves: int  # 0 if it has no solution
    stumps: int
    positions: int  # 0 if its search was given up
    solution: Int16s  # the rows of its start and of one shortest solution
    solution_rows: int  # 0 until a first layout is accepted
    reached: Int8s  # by hole: whether the hiker can ever get there
    code: int  # see `trial_code`
    # Recent trials, by the low bits of their codes. A change that was refused is often drawn again.
    known_codes: Int64s
    known_costs: Floats  # without that of the stumps
    # What has been found
    longest_seen: int
    best: Snapshot
    best_penalty: float
    excused_flaws: int  # those of pinned pieces, which the last polish let pass


@inlined
def random_below(state: State, bound: int) -> int:
    """By xorshift."""
    bits = state.random
    bits ^= (bits << 13) & 0xFFFFFFFF
    bits ^= bits >> 17
    bits ^= (bits << 5) & 0xFFFFFFFF
    state.random = bits
    return (bits * bound) >> 32


@inlined
def hole_count(state: State) -> int:
    return state.layout.geometry.holes


@inlined
def place_count(state: State) -> int:
    return state.layout.geometry.axes * state.layout.geometry.holes


@inlined
def row_length(state: State) -> int:
    return PLACES + state.layout.planks


@inlined
def distance(state: State, one: int, other: int) -> int:
    return int(state.aims.distances[one * hole_count(state) + other])


@inlined
def is_pinned(state: State, place: int) -> bool:
    found = False
    for pin in range(state.aims.pinned_planks):
        found |= state.aims.pinned_places[pin] == place
    return found


@helper
def save_trial(state: State, snapshot: Snapshot) -> None:
    copy(state.layout.flags, snapshot.flags, hole_count(state))
    copy(state.start, snapshot.start, row_length(state))
    snapshot.goal = state.layout.goal
