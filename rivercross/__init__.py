"""Design, solve and generate river-crossing puzzles. docs/python-api.md shows how."""

import importlib
from typing import TYPE_CHECKING

from rivercross.neighbours import check_not_hidden

check_not_hidden("core", "generator", "levels")

from core.version import VERSION  # noqa: E402 - only once it is known to be our `core`

__version__ = VERSION

if TYPE_CHECKING:
    from rivercross.public import *  # noqa: F403
else:
    # The names load on first use, so that a command starts with only what it needs.
    def __getattr__(name: str) -> object:
        public = importlib.import_module("rivercross.public")
        globals().update({one: getattr(public, one) for one in public.__all__}, __all__=public.__all__)
        if name not in globals():
            raise AttributeError(f"module 'rivercross' has no attribute '{name}'")
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*__getattr__("__all__"), *globals()})
