"""What has been read: a byte for each hand, and an account of every row."""

from array import array
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise
from math import comb

from ..core import Side
from ..core.messages import counted, shortened
from ..core.odds import ALL_WAYS, WAYS
from ..core.shoe import RecordedShoe
from ..core.table import MOST_HANDS
from .refusal import RefusalError

MOST_SHOES = 1_000_000
# Eight packs give at most 104 hands, and a deep cut in six packs still leaves 40.
SHOE_LENGTHS = range(40, 105)
_MOST_PLACES_NAMED = 5
_FIRST_HANDS = 20  # that a report shows
_LOPSIDED = 0.01  # the chance that as many fair hands would lean so far to one side


@dataclass(slots=True)
class ShoeSoFar:
    winners: bytearray = field(default_factory=bytearray)
    count_moves: "array[int]" = field(default_factory=lambda: array("b"))
    last_hand: int = 0  # its number among all the hands that were read


@dataclass
class LeftOut:
    count: int = 0
    first_places: list[str] = field(default_factory=list)


class Recording:
    """Each row must go into the account once: as used, or as left out. `unit` is what a row is called."""

    def __init__(self, unit: str) -> None:
        self.unit = unit
        self.how = ""  # the shape in which it was read
        self.notes: list[str] = []
        self.hands = 0
        self.has_cards = True
        self.wins = [0, 0, 0]  # by side
        self.rows_accounted_for = 0
        self.strange: Counter[str] = Counter()  # the unknown words in rows that failed
        self.skipped: Counter[Side | None] = Counter()  # those rows, by who seems to have won
        self._left_out: dict[tuple[str, str], LeftOut] = {}  # by what they are, and why
        self._shoes: list[ShoeSoFar] = []

    @property
    def shoe_count(self) -> int:
        return len(self._shoes)

    def shoes(self) -> Iterator[RecordedShoe]:
        return (RecordedShoe(bytes(shoe.winners), shoe.count_moves) for shoe in self._shoes)

    def winners(self) -> list[bytearray]:
        """Each shoe's winners. Two readings differ if these do."""
        return [shoe.winners for shoe in self._shoes]

    def new_shoe(self, line: int) -> ShoeSoFar:
        """Starts a shoe, to which a hand must be added at once."""
        self._shoes.append(ShoeSoFar())
        self._check_limits(line)
        return self._shoes[-1]

    def add_hand(self, shoe: ShoeSoFar, line: int, winner: Side, count_move: int | None) -> None:
        """Adds the hand that a row holds, and accounts for that row."""
        shoe.winners.append(winner)
        if count_move is None:
            self.has_cards = False
        else:
            shoe.count_moves.append(count_move)
        self.wins[winner] += 1
        self.rows_accounted_for += 1
        self.hands += 1
        shoe.last_hand = self.hands
        if self.hands > MOST_HANDS:
            self._check_limits(line)

    def add_winners(self, shoe: ShoeSoFar, line: int, winners: bytes) -> None:
        """Adds many hands, with no cards. Their row has still to be accounted for."""
        shoe.winners += winners
        self.has_cards = False
        for side in range(len(self.wins)):
            self.wins[side] += winners.count(side)
        self.hands += len(winners)
        self._check_limits(line)

    def _check_limits(self, line: int) -> None:
        if self.shoe_count > MOST_SHOES or self.hands > MOST_HANDS:
            raise RefusalError(
                f"that is past the limit of {MOST_SHOES:,} shoes and {MOST_HANDS:,} hands.", line
            )

    def use_row(self) -> None:
        """Accounts for a row that was read: as results, as the header, or as the start of a shoe."""
        self.rows_accounted_for += 1

    def leave_out_row(self, line: int, why: str, noun: str = "") -> None:
        self.rows_accounted_for += 1
        self.leave_out(noun or self.unit.split()[-1], why, f"{self.unit} {line}")

    def leave_out(self, noun: str, why: str, place: str) -> None:
        """Notes something that is not played. `why` must read well after "1 row" and "2 rows"."""
        left_out = self._left_out.setdefault((noun, why), LeftOut())
        left_out.count += 1
        if len(left_out.first_places) < _MOST_PLACES_NAMED:
            left_out.first_places.append(shortened(place, 60))

    def start_shoes_at(self, starts: list[int]) -> None:
        """Divides the hands afresh, so that a shoe starts after each of those counts of them."""
        winners = bytearray().join(self.winners())
        moves = array("b", b"".join(shoe.count_moves.tobytes() for shoe in self._shoes))
        bounds = pairwise([0, *starts, self.hands])
        self._shoes = [ShoeSoFar(winners[start:end], moves[start:end], end) for start, end in bounds]
        self._check_limits(0)

    def reverse(self) -> None:
        """Puts hands that were read newest first in order. Shoes go by their oldest hands."""
        self._shoes.sort(key=lambda shoe: shoe.last_hand, reverse=True)
        for shoe in self._shoes:
            shoe.winners.reverse()
            shoe.count_moves.reverse()
        self.notes.append("the rows run newest first, and were reversed.")

    def extend(self, other: "Recording", sheet_name: str) -> None:
        """Adds another sheet's shoes and notes. Its places are given after that name."""
        self._shoes += other._shoes
        self.hands += other.hands
        self.has_cards &= other.has_cards
        self.wins = [own + more for own, more in zip(self.wins, other.wins, strict=True)]
        self.strange += other.strange
        self.skipped += other.skipped
        self.notes += [note for note in other.notes if note not in self.notes]
        for reason, more in other._left_out.items():
            left_out = self._left_out.setdefault(reason, LeftOut())
            left_out.count += more.count
            places = [f"{sheet_name} {place}".strip() for place in more.first_places]
            left_out.first_places = (left_out.first_places + places)[:_MOST_PLACES_NAMED]
        self._check_limits(0)

    def first_hands(self) -> str:
        """Such as `PTTBTBB PPBTP`, where a space parts two shoes."""
        shoes = islice(self._shoes, _FIRST_HANDS)
        letters = ["".join("BPT"[won] for won in shoe.winners[:_FIRST_HANDS]) for shoe in shoes]
        return " ".join(letters)[:_FIRST_HANDS].strip()

    def lopsidedness(self) -> str:
        """Says how the rows that were skipped lean to one side, if they do."""
        known = sum(self.skipped[side] for side in Side)
        for side in Side:
            count = self.skipped[side]
            is_all = count == known >= 3
            if is_all or _chance_of_as_many(count, known, side) < _LOPSIDED:
                return f"{count:,} of the {self.skipped.total():,} left out seem to be {side.label} wins"
        for word, count in self.strange.most_common(1):
            if count >= 3:
                return f'"{shortened(word)}" is left out {count:,} times'
        return ""

    def omissions(self) -> Iterator[str]:
        for (noun, why), left_out in self._left_out.items():
            places = ", ".join(left_out.first_places)
            if left_out.count > len(left_out.first_places):
                places += ", ..."
            yield f"left out {counted(left_out.count, noun)} {why}: {places}"

    def report(self) -> Iterator[str]:
        yield from self.omissions()
        if lopsidedness := self.lopsidedness():
            yield f"the skipped rows are one-sided, which may bias the results: {lopsidedness}."
        yield from self.notes
        longest = max(len(shoe.winners) for shoe in self._shoes)
        if longest >= SHOE_LENGTHS.stop:
            yield f"one shoe has {longest:,} hands, too many for eight packs. A shuffle may be unmarked."
        wins = ", ".join(f"{side.label} {self.wins[side]:,}" for side in Side)
        size = f"{counted(self.shoe_count, 'shoe')}, {counted(self.hands)} ({wins})"
        yield f"read {size}, starting {self.first_hands()}, as {self.how}."


def _chance_of_as_many(count: int, hands: int, side: Side) -> float:
    """The chance that a side wins at least `count` of so many fair hands."""
    if hands > 200:  # the same share of fewer hands, which keeps the sum short
        count = count * 200 // hands
        hands = 200
    share = WAYS[side] / ALL_WAYS
    return sum(
        comb(hands, wins) * share**wins * (1 - share) ** (hands - wins) for wins in range(count, hands + 1)
    )
