"""A half-typed number. It is no part of the table until Enter accepts it."""

from collections.abc import Callable
from dataclasses import dataclass

from ..core import InputError, Side
from ..core.bets import LIMITS, TABLE_MINIMUM
from ..core.money import DOLLAR
from . import keys
from .amounts import LONGEST_ENTRY, MOST_HANDS, parse_amount
from .cabinet import Sound
from .messages import MessageLine


@dataclass
class Prompt:
    question: str
    limit: int
    currency: str
    accept: Callable[[int], None]
    text: str = ""

    def press(self, key: str, line: MessageLine, closing: Callable[[str, Sound | None], None]) -> bool:
        """Returns whether the prompt stays open. `closing` tells the player why it changed nothing."""
        if key == keys.ESC:
            closing("Nothing changed.", None)
            return False
        if key == keys.ENTER:
            try:
                self.accept(parse_amount(self.text, self.limit, self.currency))
            except InputError as error:
                closing(f"{error} Nothing changed.", Sound.BEEP)
            return False
        if key == keys.BACKSPACE:
            self.text = self.text[:-1]
        elif len(key) > 1:
            line.flash("Type a number and press Enter. Backspace edits, Esc cancels.")
        elif len(self.text) > LONGEST_ENTRY:
            # It is one over already, so Enter will refuse it rather than take a shortened number.
            line.flash("That is too long. Backspace edits, Esc cancels.", Sound.BEEP)
        else:
            self.text += key
        return True


def _stake_prompt(what: str, side: Side, zero: str, accept_cents: Callable[[int], None]) -> Prompt:
    limit = LIMITS[side] // DOLLAR
    question = f"{what} on {side.label} (${TABLE_MINIMUM // DOLLAR}-${limit}, 0 {zero}): "
    return Prompt(question, limit, "$", lambda amount: accept_cents(amount * DOLLAR))


def bet_prompt(side: Side, accept_cents: Callable[[int], None]) -> Prompt:
    return _stake_prompt("Bet", side, "clears", accept_cents)


def unit_prompt(side: Side, accept_cents: Callable[[int], None]) -> Prompt:
    return _stake_prompt("Unit", side, "changes nothing", accept_cents)


def count_prompt(what: str, accept: Callable[[int], None]) -> Prompt:
    return Prompt(f"{what} (1-{MOST_HANDS:,}, 0 is off): ", MOST_HANDS, "", accept)
