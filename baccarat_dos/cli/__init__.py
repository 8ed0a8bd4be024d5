"""The commands. Only `main` is public."""

import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from ..core import InputError
from ..core.messages import DetailedError, shortened
from . import console
from .options import Parser, names_a_program

# Each has a module, which is loaded only when it is wanted. That has `add_options`, `run`, and a record of
# options that is named after the command, such as `SimulateOptions`.
COMMANDS = {
    "terminal": "Play on this terminal, a serial line or a BBS.",
    "replay": "Type KEYS at the game and print its last screen.",
    "simulate": "Deal many hands and print the totals.",
    "compare": "Try several betting systems on the same cards.",
    "streaks": "Count runs of wins, and compare them with chance.",
    "scores": "Print the challenge's high scores, or remove some.",
    "report": "Sum up a show's visits, day by day.",
    "placard": "Write a page to print and stand beside a kiosk.",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command line, which is the process's own unless it is given.

    Returns the exit status: 0, 1 if output could not be written, 2 for bad input, or 128 + a signal.
    """
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:  # before the work began, as while waiting for a piped shoe
        return console.SIGNAL_STATUS + signal.SIGINT
    except DetailedError as error:
        console.warn(error.message)
        console.list_aside(error.details)
        return 2
    except InputError as error:
        console.warn(str(error))
        return 2
    except console.OutputError as error:
        if str(error):
            console.warn(str(error))
        return 1


def _run(words: list[str]) -> int:
    if words and words[0] in COMMANDS:
        name = words.pop(0)
        parser = Parser(f"{console.PROGRAM} {name}", COMMANDS[name])
    else:
        name = "play"
        parser = Parser(console.PROGRAM, "Play a port of Raymond M. Buti's 1986 Baccarat in a window.")
        listing = "\n".join(f"  {each:<10}{summary}" for each, summary in COMMANDS.items())
        parser.epilog = f"commands (none opens a window, and each has its own --help):\n{listing}"
    command = import_module(f"{__name__}.{name}")
    command.add_options(parser)
    arguments, unknown = parser.parse_known_args(words)
    unknown = [word for word in unknown if word not in parser.ignored_words]
    if unknown and unknown[0] in COMMANDS:
        raise InputError(f'Put "{unknown[0]}" first, before the options.')
    if unknown:
        raise InputError(f'"{shortened(unknown[0])}" was not expected. See "{parser.prog} --help".')
    options_record = getattr(command, f"{name.title()}Options")
    options = options_record(**vars(arguments))
    with console.Interruption() as interruption:
        interruption.may_hang = names_a_program(arguments)
        try:
            return int(command.run(options, interruption))
        except KeyboardInterrupt:  # while reading or compiling, when there is nothing to report
            return interruption.status
