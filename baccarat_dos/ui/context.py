"""The `Context`: the options, settings, scores and sounds that all the screens of a game share."""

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
    """An extra that is not available everywhere. A terminal has no tube effect, for example."""

    TUBE = auto()
    FULL_SCREEN = auto()
    PICTURES = auto()


@dataclass(frozen=True)
class Capabilities:
    """What the front end can do. `switched_off` maps each missing feature to a message that says why."""

    switched_off: Mapping[Feature, str] = field(default_factory=dict)
    can_close: bool = True  # a web page cannot close itself, so Quit shows the A> prompt instead
    keyboard: bool = True
    scripted: bool = False  # the keys come from a script, which would not expect an extra question
    keeps_visits: bool = False  # whether it stores a kiosk's visits itself, without a log folder
    half_blocks: bool = True  # whether it can show ▀ and ▄
    animates: bool = True  # large, moving cards need half blocks and a fast connection
    qr_codes: bool = True  # whether it can draw a QR code well enough for a camera


@dataclass(frozen=True)
class Context:
    """A running game's shared state, and its callbacks to the front end. By default, nothing is saved."""

    options: GameOptions
    settings: Settings
    capabilities: Capabilities = field(default_factory=Capabilities)
    scores: ScoreBoard = field(default_factory=ScoreBoard)
    finished: FinishedChallenges = field(default_factory=FinishedChallenges)
    sounds: SoundQueue = field(default_factory=SoundQueue)
    faults: list[str] = field(default_factory=list)  # errors in saving. The latest stays on screen.
    clock: Callable[[str], str] = str  # formats the current time, like strftime
    visits: list[Visit] = field(default_factory=list)  # the sessions that have ended
    visits_left_out: list[str] = field(default_factory=list)  # errors in reading the log of earlier visits
    log: Callable[[Batch], object] | None = None  # writes settled hands to the log
    remember: Callable[[Settings], object] | None = None  # saves the settings
    save_picture: Callable[[], object] | None = None  # returns where the picture was saved
    # Shares a challenge's code and a message through the device's other apps, and returns the link.
    send_link: Callable[[str, str], str] | None = None

    @property
    def offers_sharing(self) -> bool:
        """Whether a challenge can be shared. A kiosk needs --url, so that visitors can scan a link."""
        return not self.options.kiosk or self.options.url is not None

    def arrival(self, wanted: Arrival) -> Arrival:
        """Returns the `wanted` style of dealing, or the simplest style if the front end cannot animate."""
        return wanted if self.capabilities.animates else Arrival.TOGETHER

    def new_table(self, seed: int, rules: HouseRules) -> Table:
        return Table(Random(seed), self.options.shoe, rules=rules, on_batch=self.log)

    def today(self) -> Day:
        """Returns the totals of today's visits."""
        date = self.clock("%Y-%m-%d")
        return day_of(date, [visit for visit in self.visits if visit.date == date])

    def log_stopped(self, cause: str) -> None:
        """Tells the player that the log can no longer be written."""
        self.faults.append(f"Log stopped: {cause}")
        self.sounds.play(Sound.BEEP)


def seed_for(purpose: str, seed: int, number: int) -> int:
    """Derives a seed for another table from `seed`, such that neither table reveals the other's cards."""
    return floor(Random(f"{purpose} {seed} {number}").random() * 2**53)
