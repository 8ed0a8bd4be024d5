"""Gamepads and arcade sticks, whenever they are plugged in."""

from contextlib import suppress

import pygame

from ...ui import keys
from ..driver import Driver
from .keyboard import Repeater

_CHOOSE_BUTTON, _BACK_BUTTON = 0, 1
_HAT = {(0, 1): keys.UP, (0, -1): keys.DOWN, (-1, 0): keys.LEFT, (1, 0): keys.RIGHT}
_AXES = {0: (keys.LEFT, keys.RIGHT), 1: (keys.UP, keys.DOWN)}
# SDL reports a PlayStation or Switch pad's cross as these buttons, and no hat.
_CROSS = {11: keys.UP, 12: keys.DOWN, 13: keys.LEFT, 14: keys.RIGHT}
# The gap between the two keeps a trembling stick from moving twice.
_PUSHED, _RELEASED = 0.6, 0.3


class Gamepads:
    """Gives pads' moves and buttons to the driver: outside a kiosk, only while the window has the focus."""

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
        """Moves again, if a direction has been held long enough."""
        for direction in self._repeater.due(now):
            self._driver.move(direction, repeated=True)

    def _use(self, event: pygame.Event, now: float) -> None:
        if event.type == pygame.JOYHATMOTION:
            self._point(event, "hat", _HAT.get(tuple(event.value)), now)
        elif event.type == pygame.JOYAXISMOTION and event.axis in _AXES:
            self._use_axis(event, now)
        elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            self._use_button(event, now)

    def _use_axis(self, event: pygame.Event, now: float) -> None:
        control = f"axis {event.axis}"
        negative, positive = _AXES[event.axis]
        if abs(event.value) >= _PUSHED:
            self._point(event, control, positive if event.value > 0 else negative, now)
        elif abs(event.value) <= _RELEASED:
            self._point(event, control, None, now)

    def _use_button(self, event: pygame.Event, now: float) -> None:
        down = event.type == pygame.JOYBUTTONDOWN
        pad = self._pads.get(event.instance_id)
        if event.button in _CROSS and pad and not pad.get_numhats():
            self._point(event, "cross", _CROSS[event.button] if down else None, now)
        elif down and event.button == _CHOOSE_BUTTON:
            self._driver.choose()
        elif down:
            self._driver.press_button(keys.ESC if event.button == _BACK_BUTTON else keys.TOUCH)

    def _point(self, event: pygame.Event, control: str, direction: str | None, now: float) -> None:
        """Notes where a control now points, and moves the highlight if that is a new direction."""
        if direction != self._directions.get((event.instance_id, control)):
            self._directions[event.instance_id, control] = direction
            self._repeater.hold(direction, now)
            if direction:
                self._driver.move(direction)

    def _let_go(self, now: float) -> None:
        self._directions.clear()
        self._repeater.hold(None, now)
