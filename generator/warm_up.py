"""Compiles every kernel into the cache: `python -m generator.warm_up`."""

from threading import Event

from core.solving import compile_solver
from generator.batch.tasks import make_card
from generator.ferry.request import FerryRequest
from generator.longest.chain import Chain, Turn
from generator.longest.turn import take_turn
from generator.order import Order
from generator.planks.order import PlankOrder
from generator.planks.request import PlankRequest
from generator.request import MOST_MOVES


def _easy_order() -> PlankOrder:
    return PlankOrder(PlankRequest(moves=3), "crossing", range(3, 4), 3)


def load_solver(cancel: Event | None = None) -> None:
    compile_solver()


def load_generator(cancel: Event | None = None) -> None:
    make_card(_easy_order(), 0, 0, cancel)


def load_longest(cancel: Event | None = None) -> None:
    take_turn(_easy_order(), 0, Chain(), Turn(seconds=0, progress=0, record=MOST_MOVES), cancel)


def load_ferry(cancel: Event | None = None) -> None:
    make_card(Order(FerryRequest(moves=7), "ferry", range(7, 8), 7), 0, 0, cancel)


if __name__ == "__main__":
    load_solver()
    load_generator()
    load_longest()
    load_ferry()
