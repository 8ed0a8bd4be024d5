"""The CPU time for a million hands and for the showdown, against `random.shuffle` alone on as many shoes."""

from collections.abc import Iterator
from random import Random
from statistics import median
from time import process_time

from baccarat_dos.analysis.showdown import run_showdown
from baccarat_dos.core import Bets, System, SystemBet, Table
from baccarat_dos.core.shoe import SHOE_SIZE
from baccarat_dos.core.systems import USUAL_SYSTEMS
from baccarat_dos.core.table import HANDS_AT_A_TIME
from baccarat_dos.core.wagers import Wager

from .figure import Figure

HANDS = 1_000_000
FLAT_BETS = Bets(banker=25_00, tie=5_00)
_HANDS_A_TURN = 10 * HANDS_AT_A_TIME
_TARGET = 1.1
_SHOWDOWN_SHOES = 2_500
_SHOWDOWN_TARGET = 1.7


def measure() -> Iterator[Figure]:
    wagers: dict[str, Wager] = {
        "Flat bets": FLAT_BETS,
        **{system.label: SystemBet(system) for system in System},
    }
    for name, wager in wagers.items():
        seconds, baseline = _race(wager)
        reading = f"{seconds:.2f} s, {seconds / baseline:.2f}x the baseline (target {_TARGET}x)"
        yield Figure(f"{name}, a million hands", reading, seconds <= _TARGET * baseline)
    turns = [_race_showdown() for _ in range(15)]
    ratio = median(seconds / baseline for seconds, baseline in turns)
    seconds = median(seconds for seconds, _ in turns)
    reading = f"{seconds:.2f} s, {ratio:.2f}x the baseline (target {_SHOWDOWN_TARGET}x)"
    yield Figure("The default showdown, median of 15", reading, ratio <= _SHOWDOWN_TARGET)


def _race_showdown() -> tuple[float, float]:
    random, cards, started = Random(1), list(range(SHOE_SIZE)), process_time()
    run_showdown({system.label: SystemBet(system) for system in USUAL_SYSTEMS}, random)
    played = process_time()
    for _ in range(_SHOWDOWN_SHOES):
        random.shuffle(cards)
    return played - started, process_time() - played


def _race(wager: Wager) -> tuple[float, float]:
    """Times the game and the baseline in turns, so that a change in the machine's speed affects both."""
    table, random, cards = Table(Random(1)), Random(1), list(range(SHOE_SIZE))
    table.place(wager)
    seconds = baseline = 0.0
    shuffled = 0
    while table.totals.hands < HANDS:
        started = process_time()
        for _ in range(_HANDS_A_TURN // HANDS_AT_A_TIME):
            table.play(HANDS_AT_A_TIME)
        dealt = process_time()
        for _ in range(table.shoe_number - shuffled):
            random.shuffle(cards)
        seconds, baseline = seconds + dealt - started, baseline + process_time() - dealt
        shuffled = table.shoe_number
    return seconds, baseline
