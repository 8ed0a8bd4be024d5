"""The options that a game starts with, whether they come from the command line or from a link."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from ..core import Card, HouseRules, InputError
from ..core.programs import AnySystem
from ..core.systems import USUAL_SYSTEMS
from ..parsing import rules_from
from ..textmode.monitors import Monitor
from .contests.challenge.rules import Rival
from .kiosk.posters import Address
from .settings import Pace, Settings

DEFAULT_IDLE_SECONDS = 60


@dataclass(frozen=True, kw_only=True)
class GameOptions:
    """A game's options, mostly named after their flags. For a setting, None means "use the saved value"."""

    ONLY_FOR_A_KIOSK: ClassVar[tuple[str, ...]] = ("idle", "sign")

    seed: int = 0
    shoe: tuple[Card, ...] = ()
    limits: tuple[int, int] | None = None
    tie_limit: int | None = None
    systems: tuple[AnySystem, ...] = USUAL_SYSTEMS

    monitor: Monitor | None = None
    pace: Pace | None = None
    crt: bool | None = None
    sound: bool | None = None
    hints: bool | None = None
    slow: bool = False
    fullscreen: bool = False

    challenge: bool = False
    tournament: bool = False
    prize: str = ""
    rival: Rival | None = None
    kiosk: bool = False
    idle: int | None = None
    sign: str = ""
    url: Address | None = None
    dos: bool = False
    note_for_the_organiser: str = ""  # shown for a moment as a kiosk starts

    log: Path | None = None
    log_dir: Path | None = None
    scores: Path | None = None

    # On a BBS, these come from the drop file that describes the caller.
    greeting: str = ""
    initials: str = ""
    minutes: float | None = None

    def __post_init__(self) -> None:
        rules_from(self.limits, self.tie_limit)  # raises InputError if the limits are impossible
        for name in self.ONLY_FOR_A_KIOSK:
            if getattr(self, name) and not self.kiosk:
                raise InputError(f"--{name} only works with --kiosk.")
        if self.rival and self.shoe:
            raise InputError("Give --rival or --shoe, not both: a rival's challenge has its own cards.")
        if self.log and self.log_dir:
            raise InputError("Give --log or --log-dir, not both.")

    @property
    def rules(self) -> HouseRules:
        return rules_from(self.limits, self.tie_limit)

    def settings(self, remembered: Settings) -> Settings:
        """Returns the settings to start with: the `remembered` ones, overridden by these options."""
        return Settings(
            monitor=self.monitor or remembered.monitor,
            tube=remembered.tube if self.crt is None else self.crt,
            turbo=not self.slow,
            sound=remembered.sound if self.sound is None else self.sound,
            fullscreen=self.fullscreen,
            pace=self.pace or remembered.pace,
            hints=remembered.hints if self.hints is None else self.hints,
        )
