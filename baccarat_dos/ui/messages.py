"""Row 25: a standing message, and a notice that covers it for a moment."""

from .sounds import Sound, SoundQueue
from .timing import NEVER, Timer

_NOTICE_SECONDS = 4.0


class MessageLine:
    def __init__(self, sounds: SoundQueue, text: str = "") -> None:
        self.text = text
        self.notice = ""
        self._sounds = sounds
        self._timer = Timer()

    def say(self, text: str, sound: Sound | None = None) -> None:
        self.text = text
        self._sounds.play(sound)

    def refuse(self, text: str) -> None:
        self.say(text, Sound.BEEP)

    def flash(self, notice: str, sound: Sound | None = None) -> None:
        self.notice = notice
        self._timer = Timer(_NOTICE_SECONDS)
        self._sounds.play(sound)

    @property
    def wait(self) -> float:
        return self._timer.wait if self.notice else NEVER

    def tick(self, seconds: float) -> None:
        if self.notice and self._timer.tick(seconds):
            self.notice = ""
