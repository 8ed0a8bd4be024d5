"""Words that name a key, which must be put another way for a player who has only a touch screen."""

from typing import NamedTuple

from ..textmode.screen import Screen
from ..textmode.widgets import first_that_fits


class Message(NamedTuple):
    """One thing to say, in both wordings. A test taps through every screen, and fails if a key is named."""

    keyboard: str
    touch: str


Words = str | Message  # plain text is the same for everyone


def worded(screen: Screen, words: Words) -> str:
    """The wording that suits this screen."""
    message = _in_both_wordings(words)
    return message.touch if screen.touch else message.keyboard


def joined(*parts: Words) -> Message:
    """The parts end to end, in each wording."""
    messages = [_in_both_wordings(part) for part in parts]
    return Message(
        keyboard="".join(each.keyboard for each in messages),
        touch="".join(each.touch for each in messages),
    )


def _in_both_wordings(words: Words) -> Message:
    return Message(words, words) if isinstance(words, str) else words


def fitting(width: int, *spellings: Words) -> Message:
    """In each wording, the first spelling that is no wider than that, or else the last."""
    messages = [_in_both_wordings(each) for each in spellings]
    return Message(
        keyboard=first_that_fits(width, *(each.keyboard for each in messages)),
        touch=first_that_fits(width, *(each.touch for each in messages)),
    )
