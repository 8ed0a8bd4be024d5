"""--engine: the plain one, or the compiled one of the fast extra."""

import os
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from ..core import InputError, SystemBet
from ..core.messages import shortened
from ..core.programs import AnySystemBet
from ..resources import pip
from . import console
from .lab import DealingOptions

if TYPE_CHECKING:
    from ..analysis.fast.engine import FastEngine

# The plain engine takes about twice as long over this many hands as Numba does to start.
_WORTH_STARTING = 2_000_000
_WORTH_MENTIONING = 10_000_000
_INSTALL = "In the game's folder, run: " + pip('install ".[fast]"')


def fast_engine(
    options: DealingOptions,
    work: int,
    interruption: console.Interruption,
    *,
    obstacle: str = "",
    systems: Sequence[AnySystemBet] = (),
) -> "FastEngine | None":
    """Starts the fast engine, or returns None for the plain one.

    `work` is the job's size in hands, and `obstacle` anything else in it that only the plain one can do.
    """
    built_in = [bet for bet in systems if isinstance(bet, SystemBet)]
    if len(built_in) < len(systems):
        obstacle = "a system in Python"
    elif options.recorded:
        obstacle = obstacle or "--recorded"
    if options.engine == "fast" and obstacle:
        raise InputError(f"--engine fast cannot be used with {obstacle}. Leave --engine out.")
    if options.engine == "plain" or obstacle or (options.engine == "auto" and work < _WORTH_STARTING):
        return None
    if not _is_installed():
        if options.engine == "fast":
            raise InputError(f"--engine fast needs Numba. {_INSTALL}")
        if work >= _WORTH_MENTIONING and sys.stderr and sys.stderr.isatty():
            console.warn(f"The fast engine would do this many times faster. {_INSTALL}")
        return None
    try:
        with interruption.at_once():
            return _start(options, built_in)
    except Exception as error:  # Numba, NumPy and LLVM can be out of step in any number of ways
        cause = f"Numba does not work here ({type(error).__name__}: {shortened(str(error).strip(), 100)})."
        if options.engine == "fast":
            raise InputError(f"{cause} {_INSTALL} --force-reinstall") from error
        console.warn(f"{cause} Using the plain engine instead.")
        return None


def _is_installed() -> bool:
    try:
        return find_spec("numba") is not None
    except (ImportError, ValueError):
        return False


def _start(options: DealingOptions, systems: Sequence[SystemBet]) -> "FastEngine":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # it is not used, and its idle threads spin
    from ..analysis.fast.engine import FastEngine

    return FastEngine(options.seed, options.threads, systems)
