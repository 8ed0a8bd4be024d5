"""The mouse and the touch screen."""

import sys
from math import inf

import pygame

from ..driver import Driver
from .display import Display

_HIDE_AFTER_SECONDS = 10.0  # or a parked mouse would leave its block on the attract loop all day
_SAME_TAP_SECONDS = 0.1
_NO_TAP = (pygame.NOEVENT, -inf)


class Mouse:
    """Gives the pointer's moves, clicks and taps to the driver."""

    def __init__(self, driver: Driver, display: Display) -> None:
        self._driver = driver
        self._display = display
        self._hide_at = inf
        self._last_tap = _NO_TAP  # its event's type, and its time

    def handle(self, event: pygame.Event, now: float) -> None:
        by_finger = getattr(event, "touch", False)
        if event.type == pygame.MOUSEMOTION and not by_finger:
            cell = self._display.cell_at(event.pos)
            self._driver.point(cell)
            self._display.show_arrow(cell is None)
            self._hide_at = now + _HIDE_AFTER_SECONDS
        elif event.type == pygame.WINDOWLEAVE:
            self._driver.point(None)
        elif event.type == pygame.FINGERDOWN and sys.platform != "darwin":  # there it is the trackpad
            width, height = self._display.size
            self._tap(event.type, (event.x * width, event.y * height), now)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            if by_finger:
                self._tap(event.type, event.pos, now)
            elif event.button == pygame.BUTTON_LEFT:
                self._driver.click_by_hand(self._display.cell_at(event.pos))
            elif event.button == pygame.BUTTON_RIGHT:
                self._driver.right_click()

    def rest(self, now: float) -> None:
        """Hides the pointer, if the mouse has been still for long enough."""
        if now >= self._hide_at:
            self._hide_at = inf
            self._driver.point(None)

    def _tap(self, kind: int, position: tuple[float, float], now: float) -> None:
        """Clicks once, though SDL reports the first finger twice: as a touch, and as a click."""
        last_kind, at = self._last_tap
        if kind != last_kind and now - at < _SAME_TAP_SECONDS:
            self._last_tap = _NO_TAP
            return
        self._last_tap = (kind, now)
        self._driver.click_by_hand(self._display.cell_at(position))
