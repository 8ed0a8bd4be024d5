"""The `terminal` command."""

import locale
import os
import sys
from contextlib import nullcontext
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from ..core import InputError
from ..files.dropfile import Caller, read_drop_file
from ..files.scores import ScoreFile
from ..frontends.build import Host, build
from ..frontends.terminal.device import FLOW_CONTROLS, Device
from ..frontends.terminal.line import Line
from ..frontends.terminal.loop import LineOptions, Loop
from ..frontends.terminal.picture import FEWEST_ROWS, Picture
from ..frontends.terminal.rawmode import PARTING_SECONDS, RawMode
from ..frontends.terminal.stdio import Stdio, has_colour
from ..textmode.cp437 import CHARSETS
from ..textmode.screen import ROWS
from ..ui.challenge.scores import initials_of
from ..ui.context import Capabilities, Feature
from ..ui.options import GameOptions
from . import console
from .game import add_game_options, scores_path
from .options import Parser, amount, file_name

_DOS_TERMINALS = ("ansi", "pcansi", "syncterm", "scoansi", "cterm")
_WITHOUT_THE_WINDOW = Capabilities(lacking=dict.fromkeys(Feature, "That needs the window."))
_FOR_A_CALLER = Capabilities(switched_off=dict.fromkeys(Feature, "That key is switched off on this board."))


@dataclass(frozen=True, kw_only=True)
class Options(GameOptions):
    charset: str | None = None
    rows: int | None = None
    baud: int | None = None
    device: Path | None = None
    flow: str | None = None
    door: Path | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.device and not self.baud:
            raise InputError("--device needs --baud, as the terminal is set.")
        if self.flow and not self.device:
            raise InputError("--flow only works with --device.")
        if self.door and (self.device or self.kiosk):
            raise InputError("--door does not go with --device or --kiosk.")


def add_options(parser: Parser) -> None:
    add_game_options(parser)
    parser.add_argument("--mute", dest="sound", action="store_false", help="never ring the bell")
    parser.add_choice("--charset", CHARSETS, "the terminal's characters (default: from the locale and TERM)")
    parser.add("--rows", amount(FEWEST_ROWS, ROWS), "N", "24 or 25 (default: what it reports, or 24)")
    parser.add("--baud", amount(110, 4_000_000), "N", "send no faster than a line of this speed")
    parser.add("--device", file_name, "PORT", "drive this serial port, at --baud, with 8N1")
    parser.add_choice("--flow", FLOW_CONTROLS, "the port's flow control (default: none)")
    parser.add("--door", file_name, "DOOR32.SYS", "run as a BBS door, for the caller in this drop file")


def run(options: Options, interruption: console.Interruption) -> int:
    if not options.device and not (sys.stdin and sys.stdout):
        raise InputError("The terminal needs standard input and output, and one of them is closed.")
    caller = read_drop_file(options.door) if options.door else None
    if caller and not caller.minutes:
        console.show("You have no time left on the board.\r")
        return 0
    options = _for_caller(options, caller) if caller else options
    stdio = None if options.device else Stdio()
    port = stdio or Device(str(options.device), options.baud or 0, options.flow or "none")
    own = bool(stdio and not caller)  # whether TERM and the locale describe the player's terminal
    term = os.environ.get("TERM", "") if own else ""
    charset = options.charset or _usual_charset(caller, term, own)
    notes: list[str] = []  # they wait, since standard error is likely to be the very screen
    host = Host(
        now=datetime.now,
        warn=notes.append if stdio else console.warn,
        capabilities=replace(
            _FOR_A_CALLER if caller else _WITHOUT_THE_WINDOW, block_graphics=charset != "ascii"
        ),
        scores=ScoreFile(scores_path()),
        blinks=False,
        colourless=(not caller and bool(os.environ.get("NO_COLOR"))) or not has_colour(term),
    )
    with build(options, host) as app:
        picture = Picture(
            app.driver, charset, ansi=caller.ansi if caller else term != "dumb", spare_screen=own
        )
        line = Line(port)
        mode = RawMode(line, picture, stdio.raw if stdio else nullcontext)
        may_suspend = own and not options.kiosk and sys.platform != "win32"
        line_options = LineOptions(
            charset,
            options.baud,
            options.rows,
            device=not stdio,
            may_interrupt=bool(stdio) or not options.kiosk,
            suspend=mode.suspend if may_suspend else None,
        )
        with mode.taken_over(may_suspend):
            Loop(app.driver, line, picture, line_options).run(
                lambda: mode.attend_to_signals() or interruption()
            )
    if app.time_limit:
        line.send_and_wait(b"Your time is up.\r\n" if app.time_limit.left <= 0 else b"", PARTING_SECONDS)
    elif stdio:
        line.send_and_wait(f"{app.scene.summary()}\n".replace("\n", "\r\n").encode(), PARTING_SECONDS)
    else:
        console.show(app.scene.summary())
    heard_by_a_caller = caller and sys.stderr and os.path.sameopenfile(1, 2)
    for note in [] if heard_by_a_caller else notes:  # they name the board's files
        console.warn(note)
    return app.status


def _for_caller(options: Options, caller: Caller) -> Options:
    return replace(
        options,
        greeting=f"Welcome, {caller.alias or 'caller'}! Q returns to the board.",
        initials=initials_of(caller.alias),
        minutes=caller.minutes,
        baud=options.baud or caller.baud,
        rows=options.rows or FEWEST_ROWS,
    )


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
