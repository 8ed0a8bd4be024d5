"""The challenges that this device has finished: as text, and in their file."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

from ..core import InputError, Side, Table
from ..ui.contests.challenge.finished import FinishedChallenges
from ..ui.contests.challenge.rules import Challenge
from ..ui.contests.rules import Bet
from .textfile import read_text
from .versioned import DAMAGED, UnreadableError, format_versioned, parse_versioned
from .writing import replace_file

VERSION = 1
_MOST_KEPT = 200


class StoredChallenges(FinishedChallenges):
    """Keeps the latest in a text that other games may share. One that cannot be read is left as it is."""

    def __init__(self, read: Callable[[], str], write: Callable[[str], object]) -> None:
        self._read = read
        self._write = write

    def bets_on(self, seed: int) -> list[Bet]:
        try:
            return _bets_in(self._entries().get(str(seed), ""), seed)
        except (InputError, UnreadableError):
            return []

    def add(self, seed: int, bets: list[Bet]) -> None:
        with suppress(InputError, UnreadableError, OSError):
            entries = self._entries()
            if str(seed) not in entries:
                entries[str(seed)] = ", ".join(f"{bet.side.name.lower()} {bet.stake}" for bet in bets)
                latest = list(entries.items())[-_MOST_KEPT:]
                self._write(format_versioned(VERSION, bets_by_seed=dict(latest)))

    def _entries(self) -> dict[str, object]:
        text = self._read()
        entries = parse_versioned(text, VERSION).get("bets_by_seed") if text.strip() else {}
        if not isinstance(entries, dict):
            raise UnreadableError(DAMAGED)
        return entries


def _bets_in(entry: object, seed: int) -> list[Bet]:
    """Reads bets such as `banker 2500, tie 500`, if they make a whole challenge on those cards."""
    try:
        pairs = (each.split() for each in str(entry).split(","))
        bets = [Bet(Side[side.upper()], int(cents)) for side, cents in pairs]
    except (KeyError, ValueError):
        return []
    challenge = Challenge(Table(Random(seed)), seed)
    challenge.replay(bets)
    return bets if challenge.finished else []


def challenges_in(path: Path) -> StoredChallenges:
    return StoredChallenges(partial(_read, path), partial(_write, path))


def _read(path: Path) -> str:
    with suppress(OSError):
        if path.exists():
            return read_text(path)
    return ""


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, text.encode())
