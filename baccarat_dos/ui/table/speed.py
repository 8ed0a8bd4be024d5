"""The speed of a flat-out run beside that of 1986, for the hand boxes that it leaves empty."""

from ...core import Side
from ...core.messages import counted
from ...textmode.screen import Screen
from ...textmode.widgets import to_figures
from ..theme import Theme
from .hands import BOXES

SECONDS_A_HAND_IN_1986 = 23 / 100
_FEWEST_SECONDS = 0.25  # to go by
_UNITS = (("day", 86_400), ("hour", 3_600), ("minute", 60), ("second", 1))


class Speedometer:
    """Counts only the hands that were dealt flat out, and the time that those took."""

    def __init__(self) -> None:
        self._hands = 0
        self._seconds = 0.0
        self._dealt_before: int | None = None  # the last step, if that was flat out

    def note(self, dealt: int, seconds: float, *, is_flat_out: bool) -> None:
        """Call it before each step, with the hands so far and the time since the last step began."""
        if self._dealt_before is not None:
            self._hands += dealt - self._dealt_before
            self._seconds += seconds
        self._dealt_before = dealt if is_flat_out else None

    @property
    def hands_a_second(self) -> int | None:
        """To two figures, so that it stands still long enough to be read."""
        if self._seconds < _FEWEST_SECONDS:
            return None
        return to_figures(round(self._hands / self._seconds), 2)


def _duration(seconds: int) -> str:
    """In its two largest units, such as `2 days 15 hours`."""
    parts: list[str] = []
    for unit, size in _UNITS:
        count, seconds = divmod(seconds, size)
        if count or parts:
            parts.append(counted(count, unit) if count else "")
    return " ".join(parts[:2]).strip()


def draw_speed(screen: Screen, theme: Theme, speed: Speedometer, dealt: int) -> None:
    if not speed.hands_a_second:
        return
    words = {
        Side.PLAYER: ("This run dealt", f"{speed.hands_a_second:,}", "hands a second."),
        Side.BANKER: ("In 1986 it would", "have taken", _duration(round(dealt * SECONDS_A_HAND_IN_1986))),
    }
    for side, box in BOXES.items():
        panel = theme.hands[side]
        for row, line in enumerate(words[side], box.top + 2):
            screen.put_centred(row, box, line, panel.title if line[0].isdigit() else panel.text)
        screen.tell(" ".join(words[side]).rstrip(".") + ".")
