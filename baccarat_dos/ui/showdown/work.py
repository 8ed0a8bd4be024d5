"""A showdown that is played a step at a time, so that the keys still work meanwhile."""

from random import Random

from ...analysis.conclusions import Report
from ...analysis.finishing import Finishing
from ...analysis.showdown import Showdown, Terms
from ...core import InputError
from ...core.shoe import shuffled_shoes
from ...core.table import HANDS_AT_A_TIME


class Work:
    """It ends with a `report`, or with the `fault` of a user's program."""

    def __init__(self, seed: int, terms: Terms) -> None:
        self.terms = terms
        self.report: Report | None = None
        self.fault = ""
        self._seed = seed
        self._showdown: Showdown | None = None
        self._finishing: Finishing | None = None

    @property
    def played(self) -> int:
        return self._showdown.played if self._showdown else 0

    @property
    def hands_dealt(self) -> int:
        return self._showdown.hands_dealt if self._showdown else 0

    @property
    def finished(self) -> bool:
        return bool(self.report or self.fault)

    def step(self) -> None:
        try:
            self._play()
        except InputError as error:
            self.fault = str(error)

    def _play(self) -> None:
        showdown = self._showdown or Showdown(shuffled_shoes(Random(self._seed)), self.terms)
        self._showdown = showdown
        if not showdown.finished:
            showdown.play(HANDS_AT_A_TIME)
        if showdown.finished:
            self._finishing = self._finishing or Finishing(showdown)
            self._finishing.play(HANDS_AT_A_TIME)
            if self._finishing.finished:
                self.report = Report(showdown, self._finishing.length)
