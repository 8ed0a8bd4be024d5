"""The sounds that the game asks for. The driver knows their tunes."""

from enum import Enum, auto

from .settings import Settings


class Sound(Enum):
    CARD = auto()
    SHUFFLE = auto()
    WIN = auto()
    LOSS = auto()
    BEEP = auto()
    FANFARE = auto()
    RECORD = auto()


class SoundQueue:
    """The speaker has one voice, so a new sound replaces one that has not started."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._waiting: Sound | None = None

    def play(self, sound: Sound | None) -> None:
        if sound and self._settings.sound:
            self._waiting = sound

    def take(self) -> Sound | None:
        sound, self._waiting = self._waiting, None
        return sound
