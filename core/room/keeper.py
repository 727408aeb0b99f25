"""Putting attempts somewhere safe before they are acknowledged. Those that arrive during one save share the next."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from core.errors import RivercrossError
from core.same_card import OldCard


class Keeper:
    """`save` runs on a thread of its own, `pause` seconds apart. `trouble` says why the last one failed, if it did."""

    def __init__(self, save: Callable[[Sequence[OldCard]], object], pause: float) -> None:
        self._save, self._pause = save, pause
        self._thread = ThreadPoolExecutor(1)
        self._turn = asyncio.Lock()
        self._waiting: dict[str, OldCard] = {}
        self._next_save: asyncio.Task[bool] | None = None
        self._last_ended = 0.0
        self.trouble = ""

    async def keep(self, played: OldCard) -> bool:
        """Whether it is safe now. If not, the page sends it again."""
        self._waiting[played.card.attempts[0].id] = played
        self._next_save = self._next_save or asyncio.create_task(self._save_in_turn())
        return await self._next_save

    async def finish(self) -> None:
        if self._next_save:
            await self._next_save
        async with self._turn:
            self._thread.shutdown()

    async def _save_in_turn(self) -> bool:
        async with self._turn:
            await asyncio.sleep(self._last_ended + self._pause - time.monotonic())
            played, self._waiting, self._next_save = list(self._waiting.values()), {}, None
            try:
                await asyncio.wrap_future(self._thread.submit(self._save, played))
                self.trouble = ""
            except RivercrossError as error:
                self.trouble = str(error)
            self._last_ended = time.monotonic()
            return not self.trouble
