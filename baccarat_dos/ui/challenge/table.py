"""The challenge's table: its keys, and the bet above the hands."""

from collections.abc import Callable

from ...core import Hand
from ...core.money import short_dollars
from ...textmode.screen import Screen
from .. import keys
from ..commands import Command
from ..context import Context
from ..message import Message, Words, joined
from ..status import WIDTH, MessageLine
from ..table import narration
from ..table.deal import Deal, DisplayOptions, Run
from ..table.hands import BOTH_HANDS, draw_hands, explain_the_last_hand, scores_of
from ..theme import Theme
from ..timing import NEVER, Timer
from .betting import BettingView, Exits, Undo
from .money import draw_money, money_figures
from .rules import BANKROLL, HANDS, Challenge
from .top_ten import tell_the_scores

_LAST_RESULT_SECONDS = 2.5
_COUNTING_STEPS = 3  # each costs a terminal some 70 bytes
_COUNTING_SECONDS = 0.15

_OFFER = f"{short_dollars(BANKROLL)} and {HANDS} hands. Pick a side and a stake"
_LAST_HAND = " One hand left!"


class ChallengeTable(BettingView):
    """Takes the bets of one challenge, and deals its hands.

    `on_settled` is called as the last hand is paid, and `on_seen` once its result has had its moment.
    """

    def __init__(
        self,
        challenge: Challenge,
        context: Context,
        exits: Exits,
        undo: Undo,
        on_settled: Callable[[Challenge], None],
        on_seen: Callable[[], None],
    ) -> None:
        super().__init__(exits, undo)
        self.challenge = challenge
        rival = challenge.opponent
        offer = f"{rival.name}'s challenge, on the same cards. Pick a bet" if rival else _OFFER
        self.line = MessageLine(context.sounds, joined(offer, Message(", then Enter.", touch=", then Deal.")))
        self._settings = context.settings
        self._scores = context.scores
        self._prize = context.options.prize
        self._on_settled = on_settled
        self._on_seen = on_seen
        self._dealing: Deal | None = None
        self._uncounted: list[int] = []  # the amounts that the large money has yet to pass through
        self._counting = Timer()
        self._last_result = Timer(_LAST_RESULT_SECONDS)

    @property
    def contestant(self) -> Challenge:
        return self.challenge

    @property
    def may_choose(self) -> bool:
        return len(self.challenge.bets) < HANDS and not self.challenge.finished

    @property
    def message(self) -> Words:
        return self.line.shown(hints=self._settings.hints)

    @property
    def figures(self) -> dict[str, str]:
        now = self.challenge
        bet = {"Bet": f"{short_dollars(now.stake)} {now.side.label}"}
        return money_figures(now, self._scores) | bet | scores_of(now.table, self._showing)

    @property
    def _showing(self) -> Hand | None:
        return self._dealing.showing if self._dealing else None

    @property
    def busy(self) -> bool:
        return bool(self._dealing) or self.challenge.finished

    @property
    def wait(self) -> float:
        if self._dealing:
            return self._dealing.wait
        if self._uncounted:
            return self._counting.wait
        return self._last_result.wait if self.challenge.finished else NEVER

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._dealing:
            self._dealing.tick(seconds)
            self._after_a_step(count_the_money=True)
            return
        if self._uncounted and self._counting.tick(seconds):
            del self._uncounted[0]
            self._counting.extend(_COUNTING_SECONDS)
        if self.challenge.finished and self._last_result.tick(seconds):
            self._on_seen()

    def hurry(self) -> None:
        if self._dealing:
            self.leave()
        elif self.challenge.finished:
            self._on_seen()

    def leave(self) -> None:
        if self._dealing:
            self._dealing.hurry()
            self._after_a_step(count_the_money=False)

    def cover(self) -> None:
        super().cover()
        self._uncounted = []

    def draw(self, screen: Screen, theme: Theme) -> None:
        now = self.challenge
        shown = self._uncounted[0] if self._uncounted else now.money
        draw_money(screen, theme, now, self._scores, shown, self._prize)
        if not now.bets and not now.practice:
            screen.tell(self._prize)
        reason = explain_the_last_hand(screen, now.table, self._showing)
        if top_ten := self._scores.scores:
            tell_the_scores(screen, top_ten)
        self.draw_the_title(screen, theme, reason, is_last_hand=now.hands_left == 1 and not now.finished)
        self.draw_the_bet(screen, theme, "Your Bet", "" if now.finished else str(now.next_bet))
        # For a terminal, turning a card costs half the bytes of laying one, which pays for the large type.
        draw_hands(screen, theme, now.table, self._showing, hands_on=True, backs=True)
        self.enter_command().mark(screen, BOTH_HANDS)

    def enter_command(self) -> Command:
        return Command(keys.ENTER, "Deals", self._deal, row=2, button_label="Deal", bets=True)

    def announce(self, bet: str) -> None:
        if self._dealing:
            self.line.say(f"For the next hand: {bet}.")
        else:
            self.line.say(Message(f"{bet}. Enter deals.", touch=f"{bet}. Tap Deal."))

    def _deal(self) -> None:
        self.challenge.place_bet()
        table = self.challenge.table
        self._dealing = Deal(table, Run.starting(table), DisplayOptions(), self._settings, self.line)
        self._dealing.start()

    def _after_a_step(self, *, count_the_money: bool) -> None:
        """Once the hand is settled, starts the large money moving, and sees if it was the last."""
        now = self.challenge
        last = now.table.last
        if not self._dealing or self._dealing.remaining or not last:
            return
        self._dealing = None
        if count_the_money and last.result:
            steps = range(_COUNTING_STEPS, 0, -1)
            self._uncounted = [now.money - last.result * step // _COUNTING_STEPS for step in steps]
            self._counting = Timer(_COUNTING_SECONDS)
        if now.finished:
            self._prompt = None
            self._on_settled(now)
        elif now.hands_left == 1:
            self.line.say(narration.result(last, WIDTH - len(_LAST_HAND)) + _LAST_HAND)
