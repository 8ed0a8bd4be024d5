"""A half-typed answer. It is no part of the table until Enter accepts it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, TypeVar

from ..core import HouseRules, InputError, Side
from ..core.ledger import MOST_MONEY
from ..core.money import DOLLAR
from ..core.sides import LONGEST_PATTERN
from ..core.system_bet import LONGEST_WAIT_FOR
from ..core.table import MOST_HANDS
from ..parsing import LONGEST_ENTRY, parse_amount, parse_pattern, parse_stake
from ..textmode.widgets import compact
from . import keys
from .commands import Command, Place
from .message import Message, Words, joined
from .sounds import Sound
from .status import MessageLine

_WIDEST_CHIP = 6
_HOW_TO_EDIT = Message(" Backspace edits, Esc cancels.", touch="")


Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Question(Generic[Answer]):
    """What a prompt asks. `parse` reads the answer, and raises InputError for a bad one."""

    text: Words
    currency: str
    parse: Callable[[str], Answer]
    chips: tuple[int | str, ...]  # likely answers, as they would be typed
    wanted: str = "a number"
    keypad: str = "1234567890"
    longest: int = LONGEST_ENTRY
    can_clear: bool = False  # whether there is something that 0 would take away


def _chip_label(currency: str, chip: int | str) -> str:
    return currency + (compact(chip) if isinstance(chip, int) and chip % 1_000 == 0 else str(chip))


def _chips(least: int, most: int) -> tuple[int, ...]:
    """The dollars to offer as buttons: both limits, and some round amounts between them."""
    between = [chip for chip in (5, 25, 100, 500, 1_000) if least < chip < most]
    chips = dict.fromkeys((least, *between[:3], most))
    return tuple(chip for chip in chips if len(_chip_label("$", chip)) <= _WIDEST_CHIP)


def _stake_question(what: str, side: Side, zero: str, rules: HouseRules) -> Question[int]:
    parse = partial(parse_stake, least=rules.minimum, most=rules.limit(side))
    return Question(
        f"{what} on {side.label} ({rules.span(side)}, 0 {zero}): ",
        "$",
        parse,
        _chips(rules.minimum // DOLLAR, rules.limit(side) // DOLLAR),
    )


def bet_question(side: Side, rules: HouseRules, standing: int) -> Question[int]:
    return replace(_stake_question("Bet", side, "clears", rules), can_clear=standing > 0)


def challenge_question(side: Side, rules: HouseRules) -> Question[int]:
    return _stake_question("Bet", side, "changes nothing", rules)


def unit_question(side: Side, rules: HouseRules) -> Question[int]:
    return _stake_question("Unit", side, "changes nothing", rules)


def count_question(what: Words) -> Question[int]:
    parse = partial(parse_amount, limit=MOST_HANDS)
    text = joined(what, f" (1-{MOST_HANDS:,}, 0 is off): ")
    return Question(text, "", parse, (10, 100, 1_000, 100_000, 1_000_000))


def money_question(what: str) -> Question[int]:
    parse = partial(parse_stake, least=DOLLAR, most=MOST_MONEY)
    return Question(f"{what} (0 is none): ", "$", parse, (50, 100, 200, 500, 1_000))


LENGTH_QUESTION = Question(
    f"Hands per sitting (1-{MOST_HANDS:,}, 0 is one whole shoe): ",
    "",
    partial(parse_amount, limit=MOST_HANDS),
    (20, 100, 300, 1_000, 3_000),
)
RACE_QUESTION = Question(
    f"Hands in the race (1-{MOST_HANDS:,}, 0 changes nothing): ",
    "",
    partial(parse_amount, limit=MOST_HANDS),
    (100, 1_000, 10_000, 100_000, 1_000_000),
)
WAIT_QUESTION = Question(
    f"Start betting after how many losses in a row (1-{LONGEST_WAIT_FOR}, 0 is none): ",
    "",
    partial(parse_amount, limit=LONGEST_WAIT_FOR),
    (1, 2, 3, 4, 5),
)
PATTERN_QUESTION = Question(
    "Sides to bet on in turn, such as BBPP: ",
    "",
    parse_pattern,
    ("BP", "BBP", "BPP", "BBPP"),
    wanted="B and P",
    keypad="BP",
    longest=LONGEST_PATTERN,
)


class Prompt:
    """A question that is being answered. If it closes and changes nothing, `explain` is told why."""

    def __init__(
        self,
        question: Question[Answer],
        accept: Callable[[Answer], None],
        line: MessageLine,
        explain: Callable[[str, Sound | None], None],
    ) -> None:
        self.question: Question[Any] = question
        self.text = ""
        self.open = True
        self._accept: Callable[[Any], None] = accept
        self._line = line
        self._explain = explain

    @property
    def shown(self) -> Words:
        """The question, and the answer so far."""
        currency = "" if self.text.startswith(self.question.currency) else self.question.currency
        return joined(self.question.text, currency, self.text)

    def commands(self) -> list[Command]:
        currency = self.question.currency
        clear = Command("=0", "No bet", partial(self._answer, 0), Place.KEYPAD, row=3)
        return [
            *(
                Command(f"={chip}", _chip_label(currency, chip), partial(self._answer, chip), Place.KEYPAD)
                for chip in self.question.chips
            ),
            *(
                Command(key, key, partial(self.type, key), Place.KEYPAD, row=1 + place // 5)
                for place, key in enumerate(self.question.keypad)
            ),
            *([clear] if self.question.can_clear else []),
            Command(keys.BACKSPACE, "Erase", self._erase, Place.KEYPAD, row=3),
            Command(keys.ESC, "Cancel", self._cancel, Place.KEYPAD, row=3),
            Command(keys.ENTER, "OK", self._finish, Place.KEYPAD, row=3),
        ]

    def type(self, key: str) -> None:
        if len(key) > 1:
            self._line.flash(joined(f"Type {self.question.wanted} and press Enter.", _HOW_TO_EDIT))
        elif len(self.text) > self.question.longest:
            # It is one over already, so Enter will refuse it rather than take a shortened number.
            self._line.flash(joined("That is too long.", _HOW_TO_EDIT), Sound.BEEP)
        else:
            self.text += key

    def _answer(self, chip: int | str) -> None:
        self.text = str(chip)
        self._finish()

    def _erase(self) -> None:
        self.text = self.text[:-1]

    def _cancel(self) -> None:
        self.open = False
        self._explain("Nothing changed.", None)

    def _finish(self) -> None:
        self.open = False
        try:
            self._accept(self.question.parse(self.text))
        except InputError as error:
            self._explain(f"{error} Nothing changed.", Sound.BEEP)
