"""The `terminal` command, which plays on standard input and output, on a serial port, or as a BBS door."""

import locale
import os
import re
import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime
from math import inf
from pathlib import Path

from ..core import InputError
from ..files.dropfile import Caller, read_drop_file
from ..files.finished import challenges_in
from ..files.scores import ScoreFile
from ..frontends.build import App, Host, build
from ..frontends.terminal.device import FLOW_CONTROLS, Device
from ..frontends.terminal.line import Line
from ..frontends.terminal.loop import LineOptions, TerminalLoop
from ..frontends.terminal.picture import FEWEST_ROWS, TerminalPicture
from ..frontends.terminal.port import Port
from ..frontends.terminal.rawmode import RawMode
from ..frontends.terminal.stdio import Stdio
from ..frontends.terminal.terminfo import DOS_TERMINALS, terminal_type
from ..textmode.ansi import TerminalType
from ..textmode.cp437 import CHARSETS
from ..textmode.screen import ROWS
from ..ui.contests.challenge.finished import FinishedChallenges
from ..ui.contests.challenge.scores import initials_of
from ..ui.context import Capabilities, Feature
from ..ui.options import DEFAULT_IDLE_SECONDS, GameOptions
from . import console
from .game import add_game_options
from .options import Parser, amount, file_name
from .user_folders import finished_path, scores_path

_WITHOUT_THE_WINDOW = Capabilities(switched_off=dict.fromkeys(Feature, "That needs the window."))
_WAY_OUT = "To end this kiosk, hold Ctrl and type E, N, D."
_FOR_A_CALLER = Capabilities(switched_off=dict.fromkeys(Feature, "That key is switched off on this board."))


@dataclass(frozen=True, kw_only=True)
class TerminalOptions(GameOptions):
    ONLY_FOR_A_KIOSK = ("sign",)

    term: str = ""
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
    idle_help = f"end the game after this long with no key (a kiosk's default: {DEFAULT_IDLE_SECONDS})"
    add_game_options(parser, idle_help)
    parser.add_argument("--mute", dest="sound", action="store_false", help="never ring the bell")
    parser.add("--term", str, "NAME", "the terminal's type, such as vt220 (default: TERM)")
    parser.add_choice("--charset", CHARSETS, "the terminal's characters (default: from the locale and TERM)")
    parser.add("--rows", amount(FEWEST_ROWS, ROWS), "N", "24 or 25 (default: what it reports, or 24)")
    parser.add("--baud", amount(110, 4_000_000), "N", "send no faster than a line of this speed")
    parser.add("--device", file_name, "PORT", "drive this serial port, at --baud, with 8N1")
    parser.add_choice("--flow", FLOW_CONTROLS, "the port's flow control (default: none)")
    parser.add("--door", file_name, "FILE", "run as a BBS door, from DOOR32.SYS, DOOR.SYS or DORINFO1.DEF")


def run(options: TerminalOptions, interruption: console.Interruption) -> int:
    if not options.device and not (sys.stdin and sys.stdout):
        raise InputError("The terminal needs standard input and output, and one of them is closed.")
    caller = read_drop_file(options.door) if options.door else None
    is_own_terminal = not (options.device or caller)
    errors_go_to_the_line = not options.device and bool(sys.stderr) and os.path.sameopenfile(1, 2)
    notes: list[str] = []  # they wait, since standard error is likely to be the very screen
    warn = console.warn if options.device else notes.append

    with closing(Line(_open_port(options), script=is_own_terminal and not os.isatty(0))) as line:
        if caller and not caller.minutes:
            line.send_and_wait(b"You have no time left on the board.\r\n")
            return 0
        if caller:
            options = _for_caller(options, caller)
        if options.kiosk and is_own_terminal:
            options = replace(options, note_for_the_organiser=_WAY_OUT)
            line.send_and_wait(f"{_WAY_OUT}\r\n".encode())
        terminal, charset = _terminal_and_charset(options, caller, is_own_terminal)
        with build(options, _host(terminal, charset, caller, warn, options.baud)) as app:
            picture = TerminalPicture(app.driver, charset, terminal)
            mode = RawMode(line, picture, interruption)
            may_suspend = is_own_terminal and not options.kiosk and sys.platform != "win32"
            line_options = _line_options(options, charset, mode.suspend if may_suspend else None)
            with mode.taken_over(may_suspend):
                TerminalLoop(app.driver, line, picture, line_options).run(mode.attend_to_signals)
        warnings = "".join(map(console.warning, notes))
        if not options.device:
            farewell = _farewell(app)
            if charset != "utf-8":  # in CP437 too, since its code for the cent is a control code
                farewell = farewell.replace("¢", "c")
            if errors_go_to_the_line and not caller:  # warnings name the board's files
                farewell += warnings
            line.send_and_wait(farewell.replace("\n", "\r\n").encode(charset, "replace"))

    if options.device:
        console.show(app.scene.summary())
    elif not errors_go_to_the_line:
        console.aside(warnings)
    return app.status


