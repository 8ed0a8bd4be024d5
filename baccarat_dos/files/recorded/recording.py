"""What has been read so far: a byte for each hand."""

from array import array
from collections.abc import Iterator
from itertools import islice

from ...core import Side
from ...core.messages import counted
from ...core.shoe import RecordedShoe
from ...core.table import MOST_HANDS

MOST_SHOES = 1_000_000


class RowError(Exception):
    """Holds the number of the row to blame, or 0, and why the file is refused."""


class Recording:
    def __init__(self, unit: str, skip_bad: bool) -> None:
        self.unit, self._skip_bad = unit, skip_bad
        self.hands, self.shoe_count, self.has_cards, self.how = 0, 0, True, ""
        self.way = 1  # or -1, if the rows run newest first
        self.left_out: dict[tuple[str, str], list[int]] = {}  # the rows' numbers, by what they are and why
        self.in_play: dict[str, tuple[bytearray, array[int]]] = {}  # by table. To end a shoe, take it out.
        self._shoes: dict[int, tuple[bytearray, array[int]]] = {}

    def shoes(self) -> Iterator[RecordedShoe]:
        shoes = list(self._shoes.values())[:: self.way]
        return (RecordedShoe(bytes(winners[:: self.way]), moves[:: self.way]) for winners, moves in shoes)

    def add(self, line: int, winners: bytes, count_moves: tuple[int, ...] = (), table: str = "") -> None:
        shoe = self.in_play.get(table) or self.in_play.setdefault(table, (bytearray(), array("b")))
        self._shoes[id(shoe)] = self._shoes.pop(id(shoe), shoe) if self.way < 0 else shoe  # by oldest hand
        shoe[0].extend(winners)
        shoe[1].extend(count_moves)
        self.hands, self.shoe_count = self.hands + len(winners), len(self._shoes)
        self.has_cards &= bool(count_moves)
        if self.shoe_count > MOST_SHOES or self.hands > MOST_HANDS:
            raise RowError(line, f"that is past the limit of {MOST_SHOES:,} shoes and {MOST_HANDS:,} hands.")

    def leave_out(self, line: int, noun: str, why: str) -> None:
        self.left_out.setdefault((noun, why), []).append(line)

    def reject(self, line: int, noun: str, fault: object) -> None:
        if not self._skip_bad:
            raise RowError(line, f"{fault} To leave out such {noun}s, add --skip-bad")
        self.leave_out(line, noun, "that failed the checks")

    def report(self) -> Iterator[str]:
        for (noun, why), lines in self.left_out.items():
            places = ", ".join(f"{self.unit} {line}" for line in lines[:5]) + ", ..." * (len(lines) > 5)
            yield f"left out {counted(len(lines), noun)} {why}: {places}"
        if self.way < 0:
            yield "the rows run newest first, and were turned round."
        wins = (f"{side.label} {sum(won.count(side) for won, _ in self._shoes.values()):,}" for side in Side)
        first = ("".join("BPT"[won] for won in shoe.winners[:20]) for shoe in islice(self.shoes(), 20))
        size = f"{counted(self.shoe_count, 'shoe')}, {counted(self.hands)} ({', '.join(wins)})"
        yield f"read {size}, starting {' '.join(first)[:20].strip()}, as {self.how}."
