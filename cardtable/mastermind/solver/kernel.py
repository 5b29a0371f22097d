"""How the solver's loops are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba import int64, njit
from numba.extending import intrinsic

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])

# Kernels allocate nothing, so they can do without reference counts, which threads fight over.
_OPTIONS = {"cache": True, "nogil": True, "_nrt": False, "no_cfunc_wrapper": True}


def kernel(function: FunctionT) -> FunctionT:
    return cast(FunctionT, njit(function, **_OPTIONS))


def inner(function: FunctionT) -> FunctionT:
    """A kernel that only other kernels call. Without a way in from Python it compiles sooner."""
    return cast(FunctionT, njit(function, no_cpython_wrapper=True, **_OPTIONS))


def _popcount(typing_context: Any, word: Any) -> Any:
    return int64(int64), lambda context, builder, signature, values: builder.ctpop(*values)


wide = cast(Callable[[Any], int], np.int64)
"""In a kernel, `int` leaves a narrow integer narrow."""
popcount: Callable[[Any], int] = intrinsic(_popcount)
