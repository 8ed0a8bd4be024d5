"""A list that can be extended and sliced without copying. It replaces a long tuple in a Cancellation.

A cancellation's list can grow without end when bets are held at the limit and a win removes only one number.
"""

from collections.abc import Iterator, Sequence
from typing import overload

LONGEST_TUPLE = 256


def appended(numbers: Sequence[int], number: int) -> Sequence[int]:
    """Gives what `(*numbers, number)` does, in a time that does not grow with the list."""
    if type(numbers) is LongList:
        return numbers.plus(number)
    if len(numbers) < LONGEST_TUPLE:
        return (*numbers, number)
    return LongList([*numbers, number], 0, len(numbers) + 1)


class LongList(Sequence[int]):
    """The numbers `shared[first:end]`. Others may show parts of `shared` too, so it is only ever added to."""

    __slots__ = ("_end", "_first", "_shared")

    def __init__(self, shared: list[int], first: int, end: int) -> None:
        self._shared = shared
        self._first = first
        self._end = end

    def plus(self, number: int) -> "LongList":
        """A list like this, with that number on the end."""
        place_is_taken = self._end < len(self._shared)
        mostly_struck_out = self._first > self._end // 2
        if place_is_taken or mostly_struck_out:
            return LongList([*self, number], 0, len(self) + 1)
        self._shared.append(number)
        return LongList(self._shared, self._first, self._end + 1)

    @overload
    def __getitem__(self, place: int) -> int: ...

    @overload
    def __getitem__(self, place: slice) -> Sequence[int]: ...

    def __getitem__(self, place: int | slice) -> int | Sequence[int]:
        where = range(self._first, self._end)[place]
        if isinstance(where, int):
            return self._shared[where]
        if where.step == 1 and len(where) > LONGEST_TUPLE:
            return LongList(self._shared, where.start, where.stop)
        return tuple([self._shared[each] for each in where])

    def __len__(self) -> int:
        return self._end - self._first

    def __iter__(self) -> Iterator[int]:
        return iter(self._shared[self._first : self._end])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LongList | tuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))
