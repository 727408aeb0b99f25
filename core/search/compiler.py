"""The one way in which kernels are compiled."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.core.caching import FunctionCache
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic

from core.search.cache import cache_folder

F = TypeVar("F", bound=Callable[..., Any])

lowest_bit = cast(Callable[[int], int], trailing_zeros)
# Kernels pass each other int64 alone: every other type, and every literal, would compile one more copy.
wide = cast(Callable[[Any], int], numba.int64)


_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """A full disk or a damaged cache file costs a compile, not the search."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        with suppress(Exception):
            # The public method first imports all of Numba's library, which these kernels never call.
            return self._load_overload(signature, context)
        return None

    def save_overload(self, signature: Any, result: Any) -> None:
        with suppress(Exception):
            super().save_overload(signature, result)


def compiled(function: F) -> F:
    """Compile a function that Python calls. It may allocate nothing: there are no reference counts."""
    kernel = numba.njit(**_OPTIONS)(function)
    folder = cache_folder()
    if folder is not None:
        # Numba reads this setting here and only here; the caller's own Numba code keeps its cache.
        before, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            kernel._cache = _ForgivingCache(function)
        finally:
            numba.config.CACHE_DIR = before
    return cast(F, kernel)


def helper(function: F) -> F:
    """Compile a function that only kernels call. It is cached as part of its callers."""
    return cast(F, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: F) -> F:
    """A helper on a hot path, where passing it a dozen arrays would cost more than its work."""
    return cast(F, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def _pointer_to(context: Any, array: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return context.make_array(signature.args[0])(context, builder, arguments[0]).data

    return numba.types.CPointer(array.dtype)(array), emit


def _prefetch(context: Any, pointer: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        byte_pointer, number = ir.IntType(8).as_pointer(), ir.IntType(32)
        address = builder.bitcast(builder.gep(arguments[0], [arguments[1]]), byte_pointer)
        shape = ir.FunctionType(ir.VoidType(), [byte_pointer, number, number, number])
        function = builder.module.declare_intrinsic("llvm.prefetch", [byte_pointer], shape)
        builder.call(function, [address, number(0), number(3), number(1)])  # to read, and keep in every cache
        return context.get_dummy_value()

    return numba.void(pointer, numba.int64), emit


# A flat view of an array whose indexing, unlike an array's, spends nothing on negative indexes.
pointer_to = cast(Callable[[Any], Any], intrinsic(_pointer_to))
prefetch = cast(Callable[[Any, int], None], intrinsic(_prefetch))
