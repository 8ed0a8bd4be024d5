"""The tube's smooth layers: the unlit glass in its case, what dims the beam, and the flare as it lights."""

from math import pi, sin

import pygame

from ...textmode.glass import (
    FINER,
    SAMPLES,
    GlassLayout,
    case_shades,
    mask_colours,
    times,
    unlit_glass,
    vignette,
)
from ...textmode.monitors import Colour, Tube
from .raster import canvas


def backdrop(tube: Tube, layout: GlassLayout) -> pygame.Surface:
    """The monitor when it is switched off."""
    surface = canvas(layout.size)
    width, height = layout.size
    shades = case_shades()
    for band, colour in enumerate(shades):
        surface.fill(colour, (0, height * band // len(shades), width, height // len(shades) + 1))
    outline = layout.outline()
    pygame.draw.polygon(surface, "black", outline)
    glass = pygame.Rect(layout.glass)
    unlit = canvas(glass.size)
    pygame.draw.polygon(unlit, [256 // FINER] * 3, [(x - glass.left, y - glass.top) for x, y in outline])
    unlit.blit(_enlarged(unlit_glass(tube), glass.size), special_flags=pygame.BLEND_RGB_MULT)
    surface.blit(unlit, glass, special_flags=pygame.BLEND_RGB_ADD)
    for corners, colour in layout.funnel():
        pygame.draw.polygon(surface, colour, corners)
        pygame.draw.aaline(surface, colour, corners[2], corners[3])  # its outer edge
    return surface


def shades(tube: Tube, size: tuple[int, int], dot: int) -> list[pygame.Surface]:
    """The vignette and the mask, by which the scan lines are multiplied: one for each row of the mask.

    `size` is that of the scan lines, and `dot` is the width of one dot of the mask.
    """
    plain = _enlarged(vignette(tube), size)
    if not tube.mask:
        return [plain]
    width, height = size
    one, other = mask_colours(tube)
    row = canvas((width + dot, 1))
    row.fill(one)
    for left in range(0, width + dot, 2 * dot):
        row.fill(other, (left, 0, dot, 1))
    masked = [plain, plain.copy()]
    for surface, left in zip(masked, (0, -dot), strict=True):
        surface.fblits([(row, (left, top)) for top in range(height)], pygame.BLEND_RGB_MULT)
    return masked


def flare(colour: Colour, strength: float, size: tuple[int, int]) -> pygame.Surface:
    """A glow that has that strength in the middle, and fades to nothing at the edges."""
    profile = [sin(pi * sample / (SAMPLES - 1)) for sample in range(SAMPLES)]
    surface = _enlarged([times(colour, across * down) for down in profile for across in profile], size)
    surface.fill([round(255 * strength)] * 3, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _enlarged(samples: list[Colour], size: tuple[int, int]) -> pygame.Surface:
    small = canvas((SAMPLES, SAMPLES))
    for number, colour in enumerate(samples):
        row, column = divmod(number, SAMPLES)
        small.set_at((column, row), colour)
    return pygame.transform.smoothscale(small, size)
