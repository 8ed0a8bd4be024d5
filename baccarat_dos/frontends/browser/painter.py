"""The picture, as the page's canvas takes it."""

from ...textmode.changes import Changes, Look
from ...textmode.monitors import Monitor


class Painter:
    """Turns changed cells into dots for the canvas. Each look's dots are sent once, and then its number."""

    def __init__(self, monitor: Monitor) -> None:
        self.monitor = monitor
        self._numbers: dict[Look, int] = {}

    def paint(self, changes: Changes) -> dict[str, object]:
        tiles = []
        for look in dict.fromkeys(changes.values()):
            if look not in self._numbers:
                number = self._numbers[look] = len(self._numbers)
                code, attribute, blinked_off, cursor = look
                dots = self.monitor.dots(code, attribute, blinked_off=blinked_off, cursor=cursor)
                tiles.append({"number": number, **dots._asdict()})
        return {
            "cell": (self.monitor.cell_width, self.monitor.cell_height),
            "tiles": tiles,
            "cells": [(*cell, self._numbers[look]) for cell, look in changes.items()],
        }
