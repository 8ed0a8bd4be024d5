"""Compiles a function with Numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numpy.typing import NDArray

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """What it needs from other modules must come as arguments, or Numba's cache would keep old values."""
    try:
        return cast(Function, numba.njit(nogil=True, cache=True)(function))
    except RuntimeError:  # there is nowhere to keep the cache
        return cast(Function, numba.njit(nogil=True)(function))
