"""The machine that the game runs on: its switches, its speaker and its camera."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from ..textmode.monitors import CGA, Monitor


class Sound(Enum):
    CARD = auto()
    SHUFFLE = auto()
    WIN = auto()
    LOSS = auto()
    BEEP = auto()


@dataclass
class Settings:
    monitor: Monitor = CGA
    tube: bool = False
    turbo: bool = True
    sound: bool = True
    fullscreen: bool = False


@dataclass
class Cabinet:
    """The game sets these, and the window obeys. A `public` cabinet is one that visitors use."""

    settings: Settings = field(default_factory=Settings)
    public: bool = False
    save_picture: Callable[[], Path] | None = None
    log_fault: str | None = None
    # The speaker has one voice, so a new sound replaces one that has not started.
    sounds: deque[Sound] = field(default_factory=lambda: deque(maxlen=1))

    def play(self, sound: Sound | None) -> None:
        if sound and self.settings.sound:
            self.sounds.append(sound)

    def report_log_fault(self, reason: str) -> None:
        self.log_fault = reason
        self.play(Sound.BEEP)
