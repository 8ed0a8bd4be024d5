"""Picks out a press that was meant for the screen before this one. Every front end's presses come here."""

from dataclasses import dataclass
from math import inf

from ..ui.commands import find
from ..ui.scene import Scene

REACTION_SECONDS = 0.4  # nobody sees a new screen and answers it in less


@dataclass(frozen=True)
class Press:
    """A key, or the key that a button stands for.

    A button has `replaced_the_last` if it has come up in the place of the one that was last pressed.
    """

    key: str
    is_a_tap: bool = False
    replaced_the_last: bool = False


class StrayPresses:
    """Watches a scene's `turn`, and a person's presses. A press is stray in these cases:

    - It is the second half of a double tap, and would bet, or would press a button that the first brought.
    - It would bet or discard something, and repeats a press that was made on an earlier turn.
    - It would bet, and is the first press on a turn that has only just come by itself.
    """

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._last_key = ""
        self._last_pressed_at = -inf
        self._turn_of_the_first: object = None  # of a burst of the same press
        self._tapped_a_bet_at = -inf
        self._turn_came_at = -inf

    def note_a_new_turn(self, now: float) -> None:
        """Says that time alone has passed the turn, as when the last card falls."""
        self._turn_came_at = now

    def is_stray(self, press: Press, now: float) -> bool:
        """Judges a press, and remembers it in order to judge the next."""
        turn = self._scene.turn
        is_the_same = press.key == self._last_key or press.replaced_the_last
        is_a_repeat = is_the_same and now - self._last_pressed_at < REACTION_SECONDS
        if not is_a_repeat:
            self._turn_of_the_first = turn
            self._tapped_a_bet_at = -inf
        self._last_key = press.key
        self._last_pressed_at = now

        command = find(self._scene.commands(), press.key)
        bets = command is not None and command.bets
        discards = command is not None and command.risky
        if is_a_repeat and press.replaced_the_last:
            return True
        if bets and now - self._turn_came_at < REACTION_SECONDS:
            self._turn_of_the_first = None  # it was meant for the turn before, and so are its repeats
        if (bets or discards) and turn != self._turn_of_the_first:
            return True
        if bets and now - self._tapped_a_bet_at < REACTION_SECONDS:
            return True

        self._turn_came_at = -inf
        if bets and press.is_a_tap:
            self._tapped_a_bet_at = now
        return False
