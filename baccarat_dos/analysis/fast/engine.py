"""The three jobs on the fast engine: one long sitting, the showdown, and counting streaks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from ...core import HouseRules, Side, Stops, SystemBet, Totals
from ...core.bets import COMMISSION_PERCENT, MINIMUM_COMMISSION, TIE_ODDS, usual_commission
from ...core.ledger import NO_STOPS, Stopped, broke_below
from ...core.odds import WAYS, expected_cents
from ...core.shoe import SHOE_SIZE, Shoe
from ...core.systems import FLAT
from ...core.wagers import Wager
from ..showdown import Entrant, Showdown, Terms
from ..streaks import SIDES, Streaks
from . import Array, money
from .following import Stakes
from .runs import count_runs
from .shoes import Dealt, dealt_from
from .wagers import Follower, Hands, follower_for

_HANDS_A_STEP = 50_000  # few enough that their stakes stay in the processor's cache
_STOPPED = {
    money.PLAYING: None,
    money.BROKE: Stopped.BANKROLL,
    money.WON_ENOUGH: Stopped.STOP_WIN,
    money.LOST_ENOUGH: Stopped.STOP_LOSS,
}


class _HandsToCome:
    """Hands out the winners and the card counts in order, starting with those of a `stacked` shoe."""

    def __init__(self, dealt: Iterator[Dealt], stacked: Shoe) -> None:
        self._dealt = dealt
        self._winners = np.array(list(stacked.winners), np.uint8)
        self._counts = np.array(stacked.counts[:-1], np.int16)

    def take(self, sittings: int, hands: int) -> Hands:
        wanted = sittings * hands
        while len(self._winners) < wanted:
            more = next(self._dealt)
            self._winners = np.append(self._winners, more.winners)
            self._counts = np.append(self._counts, more.counts)
        shape = (sittings, hands)
        taken = Hands(self._winners[:wanted].reshape(shape), self._counts[:wanted].reshape(shape))
        self._winners = self._winners[wanted:]
        self._counts = self._counts[wanted:]
        return taken


def _settle(winners: Array, stakes: Stakes, tie: int, stops: Stops, ledgers: Array) -> None:
    terms = money.HandTerms(tie, TIE_ODDS, COMMISSION_PERCENT, MINIMUM_COMMISSION, *stops.bounds)
    money.settle(winners, stakes, terms, ledgers, np.empty(winners.shape[1], np.int32))


def _expectation(ledgers: Array) -> int:
    """Worked out in Python, since it needs more than 64 bits."""
    return sum(WAYS[side] * int(ledgers[f"if_{side.name.lower()}"].sum()) for side in Side)


class FastSitting:
    """One wager played on and on, as `simulate` does it."""

    def __init__(self, hands: _HandsToCome, wager: Wager, rules: HouseRules, stops: Stops) -> None:
        self._to_come = hands
        self._stops = stops
        self._follower = follower_for(wager, rules)
        self._ledgers = np.zeros(1, money.LEDGER)
        self._wins = dict.fromkeys(Side, 0)

    @property
    def hands(self) -> int:
        return self._figure("hands")

    @property
    def stopped(self) -> Stopped | None:
        return _STOPPED[self._figure("stopped")]

    @property
    def totals(self) -> Totals:
        return Totals(
            hands=self.hands,
            banker_wins=self._wins[Side.BANKER],
            player_wins=self._wins[Side.PLAYER],
            ties=self._wins[Side.TIE],
            wagered=self._figure("wagered"),
            commission=self._figure("commission"),
            profit=self._figure("profit"),
            expected=expected_cents(_expectation(self._ledgers)),
            high=self._figure("high"),
            low=self._figure("low"),
            deepest_fall=self._figure("deepest_fall"),
        )

    def play(self, most: int) -> None:
        """Plays some more hands, and no more than `most`."""
        before = self.hands
        hands = self._to_come.take(1, min(most, _HANDS_A_STEP))
        stakes = self._follower.stakes_for(hands, afresh=False)
        _settle(hands.winners, stakes, self._follower.tie, self._stops, self._ledgers)
        played = hands.winners[0, : self.hands - before]
        for side in Side:
            self._wins[side] += int(np.count_nonzero(played == int(side)))

    def _figure(self, name: str) -> int:
        return int(self._ledgers[name][0])


class _FastSeat:
    """One entrant's sittings under way, a row of hands for each: many short ones, or one long one."""

    def __init__(self, follower: Follower, sittings: int, stops: Stops) -> None:
        self._follower = follower
        self._stops = stops
        self._has_begun = False
        self._ledgers = np.zeros(sittings, money.LEDGER)
        self._on_credit = np.zeros(sittings, money.LEDGER)  # a ruined one's, played on with no bankroll

    def play(self, hands: Hands) -> None:
        stakes = self._follower.stakes_for(hands, afresh=not self._has_begun)
        self._has_begun = True
        has_credit = self._ledgers["stopped"] == money.BROKE
        self._on_credit[~has_credit] = self._ledgers[~has_credit]
        self._enter(hands.winners, stakes, self._stops, self._ledgers)

        ruined = self._ledgers["stopped"] == money.BROKE
        theirs = self._on_credit[ruined]
        their_stakes = Stakes(*(each[ruined] for each in stakes))
        self._enter(hands.winners[ruined], their_stakes, replace(self._stops, bankroll=None), theirs)
        self._on_credit[ruined] = theirs

    def _enter(self, winners: Array, stakes: Stakes, stops: Stops, ledgers: Array) -> None:
        if not ledgers["stopped"].any():  # as a long one may be, in an earlier part
            _settle(winners, stakes, self._follower.tie, stops, ledgers)

    def closed_ledgers(self, rules: HouseRules) -> Array:
        ledgers = self._ledgers
        ruined = ledgers["stopped"] == money.BROKE
        ledgers["needed"][ruined] = self._on_credit["needed"][ruined]
        ledgers["stopped"][ledgers["profit"] < broke_below(self._stops.bankroll, rules)] = money.BROKE
        return ledgers


