"""Switching the PC on: what the window shows before the table, or before the A> prompt."""

from collections.abc import Callable, Iterator
from functools import partial

from ..textmode.screen import NORMAL, Screen
from .context import Context
from .kiosk.disk import GAME
from .kiosk.shell import BANNER
from .kiosk.title import draw_title_card
from .scene import Scene, Wrapper
from .sounds import DiskJob, Sound
from .theme import Theme
from .timing import Timer

_WARMING_STEPS = 15
_WARMING_SECONDS = 0.6
_KEYSTROKE_SECONDS = 0.06
_KILOBYTES = 640
_KILOBYTES_A_STEP = 16
_COUNTING_SECONDS = 2.4

Script = Iterator[float]  # yields the seconds to pause


class Opening(Wrapper):
    """Plays a short scene before the one within it. The first key or click ends it, and also acts."""

    def __init__(self, inner: Scene, context: Context) -> None:
        self._inner = inner
        self._sounds = context.sounds
        self._warmth = 0.0
        self._picture: Callable[[Screen, Theme], None]
        self._script = self._boot() if context.options.dos else self._load_the_game()
        self.timer = Timer(next(self._script))

    @property
    def inner(self) -> Scene:
        return self._inner

    def tick(self, seconds: float) -> None:
        if not self.timer:
            self._inner.tick(seconds)
            self.over = self._inner.over
        elif self.timer.tick(seconds):
            pause = next(self._script, None)
            if pause is None:
                self.timer = None
            else:
                self.timer.extend(pause)

    def press(self, key: str) -> None:
        self.timer = None
        self._inner.press(key)
        self.over = self._inner.over

    def draw(self, screen: Screen, theme: Theme) -> None:
        if self.timer:
            screen.warmth = self._warmth
            self._picture(screen, theme)
        else:
            self._inner.draw(screen, theme)

    def _load_the_game(self) -> Script:
        self._print("", "A>")
        yield from self._light_the_tube()
        for letters in range(1, len(GAME) + 1):
            self._print("", f"A>{GAME[:letters]}")
            yield _KEYSTROKE_SECONDS
        self._print("", f"A>{GAME}", "")
        self._sounds.run_the_drive(DiskJob.LOAD)
        yield 0.8
        self._picture = draw_title_card
        yield 1.2

    def _boot(self) -> Script:
        self._print("")
        yield from self._light_the_tube()
        counts = range(_KILOBYTES_A_STEP, _KILOBYTES + 1, _KILOBYTES_A_STEP)
        for kilobytes in counts:
            self._print(f"{kilobytes:03} KB OK", "")
            yield _COUNTING_SECONDS / len(counts)
        self._sounds.play(Sound.SELF_TEST)
        yield 0.5
        self._print("")
        self._sounds.run_the_drive(DiskJob.BOOT)
        yield 2.0
        self._print(*BANNER)
        yield 0.5

    def _light_the_tube(self) -> Script:
        for step in range(_WARMING_STEPS):
            self._warmth = step / _WARMING_STEPS
            yield _WARMING_SECONDS / _WARMING_STEPS
        self._warmth = 1.0

    def _print(self, *lines: str) -> None:
        self._picture = partial(_draw_lines, lines)


def _draw_lines(lines: tuple[str, ...], screen: Screen, theme: Theme) -> None:
    for row, line in enumerate(lines):
        screen.put(row, 0, line, NORMAL)
        screen.cursor = (row, len(line))
