"""Repeats what is held down, at the IBM PC keyboard's own rates."""

_FIRST_AFTER = 0.5
_THEN_EVERY = 0.1


class Repeater:
    def __init__(self) -> None:
        self._key: str | None = None
        self._due = 0.0

    def hold(self, key: str | None, now: float) -> None:
        self._key, self._due = key, now + _FIRST_AFTER

    def due(self, now: float) -> list[str]:
        if not self._key or now < self._due:
            return []
        self._due = now + _THEN_EVERY
        return [self._key]
