"""Whether the tournament is a game of skill, and how long four people take over it."""

from collections.abc import Iterator, Sequence
from random import Random

from baccarat_dos.core import Side, Table
from baccarat_dos.ui.contests.rules import Bet, Who
from baccarat_dos.ui.contests.tournament.computers import COMPUTERS, SHARK, Computer, Move
from baccarat_dos.ui.contests.tournament.rules import Tournament
from baccarat_dos.ui.options import GameOptions

from ..rig import new_game, type_at
from .figure import Figure

TOURNAMENTS = 20_000
STEADY: dict[str, Computer] = {
    "always $25": lambda seen: Move(Bet(Side.BANKER, 25_00), ""),
    "always $200": lambda seen: Move(Bet(Side.BANKER, 200_00), ""),
}
OTHERS = [COMPUTERS[name] for name in (SHARK, "Martingale", "Best Bet")]
_SECONDS_A_TURN = 3.5  # a supposed person's
_TIMED = 100
_MOST_SECONDS = 200


def share_won(players: Sequence[Computer], seat: int, tournaments: int = TOURNAMENTS) -> float:
    """How often that seat wins outright, on the seeds from 0 up."""
    won = 0
    for seed in range(tournaments):
        tournament = Tournament(Table(Random(seed)), seed, [Who("", is_person=False)] * len(players))
        player_of = dict(zip(tournament.contestants, players, strict=True))
        while not tournament.finished:
            while contestant := tournament.turn:
                tournament.place_bet(player_of[contestant](tournament.seen_by(contestant)).bet)
            tournament.table.play()
        won += tournament.leaders == [tournament.contestants[seat]]
    return won / tournaments


def _seconds_for_four(seed: int) -> float:
    driver = new_game(GameOptions(seed=seed, tournament=True)).driver
    type_at(driver, "4<Enter>")
    seconds = 0.0
    while "Tournament Over" not in driver.screen.lines()[0]:
        if driver.scene.busy:
            seconds += driver.scene.wait
            driver.tick(driver.scene.wait)
        else:
            seconds += _SECONDS_A_TURN
            driver.press("Enter")
    return seconds


def measure() -> Iterator[Figure]:
    shark = COMPUTERS[SHARK]
    for name, steady in STEADY.items():
        shares = share_won([shark, steady], 0), share_won([steady, shark], 1)
        reading = f"{shares[0]:.1%} from seat 1, {shares[1]:.1%} from seat 2 (target 66.7%)"
        yield Figure(f"The Shark against {name}", reading, min(shares) >= 2 / 3)
    for seat in range(len(OTHERS) + 1):
        sharks, *steadies = (
            share_won([*OTHERS[:seat], player, *OTHERS[seat:]], seat) for player in (shark, *STEADY.values())
        )
        others = ", ".join(f"{name} {share:.1%}" for name, share in zip(STEADY, steadies, strict=True))
        yield Figure(f"Seat {seat + 1} of four", f"the Shark {sharks:.1%}, {others}", sharks > max(steadies))
    seconds = sum(map(_seconds_for_four, range(_TIMED))) / _TIMED
    reading = f"{seconds:.0f} s (target about 180 s)"
    yield Figure(f"Four people, at {_SECONDS_A_TURN} s a turn", reading, seconds <= _MOST_SECONDS)
