"""The options that say which cards are dealt, and where the hands are written."""

import secrets
from argparse import Namespace
from pathlib import Path

from ..core import Card, InputError
from ..core.amounts import parse_seed
from ..files.recorded import read_recorded
from ..files.recorded.recording import Recording
from ..files.shoefile import read_shoe
from . import console
from .arguments import STANDARD_OUTPUT, Parser, file_name, keeping_the_cause


def _shoe(text: str) -> list[Card]:
    cards, heading = read_shoe(file_name(text))
    if heading:
        console.warn(f"{text}: skipped the heading that ends on line {heading}.")
    return cards


def _file_or_output(text: str) -> Path | str:
    return text if text == STANDARD_OUTPUT else file_name(text)


def add_seed(parser: Parser) -> None:
    parser.add_argument(
        "--seed",
        type=keeping_the_cause(parse_seed),
        default=secrets.randbelow(10**9),
        metavar="N",
        help="the same N always deals the same cards (default: a random one)",
    )


def add_table_options(parser: Parser, *, may_pipe_log: bool = False) -> None:
    add_seed(parser)
    parser.add_argument(
        "--shoe",
        type=keeping_the_cause(_shoe),
        default=[],
        metavar="FILE",
        help="stack the first shoe with these cards",
    )
    parser.add_argument(
        "--log",
        type=_file_or_output if may_pipe_log else file_name,
        metavar="FILE",
        help="write a CSV row for each hand to a new file" + ", or - for standard output" * may_pipe_log,
    )


def add_recorded(parser: Parser) -> None:
    parser.add_argument(
        "--recorded", type=file_name, metavar="FILE", help="play these recorded results instead"
    )


def recording_from(arguments: Namespace, interruption: console.Interruption) -> Recording | None:
    if not arguments.recorded:
        return None
    with interruption.at_once():
        recording = read_recorded(arguments.recorded)
    for note in (*recording.notes, recording.describe()):
        console.warn(f"{arguments.recorded}: {note}")
    return recording


def hands_wanted(arguments: Namespace, recording: Recording | None) -> int:
    if recording:
        return min(int(arguments.hands or recording.hands), recording.hands)
    if not arguments.hands:
        raise InputError("Give --hands, or --recorded.")
    return int(arguments.hands)
