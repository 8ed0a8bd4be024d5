"""What the screens that cover the table have in common."""

from abc import ABC

from .. import keys
from ..cabinet import Cabinet
from ..commands import Command, Place
from ..messages import MessageLine
from ..scene import Room


class Page(Room, ABC):
    def __init__(self, cabinet: Cabinet) -> None:
        self.line = MessageLine(cabinet.sounds)

    def back_command(self, label: str = "Goes back") -> Command:
        return Command(keys.ESC, label, self.close, Place.CORNER)
