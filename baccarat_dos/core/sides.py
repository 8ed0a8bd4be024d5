"""Rules for choosing between Banker and Player. In the 1986 game a system always stays on one side."""

import re
from enum import Enum
from functools import cache
from typing import NamedTuple

from .card_count import FIRST_COUNT
from .messages import InputError, shortened
from .rules import Side

LONGEST_PATTERN = 100
LEAST_COUNT_FOR_BANKER = 1
_SIDE_OF_LETTER = {"B": Side.BANKER, "P": Side.PLAYER}


class SideRule(Enum):
    """How to choose a side. A rule that uses past winners bets on the given side until there are some."""

    FIXED = "fixed"
    FOLLOW = "follow"
    OPPOSE = "oppose"
    BEFORE_LAST = "before-last"
    COUNT = "count"


_IGNORE_WINNERS = (SideRule.FIXED, SideRule.COUNT)
_IN_WORDS = {
    SideRule.FOLLOW: "on the last winner",
    SideRule.OPPOSE: "against the last winner",
    SideRule.BEFORE_LAST: "on the winner before last",
    SideRule.COUNT: "by the card count",
}
_RULE_NAMES = [rule.value for rule in SideRule if rule is not SideRule.FIXED]
SIDE_NAMES = f"banker, player, {', '.join(_RULE_NAMES)}, or a pattern of up to {LONGEST_PATTERN} of B and P"


class SideChoice(NamedTuple):
    """A side rule and its current state. `side` is where the next bet goes.

    A FIXED rule stays on one side, or cycles through `pattern` if it has one.
    """

    rule: SideRule = SideRule.FIXED
    side: Side = Side.PLAYER
    pattern: str = ""
    place: int = 0  # in the pattern
    last_winner: Side | None = None  # kept only for BEFORE_LAST
    card_count: int = FIRST_COUNT  # kept only for COUNT

    def start(self, side: Side) -> "SideChoice":
        """Returns the state before the first hand. `side` is used until there is a past winner."""
        if self.rule is SideRule.FIXED:
            return self
        if self.rule is SideRule.COUNT:
            return by_the_count(FIRST_COUNT)
        if self.rule is SideRule.BEFORE_LAST:
            return SideChoice(self.rule, side, last_winner=side)
        return SideChoice(self.rule, side)

    def after(self, winner: Side) -> "SideChoice":
        """Returns the state after a hand that was not a tie."""
        if self.pattern:
            place = (self.place + 1) % len(self.pattern)
            return SideChoice(self.rule, _SIDE_OF_LETTER[self.pattern[place]], self.pattern, place)
        if self.rule in _IGNORE_WINNERS:
            return self
        if self.rule is SideRule.FOLLOW:
            return SideChoice(self.rule, winner)
        if self.rule is SideRule.OPPOSE:
            return SideChoice(self.rule, winner.other)
        assert self.last_winner is not None  # BEFORE_LAST has one from its start
        return SideChoice(self.rule, self.last_winner, last_winner=winner)

    @property
    def name(self) -> str:
        """How it is written after a system's @."""
        if self.rule is not SideRule.FIXED:
            return str(self.rule.value)
        return self.pattern or self.side.name.lower()

    @property
    def in_words(self) -> str:
        """The rule as words that can follow "a $5 unit", such as "on the last winner"."""
        if self.rule is not SideRule.FIXED:
            return _IN_WORDS[self.rule]
        return f"on the pattern {shortened(self.pattern, 10)}" if self.pattern else f"on {self.side.label}"


@cache
def by_the_count(card_count: int) -> SideChoice:
    side = Side.BANKER if card_count >= LEAST_COUNT_FOR_BANKER else Side.PLAYER
    return SideChoice(SideRule.COUNT, side, card_count=card_count)


def parse_side(text: str) -> SideChoice:
    """Parses the text after a system's @, such as `banker`, `follow` or `BBPP`."""
    word = text.strip().lower().replace("opposite", "oppose")
    if word in ("banker", "player"):
        return SideChoice(side=Side[word.upper()])
    if word in _RULE_NAMES:
        return SideChoice(SideRule(word))
    if not re.fullmatch(f"[bp]{{1,{LONGEST_PATTERN}}}", word):
        raise InputError(f'"{shortened(text)}" is not a side. Give {SIDE_NAMES}.')
    pattern = word.upper()
    return SideChoice(side=_SIDE_OF_LETTER[pattern[0]], pattern=pattern)
