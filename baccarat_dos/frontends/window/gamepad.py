"""Gamepads and arcade sticks, whenever they are plugged in."""

from contextlib import suppress

import pygame

from ...ui import keys
from ..driver import Driver
from .keyboard import Repeater

_PRESS, _BACK = 0, 1
_HAT = {(0, 1): keys.UP, (0, -1): keys.DOWN, (-1, 0): keys.LEFT, (1, 0): keys.RIGHT}
_AXES = {0: (keys.LEFT, keys.RIGHT), 1: (keys.UP, keys.DOWN)}
# SDL reports a PlayStation or Switch pad's cross as these buttons, and no hat.
_CROSS = {11: keys.UP, 12: keys.DOWN, 13: keys.LEFT, 14: keys.RIGHT}
# The gap between the two keeps a trembling stick from moving twice.
_PUSHED, _RELEASED = 0.6, 0.3


class Gamepads:
    """Outside a kiosk, a pad belongs to whichever window has the focus."""

    def __init__(self, driver: Driver, *, kiosk: bool) -> None:
        self._driver = driver
        self._kiosk = kiosk
        self._listening = True
        self._pads: dict[int, pygame.joystick.JoystickType] = {}
        self._directions: dict[tuple[int, str], str | None] = {}  # where each pad's each control points
        self._repeater = Repeater()

    def handle(self, event: pygame.Event, now: float) -> None:
        if event.type == pygame.JOYDEVICEADDED:
            with suppress(pygame.error):  # it may have been pulled out again
                pad = pygame.joystick.Joystick(event.device_index)
                self._pads[pad.get_instance_id()] = pad
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._pads.pop(event.instance_id, None)
            self._let_go(now)
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._listening = self._kiosk or event.type == pygame.WINDOWFOCUSGAINED
            self._let_go(now)
        elif self._listening:
            self._use(event, now)

    def repeat(self, now: float) -> None:
        for direction in self._repeater.due(now):
            self._driver.move(direction, repeated=True)

    def _use(self, event: pygame.Event, now: float) -> None:
        if event.type == pygame.JOYHATMOTION:
            self._point(event, "hat", _HAT.get(tuple(event.value)), now)
        elif event.type == pygame.JOYAXISMOTION and event.axis in _AXES:
            if not _RELEASED < abs(event.value) < _PUSHED:
                direction = _AXES[event.axis][event.value > 0] if abs(event.value) >= _PUSHED else None
                self._point(event, f"axis {event.axis}", direction, now)
        elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            down, pad = event.type == pygame.JOYBUTTONDOWN, self._pads.get(event.instance_id)
            if event.button in _CROSS and pad and not pad.get_numhats():
                self._point(event, "cross", _CROSS[event.button] if down else None, now)
            elif down and event.button == _PRESS:
                self._driver.choose()
            elif down:
                self._driver.press_button(keys.ESC if event.button == _BACK else keys.TOUCH)

    def _point(self, event: pygame.Event, control: str, direction: str | None, now: float) -> None:
        if direction != self._directions.get((event.instance_id, control)):
            self._directions[event.instance_id, control] = direction
            self._repeater.hold(direction, now)
            if direction:
                self._driver.move(direction)

    def _let_go(self, now: float) -> None:
        self._directions.clear()
        self._repeater.hold(None, now)
