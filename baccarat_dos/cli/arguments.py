"""The parser, and the kinds of value that options take."""

from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from ..core import InputError
from ..core.amounts import parse_amount, parse_choice
from ..core.money import DOLLAR
from . import console

Value = TypeVar("Value")

STANDARD_OUTPUT = "-"


class Parser(ArgumentParser):
    def __init__(self, program: str, summary: str) -> None:
        super().__init__(
            program, description=summary, formatter_class=RawDescriptionHelpFormatter, allow_abbrev=False
        )

    def error(self, message: str) -> NoReturn:
        raise InputError(message)

    def _print_message(self, message: str, file: Any = None) -> None:
        console.show(message.rstrip("\n"))

    def add_choice(self, flag: str, names: Iterable[str], help: str, default: str | None = None) -> None:
        choices = list(names)
        read = keeping_the_cause(lambda text: parse_choice(text, choices))
        self.add_argument(flag, type=read, metavar=f"{{{','.join(choices)}}}", default=default, help=help)


def keeping_the_cause(read: Callable[[str], Value]) -> Callable[[str], Value]:
    """argparse replaces a ValueError's message with a bare "invalid value"."""

    @wraps(read)
    def convert(text: str) -> Value:
        try:
            return read(text)
        except InputError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


def amount(least: int, most: int, currency: str = "") -> Callable[[str], int]:
    """A whole number. Dollars come back as cents."""

    def read(text: str) -> int:
        number = parse_amount(text, most, currency)
        if number < least:
            raise InputError(f"the least is {currency}{least}.")
        return number * DOLLAR if currency else number

    return keeping_the_cause(read)


def file_name(text: str) -> Path:
    if not text:
        raise ArgumentTypeError("the file name is empty.")
    if text == STANDARD_OUTPUT:
        raise ArgumentTypeError(
            '"-" works only with simulate --log. Give a file name, or ./- for one called that.'
        )
    return Path(text)
