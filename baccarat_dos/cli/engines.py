"""--engine: the plain one, or the compiled one of the fast extra."""

import os
import sys
from argparse import Namespace
from importlib.util import find_spec
from typing import TYPE_CHECKING

from ..core import InputError
from ..core.wording import shortened
from . import console
from .arguments import Parser, amount

if TYPE_CHECKING:
    from ..analysis.compiled.engine import FastEngine

# The plain engine takes about twice as long over this many hands as Numba does to start.
_WORTH_STARTING = 2_000_000
_WORTH_MENTIONING = 10_000_000
_MOST_THREADS = 16
_USUAL_THREADS = 4
_INSTALL = 'In the game\'s folder, run: pip install ".[fast]"'


def add_engine_options(parser: Parser) -> None:
    parser.add_choice(
        "--engine", ("auto", "plain", "fast"), "the results are the same (default: auto)", "auto"
    )
    parser.add_argument(
        "--threads",
        type=amount(1, _MOST_THREADS),
        default=min(os.cpu_count() or 1, _USUAL_THREADS),
        metavar="N",
        help=f"for the fast engine (default: one for each core, up to {_USUAL_THREADS})",
    )


def fast_engine(arguments: Namespace, work: int, interruption: console.Interruption) -> "FastEngine | None":
    """None means the plain one. `work` is in hands that the plain engine could simulate in the same time."""
    obstacle = next((name for name in ("log", "recorded") if getattr(arguments, name, None)), None)
    if arguments.engine == "fast" and obstacle:
        raise InputError(f"--engine fast cannot do --{obstacle}. Leave --engine out.")
    if arguments.engine == "plain" or obstacle or (arguments.engine == "auto" and work < _WORTH_STARTING):
        return None
    if not _is_installed():
        if arguments.engine == "fast":
            raise InputError(f"--engine fast needs Numba. {_INSTALL}")
        if work >= _WORTH_MENTIONING and sys.stderr and sys.stderr.isatty():
            console.warn(f"The fast extra would do this many times sooner. {_INSTALL}")
        return None
    try:
        with interruption.at_once():
            return _start(arguments)
    except Exception as error:  # Numba, NumPy and LLVM can be out of step in any number of ways
        cause = f"Numba does not work here ({type(error).__name__}: {shortened(str(error).strip(), 100)})."
        if arguments.engine == "fast":
            raise InputError(f"{cause} {_INSTALL} --force-reinstall") from error
        console.warn(f"{cause} The plain engine will do the job.")
        return None


def _is_installed() -> bool:
    try:
        return find_spec("numba") is not None
    except (ImportError, ValueError):
        return False


def _start(arguments: Namespace) -> "FastEngine":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # it is not used, and its idle threads spin
    from ..analysis.compiled.engine import FastEngine

    return FastEngine(arguments.seed, arguments.threads)
