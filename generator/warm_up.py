"""Compiles every kernel into the cache: `python -m generator.warm_up`."""

from threading import Event

from core.solving import compile_solver
from generator.batch.tasks import make_card
from generator.orders import plan_orders
from generator.request import Request


def load_solver(cancel: Event | None = None) -> None:
    compile_solver()


def load_generator(cancel: Event | None = None) -> None:
    make_card(plan_orders(Request(moves=3))[0], 0, 0, (), cancel)


if __name__ == "__main__":
    load_solver()
    load_generator()
