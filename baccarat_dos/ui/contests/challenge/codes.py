"""The code that carries a challenge to a rival: its seed, the player's initials and every bet.

It is a version digit, then one number in Crockford's base 32, and then four check digits. The number holds
a series of choices, lowest first, each a remainder. What is left after them is the seed.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from string import ascii_uppercase
from urllib.parse import parse_qsl
from zlib import crc32

from ....core import InputError, Side, Table
from ....core.bets import RULES_OF_1986
from ....core.money import DOLLAR
from ....parsing import parse_seed
from ..rules import CHIPS, FIRST_BET, MOST_INITIALS, Bet
from .rules import HANDS, Challenge, Rival

_VERSION = "1"
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_BASE = len(_DIGITS)
_LOOK_ALIKES = str.maketrans("OIL", "011")
_SPACING = re.compile(r"[\W_]+")  # any kind of dash, space or stop that a message or a document has put in
_CLOSING_PUNCTUATION = re.compile(r"(?:[^\w=]|%(?:20|22|27|29|3E))+$", re.IGNORECASE)
_CHECK_DIGITS = 4
_LONGEST_CODE = 90

_LETTERS = " " + ascii_uppercase
_CHIP_BETS = [Bet(side, chip) for side in Side for chip in CHIPS]
_ALL_BETS = [Bet(side, stake) for side in Side for stake in range(DOLLAR, RULES_OF_1986.maximum + 1, DOLLAR)]

_YES_OR_NO = 2  # a choice among two

_DAMAGED = "the code is mistyped or incomplete."


def code_for(seed: int, initials: str, bets: Sequence[Bet]) -> str:
    """The code for a challenge that was played on that seed, with those bets."""
    number = seed
    for choice, among in reversed([*_choices(initials, bets)]):
        number = number * among + choice
    body = _VERSION + _in_base_32(number)
    return body + _check(body)


def _choices(initials: str, bets: Sequence[Bet]) -> Iterator[tuple[int, int]]:
    """Each choice, and how many there were to choose from. A bet that stands costs least, and then a chip."""
    for letter in initials.ljust(MOST_INITIALS):
        yield _LETTERS.index(letter), len(_LETTERS)
    yield len(bets), HANDS + 1
    for before, bet in pairwise([FIRST_BET, *bets]):
        yield bet != before, _YES_OR_NO
        if bet != before:
            listed = _CHIP_BETS if bet in _CHIP_BETS else _ALL_BETS
            yield listed is _ALL_BETS, _YES_OR_NO
            yield listed.index(bet), len(listed)


def parse_code(text: str) -> Rival:
    """Reads a code. It plays the sender's bets again, so that their result is worked out and not claimed."""
    number = _number_in(text)

    def choice(among: int) -> int:
        nonlocal number
        number, chosen = divmod(number, among)
        return chosen

    initials = "".join(_LETTERS[choice(len(_LETTERS))] for _ in range(MOST_INITIALS))
    hands = choice(HANDS + 1)
    bets = []
    bet = FIRST_BET
    for _ in range(hands):
        bet_changed = choice(_YES_OR_NO)
        if bet_changed:
            listed = _ALL_BETS if choice(_YES_OR_NO) else _CHIP_BETS
            bet = listed[choice(len(listed))]
        bets.append(bet)
    seed = number
    challenge = Challenge(Table(Random(seed)), seed)
    challenge.replay(bets)
    if not challenge.finished:
        raise InputError("its challenge was not played to the end.")
    return Rival(seed, initials.replace(" ", ""), challenge.player.results)


def _number_in(text: str) -> int:
    """Checks a code, and returns the number between its version and its check digits."""
    code = _SPACING.sub("", unicodedata.normalize("NFKC", text)).upper().translate(_LOOK_ALIKES)
    body = code[:-_CHECK_DIGITS]
    is_well_formed = bool(body) and len(code) <= _LONGEST_CODE and set(code) <= set(_DIGITS)
    if not is_well_formed or code != body + _check(body):
        raise InputError(_DAMAGED)
    if not body.startswith(_VERSION):
        raise InputError("the code is from a newer version of the game.")
    number = 0
    for digit in body.removeprefix(_VERSION):
        number = number * _BASE + _DIGITS.index(digit)
    return number


def _in_base_32(number: int) -> str:
    higher, last = divmod(number, _BASE)
    if higher:
        return _in_base_32(higher) + _DIGITS[last]
    return _DIGITS[last]


def _check(body: str) -> str:
    """The check digits that follow that body."""
    checksum = crc32(body.encode()) % _BASE**_CHECK_DIGITS
    return _in_base_32(checksum).zfill(_CHECK_DIGITS)


def parse_cards(text: str) -> Rival:
    """Reads what the links of 1.1.0 carry, which is the seed alone."""
    return Rival(parse_seed(text))


def parse_code_or_link(text: str) -> Rival:
    """Reads a code, or a link that has one."""
    if "=" not in text and "/" not in text:
        return parse_code(text)
    link, _, _ = without_closing_punctuation(text).partition("#")
    _, _, query_text = link.rpartition("?")
    query = dict(parse_qsl(query_text))
    if "rival" in query:
        return parse_code(query["rival"])
    if "cards" in query:
        return parse_cards(query["cards"])
    raise InputError("that link has no rival in it.")


def without_closing_punctuation(link: str) -> str:
    """A link that ends a sentence is often opened with the full stop or the bracket that followed it."""
    return _CLOSING_PUNCTUATION.sub("", link)


def link_to(address: str, code: str) -> str:
    """The site's address with nothing in its query but the rival, since the rest was this player's own."""
    link, _, _ = address.partition("#")
    page, _, _ = link.partition("?")
    return f"{page}?rival={code}"
