"""What ends a game that its player has not: a caller's minutes on the board, and having walked away."""

from math import ceil

from ..core.messages import counted
from ..textmode.screen import Screen
from . import keys
from .commands import Command
from .message import Message, joined
from .scene import Scene, Wrapper
from .sounds import Sound, SoundQueue
from .status import draw_banner
from .theme import Theme
from .timing import Timer

_WARNINGS = (120.0, 60.0, 20.0)  # the seconds left
_WARNING_SECONDS = 6.0
COUNTDOWN_SECONDS = 10


class TimeLimit(Wrapper):
    """Warns over the bottom line until a key is pressed, and ends the scene within it on time."""

    def __init__(self, inner: Scene, seconds: float) -> None:
        self.left = seconds
        self._inner = inner
        self._warnings = [each for each in _WARNINGS if each < seconds]
        self._warning = ""
        self._warn_until = 0.0
        if seconds <= _WARNINGS[0]:
            self._warn()

    @property
    def inner(self) -> Scene:
        return self._inner

    @property
    def wait(self) -> float:
        changes = [*self._warnings, 0.0]  # each as the seconds that will then be left
        if self._warning:
            changes.append(self._warn_until)
        return min(self._inner.wait, max(0.0, self.left - max(changes)))

    def tick(self, seconds: float) -> None:
        self._inner.tick(seconds)
        self.over = self._inner.over
        self.left -= seconds
        if self.left <= self._warn_until:
            self._warning = ""
        if self._warnings and self.left <= self._warnings[0]:
            self._warnings = [each for each in self._warnings if each < self.left]
            self._warn()
        if self.left <= 0:
            self.press(keys.ORGANISER_EXIT)

    def press(self, key: str) -> None:
        self._warning = ""
        self._inner.press(key)
        self.over = self._inner.over

    def draw(self, screen: Screen, theme: Theme) -> None:
        self._inner.draw(screen, theme)
        if self._warning:
            draw_banner(screen, theme, self._warning)

    def _warn(self) -> None:
        if self.left > 30:
            left = counted(ceil(self.left / 60), "minute")
        else:
            left = counted(ceil(self.left), "second")
        self._warning = f"You have {left} left on the board."
        self._warn_until = self.left - _WARNING_SECONDS


class IdleLimit(Wrapper):
    """Ends a scene that has had no key for `seconds`, after a countdown."""

    timer: Timer

    def __init__(self, inner: Scene, seconds: float, sounds: SoundQueue) -> None:
        self._inner = inner
        self.ran_out = False
        self._seconds = seconds
        self._sounds = sounds
        self.timer = Timer(seconds)
        self._countdown = 0

    @property
    def inner(self) -> Scene:
        return self._inner

    @property
    def turn(self) -> object:
        return self if self._countdown else self._inner.turn

    def tick(self, seconds: float) -> None:
        self._inner.tick(seconds)
        if not self.timer.tick(seconds):
            return
        # One step a tick: even if the clock jumps by an hour, the player gets the whole warning.
        self.timer.extend(1.0)
        if not self._countdown:
            self._countdown = COUNTDOWN_SECONDS
            self._sounds.play(Sound.BEEP)
        elif self._countdown > 1:
            self._countdown -= 1
        else:
            self.ran_out = True
            self.press(keys.ORGANISER_EXIT)

    def commands(self) -> list[Command]:
        play_on = Command(keys.ENTER, "Play on", lambda: self.press(keys.ENTER))
        return [play_on] if self._countdown else self._inner.commands()

    def press(self, key: str) -> None:
        # The key that stops the countdown does no more, unless the initials or an amount would lack it.
        is_text = key.isdecimal() or (self._inner.typing and len(key.strip()) == 1)
        if not self._countdown or is_text or key == keys.ORGANISER_EXIT:
            self._inner.press(key)
        self.timer = Timer(self._seconds)
        self._countdown = 0
        self.over = self._inner.over

    def draw(self, screen: Screen, theme: Theme) -> None:
        self._inner.draw(screen, theme)
        if self._countdown:
            answer = Message("Press any key", touch="Tap the screen")
            draw_banner(
                screen, theme, joined("Still there? ", answer, f", or this game ends in {self._countdown}.")
            )
