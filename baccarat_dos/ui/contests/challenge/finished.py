"""The challenges that one person's device has finished, so that none is played or recorded twice."""

from ..rules import Bet


class FinishedChallenges:
    """This one remembers nothing, which suits a machine that strangers share."""

    def bets_on(self, seed: int) -> list[Bet]:
        """The bets with which the cards of that seed were first played to the end, if they were."""
        return []

    def add(self, seed: int, bets: list[Bet]) -> None:
        """Remembers those bets, unless those cards were finished before."""
        return