class FastShowdown(Showdown):
    """A showdown with no dealer. It plays short sittings many at a time, and a long one in parts."""

    def __init__(self, hands: _HandsToCome, terms: Terms) -> None:
        super().__init__(iter(()), terms)
        self._to_come = hands
        self._followers = [follower_for(entrant.wager, terms.rules) for entrant in self.entrants]
        self._under_way: list[_FastSeat] = []

    def play(self, hands: int) -> None:
        terms = self.terms
        sittings = min(max(1, _HANDS_A_STEP // terms.hands), terms.sittings - self.played)
        part = min(_HANDS_A_STEP, self.left_in_the_sitting)
        is_the_end = part == self.left_in_the_sitting
        if not self._under_way:
            self._under_way = [_FastSeat(follower, sittings, terms.stops) for follower in self._followers]
        dealt = self._to_come.take(sittings, part)
        for seat in self._under_way:
            seat.play(dealt)
        self.hands_dealt += sittings * part
        if is_the_end:
            for entrant, seat in zip(self.entrants, self._under_way, strict=True):
                _note_sittings(entrant, seat.closed_ledgers(terms.rules))
            self._under_way = []


def _note_sittings(entrant: Entrant, ledgers: Array) -> None:
    sittings = entrant.sittings
    sittings.results.extend(ledgers["profit"].tolist())
    sittings.wagered.extend(ledgers["wagered"].tolist())
    sittings.limit_hits.extend(ledgers["limit_hits"].tolist())
    sittings.hands.extend(ledgers["hands"].tolist())
    sittings.needed.extend(ledgers["needed"].tolist())
    sittings.stopped.extend(_STOPPED[why] or Stopped.HANDS for why in ledgers["stopped"].tolist())
    sittings.biggest_bet = max(sittings.biggest_bet, int(ledgers["biggest_bet"].max(initial=0)))
    sittings.expectation += _expectation(ledgers)
    without_the_minimum = usual_commission(int(ledgers["won_on_banker"].sum()))
    sittings.surcharge += int(ledgers["commission"].sum()) - without_the_minimum


class FastStreaks(Streaks):
    """Counts the runs in thousands of shoes at a time."""

    def __init__(self, dealt: Iterator[Dealt], wanted: int) -> None:
        super().__init__(iter(()), wanted)
        self._dealt = dealt

    def play(self, hands: int) -> None:
        dealt = next(self._dealt)
        winners = dealt.winners[: self.wanted - self.hands]
        shoes = int(np.searchsorted(dealt.hands.cumsum(), len(winners))) + 1
        runs, last_runs, shoe_lengths = _runs_in(winners, dealt.hands[:shoes])
        self.hands += len(winners)
        self.shoe_lengths.update(_as_counter(shoe_lengths))
        for side in SIDES:
            self.runs[side].update(_as_counter(runs[side]))
            self.last_runs[side].update(_as_counter(last_runs[side]))


def _runs_in(winners: Array, shoe_hands: Array) -> tuple[Array, Array, Array]:
    """Counts the runs by side and length, those of them that end a shoe, and the shoes by length."""
    runs = np.zeros((len(SIDES), SHOE_SIZE), np.int64)
    last_runs = np.zeros_like(runs)
    shoe_lengths = np.zeros(SHOE_SIZE, np.int64)
    count_runs(winners, shoe_hands, int(Side.TIE), runs, last_runs, shoe_lengths)
    runs[:, 0] = last_runs[:, 0] = 0
    return runs, last_runs, shoe_lengths


def _as_counter(by_length: Array) -> Counter[int]:
    return Counter({int(length): int(by_length[length]) for length in by_length.nonzero()[0]})


class FastEngine:
    """Starts the jobs. Making one compiles what they and the `systems` need, so that a broken Numba shows."""

    def __init__(self, seed: int, threads: int, systems: Sequence[SystemBet] = ()) -> None:
        dealt = dealt_from(seed, threads, counting=any(bet.counts_cards for bet in systems))
        self._dealt = chain([next(dealt)], dealt)
        no_hands = Hands(np.zeros((0, 1), np.uint8), np.zeros((0, 1), np.int16))
        _runs_in(no_hands.winners.ravel(), np.zeros(0, np.int64))
        for bet in systems or [SystemBet(FLAT)]:
            _FastSeat(follower_for(bet, bet.rules), 0, NO_STOPS).play(no_hands)

    def sitting(self, stacked: Shoe, wager: Wager, rules: HouseRules, stops: Stops) -> FastSitting:
        return FastSitting(_HandsToCome(self._dealt, stacked), wager, rules, stops)

    def showdown(self, terms: Terms) -> Showdown:
        return FastShowdown(_HandsToCome(self._dealt, Shoe(b"")), terms)

    def streaks(self, wanted: int) -> Streaks:
        return FastStreaks(self._dealt, wanted)
