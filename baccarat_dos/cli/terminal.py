"""The `terminal` command."""

import locale
import os
import sys
from argparse import Namespace
from contextlib import nullcontext

from ..core import InputError
from ..core.highscores import initials_of
from ..files.dropfile import Caller, read_drop_file
from ..files.homes import scores_path
from ..frontends.driver import Driver
from ..frontends.terminal.device import FLOW_CONTROLS, Device
from ..frontends.terminal.line import Line
from ..frontends.terminal.loop import Loop, Wiring
from ..frontends.terminal.picture import FEWEST_ROWS, Picture
from ..frontends.terminal.stdio import Stdio, has_colour
from ..frontends.terminal.tenancy import PARTING_SECONDS, Tenancy
from ..frontends.terminal.timelimit import TimeLimit
from ..textmode.charsets import CHARSETS
from ..textmode.screen import ROWS
from ..ui.cabinet import Cabinet
from ..ui.fittings import Feature, Fittings
from ..ui.settings import Settings
from . import console
from .arguments import Parser, amount, file_name
from .cabinet_options import add_cabinet_options, check_cabinet_options, settings_from
from .machine import Machine

_DOS_TERMINALS = ("ansi", "pcansi", "syncterm", "scoansi", "cterm")


def add_options(parser: Parser) -> None:
    add = parser.add_argument
    add_cabinet_options(parser)
    add("--mute", action="store_true", help="never ring the bell")
    parser.add_choice("--charset", CHARSETS, "the terminal's characters (default: from the locale and TERM)")
    add(
        "--rows",
        type=amount(FEWEST_ROWS, ROWS),
        metavar="N",
        help="24 or 25 (default: what it reports, or 24)",
    )
    add("--baud", type=amount(110, 4_000_000), metavar="N", help="send no faster than a line of this speed")
    add("--device", type=file_name, metavar="PORT", help="drive this serial port, at --baud, with 8N1")
    parser.add_choice("--flow", FLOW_CONTROLS, "the port's flow control (default: none)")
    add(
        "--door",
        type=file_name,
        metavar="DOOR32.SYS",
        help="run as a BBS door, for the caller in this drop file",
    )


def run(arguments: Namespace, interruption: console.Interruption) -> int:
    _check(arguments)
    caller = read_drop_file(arguments.door) if arguments.door else None
    if caller and not caller.minutes:
        console.show("You have no time left on the board.\r")
        return 0
    stdio = None if arguments.device else Stdio()
    port = stdio or Device(str(arguments.device), arguments.baud, arguments.flow or "none")
    own = bool(stdio and not caller)  # whether TERM and the locale describe the player's terminal
    term = os.environ.get("TERM", "") if own else ""
    charset = arguments.charset or _usual_charset(caller, term, own)
    notes: list[str] = []  # they wait, since standard error is likely to be the very screen
    cabinet = Cabinet(settings_from(arguments, Settings(sound=not arguments.mute)), _fittings(caller))
    with Machine(arguments, cabinet, scores_path(), notes.append if stdio else console.warn) as machine:
        limit = TimeLimit(machine.scene, 60.0 * caller.minutes) if caller else None
        colourless = (not caller and bool(os.environ.get("NO_COLOR"))) or not has_colour(term)
        driver = Driver(limit or machine.scene, cabinet, blinks=False, colourless=colourless)
        picture = Picture(driver, charset, ansi=caller.ansi if caller else term != "dumb", spare_screen=own)
        line = Line(port)
        terminal = Tenancy(line, picture, stdio.raw if stdio else nullcontext)
        may_suspend = own and not arguments.kiosk and sys.platform != "win32"
        wiring = Wiring(
            charset,
            arguments.baud or (caller.baud if caller else None),
            arguments.rows or (FEWEST_ROWS if caller else None),
            device=not stdio,
            may_interrupt=bool(stdio) or not arguments.kiosk,
            suspend=terminal.suspend if may_suspend else None,
        )
        with terminal.taken_over(may_suspend):
            Loop(driver, line, picture, wiring).run(lambda: terminal.attend_to_signals() or interruption())
    if caller:
        line.send_and_wait(b"Your time is up.\r\n" if limit and limit.left <= 0 else b"", PARTING_SECONDS)
    elif stdio:
        line.send_and_wait(f"{machine.closing_report()}\n".replace("\n", "\r\n").encode(), PARTING_SECONDS)
    else:
        console.show(machine.closing_report())
    heard_by_a_caller = caller and sys.stderr and os.path.sameopenfile(1, 2)
    for note in [] if heard_by_a_caller else notes:  # they name the board's files
        console.warn(note)
    return machine.status


def _check(arguments: Namespace) -> None:
    check_cabinet_options(arguments)
    if arguments.device and not arguments.baud:
        raise InputError("--device needs --baud, as the terminal is set.")
    if arguments.flow and not arguments.device:
        raise InputError("--flow only works with --device.")
    if arguments.door and (arguments.device or arguments.kiosk):
        raise InputError("--door does not go with --device or --kiosk.")
    if not arguments.device and not (sys.stdin and sys.stdout):
        raise InputError("The terminal needs standard input and output, and one of them is closed.")


def _usual_charset(caller: Caller | None, term: str, own: bool) -> str:
    if caller:
        return "cp437" if caller.ansi else "ascii"
    if term.startswith(_DOS_TERMINALS):
        return "cp437"
    if not own or term.startswith(("vt", "dumb")):
        return "ascii"
    # Python quietly turns the C locale into UTF-8, which says nothing about the terminal.
    in_utf_8 = locale.getpreferredencoding().lower().replace("-", "") == "utf8"
    plain_c = (os.environ.get("LC_ALL") or os.environ.get("LANG")) in ("C", "POSIX")
    return "utf-8" if sys.platform == "win32" or (in_utf_8 and not plain_c) else "ascii"


def _fittings(caller: Caller | None) -> Fittings:
    if not caller:
        return Fittings(lacking=dict.fromkeys(Feature, "That needs the window."))
    return Fittings(
        switched_off=dict.fromkeys(Feature, "That key is switched off on this board."),
        greeting=f"Welcome, {caller.alias or 'caller'}! Q returns to the board.",
        initials=initials_of(caller.alias),
    )
