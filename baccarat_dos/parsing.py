"""Internal: reads bets, counts, seeds and names as people type them."""

import re
from collections.abc import Mapping
from typing import TypeVar

from .core import HouseRules, InputError
from .core.bets import HIGHEST_LIMIT, RULES_OF_1986
from .core.messages import shortened
from .core.money import DOLLAR, short_dollars
from .core.sides import LONGEST_PATTERN

LONGEST_ENTRY = 26
_LARGEST_SEED = 2**64 - 1

_NUMBER = re.compile(r"(?P<minus>-?)\$? *(?P<minus_after>-?)(?P<whole>[0-9,]*)(\.(?P<part>[0-9]*))?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+")

Value = TypeVar("Value")


def parse_amount(text: str, limit: int, currency: str = "") -> int:
    """Reads a whole number from 0 to `limit`. Nothing at all reads as 0."""
    if len(text) > LONGEST_ENTRY:
        raise InputError(f"That is too long: the limit is {currency}{limit:,}.")
    text = text.strip()
    if not text:
        return 0
    match = _NUMBER.fullmatch(text)
    if not match or not any(map(str.isdigit, text)):
        raise InputError(f'"{text}" is not a number.')
    whole = match["whole"]
    fraction = match["part"] or ""
    if match["minus"] or match["minus_after"]:
        raise InputError(f'"{text}" is negative.')
    if "," in whole and not _GROUPED.fullmatch(whole):
        raise InputError(f'"{text}" has a misplaced comma.')
    if fraction.strip("0"):
        wanted = "whole dollars" if currency else "a whole number"
        raise InputError(f'"{text}" is not {wanted}.')
    if len(fraction) > 2:  # 1.000 is a thousand in much of the world
        raise InputError(f'"{text}" is unclear: leave out the point.')
    amount = int(whole.replace(",", "") or "0")
    if amount > limit:
        raise InputError(f'"{text}" is over the {currency}{limit:,} limit.')
    return amount


def parse_stake(text: str, least: int, most: int) -> int:
    """Reads dollars, and returns cents: 0, or from `least` to `most`."""
    cents = parse_amount(text, most // DOLLAR, "$") * DOLLAR
    if 0 < cents < least:
        raise InputError(f'"{text.strip()}" is under the {short_dollars(least)} minimum.')
    return cents


def parse_pattern(text: str) -> str:
    """Reads sides to bet on in turn, such as BBPP. Nothing at all reads as nothing."""
    pattern = text.replace(" ", "").upper()
    if len(pattern) > LONGEST_PATTERN:
        raise InputError(f"That is too long: the limit is {LONGEST_PATTERN} letters.")
    if pattern.strip("BP"):
        raise InputError(f'"{shortened(text)}" is not all B and P.')
    return pattern


def parse_seed(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,20}", text) or int(text) > _LARGEST_SEED:
        raise InputError(f'"{shortened(text)}" is not a whole number from 0 to {_LARGEST_SEED}.')
    return int(text)


def parse_choice(text: str, choices: Mapping[str, Value]) -> Value:
    """Looks the text up among the choices, whatever its case."""
    if text.lower() not in choices:
        raise InputError(f'"{shortened(text)}" is not one of {", ".join(choices)}.')
    return choices[text.lower()]


def parse_limit(text: str) -> int:
    """Reads a table's limit in dollars, and returns cents."""
    if cents := parse_stake(text, DOLLAR, HIGHEST_LIMIT):
        return cents
    raise InputError("a limit is at least $1.")


def parse_limits(text: str) -> tuple[int, int]:
    """Reads a minimum and a maximum, such as 5-500, and returns them in cents."""
    match = re.fullmatch(r"([^-–]+)[-–]([^-–]+)", text)
    if not match:
        raise InputError(f'"{shortened(text)}" is not a minimum and a maximum, such as 5-500.')
    return parse_limit(match[1]), parse_limit(match[2])


def rules_from(limits: tuple[int, int] | None, tie_limit: int | None) -> HouseRules:
    """The rules for those limits. Unless it is given, the Tie limit is 1986's, or as near as they allow."""
    least, most = limits or (RULES_OF_1986.minimum, RULES_OF_1986.maximum)
    nearest_to_1986 = min(max(RULES_OF_1986.tie_limit, least), most)
    return HouseRules(least, most, tie_limit or nearest_to_1986)
