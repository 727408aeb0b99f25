"""The compiled search of ferry positions: Dijkstra's, by time and then by crossings.

Look-alikes are not told apart. A company is a number whose digits say how many of each set of look-alikes it has,
so companies are joined and parted by adding and subtracting.
"""

from typing import Any, NamedTuple

from numpy.typing import NDArray

from core.search.compiler import compiled, helper, inlined

Array = NDArray[Any]

NEAR, ISLAND, FAR = range(3)
# Columns of `Store.facts`. A position is the companies on the island and the far bank, and the boat's landing.
ON_ISLAND, ON_FAR, BOAT, TIME, CROSSINGS, PARENT, HEAP_PLACE = range(7)
FACTS = 7
# Places in `Store.tally`.
COUNT, QUEUED, WIN, OVERFLOW, REAL_POSITIONS = range(5)
TALLIES = 5
# The two counts in `Store.ways`.
ALL_WAYS, DISTINCT_WAYS = range(2)
RUNNING, DONE, FULL = range(3)

LIMB_BITS = 30  # leaves room to add a count for every boatload of real travellers before carrying
_SCATTER = 0x2545F4914F6CDD1D


class Tables(NamedTuple):
    """A card's rules, looked up by company."""

    members: Array  # a bit set of travellers that stands for the company: the first few of each set
    orders: Array  # in how many orders its look-alikes can stand
    digits: Array  # by company and set of look-alikes
    strides: Array  # by set of look-alikes: what one more of them adds to a company
    may_stay: Array
    trip_time: Array  # 0 if it may not sail
    loads: Array  # the companies that may sail
    routes: Array  # by landing and landing: may one trip join them?
    start: Array  # the first position; and last, who must end on the far bank


class Store(NamedTuple):
    tally: Array
    facts: Array
    slots: Array  # a hash table of positions, each as its number plus one
    heap: Array
    ways: Array  # by position and count: the limbs of the number of best ways there


@inlined
def _sooner(facts: Array, first: int, second: int) -> bool:
    if facts[first, TIME] != facts[second, TIME]:
        return bool(facts[first, TIME] < facts[second, TIME])
    if facts[first, CROSSINGS] != facts[second, CROSSINGS]:
        return bool(facts[first, CROSSINGS] < facts[second, CROSSINGS])
    return first < second


