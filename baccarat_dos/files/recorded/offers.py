"""The flags that a refusal offers. Each is first tried on the file, and is shown with what it gives."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from ...core import Side
from ...core.messages import counted
from .cells import is_error, is_nothing
from .flags import Flags, easy_to_type
from .recording import Recording
from .refusal import RefusalError
from .words import END_OF_SHOE, OF_A_BET, RESULTS, Words

_MOST_OFFERS = 6
_MOST_TRIES = 60
_MOST_FLAGS_ADDED = 4
_ENCODINGS = ("gbk", "big5", "cp1251", "shift_jis", "euc_kr", "cp1258")
_TIMES_TO_RECUR = 3


@dataclass(frozen=True)
class _Attempt:
    flags: Flags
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
            text += f" (leaves out {recording.skipped.total():,}{warning})"
        return text


def offers_for(
    refusal: RefusalError, flags: Flags, read: Callable[[Flags], Recording], *, may_be_garbled: bool
) -> list[Offer]:
    """Those that read, best first. `read` tries some flags, and raises RefusalError if they fail."""
    search = _Search(read)
    if may_be_garbled and not flags.encoding:
        for encoding in _ENCODINGS:
            search.attempt(
                _Attempt(replace(flags, encoding=encoding)), _MOST_FLAGS_ADDED - 1, may_guess=False
            )
    search.go_past(refusal, _Attempt(flags), _MOST_FLAGS_ADDED, may_guess=True)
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

    def attempt(self, attempt: _Attempt, flags_left: int, *, may_guess: bool) -> None:
        if len(self._tried) >= _MOST_TRIES:
            return
        result = self._result_of(attempt.flags)
        if isinstance(result, RefusalError):
            self.go_past(result, attempt, flags_left, may_guess=may_guess)
            return
        is_far_fetched = attempt.flags.words and result.skipped.total() > result.hands
        if result.shoe_count >= attempt.fewest_shoes and not is_far_fetched:
            self.offers.append(Offer(attempt, result))

    def go_past(self, refusal: RefusalError, attempt: _Attempt, flags_left: int, *, may_guess: bool) -> None:
        if not flags_left:
            return
        for following in self._next_attempts(refusal, attempt):
            if following.flags != attempt.flags and (may_guess or not following.is_a_guess):
                self.attempt(following, flags_left - 1, may_guess=may_guess)

    def _next_attempts(self, refusal: RefusalError, attempt: _Attempt) -> Iterator[_Attempt]:
        flags = attempt.flags
        skipping = replace(flags, skip_bad=True)
        result = self._result_of(skipping) if refusal.can_skip else None
        kept = result if isinstance(result, Recording) else None
        strange = kept.strange if kept and refusal.strange else refusal.strange
        for words, is_a_guess in _meanings(strange, kept):
            has_known_words = refusal.line or any(not idea.is_advice for idea in refusal.ideas)
            if attempt.is_a_guess or (is_a_guess and has_known_words and not kept):
                continue
            more = replace(flags, words={**flags.words, **words})
            yield replace(attempt, flags=more, is_a_guess=attempt.is_a_guess or is_a_guess)
        for idea in refusal.ideas:
            yield replace(
                attempt,
                flags=replace(flags, columns=idea.columns, all_sheets=flags.all_sheets or idea.all_sheets),
                is_advice=attempt.is_advice or idea.is_advice,
                fewest_shoes=kept.shoe_count if kept and idea.may_join_shoes else attempt.fewest_shoes,
            )
        if refusal.can_skip:
            yield replace(attempt, flags=skipping)


def could_be_a_word(word: str) -> bool:
    """Whether --words could name it as a result."""
    says_nothing = is_nothing(word) and word.lower() not in ("x", "-1")
    return not says_nothing and not is_error(word) and word.lower() not in OF_A_BET and bool(_to_type(word))


def _meanings(strange: Counter[str], kept: Recording | None) -> Iterator[tuple[dict[str, str], bool]]:
    """What unknown words may mean, each time with whether that is a guess. `kept` is read without them."""
    counts = Counter({word: times for word, times in strange.items() if could_be_a_word(word)})
    if {word.lower() for word in counts} == {"e"}:
        has_ties = kept and kept.wins[Side.TIE]
        for letter in (END_OF_SHOE, "t") if has_ties else ("t", END_OF_SHOE):
            yield {"E": letter}, False
        return
    usual = Words({})
    likely = {word: usual.likely_side(word) for word in counts}
    known = {word: side for word, side in likely.items() if side is not None}
    if known:
        yield _typed(dict(sorted(known.items(), key=lambda pair: pair[1]))), False
        return
    unseen = [side for side in (Side.PLAYER, Side.BANKER, Side.TIE) if not kept or not kept.wins[side]]
    recurring = [word for word in counts if not kept or counts[word] >= _TIMES_TO_RECUR]
    for guess in _guesses(sorted(recurring), counts, unseen):
        yield _typed(guess), True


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


def _best_first(offers: list[Offer]) -> list[Offer]:
    """Drops any that gives the same as a simpler one, or that skips or guesses when another need not."""
    results = [offer for offer in offers if not offer.attempt.is_advice]
    most_unskipped = max(
        (offer.recording.hands for offer in results if not offer.recording.skipped), default=0
    )
    most_unguessed = max(
        (offer.recording.hands for offer in results if not offer.attempt.is_a_guess), default=0
    )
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
