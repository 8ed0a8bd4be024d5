"""The flags that a refusal offers. Each is first tried on the file, and is shown with what it gives."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from ..core.messages import counted
from .flags import Flags
from .meanings import meanings_of
from .recording import Recording
from .refusal import RefusalError

_MOST_OFFERS = 6
_MOST_TRIES = 60
_MOST_STEPS = 4  # from one refusal to the next
_ENCODINGS = ("gbk", "big5", "cp1251", "shift_jis", "euc_kr", "cp1258")


@dataclass(frozen=True)
class _Attempt:
    flags: Flags
    steps: int = 0
    may_guess: bool = True
    is_advice: bool = False
    is_a_guess: bool = False  # at which word is which side
    fewest_shoes: int = 0  # that it must keep apart


@dataclass(frozen=True)
class Offer:
    attempt: _Attempt
    recording: Recording

    def __str__(self) -> str:
        recording = self.recording
        size = f"{counted(recording.hands)} in {counted(recording.shoe_count, 'shoe')}"
        if recording.is_partial:
            size += " from the first rows alone"
        text = f"{self.attempt.flags.typed()}: {size}, starting {recording.first_hands()}"
        if self.attempt.is_advice:
            text += " (these seem to be bets or advice, not results)"
        if self.attempt.is_a_guess:
            text += " (the file does not say which word is which: check against hands that you know)"
        if recording.skipped:
            lopsidedness = recording.lopsidedness()
            warning = f"; beware, that is lopsided: {lopsidedness}" if lopsidedness else ""
            text += f" (leaves out {counted(recording.skipped.total(), 'row')}{warning})"
        return text


def offers_for(
    refusal: RefusalError, flags: Flags, read: Callable[[Flags], Recording], *, may_be_garbled: bool
) -> list[Offer]:
    """Those that read, best first. `read` tries some flags, and raises RefusalError if they fail."""
    search = _Search(read)
    if may_be_garbled and not flags.encoding:
        for encoding in _ENCODINGS:
            search.attempt(_Attempt(replace(flags, encoding=encoding), steps=1, may_guess=False))
    search.go_past(refusal, _Attempt(flags))
    return _best_first(search.offers)[:_MOST_OFFERS]


class _Search:
    """Tries flags, and where they meet another refusal, tries more flags with them."""

    def __init__(self, read: Callable[[Flags], Recording]) -> None:
        self.offers: list[Offer] = []
        self._read = read
        self._tried: dict[str, Recording | RefusalError] = {}

    def _result_of(self, flags: Flags) -> Recording | RefusalError:
        typed = flags.typed()
        if typed not in self._tried:
            try:
                self._tried[typed] = self._read(flags)
            except RefusalError as refusal:
                self._tried[typed] = refusal
        return self._tried[typed]

    def attempt(self, attempt: _Attempt) -> None:
        if len(self._tried) >= _MOST_TRIES:
            return
        result = self._result_of(attempt.flags)
        if isinstance(result, RefusalError):
            self.go_past(result, attempt)
            return
        skips_most = result.skipped.total() > result.hands
        is_far_fetched = skips_most and (attempt.flags.words or result.hands < 2)
        if result.shoe_count >= attempt.fewest_shoes and not is_far_fetched:
            self.offers.append(Offer(attempt, result))

    def go_past(self, refusal: RefusalError, attempt: _Attempt) -> None:
        """Tries more words, then other columns, and last of all skipping the rows that fail."""
        if attempt.steps == _MOST_STEPS:
            return
        further = replace(attempt, steps=attempt.steps + 1)
        skipping = replace(further, flags=replace(attempt.flags, skip_bad=True))
        result = self._result_of(skipping.flags) if refusal.can_skip else None
        kept = result if isinstance(result, Recording) else None
        following = [*_with_more_words(further, refusal, kept), *_with_other_columns(further, refusal, kept)]
        if refusal.can_skip:
            following.append(skipping)
        for each in following:
            if each.flags != attempt.flags:
                self.attempt(each)


def _with_more_words(attempt: _Attempt, refusal: RefusalError, kept: Recording | None) -> Iterator[_Attempt]:
    """`kept` is what --skip-bad gives. It shows every unknown word, and which sides have words already."""
    if attempt.is_a_guess:
        return
    has_known_words = refusal.line or any(not idea.is_advice for idea in refusal.ideas)
    may_guess = attempt.may_guess and (kept or not has_known_words)
    strange = kept.strange if kept and refusal.strange else refusal.strange
    for meaning in meanings_of(strange, kept):
        if may_guess or not meaning.is_a_guess:
            flags = replace(attempt.flags, words={**attempt.flags.words, **meaning.words})
            yield replace(attempt, flags=flags, is_a_guess=meaning.is_a_guess)


def _with_other_columns(
    attempt: _Attempt, refusal: RefusalError, kept: Recording | None
) -> Iterator[_Attempt]:
    for idea in refusal.ideas:
        all_sheets = attempt.flags.all_sheets or idea.all_sheets
        yield replace(
            attempt,
            flags=replace(attempt.flags, columns=idea.columns, all_sheets=all_sheets),
            is_advice=attempt.is_advice or idea.is_advice,
            fewest_shoes=kept.shoe_count if kept and idea.may_join_shoes else attempt.fewest_shoes,
        )


def _most_hands(offers: Iterable[Offer]) -> int:
    return max((offer.recording.hands for offer in offers), default=0)


def _best_first(offers: list[Offer]) -> list[Offer]:
    """Drops any that gives the same as a simpler one, or that skips or guesses when another need not."""
    results = [offer for offer in offers if not offer.attempt.is_advice]
    most_unskipped = _most_hands(offer for offer in results if not offer.recording.skipped)
    most_unguessed = _most_hands(offer for offer in results if not offer.attempt.is_a_guess)
    kept: list[Offer] = []
    for offer in sorted(offers, key=lambda offer: offer.attempt.is_advice):
        hands = offer.recording.hands
        if offer.recording.skipped and hands <= most_unskipped:
            continue
        if offer.attempt.is_a_guess and hands <= most_unguessed:
            continue
        same = [at for at, other in enumerate(kept) if other.recording.winners() == offer.recording.winners()]
        if not same:
            kept.append(offer)
        elif kept[same[0]].attempt.flags.encoding and not offer.attempt.flags.encoding:
            kept[same[0]] = offer  # the encoding was beside the point
    return kept