@helper
def _rise(facts: Array, heap: Array, position: int) -> None:
    place = facts[position, HEAP_PLACE]
    while place > 0 and _sooner(facts, position, heap[(place - 1) // 2]):
        above = (place - 1) // 2
        heap[place] = heap[above]
        facts[heap[place], HEAP_PLACE] = place
        place = above
    heap[place], facts[position, HEAP_PLACE] = position, place


@inlined
def _drop_first(store: Store) -> None:
    facts, heap = store.facts, store.heap
    store.tally[QUEUED] -= 1
    queued = store.tally[QUEUED]
    last, place = heap[queued], 0
    while 2 * place + 1 < queued:
        below = 2 * place + 1
        if below + 1 < queued and _sooner(facts, heap[below + 1], heap[below]):
            below += 1
        if not _sooner(facts, heap[below], last):
            break
        heap[place] = heap[below]
        facts[heap[place], HEAP_PLACE] = place
        place = below
    heap[place], facts[last, HEAP_PLACE] = last, place


@inlined
def _position(store: Store, on_island: int, on_far: int, boat: int) -> int:
    """Its number. A new one is queued, with no time yet; -1 if there is no room for it."""
    facts, slots, tally = store.facts, store.slots, store.tally
    slot = ((((on_island << 20) + on_far) * 4 + boat) * _SCATTER >> 32) & (len(slots) - 1)
    while slots[slot]:
        known = slots[slot] - 1
        if facts[known, ON_FAR] == on_far and facts[known, ON_ISLAND] == on_island and facts[known, BOAT] == boat:
            return int(known)
        slot = (slot + 1) & (len(slots) - 1)
    new = tally[COUNT]
    if new == len(facts):
        return -1
    slots[slot] = new + 1
    facts[new, ON_ISLAND], facts[new, ON_FAR], facts[new, BOAT] = on_island, on_far, boat
    facts[new, TIME], facts[new, HEAP_PLACE] = -1, tally[QUEUED]
    tally[COUNT] += 1
    tally[QUEUED] += 1
    return int(new)


@inlined
def _reach(store: Store, here: int, there: int, time: int, crews: int) -> None:
    """Note a trip that takes `time`, and that any of so many `crews` of real travellers could make."""
    facts, ways = store.facts, store.ways
    time, crossings = facts[here, TIME] + time, facts[here, CROSSINGS] + 1
    known = facts[there, TIME]
    if known < 0 or time < known or (time == known and crossings < facts[there, CROSSINGS]):
        facts[there, TIME], facts[there, CROSSINGS], facts[there, PARENT] = time, crossings, here
        _rise(facts, store.heap, there)
        for limb in range(ways.shape[2]):
            ways[there, ALL_WAYS, limb] = ways[there, DISTINCT_WAYS, limb] = 0
    if time == facts[there, TIME] and crossings == facts[there, CROSSINGS]:
        for limb in range(ways.shape[2]):
            ways[there, ALL_WAYS, limb] += crews * ways[here, ALL_WAYS, limb]
            ways[there, DISTINCT_WAYS, limb] += ways[here, DISTINCT_WAYS, limb]


@inlined
def _carry_limbs(store: Store, position: int) -> bool:
    """Whether the counts outgrew their limbs."""
    overflowed = False
    for count in range(2):
        carry = 0
        for limb in range(store.ways.shape[2]):
            total = store.ways[position, count, limb] + carry
            store.ways[position, count, limb], carry = total & ((1 << LIMB_BITS) - 1), total >> LIMB_BITS
        overflowed |= carry > 0
    return overflowed


@inlined
def _next_part(tables: Tables, whole: int, part: int) -> int:
    """Counts through the companies within `whole` like an odometer, and ends on 0."""
    for alike in range(len(tables.strides)):
        if tables.digits[part, alike] < tables.digits[whole, alike]:
            return int(part + tables.strides[alike])
        part -= tables.digits[part, alike] * tables.strides[alike]
    return 0


@inlined
def _expand(tables: Tables, store: Store, here: int) -> bool:
    """Make every trip from a position. False if there is no room for where they lead."""
    on_island, on_far, boat = store.facts[here, ON_ISLAND], store.facts[here, ON_FAR], store.facts[here, BOAT]
    companies = (len(tables.members) - 1 - on_island - on_far, on_island, on_far)
    waiting = companies[boat]
    parts = 1
    for alike in range(len(tables.strides)):
        parts *= tables.digits[waiting, alike] + 1
    # Go through whichever is fewer: the loads that may sail, or the parts of those waiting.
    by_loads = len(tables.loads) < parts
    aboard = 0
    for index in range(len(tables.loads) if by_loads else parts - 1):
        aboard = tables.loads[index] if by_loads else _next_part(tables, waiting, aboard)
        if tables.members[aboard] & ~tables.members[waiting]:
            continue
        if not (tables.trip_time[aboard] and tables.may_stay[waiting - aboard]):
            continue
        crews = 1
        if tables.orders[waiting] > 1:
            crews = tables.orders[waiting] // (tables.orders[aboard] * tables.orders[waiting - aboard])
        for to in range(3):
            if tables.routes[boat, to] and tables.may_stay[companies[to] + aboard]:
                island_after = on_island + aboard * (int(to == ISLAND) - int(boat == ISLAND))
                far_after = on_far + aboard * (int(to == FAR) - int(boat == FAR))
                there = _position(store, island_after, far_after, to)
                if there < 0:
                    return False
                _reach(store, here, there, tables.trip_time[aboard], crews)
    return True


@compiled
def advance(tables: Tables, store: Store, steps: int, explore: bool) -> int:
    """Expand up to `steps` positions of a store that began as zeros. The first win gathers the ways of its equals."""
    facts, tally, orders = store.facts, store.tally, tables.orders
    everyone = len(orders) - 1
    if tally[COUNT] == 0:
        _position(store, tables.start[ON_ISLAND], tables.start[ON_FAR], tables.start[BOAT])
        facts[0, TIME], tally[WIN] = 0, -1
        if store.ways.shape[2]:
            store.ways[0, ALL_WAYS, 0] = store.ways[0, DISTINCT_WAYS, 0] = 1
    for _ in range(steps):
        if tally[QUEUED] == 0:
            return DONE
        here, win = store.heap[0], tally[WIN]
        past_the_win = win >= 0 and (
            facts[here, TIME] > facts[win, TIME] or facts[here, CROSSINGS] > facts[win, CROSSINGS]
        )
        if past_the_win and not explore:
            return DONE
        _drop_first(store)
        on_island, on_far = facts[here, ON_ISLAND], facts[here, ON_FAR]
        on_near = everyone - on_island - on_far
        tally[REAL_POSITIONS] += orders[everyone] // (orders[on_near] * orders[on_island] * orders[on_far])
        if _carry_limbs(store, here) and not past_the_win:
            tally[OVERFLOW] = 1
        if on_island == 0 and on_far == tables.start[-1] and not past_the_win:
            if win < 0:
                tally[WIN] = here
            else:  # with the boat at the other bank
                _add_ways(store, win, here)
        if (explore or tally[WIN] < 0) and not _expand(tables, store, here):
            return FULL
    return RUNNING


@inlined
def _add_ways(store: Store, win: int, equal: int) -> None:
    for count in range(2):
        for limb in range(store.ways.shape[2]):
            store.ways[win, count, limb] += store.ways[equal, count, limb]
