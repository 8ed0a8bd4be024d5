"""What the page's panel and a screen reader are given beside the picture."""

from typing import NamedTuple

from ...textmode.screen import COLUMNS, ROWS, Screen
from ...ui.kiosk.dos import Dos
from ...ui.kiosk.kiosk import Kiosk
from ...ui.kiosk.posters import INVITATION
from ...ui.message import worded
from ...ui.session import Session
from .buttons import buttons_for


class _Moment(NamedTuple):
    """How far the game had got when a line was announced."""

    hands: int
    presses: int
    line: str


class PagePanel:
    def __init__(self) -> None:
        self._announced = _Moment(hands=0, presses=0, line="")

    def words(self, scene: Session | Kiosk | Dos, screen: Screen, presses: int) -> dict[str, object]:
        lines = screen.lines()
        visit = scene.visit
        hints = [hotspot.box.left for hotspot in screen.hotspots if hotspot.box.top == ROWS - 1]
        line = lines[-1][: min(hints, default=COLUMNS)].strip()
        view = visit.view if visit and not visit.over else None
        if view:
            line = line or worded(screen, view.message)
        elif not scene.typing:  # the prompt says what to do
            line = worded(screen, INVITATION)
        return {
            "lines": lines,
            "line": line,
            "prose": screen.prose,
            "announce": line if visit and self._is_news(visit, line, presses) else "",
            "figures": list(view.figures.items()) if view else [],
            "link": visit.challenges.link_in_view if visit and view else None,
            **buttons_for(scene.commands()),
        }

    def _is_news(self, visit: Session, line: str, presses: int) -> bool:
        """Whether to announce the line: a result or the answer to a key, but no card or progress bar."""
        now = _Moment(visit.record.hands, presses, line)
        in_mid_hand = visit.busy and now.hands == self._announced.hands
        if now == self._announced or in_mid_hand:
            return False
        self._announced = now
        return not line.startswith(("░", "█"))
