"""Reads a bet or a count as people type it."""

import re

from ..core import InputError

MOST_HANDS = 99_999_999
LONGEST_ENTRY = 26

_NUMBER = re.compile(r"(?P<minus>-?)\$? *(?P<minus_after>-?)(?P<whole>[0-9,]*)(\.(?P<part>[0-9]*))?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+")


def parse_amount(text: str, limit: int, currency: str = "") -> int:
    """A whole number from 0 to `limit`. Nothing at all reads as 0."""
    if len(text) > LONGEST_ENTRY:
        raise InputError(f"That is too long: the limit is {currency}{limit:,}.")
    text = text.strip()
    if not text:
        return 0
    match = _NUMBER.fullmatch(text)
    if not match or not any(map(str.isdigit, text)):
        raise InputError(f'"{text}" is not a number.')
    whole, part = match["whole"], match["part"] or ""
    if match["minus"] or match["minus_after"]:
        raise InputError(f'"{text}" is negative.')
    if "," in whole and not _GROUPED.fullmatch(whole):
        raise InputError(f'"{text}" has a misplaced comma.')
    if part.strip("0"):
        raise InputError(f'"{text}" is not {"whole dollars" if currency else "a whole number"}.')
    if len(part) > 2:  # 1.000 is a thousand in much of the world
        raise InputError(f'"{text}" is unclear: leave out the point.')
    amount = int(whole.replace(",", "") or "0")
    if amount > limit:
        raise InputError(f'"{text}" is over the {currency}{limit:,} limit.')
    return amount
