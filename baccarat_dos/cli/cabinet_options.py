"""The options of the commands that show the game."""

from argparse import Namespace
from dataclasses import replace

from ..core import InputError
from ..core.betting.systems import USUAL_SYSTEMS
from ..frontends.script import LONGEST_WAIT
from ..textmode.monitors import MONITORS
from ..ui.exhibit.kiosk import DEFAULT_IDLE_SECONDS
from ..ui.exhibit.posters import read_address, read_sign
from ..ui.settings import Pace, Settings
from .arguments import Parser, amount, file_name, keeping_the_cause
from .dealing_options import add_table_options
from .table_options import add_limits, house_rules, systems_named


def add_cabinet_options(parser: Parser) -> None:
    add_table_options(parser)
    add = parser.add_argument
    parser.add_choice("--monitor", MONITORS, "the monitor (default: cga)")
    parser.add_choice("--pace", [pace.value for pace in Pace], "how fast cards are shown (default: normal)")
    add("--slow", action="store_true", help="start with turbo off: 100 unseen hands in 23 seconds")
    add_limits(parser)
    add(
        "--systems",
        type=systems_named,
        default=USUAL_SYSTEMS,
        metavar="A,B",
        help="the showdown's, as for compare",
    )
    add("--challenge", action="store_true", help="start on the challenge: $500 and 20 hands")
    add("--scores", type=file_name, metavar="FILE", help="keep the challenge's high scores in this file")
    add("--kiosk", action="store_true", help="run unattended, with an attract loop between visitors")
    add(
        "--idle",
        type=amount(1, LONGEST_WAIT),
        metavar="SECONDS",
        help=f"how long a kiosk waits for a key (default: {DEFAULT_IDLE_SECONDS})",
    )
    add("--sign", type=keeping_the_cause(read_sign), metavar="TEXT", help="a name for the kiosk's title")
    add(
        "--url",
        type=keeping_the_cause(read_address),
        metavar="ADDRESS",
        help="a QR code for the kiosk's loop",
    )
    add(
        "--log-dir",
        type=file_name,
        metavar="DIR",
        help="keep a new dated log, and visits.csv, in this folder",
    )


def check_cabinet_options(arguments: Namespace) -> None:
    house_rules(arguments)
    for name in ("idle", "sign", "url"):
        if getattr(arguments, name) and not arguments.kiosk:
            raise InputError(f"--{name} only works with --kiosk.")
    if arguments.log and arguments.log_dir:
        raise InputError("Give --log or --log-dir, not both.")


def settings_from(arguments: Namespace, usual: Settings) -> Settings:
    return replace(
        usual,
        monitor=MONITORS.get(arguments.monitor, usual.monitor),
        turbo=not arguments.slow,
        pace=Pace(arguments.pace or usual.pace),
    )
