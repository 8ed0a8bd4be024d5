"""The challenge's table: its keys, and the bet above the hands."""

from ....core.money import short_dollars
from ....textmode.screen import Screen
from ... import keys
from ...commands import Command
from ...context import Context
from ...message import Message, Words, joined
from ...status import WIDTH
from ...table import narration
from ...table.hands import BOTH_HANDS, scores_of
from ...theme import Theme
from ...timing import Timer
from ..rules import BANKROLL, Contestant
from ..table import ContestTable, TableCallbacks
from .money import draw_money, money_figures
from .rules import HANDS, Challenge
from .top_ten import prize_offer, tell_the_scores

_COUNTING_STEPS = 6
_COUNTING_SECONDS = 0.075

_OFFER = f"{short_dollars(BANKROLL)} and {HANDS} hands. Pick a side and a stake"
_THEN_DEAL = Message(", then Enter.", touch=", then Deal.")
_LAST_HAND = " One hand left!"


class ChallengeTable(ContestTable[Challenge]):
    def __init__(self, challenge: Challenge, context: Context, owner: TableCallbacks) -> None:
        rival = challenge.opponent
        offer = f"{rival.name}'s challenge, on the same cards. Pick a bet" if rival else _OFFER
        super().__init__(challenge, context, owner, joined(offer, _THEN_DEAL))
        self._uncounted: list[int] = []  # the amounts that the large money has yet to pass through
        self._counting = Timer()

    @property
    def contestant(self) -> Contestant:
        return self.contest.player

    @property
    def message(self) -> Words:
        return self.line.shown(hints=self._context.settings.hints)

    @property
    def figures(self) -> dict[str, str]:
        now = self.contest
        bet = {"Bet": f"{short_dollars(now.player.stake)} {now.player.side.label}"}
        return money_figures(now, self._context.scores) | bet | scores_of(now.table, self._showing)

    @property
    def wait(self) -> float:
        return min(self._counting.wait, super().wait) if self._uncounted else super().wait

    def tick(self, seconds: float) -> None:
        if self._uncounted and self._counting.tick(seconds):
            del self._uncounted[0]
            self._counting.extend(_COUNTING_SECONDS)
        super().tick(seconds)

    def cover(self) -> None:
        super().cover()
        self._uncounted = []

    def _draw_the_money(self, screen: Screen, theme: Theme) -> None:
        now = self.contest
        board = self._context.scores
        prize = self._context.options.prize
        shown = self._uncounted[0] if self._uncounted else now.player.money
        draw_money(screen, theme, now, board, shown, prize)
        if not now.hands_begun and not now.practice:
            screen.tell(*prize_offer(prize, board))
        if not now.hands_begun and (top_ten := board.scores):  # or it would bury each hand's explanation
            tell_the_scores(screen, top_ten)

    def _draw_the_betting(self, screen: Screen, theme: Theme) -> None:
        now = self.contest
        self._draw_the_bet(screen, theme, "Your Bet", "" if now.finished else str(now.player.next_bet))
        self.enter_command().mark(screen, BOTH_HANDS)

    def enter_command(self) -> Command:
        return Command(keys.ENTER, "Deals", self._place_bet, row=2, button_label="Deal", bets=True)

    def announce(self, bet: str) -> None:
        self.line.say(Message(f"{bet}. Enter deals.", touch=f"{bet}. Tap Deal."))

    def _place_bet(self) -> None:
        self.contest.place_bet()
        self._deal()

    def _after_the_hand(self, *, hurried: bool) -> None:
        """Starts the large money moving, and gives warning of the last hand."""
        now = self.contest
        last = now.table.last
        assert last
        if last.result and self._context.capabilities.animates and not hurried:
            steps = range(_COUNTING_STEPS, 0, -1)
            self._uncounted = [now.player.money - last.result * step // _COUNTING_STEPS for step in steps]
            self._counting = Timer(_COUNTING_SECONDS)
        if now.is_last_hand:
            self.line.say(narration.result(last, WIDTH - len(_LAST_HAND)) + _LAST_HAND)
