"""The hand that one row holds. Its winner, its totals and its cards must all agree."""

from collections.abc import Sequence
from functools import lru_cache

from ...core import Side
from ...core.card_count import count_of
from ...core.messages import shortened
from ...core.rules import score, winner
from ...core.shortcuts.draw_tree import follows_the_rules
from .. import cells
from ..names import CARDS, TOTALS, WINNER
from ..refusal import BadRowError
from ..words import Words
from .layout import Columns

Hand = tuple[Side, int | None]  # who won, and how its cards move the count if it has them
_Values = tuple[int | None, ...]  # of a side's cards. None is a gap among them.
_Totals = tuple[int, int]  # Player's, and Banker's


class HandReader:
    def __init__(self, columns: Columns, words: Words) -> None:
        self._words = words
        self._winners = columns.get(WINNER, [])
        self._cards = [columns[role] for role in CARDS if role in columns]
        self._totals = [columns[role][0] for role in TOTALS if role in columns]
        self.places = [*self._winners, *self._totals, *(at for side in self._cards for at in side)]

    def read(self, row: Sequence[str]) -> Hand:
        """The row must have a cell for each column. Raises BadRowError."""
        stated = self._stated_winner(row) if self._winners else None
        totals = self._stated_totals(row, stated) if self._totals else None
        count_move = None
        if self._cards:
            player = _values_in(row, self._cards[0])
            banker = _values_in(row, self._cards[1])
            is_yet_to_be_dealt = stated is None and totals in (None, (0, 0))
            if player or banker or is_yet_to_be_dealt:
                made, count_move = _played_out(player, banker)
                _check_totals(made, totals)
                totals = made
        if totals is None:
            assert stated is not None
            return stated, None
        won = winner(*totals)
        if stated is not None and stated is not won:
            raise BadRowError(
                f"the hand is {_score_line(totals)}, but the winner is given as {stated.label}.",
                is_a_contradiction=True,
            )
        return won, count_move

    def seeming_winner(self, row: Sequence[str]) -> Side | None:
        """Who seems to have won a row that failed."""
        sides = (self._words.side(row[at]) for at in self._winners)
        return next((side for side in sides if side is not None), None)

    def _stated_winner(self, row: Sequence[str]) -> Side:
        """Where several columns give the winner, those that are filled must agree."""
        stated = None
        for at in self._winners:
            side = self._words.side(row[at])
            if side is None and not cells.is_nothing(row[at]):
                raise _no_winner(row[at])
            if stated is None:
                stated = side
            elif side not in (None, stated):
                raise BadRowError("several columns hold winners, and they differ.")
        if stated is None:
            raise _no_winner(row[self._winners[0]])
        return stated

    def _stated_totals(self, row: Sequence[str], stated: Side | None) -> _Totals | None:
        texts = [row[at] for at in self._totals]
        player, banker = map(cells.total, texts)
        if player is not None and banker is not None:
            return player, banker
        if (stated is not None or self._cards) and all(map(cells.is_nothing, texts)):
            return None
        cell = texts[0] if player is None else texts[1]
        raise BadRowError(f'"{shortened(cell)}" is not a total from 0 to 9.')


def _played_out(player: _Values, banker: _Values) -> tuple[_Totals, int]:
    """The totals that those cards make, and their count."""
    players, players_count = _summary(player)
    bankers, bankers_count = _summary(banker)
    if totals := _totals_if_lawful(players, bankers):
        return totals, players_count + bankers_count
    why = f"Player's {_shown(player)} and Banker's {_shown(banker)} break the drawing rules."
    if len(player) == len(banker) < 2:
        why = f"each side has {'one card' if player else 'no cards'}, so the hand is not finished."
    raise BadRowError(why)


def _score_line(totals: _Totals) -> str:
    return f"Player {totals[0]} to Banker {totals[1]}"


def _no_winner(cell: str) -> BadRowError:
    if not cell or cell == "null":
        return BadRowError("it has no winner.")
    why = f'"{shortened(cell)}" is not a winner, such as B, Player or tie.'
    return BadRowError(why, strange=[] if cells.is_error(cell) else [cell])


def _check_totals(made: _Totals, stated: _Totals | None) -> None:
    if stated and stated != made:
        why = f"the cards make {_score_line(made)}, but the totals differ."
        raise BadRowError(why, is_a_contradiction=True)


def _values_in(row: Sequence[str], places: list[int]) -> _Values:
    """A side's cards, from a column each or from one column."""
    is_one_cell = len(places) == 1
    texts = row[places[0]].split() if is_one_cell else [row[at] for at in places]
    values = tuple(map(cells.card, texts))
    if None not in values:
        return values
    if is_one_cell:  # with other marks than spaces between them
        texts = cells.listed_cards(row[places[0]])
    while texts and cells.is_nothing(texts[-1]):
        texts.pop()
    for text in texts:
        if cells.card(text) is None and not cells.is_nothing(text):
            raise BadRowError(f'"{shortened(text)}" is not a card, such as KS, 10 or 0.')
    return tuple(map(cells.card, texts))


@lru_cache(2048)
def _summary(values: _Values) -> tuple[tuple[int, ...], int]:
    """A side's cards with the first two as their score, which leaves few enough to cache; and their count."""
    known = [value for value in values if value is not None]
    if len(known) != len(values) or not 2 <= len(known) <= 3:
        return (), 0
    return (score(known[:2]), 0, *known[2:]), count_of(known)


@lru_cache(16384)
def _totals_if_lawful(player: tuple[int, ...], banker: tuple[int, ...]) -> _Totals | None:
    return (score(player), score(banker)) if follows_the_rules(player, banker) else None


def _shown(values: _Values) -> str:
    return " ".join("-" if value is None else str(value) for value in values[:4]) or "-"
