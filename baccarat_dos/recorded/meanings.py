"""What a file's unknown words may mean, as --words would say it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core import Side
from .cells import is_error, is_nothing
from .flags import easy_to_type
from .recording import Recording
from .words import END_OF_SHOE, OF_A_BET, RESULTS, Words

_TIMES_TO_RECUR = 3


class Meaning(NamedTuple):
    words: dict[str, str]  # each with its letter
    is_a_guess: bool = False  # at which word is which side


def could_be_a_word(word: str) -> bool:
    """Whether --words could name it as a result."""
    says_nothing = is_nothing(word) and word.lower() not in ("x", "-1")
    return (
        not says_nothing
        and not is_error(word)
        and word.lower() not in {*OF_A_BET, "yes", "no", "true", "false"}
        and bool(_to_type(word))
    )


def meanings_of(strange: Counter[str], kept: Recording | None) -> Iterator[Meaning]:
    """The likeliest first. `kept` is what the file gives without those words, if it gives anything."""
    counts = Counter({word: times for word, times in strange.items() if could_be_a_word(word)})
    if {word.lower() for word in counts} == {"e"}:
        has_ties = kept and kept.wins[Side.TIE]
        for letter in (END_OF_SHOE, "t") if has_ties else ("t", END_OF_SHOE):
            yield Meaning({"E": letter})
        return
    usual = Words({})
    likely = {word: usual.likely_side(word) for word in counts}
    known = {word: side for word, side in likely.items() if side is not None}
    if known:
        yield Meaning(_typed(dict(sorted(known.items(), key=lambda pair: pair[1]))))
        return
    unseen = [side for side in (Side.PLAYER, Side.BANKER, Side.TIE) if not kept or not kept.wins[side]]
    recurring = [word for word in counts if not kept or counts[word] >= _TIMES_TO_RECUR]
    for guess in _guesses(sorted(recurring), counts, unseen):
        yield Meaning(_typed(guess), is_a_guess=True)


def _guesses(words: list[str], counts: Counter[str], sides: Sequence[Side]) -> Iterator[dict[str, Side]]:
    """Ways to share out the sides that have no word yet. The rarest of three words is taken for a tie."""
    tie: dict[str, Side] = {}
    if len(words) == len(sides) and Side.TIE in sides:
        rarest = min(reversed(words), key=counts.__getitem__)
        tie = {rarest: Side.TIE}
    words = [word for word in words if word not in tie]
    winning = [side for side in sides if side is not Side.TIE]
    if len(words) == len(winning) and (words or tie):
        yield dict(zip(words, winning, strict=True)) | tie
        if len(words) == 2:
            yield dict(zip(reversed(words), winning, strict=True)) | tie


def _typed(meanings: dict[str, Side]) -> dict[str, str]:
    typed: dict[str, str] = {}
    for word, side in meanings.items():
        if _to_type(word).lower() not in map(str.lower, typed):
            typed[_to_type(word)] = RESULTS[side]
    return typed


def _to_type(word: str) -> str:
    """The word as --words would give it, or nothing if it cannot be typed there."""
    if len(word) > 40 or not word.isprintable():
        return ""
    if any(map(str.isalpha, word)):
        return easy_to_type(word)
    return word if set(word).isdisjoint(',"$`\\!+ ') else ""
