"""Compiles every kernel into the cache: `python -m generator.warm_up`."""

from threading import Event

from core.solving import compile_solver
from generator.batch.tasks import climb_on, make_card
from generator.chain import Chain, Stretch
from generator.orders import plan_orders
from generator.request import MOST_MOVES, Request


def load_solver(cancel: Event | None = None) -> None:
    compile_solver()


def load_generator(cancel: Event | None = None) -> None:
    make_card(plan_orders(Request(moves=3))[0], 0, 0, (), cancel)


def load_climber(cancel: Event | None = None) -> None:
    climb_on(plan_orders(Request(moves=3))[0], 0, Chain(), Stretch(seconds=0, progress=0, record=MOST_MOVES), cancel)


if __name__ == "__main__":
    load_solver()
    load_generator()
    load_climber()
