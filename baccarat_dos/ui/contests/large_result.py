"""What a hand paid a contestant, in large type."""

from ...core.money import DOLLAR
from ...textmode.screen import Box, Screen
from ...textmode.widgets import put_large
from ..theme import Theme


def put_large_result(screen: Screen, theme: Theme, top: int, box: Box, cents: int) -> None:
    """Draws the whole dollars that were won or lost. A contestant's one bet pays nothing only on a tie."""
    if cents == 0:
        put_large(screen, top, box, "TIE", theme.graph.panel.text)
    elif abs(cents) < DOLLAR:  # only a win can be, after commission
        put_large(screen, top, box, f"+{cents}¢", theme.graph.gain)
    else:
        sign = "+" if cents > 0 else "-"
        put_large(screen, top, box, f"{sign}{abs(cents) // DOLLAR}", theme.graph.of(cents))
