"""Changed cells as dots, for the page's canvas. Each look's dots are sent once, and then only its number."""

from ...textmode.changes import Changes, Look
from ...textmode.monitors import Monitor


class Painter:
    def __init__(self, monitor: Monitor) -> None:
        self.monitor = monitor
        self._numbers: dict[Look, int] = {}

    def paint(self, changes: Changes) -> dict[str, object]:
        tiles = []
        for look in dict.fromkeys(changes.values()):
            if look not in self._numbers:
                number = self._numbers[look] = len(self._numbers)
                dots = self.monitor.dots(look[0], look[1], blinked_off=look[2], cursor=look[3])
                tiles.append({"number": number, **dots._asdict()})
        return {
            "cell": (self.monitor.cell_width, self.monitor.cell_height),
            "tiles": tiles,
            "cells": [(*cell, self._numbers[look]) for cell, look in changes.items()],
        }
