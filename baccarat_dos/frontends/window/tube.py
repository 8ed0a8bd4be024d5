"""Draws the screen as its tube shows it: the beam through its mask, over the glass and its halation."""

from functools import cache, partial

import pygame

from ...textmode.beam import blur_weights, has_scan_lines, pixel_rows
from ...textmode.changes import Cell, Changes
from ...textmode.glass import Layout
from ...textmode.monitors import PALETTE, Colour, Monitor, Tube
from ...textmode.screen import COLUMNS, ROWS, WHITE
from .glass import backdrop, shades
from .raster import LEVELS, Raster, canvas

_BYTES_A_PIXEL = 4
_SAMPLES_ACROSS, _SAMPLES_DOWN = 2, 4  # of halation, for each cell: it is soft, so a few will do
_HALO_COLUMNS, _HALO_ROWS = 2, 1  # how many cells away it reaches

Spans = dict[int, range]  # for each row, its columns. They may lie in the halo, outside the text.


class TubePicture:
    """Keeps the screen drawn on `surface`, behind the glass."""

    def __init__(self, monitor: Monitor, layout: Layout) -> None:
        tube = monitor.tube
        _, lines = monitor.size
        self.text = text = pygame.Rect(layout.text)
        self.backdrop = backdrop(tube, layout)
        self.surface = self.backdrop.copy()
        self.white = monitor.phosphor[1] if monitor.phosphor else PALETTE[WHITE]

        self._rows = pixel_rows(tube, text.height, lines)
        self._has_scan_lines = has_scan_lines(text.height, lines)
        size = (text.width, lines if self._has_scan_lines else text.height)
        self._lines = Raster(monitor, size, partial(_linear_ramp, tube))
        self._mask_dot = tube.mask_dot(text.height)
        self._shades = shades(tube, size, self._mask_dot)
        self._blur = blur_weights(monitor, *text.size)

        self._halation_source = Raster(monitor, (_SAMPLES_ACROSS * COLUMNS, _SAMPLES_DOWN * ROWS))
        self._halation_level = round(255 * tube.halation_level)
        self._halation = self._spread_halation()

    def update(self, changes: Changes) -> tuple[list[pygame.Rect], bool]:
        """Draws the changed cells. Returns the areas redrawn, and whether more than the cursor changed."""
        changed = self._lines.update(changes)
        # The cursor has no halation, or a waiting prompt would keep the processor busy.
        without_the_cursor = {cell: (*look[:3], False) for cell, look in changes.items()}
        has_new_text = bool(self._halation_source.update(without_the_cursor))
        if has_new_text:
            self._halation = self._spread_halation()
        spans = _spans_round(changed, _HALO_ROWS if has_new_text else 0, _HALO_COLUMNS)
        return [self._redraw(row, columns) for row, columns in spans.items()], has_new_text

    def _redraw(self, row: int, columns: range) -> pygame.Rect:
        area = self._area_of(row, columns)
        self.surface.blit(self.backdrop, area, area)
        if not area:
            return area
        samples = pygame.Rect(
            (columns.start + _HALO_COLUMNS) * _SAMPLES_ACROSS,
            (row + _HALO_ROWS) * _SAMPLES_DOWN,
            len(columns) * _SAMPLES_ACROSS + 1,
            _SAMPLES_DOWN + 1,
        )
        halation = pygame.transform.smoothscale(self._halation.subsurface(samples), area.size)
        self.surface.blit(halation, area, special_flags=pygame.BLEND_RGB_ADD)
        if lit := area.clip(self.text):
            beam = self._beam(lit.move(-self.text.left, -self.text.top))
            # Pixels are gamma-coded, so adding them would give far more than the sum of their light.
            self.surface.blit(beam, lit, special_flags=pygame.BLEND_RGB_MAX)
        return area.clip(self.surface.get_rect())

    def _area_of(self, row: int, columns: range) -> pygame.Rect:
        text = self.text
        left, right = (text.left + text.width * column // COLUMNS for column in (columns.start, columns.stop))
        top, bottom = (text.top + text.height * each // ROWS for each in (row, row + 1))
        return pygame.Rect(left, top, right - left, bottom - top)

    def _beam(self, area: pygame.Rect) -> pygame.Surface:
        """That part of the text, as the beam draws it. A row of pixels is a scan line through a table."""
        rows = self._rows[area.top : area.bottom]
        first = rows[0].line
        lines = pygame.Rect(area.left, first, area.width, rows[-1].line + 2 - first)
        blurred = self._blurred(lines)
        sources = [self._through(shade, blurred, lines) for shade in self._shades]

        width = area.width * _BYTES_A_PIXEL
        pixels = []
        for y, (line, is_in_a_gap, table) in enumerate(rows, area.top):
            on_the_lines, in_the_gaps = sources[y // self._mask_dot % len(sources)]
            source = in_the_gaps if is_in_a_gap else on_the_lines
            start = (line - first) * width
            pixels.append(source[start : start + width].translate(table))
        beam = canvas(area.size)
        beam.get_buffer().write(b"".join(pixels))
        return beam

    def _blurred(self, lines: pygame.Rect) -> pygame.Surface:
        """That part of the scan lines, with each dot spread along its line."""
        reach = len(self._blur)
        wider = canvas((lines.width + 2 * reach, lines.height))
        wider.blit(self._lines.surface, (reach - lines.left, -lines.top))
        for weight in self._blur:
            before = wider.copy()
            _mix(wider, before, (1, 0), weight / (1 - weight))  # the next mix takes its share of this one
            _mix(wider, before, (-1, 0), weight)
        return wider.subsurface((reach, 0), lines.size)

    def _through(
        self, shade: pygame.Surface, blurred: pygame.Surface, lines: pygame.Rect
    ) -> tuple[bytes, bytes]:
        """The pixels of those lines once they are shaded, and of the gap below each."""
        shaded = blurred.copy()
        shaded.blit(shade, (0, 0), lines, pygame.BLEND_RGB_MULT)
        on_the_lines = shaded.get_buffer().raw
        if not self._has_scan_lines:
            return on_the_lines, b""
        _mix(shaded, shaded.copy(), (0, -1), 0.5)
        return on_the_lines, shaded.get_buffer().raw

    def _spread_halation(self) -> pygame.Surface:
        """Samples of it. They lie on the cells' corners, so that two areas share those on their edge."""
        source = self._halation_source.surface
        left = _HALO_COLUMNS * _SAMPLES_ACROSS
        top = _HALO_ROWS * _SAMPLES_DOWN
        samples = canvas((source.get_width() + 2 * left + 1, source.get_height() + 2 * top + 1))
        samples.blit(source, (left, top))
        for step in ((1, 0), (0, 1)):
            _mix(samples, samples.copy(), step, 0.5)
        samples = pygame.transform.box_blur(samples, 1)
        samples.fill((self._halation_level,) * 3, special_flags=pygame.BLEND_RGB_MULT)
        return samples


def _mix(surface: pygame.Surface, other: pygame.Surface, offset: tuple[int, int], share: float) -> None:
    other.set_alpha(round(255 * share))
    surface.blit(other, offset)


@cache
def _linear_ramp(tube: Tube, paper: Colour, ink: Colour) -> list[Colour]:
    """The steps from paper to ink, in the tube's colours and in linear light."""
    pairs = zip(tube.light_of(paper), tube.light_of(ink), strict=True)
    reds, greens, blues = (
        [round(start + (end - start) * level / LEVELS) for level in range(LEVELS + 1)] for start, end in pairs
    )
    return list(zip(reds, greens, blues, strict=True))


def _spans_round(cells: list[Cell], rows: int, columns: int) -> Spans:
    """For each row, the columns from the first to the last that is within that reach of one of the cells."""
    columns_in: dict[int, list[int]] = {}
    for row, column in cells:
        columns_in.setdefault(row, []).append(column)
    spans: Spans = {}
    for row, changed in columns_in.items():
        start, stop = min(changed) - columns, max(changed) + 1 + columns
        for near in range(row - rows, row + rows + 1):
            earlier = spans.get(near, range(start, stop))
            spans[near] = range(min(start, earlier.start), max(stop, earlier.stop))
    return spans
