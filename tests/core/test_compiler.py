"""Kernels compile quickly because each helper is compiled once, whoever calls it."""

import pytest

from core.search import cache
from core.search.compiler import compiled, helper, inlined


@pytest.fixture(autouse=True)
def no_cache(monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: None)
    monkeypatch.setitem(cache.SOURCES, "tests", ())


def _kernel_over_two_helpers():
    @helper
    def churn(number):
        for _ in range(number):
            number = (number * 31 + 7) % 1_000_003
        return number

    @inlined
    def churn_twice(number):
        return churn(number) + churn(number + 1)

    @compiled
    def kernel(number):
        return churn_twice(number)

    assert kernel(1) == 38 + 2146
    return churn, churn_twice


def _library(function):
    (result,) = function.overloads.values()
    return result.library


def test_a_helper_is_not_forced_inline_by_the_caller_that_first_compiles_it():
    plain, forced = _kernel_over_two_helpers()
    assert "alwaysinline" not in _library(plain).get_llvm_str()
    assert "alwaysinline" in _library(forced).get_llvm_str()


def test_helpers_get_no_machine_code_of_their_own():
    for function in _kernel_over_two_helpers():
        assert _library(function)._compiled_object is None
