"""Internal: the engine of the fast extra. It deals the same cards, and gives the same figures to the byte.

`shoes` deals, `following` works out each hand's bets, and `money` settles them. Numba's cache notices no
change to another file, so what is compiled together stays in one, and takes the core's figures as arguments.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast
from zlib import crc32

import numba
from numba.extending import register_jitable
from numpy.typing import NDArray

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function, **options: Any) -> Function:
    """Compiles a function with Numba, and keeps the result on disk if it can."""
    # The cache is named after the function. Numba fails on an older release's if a class has been renamed.
    function.__qualname__ += f"_{crc32(Path(function.__code__.co_filename).read_bytes()):x}"
    try:
        return cast(Function, numba.njit(nogil=True, cache=True, **options)(function))
    except RuntimeError:  # there is nowhere to keep the cache
        return cast(Function, numba.njit(nogil=True, **options)(function))


def compiled_loop(function: Function) -> Function:
    """Compiles a function that makes no array, and so need not spend most of its time counting references."""
    return compiled(function, _nrt=False)


def inlined(function: Function) -> Function:
    """Compiles a function into each `compiled_loop` that calls it."""
    register_jitable(_nrt=False, forceinline=True)(function)
    return function
