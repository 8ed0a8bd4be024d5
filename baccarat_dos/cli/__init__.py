"""The commands. Only `main` is public."""

import sys
from collections.abc import Sequence

from ..core import InputError
from . import console
from .arguments import parse_arguments
from .compare import compare
from .play import play, replay
from .simulate import simulate

_COMMANDS = {"play": play, "replay": replay, "simulate": simulate, "compare": compare}


def main(argv: Sequence[str] | None = None) -> int:
    """Returns the exit status: 0, 1 if output could not be written, 2 for bad input, or 128 + a signal."""
    try:
        with console.Interruption() as interruption:
            arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
            return _COMMANDS[arguments.command](arguments, interruption)
    except InputError as error:
        console.warn(str(error))
        return 2
    except console.OutputError as error:
        if str(error):
            console.warn(str(error))
        return 1
