"""How the solver's loops are compiled."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast
from zlib import crc32

import numpy as np
from numba import int64, njit
from numba.extending import intrinsic

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])

# Kernels allocate nothing, so they can do without reference counts, which threads fight over.
_OPTIONS = {"cache": True, "nogil": True, "_nrt": False, "no_cfunc_wrapper": True}
_SOURCES = crc32(b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.py")))))


def kernel(function: FunctionT, **options: bool) -> FunctionT:
    # Numba's cache goes by this name, and would miss a change to a callee in another file.
    function.__qualname__ += f"_{_SOURCES:08x}"
    return cast(FunctionT, njit(function, **_OPTIONS, **options))


def inner(function: FunctionT) -> FunctionT:
    """A kernel that only other kernels call. Without a way in from Python it compiles sooner."""
    return kernel(function, no_cpython_wrapper=True)


def _popcount(typing_context: Any, word: Any) -> Any:
    return int64(int64), lambda context, builder, signature, values: builder.ctpop(*values)


wide = cast(Callable[[Any], int], np.int64)
"""In a kernel, `int` leaves a narrow integer narrow."""
popcount: Callable[[Any], int] = intrinsic(_popcount)
