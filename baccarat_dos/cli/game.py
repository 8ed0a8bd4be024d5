"""The options of the commands that show the game."""

from argparse import BooleanOptionalAction

from ..frontends.replay import LONGEST_WAIT
from ..textmode.monitors import MONITORS
from ..ui.contests.challenge.codes import parse_code_or_link
from ..ui.kiosk.posters import read_address, read_sign
from ..ui.options import DEFAULT_IDLE_SECONDS
from ..ui.settings import PACES
from .options import Parser, add_limits, add_seed, add_shoe, amount, file_name, systems_named


def add_game_options(parser: Parser, idle: str = "") -> None:
    """Adds the options of `GameOptions`. `idle` is the help for --idle, where it is not only a kiosk's."""
    add_seed(parser)
    add_shoe(parser)
    parser.add("--log", file_name, "FILE", "write a CSV row for each hand to a new file")
    parser.add_choice("--monitor", MONITORS, "the monitor (default: cga)")
    parser.add_choice("--pace", PACES, "how fast cards are shown (default: normal)")
    parser.add_switch("--slow", "start with turbo off: with Hands On at N, 100 hands take 23 seconds")
    parser.add_argument("--hints", action=BooleanOptionalAction, help="show or hide the hints")
    add_limits(parser)
    parser.add("--systems", systems_named, "A,B", "the systems that the showdown (F6) compares")
    parser.add_switch("--challenge", "start on the challenge: $500 and 20 hands")
    parser.add_switch("--tournament", "start on the tournament: up to four players")
    parser.add(
        "--prize", read_sign, "TEXT", "offer a prize for the challenge; winners are given claim numbers"
    )
    parser.add(
        "--rival",
        parse_code_or_link,
        "CODE_OR_LINK",
        "play the same cards as a friend, from their code or link",
    )
    parser.add("--scores", file_name, "FILE", "keep the challenge's high scores in this file")
    parser.add_switch("--dos", "start at a make-believe A> prompt, to which Quit returns")
    parser.add_switch("--kiosk", "run unattended, with an attract loop between visitors")
    idle_help = idle or f"how long a kiosk waits for a key (default: {DEFAULT_IDLE_SECONDS})"
    parser.add("--idle", amount(1, LONGEST_WAIT), "SECONDS", idle_help)
    parser.add("--sign", read_sign, "TEXT", "the show's name, for the kiosk's title")
    parser.add(
        "--url",
        read_address,
        "ADDRESS",
        "the game's web address, shown as a QR code in Share and in the kiosk's loop",
    )
    parser.add("--log-dir", file_name, "DIR", "keep a new dated log, and visits.csv, in this folder")
