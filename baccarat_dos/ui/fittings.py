"""What this front end can do, and what this player is allowed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto


class Feature(Enum):
    TUBE = auto()
    FULL_SCREEN = auto()
    PICTURES = auto()


NOT_FOR_VISITORS = dict.fromkeys(
    (Feature.FULL_SCREEN, Feature.PICTURES), "That key is switched off at this exhibit."
)


@dataclass
class Fittings:
    """`switched_off` gives each missing feature's reason. `save_picture` returns where the picture went."""

    switched_off: dict[Feature, str] = field(default_factory=dict)
    save_picture: Callable[[], object] | None = None
