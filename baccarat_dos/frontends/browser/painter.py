"""The picture, as the page's canvas takes it."""

from ...textmode import beam, glass
from ...textmode.changes import Changes, Look
from ...textmode.monitors import PALETTE, Monitor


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


def look_of(monitor: Monitor, layout: glass.GlassLayout, *, tube: bool) -> dict[str, object]:
    """Where the text lies on the canvas, and with the `tube`, all that the page needs in order to draw it."""
    return {"text": layout.text, "tube": _figures_of(monitor, layout) if tube else None}


def _figures_of(monitor: Monitor, layout: glass.GlassLayout) -> dict[str, object]:
    tube = monitor.tube
    text = layout.text
    _, lines = monitor.size
    rows = beam.pixel_rows(tube, text.height, lines)
    tables = list(dict.fromkeys(row.table for row in rows))
    return {
        "case": glass.case_shades(),
        "glass": layout.glass,
        "outline": layout.outline(),
        "unlitShare": 1 / glass.FINER,
        "unlit": glass.unlit_glass(tube),
        "funnel": list(layout.funnel()),
        "lights": [(colour, tube.light_of(colour)) for colour in monitor.phosphor or PALETTE],
        "blur": beam.blur_weights(monitor, text.width, text.height),
        "vignette": glass.vignette(tube),
        "mask": glass.mask_colours(tube),
        "maskDot": tube.mask_dot(text.height),
        "hasScanLines": beam.has_scan_lines(text.height, lines),
        "rows": [(row.line, row.in_a_gap, tables.index(row.table)) for row in rows],
        "tables": list(map(list, tables)),
        "halation": tube.halation_level,
    }
