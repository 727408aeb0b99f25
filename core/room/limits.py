"""How much a room takes, and how quickly. docs/playtesting.md states these."""

import time
from collections import OrderedDict

MOST_PLAYERS = 500
MOST_ATTEMPTS_A_PLAYER = 1000
MOST_STEPS_A_PLAYER = 20_000
MOST_BODY_BYTES = 1_000_000
MOST_CONNECTIONS = 400  # Windows can wait for no more than 512 at once
SECONDS_FOR_A_REQUEST = 15
_MOST_SENDERS = 5000


class Allowance:
    """Each sender may spend `at_once`, and earns it back at so much `a_second`."""

    def __init__(self, a_second: float, at_once: float) -> None:
        self._a_second, self._at_once = a_second, at_once
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, sender: str, cost: float = 1) -> bool:
        """Whether the sender had that much left."""
        now = time.monotonic()
        left, then = self._left.pop(sender, (self._at_once, now))
        left = min(self._at_once, left + (now - then) * self._a_second)
        self._left[sender] = (left - cost if cost <= left else left), now
        if len(self._left) > _MOST_SENDERS:
            self._left.popitem(last=False)
        return cost <= left
