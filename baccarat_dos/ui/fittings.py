"""What this front end can do, and what this player is allowed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from .settings import Settings


class Feature(Enum):
    TUBE = auto()
    FULL_SCREEN = auto()
    PICTURES = auto()


NOT_FOR_VISITORS = dict.fromkeys(
    (Feature.FULL_SCREEN, Feature.PICTURES), "That key is switched off at this exhibit."
)


@dataclass
class Fittings:
    # Each has its reason. What is only lacking is still listed, so that every front end has the same screens.
    switched_off: dict[Feature, str] = field(default_factory=dict)
    lacking: dict[Feature, str] = field(default_factory=dict)
    save_picture: Callable[[], object] | None = None  # returns where the picture went
    remember: Callable[[Settings], None] | None = None
    greeting: str = ""
    initials: str = ""  # the player's, if they are known
    pointing: bool = False  # whether the last thing pressed was not a keyboard
