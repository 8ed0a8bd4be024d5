"""The label that a gamepad is on."""

from ..textmode.screen import COLUMNS, Box, Hotspot
from ..ui import keys

_COLUMNS_A_ROW = 4  # how far sideways counts as much as one row


class Highlight:
    """Remembers which label is highlighted, from one screen to the next."""

    def __init__(self) -> None:
        self._last: Hotspot | None = None

    def among(self, hotspots: list[Hotspot]) -> Hotspot | None:
        """The label that it is on: the same as before if that is still there, and otherwise the likeliest."""
        if self._last in hotspots:
            return self._last
        likeliest = min(hotspots, key=_unlikeliness, default=None)
        self._last = likeliest or self._last
        return likeliest

    def move(self, direction: str, hotspots: list[Hotspot]) -> None:
        """Moves it. Left and right follow the reading order, so that every label can be reached."""
        here = self.among(hotspots)
        if not here:
            return
        ordered = sorted(spot for spot in hotspots if spot.box.height == 1)  # the cards are no label
        if direction in (keys.LEFT, keys.RIGHT):
            step = 1 if direction == keys.RIGHT else -1
            self._last = ordered[(ordered.index(here) + step) % len(ordered)]
            return
        sign = 1 if direction == keys.DOWN else -1
        beyond = [hotspot for hotspot in ordered if sign * (hotspot.box.top - here.box.top) > 0]
        self._last = min(beyond, key=lambda hotspot: _distance(here.box, hotspot.box), default=here)


def _unlikeliness(hotspot: Hotspot) -> tuple[bool, bool]:
    """Ranks a label as a place to start: Enter comes first, then an Esc in the corner, as in a run."""
    is_enter = hotspot.key == keys.ENTER
    is_esc_in_the_corner = hotspot.key == keys.ESC and hotspot.box.right >= COLUMNS - 2
    return not is_enter, not is_esc_in_the_corner


def _distance(one: Box, other: Box) -> tuple[int, int]:
    """How far apart two labels are, and to settle a tie, how far apart their left edges are."""
    rows = abs(one.top - other.top)
    gap = max(0, one.left - other.right, other.left - one.right)
    return _COLUMNS_A_ROW * rows + gap // 2, abs(one.left - other.left)
