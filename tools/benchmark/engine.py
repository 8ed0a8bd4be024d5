"""The CPU time for a million hands, against `random.shuffle` alone on as many shoes."""

from collections.abc import Iterator
from random import Random
from time import process_time

from baccarat_dos.core import Bets, System, SystemBet, Table
from baccarat_dos.core.betting.settlement import Wager
from baccarat_dos.core.dealing.shoe import SHOE_SIZE
from baccarat_dos.core.table import HANDS_AT_A_TIME

from .figure import Figure

HANDS = 1_000_000
FLAT_BETS = Bets(banker=25_00, tie=5_00)
_HANDS_A_TURN = 10 * HANDS_AT_A_TIME


def measure() -> Iterator[Figure]:
    wagers: dict[str, Wager] = {
        "Flat bets": FLAT_BETS,
        **{system.label: SystemBet(system) for system in System},
    }
    for name, wager in wagers.items():
        seconds, baseline = _race(wager)
        reading = f"{seconds:.2f} s, {seconds / baseline:.2f}x the baseline (target 1.0x)"
        yield Figure(f"{name}, a million hands", reading, seconds <= baseline)


def _race(wager: Wager) -> tuple[float, float]:
    """The two take turns, so that a machine which speeds up or slows down treats them alike."""
    table, random, cards = Table(Random(1)), Random(1), list(range(SHOE_SIZE))
    table.place(wager)
    seconds = baseline = 0.0
    shuffled = 0
    while table.ledger.hands < HANDS:
        started = process_time()
        for _ in range(_HANDS_A_TURN // HANDS_AT_A_TIME):
            table.play(HANDS_AT_A_TIME)
        dealt = process_time()
        for _ in range(table.shoe_number - shuffled):
            random.shuffle(cards)
        seconds, baseline = seconds + dealt - started, baseline + process_time() - dealt
        shuffled = table.shoe_number
    return seconds, baseline
