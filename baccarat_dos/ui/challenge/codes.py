"""The code that carries a challenge to a rival: its seed, the player's initials and every bet.

It is a version digit, then one number in Crockford's base 32, and then four check digits. The number holds
a series of choices, lowest first, each a remainder. What is left after them is the seed.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from string import ascii_uppercase
from urllib.parse import parse_qsl
from zlib import crc32

from ...core import InputError, Side, Table
from ...core.bets import RULES_OF_1986
from ...core.money import DOLLAR
from ...parsing import parse_seed
from .rules import CHIPS, FIRST_BET, HANDS, Bet, Challenge, Rival
from .scores import MOST_INITIALS

_VERSION = "1"
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_TYPED = str.maketrans("OIL", "011", "- \t\r\n")
_CHECK_DIGITS = 4
_LONGEST_CODE = 90

_LETTERS = " " + ascii_uppercase
_CHIP_BETS = [Bet(side, chip) for side in Side for chip in CHIPS]
_ALL_BETS = [Bet(side, stake) for side in Side for stake in range(DOLLAR, RULES_OF_1986.maximum + 1, DOLLAR)]

_DAMAGED = "the code is mistyped or cut short."


def code_for(seed: int, initials: str, bets: Sequence[Bet]) -> str:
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
        yield bet != before, 2
        if bet != before:
            listed = _CHIP_BETS if bet in _CHIP_BETS else _ALL_BETS
            yield listed is _ALL_BETS, 2
            yield listed.index(bet), len(listed)


def parse_code(text: str) -> Rival:
    """Plays the sender's bets again, so that their result is worked out and not merely claimed."""
    number = _number_in(text)

    def choice(among: int) -> int:
        nonlocal number
        number, chosen = divmod(number, among)
        return chosen

    initials = "".join(_LETTERS[choice(len(_LETTERS))] for _ in range(MOST_INITIALS))
    bets, bet = [], FIRST_BET
    for _ in range(choice(HANDS + 1)):
        if choice(2):
            listed = _ALL_BETS if choice(2) else _CHIP_BETS
            bet = listed[choice(len(listed))]
        bets.append(bet)
    challenge = Challenge(Table(Random(number)), number)
    challenge.replay(bets)
    if not challenge.finished:
        raise InputError("its challenge was not played to the end.")
    return Rival(number, initials.replace(" ", ""), challenge.results)


def _number_in(text: str) -> int:
    code = text.upper().translate(_AS_TYPED)
    body = code[:-_CHECK_DIGITS]
    if not body or len(code) > _LONGEST_CODE or set(code) - set(_DIGITS) or code != body + _check(body):
        raise InputError(_DAMAGED)
    if body[0] != _VERSION:
        raise InputError("the code is from a newer version of the game.")
    return sum(_DIGITS.index(digit) * 32**place for place, digit in enumerate(reversed(body[1:])))


def _in_base_32(number: int) -> str:
    return (_in_base_32(number // 32) if number >= 32 else "") + _DIGITS[number % 32]


def _check(body: str) -> str:
    return _in_base_32(crc32(body.encode()) % 32**_CHECK_DIGITS).zfill(_CHECK_DIGITS)


def parse_cards(text: str) -> Rival:
    """Reads what the links of 1.1.0 carry, which is the seed alone."""
    return Rival(parse_seed(text))


def parse_code_or_link(text: str) -> Rival:
    if "=" not in text and "/" not in text:
        return parse_code(text)
    query = dict(parse_qsl(text.strip().partition("#")[0].rpartition("?")[2]))
    if "rival" in query:
        return parse_code(query["rival"])
    if "cards" in query:
        return parse_cards(query["cards"])
    raise InputError("that link has no rival in it.")


def link_to(address: str, code: str) -> str:
    """The site's address with nothing in its query but the rival, since the rest was this player's own."""
    return f"{address.partition('#')[0].partition('?')[0]}?rival={code}"
