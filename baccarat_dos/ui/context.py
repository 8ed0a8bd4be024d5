"""What every scene of a running game shares."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from math import floor
from random import Random

from ..analysis.visits import Day, Visit, day_of
from ..core import HouseRules, Table
from ..core.table import Batch
from .contests.challenge.finished import FinishedChallenges
from .contests.challenge.scores import ScoreBoard
from .options import GameOptions
from .settings import Settings
from .sounds import Sound, SoundQueue
from .table.motion import Arrival


class Feature(Enum):
    TUBE = auto()
    FULL_SCREEN = auto()
    PICTURES = auto()


@dataclass(frozen=True)
class Capabilities:
    """What this front end can do. Each feature that is `switched_off` has the reason to give a player."""

    switched_off: Mapping[Feature, str] = field(default_factory=dict)
    can_close: bool = True  # a page cannot, so there Quit leads to a DOS prompt
    keyboard: bool = True
    scripted: bool = False  # a script cannot answer a question that it was not written for
    keeps_visits: bool = False  # a kiosk's, from one start to the next, with no log folder
    half_blocks: bool = True
    animates: bool = True  # large, moving cards need half blocks and a fast line
    qr_codes: bool = True  # whether one can be drawn so that a camera reads it


@dataclass(frozen=True)
class Context:
    """A running game's options, settings and links to the outside. With its defaults, it keeps nothing."""

    options: GameOptions
    settings: Settings
    capabilities: Capabilities = field(default_factory=Capabilities)
    scores: ScoreBoard = field(default_factory=ScoreBoard)
    finished: FinishedChallenges = field(default_factory=FinishedChallenges)
    sounds: SoundQueue = field(default_factory=SoundQueue)
    faults: list[str] = field(default_factory=list)  # what is not being stored: the latest stays in view
    clock: Callable[[str], str] = str  # fills in a format, as strftime does
    visits: list[Visit] = field(default_factory=list)  # those that have ended
    visits_left_out: list[str] = field(default_factory=list)  # what could not be read of the earlier ones
    log: Callable[[Batch], object] | None = None
    remember: Callable[[Settings], object] | None = None
    save_picture: Callable[[], object] | None = None  # returns where the picture went
    # Offers a rival's code and a message to other apps, and returns the link.
    send_link: Callable[[str, str], str] | None = None

    @property
    def offers_sharing(self) -> bool:
        """A kiosk's visitor has no use for a code, unless a link can take it home."""
        return not self.options.kiosk or self.options.url is not None

    def arrival(self, wanted: Arrival) -> Arrival:
        """How cards are to arrive here, at a table that wants them to arrive that way."""
        return wanted if self.capabilities.animates else Arrival.TOGETHER

    def new_table(self, seed: int, rules: HouseRules) -> Table:
        return Table(Random(seed), self.options.shoe, rules=rules, on_batch=self.log)

    def today(self) -> Day:
        """The figures of today's visits."""
        date = self.clock("%Y-%m-%d")
        return day_of(date, [visit for visit in self.visits if visit.date == date])

    def log_stopped(self, cause: str) -> None:
        self.faults.append(f"Log stopped: {cause}")
        self.sounds.play(Sound.BEEP)


def seed_for(purpose: str, seed: int, number: int) -> int:
    """A seed for another table. It is unrelated to `seed`, so that no table gives away another's cards."""
    return floor(Random(f"{purpose} {seed} {number}").random() * 2**53)