def _open_port(options: TerminalOptions) -> Port:
    if options.device:
        return Device(str(options.device), options.baud or 0, options.flow or "none")
    return Stdio()


def _host(
    terminal: TerminalType, charset: str, caller: Caller | None, warn: Callable[[str], None], baud: int | None
) -> Host:
    half_blocks = charset != "ascii"
    # With no colour to send, only a PC's terminal is sure to be dark, so that a QR code is not inverted.
    qr_codes = half_blocks and terminal.ansi and bool(terminal.colours or terminal.pc_palette)
    animates = half_blocks and terminal.ansi and not baud
    asks_for_no_colour = not caller and bool(os.environ.get("NO_COLOR"))
    return Host(
        now=datetime.now,
        warn=warn,
        capabilities=replace(
            _FOR_A_CALLER if caller else _WITHOUT_THE_WINDOW,
            half_blocks=half_blocks,
            qr_codes=qr_codes,
            animates=animates,
        ),
        scores=ScoreFile(scores_path()),
        finished=FinishedChallenges() if caller else challenges_in(finished_path()),
        blinks=False,
        colourless=asks_for_no_colour or not terminal.colours,
    )


def _line_options(options: TerminalOptions, charset: str, suspend: Callable[[], None] | None) -> LineOptions:
    return LineOptions(
        charset,
        options.baud,
        options.rows,
        device=bool(options.device),
        kiosk=options.kiosk,
        suspend=suspend,
        idle=options.idle or inf,
    )


def _farewell(app: App) -> str:
    """What is left on the terminal: why the game ended, and the totals unless it is a door."""
    if app.time_limit and app.time_limit.left <= 0:
        return "Your time is up.\n"
    farewell = ""
    if app.idle_limit and app.idle_limit.ran_out:
        farewell += "No key was pressed, so the game has ended.\n"
    if not app.time_limit:
        farewell += f"{app.scene.summary()}\n"
    return farewell


def _for_caller(options: TerminalOptions, caller: Caller) -> TerminalOptions:
    greeting = f"Welcome, {caller.alias or 'caller'}!"
    if not options.dos:
        greeting += " Q returns to the board."
    return replace(
        options,
        greeting=greeting,
        initials=initials_of(caller.alias),
        minutes=caller.minutes,
        baud=options.baud or caller.baud,
        rows=options.rows or FEWEST_ROWS,
    )


def _terminal_and_charset(
    options: TerminalOptions, caller: Caller | None, is_own_terminal: bool
) -> tuple[TerminalType, str]:
    """Works out what is at the far end. TERM and the locale describe only this process's own terminal."""
    term = options.term.lower()
    if is_own_terminal and not term:
        term = os.environ.get("TERM", "").lower()
    if term or is_own_terminal:
        terminal = terminal_type(term)
    else:
        terminal = TerminalType(ansi=caller.ansi if caller else True)
        if caller and caller.monochrome:
            terminal = replace(terminal, colours=0)
    if options.charset:  # one that was asked for gets nothing added
        return replace(terminal, line_drawing=False), options.charset
    return terminal, _usual_charset(term, terminal, caller, is_own_terminal)


def _usual_charset(term: str, terminal: TerminalType, caller: Caller | None, is_own_terminal: bool) -> str:
    if not terminal.ansi or re.match(r"vt[0-9]", term):
        return "ascii"
    if caller or term.startswith(DOS_TERMINALS):
        return "cp437"
    if not is_own_terminal:
        return "ascii"
    if sys.platform == "win32":
        return "utf-8"
    # Python quietly turns the C locale into UTF-8, which says nothing about the terminal.
    in_utf_8 = locale.getpreferredencoding().lower().replace("-", "") == "utf8"
    plain_c = (os.environ.get("LC_ALL") or os.environ.get("LANG")) in ("C", "POSIX")
    return "utf-8" if in_utf_8 and not plain_c else "ascii"
