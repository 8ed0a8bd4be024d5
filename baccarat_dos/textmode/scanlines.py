"""The dark gaps between a tube's scan lines."""

from math import cos, tau

from .monitors import GAMMA

_SCAN_LINE_DEPTH = 0.62
_FINEST_TRUE_PITCH = 3.0


def scan_line_levels(height: int, lines: int) -> list[int]:
    """The brightness of each row of pixels.

    Moire comes from the harmonics of a hard-edged line, so these are a pure wave of light. With under three
    pixels to a line even that would beat against the pixels, so it turns to a faint line every other row.
    """
    pitch = height / lines
    if pitch >= _FINEST_TRUE_PITCH:
        shade = [_SCAN_LINE_DEPTH * (1 + cos(tau * (row + 0.5) / pitch)) / 2 for row in range(height)]
    else:
        shade = [_SCAN_LINE_DEPTH * 2 / 3 * (row % 2) for row in range(height)]
    return [round(255 * (1 - dark) ** (1 / GAMMA)) for dark in shade]
