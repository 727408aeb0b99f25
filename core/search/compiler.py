"""The one way in which kernels are compiled."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numba.cpython.unsafe.numbers import trailing_zeros

from core.search.cache import cache_folder

F = TypeVar("F", bound=Callable[..., Any])

lowest_bit = cast(Callable[[int], int], trailing_zeros)
# Kernels pass each other int64 alone: every other type, and every literal, would compile one more copy.
wide = cast(Callable[[Any], int], numba.int64)


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """A full disk or a damaged cache file costs a compile, not the search."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        with suppress(Exception):
            return super().load_overload(signature, context)
        return None

    def save_overload(self, signature: Any, result: Any) -> None:
        with suppress(Exception):
            super().save_overload(signature, result)


def compiled(function: F) -> F:
    """Compile a function that allocates nothing: without reference counts, passing arrays is free."""
    kernel = numba.njit(nogil=True, _nrt=False, error_model="numpy", no_cfunc_wrapper=True)(function)
    folder = cache_folder()
    if folder is not None:
        # Numba reads this setting here and only here; the caller's own Numba code keeps its cache.
        before, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            kernel._cache = _ForgivingCache(function)
        finally:
            numba.config.CACHE_DIR = before
    return cast(F, kernel)
