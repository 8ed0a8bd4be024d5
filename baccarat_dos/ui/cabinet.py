"""The parts of the machine that outlast any one game."""

from .fittings import Fittings
from .settings import Settings
from .sounds import Sound, SoundQueue


class Alarm:
    """A fault that stays in view, since row 25 would soon be talked over."""

    def __init__(self, sounds: SoundQueue) -> None:
        self.text = ""
        self._sounds = sounds

    def log_stopped(self, reason: str) -> None:
        self.text = f"Log stopped: {reason}"
        self._sounds.play(Sound.BEEP)


class Cabinet:
    def __init__(self, settings: Settings | None = None, fittings: Fittings | None = None) -> None:
        self.settings = settings or Settings()
        self.fittings = fittings or Fittings()
        self.sounds = SoundQueue(self.settings)
        self.alarm = Alarm(self.sounds)
