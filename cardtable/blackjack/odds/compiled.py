"""How this package's kernels are compiled."""

from collections.abc import Callable
from typing import TypeVar, cast

import numpy.ma  # noqa: F401  Numba would import it in the middle of the first answer.
from numba import njit

FunctionT = TypeVar("FunctionT", bound=Callable[..., object])


def kernel(signature: object) -> Callable[[FunctionT], FunctionT]:
    """With a signature, a kernel is ready on import, and may call itself."""
    compile_it = njit(signature, cache=True, nogil=True, error_model="numpy", fastmath={"contract"})
    return cast(Callable[[FunctionT], FunctionT], compile_it)
