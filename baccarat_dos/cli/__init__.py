"""The commands. Only `main` is public."""

import signal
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
        arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
        with console.Interruption() as interruption:
            return _COMMANDS[arguments.command](arguments, interruption)
    except KeyboardInterrupt:  # before the work began, as while waiting for a piped shoe
        return 128 + signal.SIGINT
    except InputError as error:
        console.warn(str(error))
        return 2
    except console.OutputError as error:
        if str(error):
            console.warn(str(error))
        return 1
