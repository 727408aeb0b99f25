"""The one way in which kernels are compiled.

Left to itself, Numba optimises every function and makes machine code of it, with all that it calls, so a search five
calls deep is compiled five times. Here that happens once, in the function that Python calls.
"""

import hashlib
import pickle
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, TypeVar, cast

import numba
from llvmlite import binding
from numba.core.caching import NullCache
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler, CompileResult
from numba.core.compiler_lock import global_compiler_lock
from numba.core.serialize import dumps
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic

from core.search.cache import read_entry, turn_to_compile, write_entry

F = TypeVar("F", bound=Callable[..., Any])

lowest_bit = cast(Callable[[int], int], trailing_zeros)
# Kernels pass each other int64 alone: every other type would compile one more copy.
wide = cast(Callable[[Any], int], numba.int64)


# Without `forceinline`, a function would inherit it from whichever caller happened to be compiled first.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True, "forceinline": False}


class _HelperLibrary(JITCodeLibrary):  # type: ignore[misc]
    """Keeps a helper as unoptimised LLVM code, for its callers to link in."""

    _finalized: bool

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    @property
    def codegen(self) -> Any:
        """Numba asks for this only to give the machine code its Python environment, and there is no such code."""
        return SimpleNamespace(set_env=lambda name, environment: None)


class _KernelLibrary(JITCodeLibrary):  # type: ignore[misc]
    """Optimises a kernel together with its helpers."""

    def _optimize_final_module(self) -> None:
        # LLVM drops the unused arguments of a private function, and the function itself once it is inlined.
        for function in self._final_module.functions:
            if function.linkage == binding.Linkage.linkonce_odr:
                function.linkage = binding.Linkage.internal
        tuning = binding.create_pipeline_tuning_options(speed_level=2)
        tuning.loop_unrolling = tuning.loop_vectorization = tuning.slp_vectorization = False  # the loops are short
        builder = binding.create_pass_builder(self._codegen._tm, tuning)
        builder.getModulePassManager().run(self._final_module, builder)


class _KernelCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Callable[..., Any]) -> Any:
        library_class = _HelperLibrary if self.state.flags.no_cpython_wrapper else _KernelLibrary
        self.state.library = library_class(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)


class _CheckedCache(NullCache):  # type: ignore[misc]
    """Numba's own cache trusts its files, misses edits to a callee, and is tied to where the source lies."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._package = function.__module__.partition(".")[0]
        self._name = f"{function.__module__}.{function.__qualname__}"

    def load_overload(self, signature: Any, context: Any) -> Any:
        # Numba's first imports all of its library here, which these kernels never call.
        data = read_entry(self._package, self._entry(signature))
        return None if data is None else CompileResult._rebuild(context, *pickle.loads(data))

    def save_overload(self, signature: Any, result: Any) -> None:
        if not result.library.has_dynamic_globals:  # addresses in this process mean nothing to the next
            write_entry(self._package, self._entry(signature), dumps(result._reduce()))

    def one_process_at_a_time(self, load_or_compile: Callable[[Any], Any]) -> Callable[[Any], Any]:
        def in_turn(signature: Any) -> Any:
            # Numba's lock is taken first, as it is for a kernel that another calls, or two threads could deadlock.
            with global_compiler_lock, turn_to_compile(self._package, self._entry(signature)):
                return load_or_compile(signature)

        return in_turn

    def _entry(self, signature: Any) -> str:
        return f"{self._name}-{hashlib.sha256(repr(signature).encode()).hexdigest()[:16]}"


def compiled(function: F) -> F:
    """Compile a function that Python calls. It may allocate nothing: there are no reference counts."""
    kernel = _dispatcher(function)
    kernel._cache = _CheckedCache(function)
    kernel.compile = kernel._cache.one_process_at_a_time(kernel.compile)
    return cast(F, kernel)


def helper(function: F) -> F:
    """Compile a function that only kernels call. It is cached as part of its callers."""
    return cast(F, _dispatcher(function, no_cpython_wrapper=True))


def inlined(function: F) -> F:
    """A helper on a hot path, which is copied into each of its callers."""
    return cast(F, _dispatcher(function, no_cpython_wrapper=True, forceinline=True))


def compile_ahead(function: Callable[..., Any], *examples: object) -> None:
    """Compile a helper now, for arguments like these, rather than when its first caller is compiled."""
    cast(Any, function).compile(tuple(map(numba.typeof, examples)))


def _dispatcher(function: Callable[..., Any], **options: bool) -> Any:
    dispatcher = numba.njit(pipeline_class=_KernelCompiler, **(_OPTIONS | options))(function)
    template_for = dispatcher.get_call_template

    def template_for_any_value(arguments: Any, keywords: Any) -> Any:
        """Numba would compile one more copy for each constant that is passed."""
        return template_for([numba.types.unliteral(argument) for argument in arguments], keywords)

    dispatcher.get_call_template = template_for_any_value
    return dispatcher


def _pointer_to(context: Any, array: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return context.make_array(signature.args[0])(context, builder, arguments[0]).data

    return numba.types.CPointer(array.dtype)(array), emit


# A flat view of an array whose indexing, unlike an array's, spends nothing on negative indexes.
pointer_to = cast(Callable[[Any], Any], intrinsic(_pointer_to))
