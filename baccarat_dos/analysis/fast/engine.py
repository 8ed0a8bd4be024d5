"""The three jobs, compiled. A strategy with too many states is interpreted, on cards dealt here."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

import numpy as np

from ...core import HouseRules, Side, Stops
from ...core.ledger import NO_STOPS, Ledger, Stopped, Tally
from ...core.shoe import SHOE_SIZE, RecordedShoe, Stretch
from ...core.strategy import Wager, bettor_for, step_table
from ...core.table import HANDS_AT_A_TIME
from ..showdown import Entrant, Showdown, Terms
from ..standings import Standing
from ..streaks import SIDES, Streaks
from . import Array, kernels
from .shoes import Dealt, dealt_from

_HANDS_A_STEP = 200_000  # a few milliseconds


class _Winners:
    def __init__(self, dealt: Iterator[Dealt], first: bytes = b"") -> None:
        self._dealt = dealt
        self._spare = np.frombuffer(first, np.uint8).copy()

    def take(self, hands: int) -> Array:
        while len(self._spare) < hands:
            self._spare = np.concatenate((self._spare, next(self._dealt).winners))
        taken, self._spare = self._spare[:hands], self._spare[hands:]
        return taken


def _as_block(winners: Array) -> list[Stretch]:
    return [RecordedShoe(winners.tobytes()).stretch(0, len(winners))]


class FastSitting:
    """One wager played on, as `simulate` does it."""

    def __init__(self, winners: _Winners, wager: Wager, rules: HouseRules, stops: Stops) -> None:
        table = step_table(wager, rules)
        self.ledger = Ledger()
        self._winners = winners
        self._stops = stops
        self._steps = kernels.Steps(table) if table else None
        self._figures = np.zeros(kernels.TALLY_SIZE, np.int64)
        self._bettor = bettor_for(wager, rules)

    def play(self, most: int) -> None:
        steps, figures = self._steps, self._figures
        if not steps:
            winners = self._winners.take(min(most, HANDS_AT_A_TIME))
            self.ledger.enter(winners.tobytes(), list(self._bettor.follow(_as_block(winners))), self._stops)
            return
        winners = self._winners.take(min(most, _HANDS_A_STEP))
        kernels.settle(winners, steps.rows, steps.visits, figures, *self._stops.bounds)
        _, hands_played, profit, wagered, _, _, low, high, fall, stopped = figures.tolist()
        tally = Tally(hands_played, profit, wagered, steps.total("commission"), steps.total("expectation"))
        tally.stopped = kernels.STOPS[stopped]
        self.ledger = Ledger(tally, steps.wins(), high, low, fall)


class FastShowdown(Showdown):
    def __init__(self, winners: _Winners, terms: Terms) -> None:
        super().__init__(iter(()), terms)
        self._winners = winners
        tables = {entrant: step_table(entrant.wager, terms.rules) for entrant in self.entrants}
        self._steps = {entrant: kernels.Steps(table) for entrant, table in tables.items() if table}

    def play(self, hands: int) -> None:
        terms = self.terms
        hands = max(hands, _HANDS_A_STEP) if len(self._steps) == len(self.entrants) else hands
        count = self._sittings_in(hands)
        blocks = self._winners.take(count * terms.hands).reshape(count, terms.hands)
        for entrant in self.entrants:
            if entrant in self._steps:
                self._sit(entrant, blocks)
            else:
                for block in blocks:
                    entrant.sit(_as_block(block))

    def standings(self) -> list[Standing]:
        for entrant, steps in self._steps.items():
            entrant.sittings.expectation = steps.total("expectation")
            entrant.sittings.biggest_bet = steps.biggest_bet()
        return super().standings()

    def _sit(self, entrant: Entrant, blocks: Array) -> None:
        steps, stops, sittings = self._steps[entrant], self.terms.stops, entrant.sittings
        tallies = kernels.settle_sittings(blocks, steps.rows, steps.visits, *stops.bounds)
        ruined = tallies[:, kernels.STOPPED] == kernels.STOPS.index(Stopped.BANKROLL)
        played_on = kernels.settle_sittings(
            blocks[ruined], steps.rows, np.zeros_like(steps.visits), *replace(stops, bankroll=None).bounds
        )
        tallies[ruined, kernels.NEEDED] = played_on[:, kernels.NEEDED]
        columns = tallies.T.tolist()
        sittings.results.extend(columns[kernels.PROFIT])
        sittings.wagered.extend(columns[kernels.WAGERED])
        sittings.limit_hits.extend(columns[kernels.LIMIT_HITS])
        sittings.hands.extend(columns[kernels.HANDS])
        sittings.needed.extend(columns[kernels.NEEDED])
        sittings.stopped.extend(kernels.STOPS[why] or Stopped.HANDS for why in columns[kernels.STOPPED])


class FastStreaks(Streaks):
    def __init__(self, dealt: Iterator[Dealt], wanted: int) -> None:
        super().__init__(iter(()), wanted)
        self._dealt = dealt

    def play(self, hands: int) -> None:
        winners, shoe_hands = next(self._dealt)
        winners = winners[: self.wanted - self.hands]
        shoes = int(np.searchsorted(shoe_hands.cumsum(), len(winners))) + 1
        runs, last_runs, lengths = (
            np.zeros(shape, np.int64) for shape in ((2, SHOE_SIZE), (2, SHOE_SIZE), SHOE_SIZE)
        )
        kernels.count_runs(winners, shoe_hands[:shoes], int(Side.TIE), runs, last_runs, lengths)
        self.hands += len(winners)
        self.shoe_lengths.update(_counted(lengths))
        for side in SIDES:
            for counter, found in ((self.runs[side], runs[side]), (self.last_runs[side], last_runs[side])):
                found[0] = 0
                counter.update(_counted(found))


def _counted(counts: Array) -> Counter[int]:
    return Counter({int(length): int(counts[length]) for length in counts.nonzero()[0]})


class FastEngine:
    """Starts the jobs. Making one compiles all that they need, so that a broken Numba shows at once."""

    def __init__(self, seed: int, threads: int) -> None:
        dealt = dealt_from(seed, threads)
        self._dealt = chain([next(dealt)], dealt)
        no_rows, no_visits, no_runs = (
            np.zeros((3, 4), np.int64),
            np.zeros(3, np.int64),
            np.zeros((2, 1), np.int64),
        )
        kernels.settle(
            np.zeros(0, np.uint8),
            no_rows,
            no_visits,
            np.zeros(kernels.TALLY_SIZE, np.int64),
            *NO_STOPS.bounds,
        )
        kernels.settle_sittings(np.zeros((0, 1), np.uint8), no_rows, no_visits, *NO_STOPS.bounds)
        kernels.count_runs(np.zeros(0, np.uint8), no_visits[:0], 0, no_runs, no_runs, no_visits)

    def sitting(self, stacked: bytes, wager: Wager, rules: HouseRules, stops: Stops) -> FastSitting:
        return FastSitting(_Winners(self._dealt, stacked), wager, rules, stops)

    def showdown(self, terms: Terms) -> Showdown:
        return FastShowdown(_Winners(self._dealt), terms)

    def streaks(self, wanted: int) -> Streaks:
        return FastStreaks(self._dealt, wanted)
