"""Halation: the light that the glass scatters round whatever is lit."""

import pygame

from ...textmode.monitors import GAMMA, Tube
from ...textmode.screen import COLUMNS, ROWS, Box
from .raster import canvas, mix_with_itself

REACH_IN_COLUMNS, REACH_IN_ROWS = 1, 1
_SAMPLES_ACROSS, _SAMPLES_DOWN = 2, 4  # for each cell: it is soft, so a few will do
# Each is mixed half and half with the samples. Together they blur them, and move them to the cells' corners.
_SHIFTS = ((1, 0), (-1, 0), (1, 0), (0, 1), (0, -1), (0, 1))


class Halation:
    """Keeps a few samples of each cell's light, and gives them blurred and enlarged."""

    def __init__(self, tube: Tube) -> None:
        self._table = bytes(round(255 * (tube.halation * light / 255) ** (1 / GAMMA)) for light in range(256))
        # A margin of twice its reach has room for all that `spread` looks at.
        self._samples = canvas(_samples_of(Box(ROWS, COLUMNS, 0, 0), 2).bottomright)
        self._blurred = self._samples.copy()

    def take_row(self, row: int, lines: pygame.Surface) -> None:
        """Samples one row of the text, from its scan lines in linear light."""
        place = _samples_of(Box(row, 0, 1, COLUMNS))
        samples = pygame.transform.smoothscale(lines, place.size)
        pixels = samples.get_buffer()
        pixels.write(pixels.raw.translate(self._table))
        del pixels  # which has the surface locked
        self._samples.blit(samples, place)

    def spread(self, cells: Box) -> None:
        """Works out afresh what falls on those cells, which may lie just outside the text."""
        with_a_margin = _samples_of(cells, 1)
        samples = self._samples.subsurface(with_a_margin).copy()
        for shift in _SHIFTS:
            mix_with_itself(samples, [(shift, 0.5)])
        corners = _corners_of(cells)
        self._blurred.blit(samples, corners, corners.move(-with_a_margin.left, -with_a_margin.top))

    def draw(self, cells: Box, surface: pygame.Surface) -> None:
        """Fills the surface with what falls on those cells."""
        pygame.transform.smoothscale(
            self._blurred.subsurface(_corners_of(cells)), surface.get_size(), surface
        )


def _corners_of(cells: Box) -> pygame.Rect:
    """The place of their blurred samples, which have one more column and row for the last corners."""
    place = _samples_of(cells)
    return pygame.Rect(place.left, place.top, place.width + 1, place.height + 1)


def _samples_of(cells: Box, margin: int = 0) -> pygame.Rect:
    """The place of their samples, with that many times halation's reach round it."""
    left = cells.left + (2 - margin) * REACH_IN_COLUMNS
    top = cells.top + (2 - margin) * REACH_IN_ROWS
    width = cells.width + 2 * margin * REACH_IN_COLUMNS
    height = cells.height + 2 * margin * REACH_IN_ROWS
    return pygame.Rect(
        left * _SAMPLES_ACROSS, top * _SAMPLES_DOWN, width * _SAMPLES_ACROSS, height * _SAMPLES_DOWN
    )
