from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    reading: str
    met: bool
