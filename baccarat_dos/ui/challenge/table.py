"""The challenge's table: its keys, and the bet above the hands."""

from collections.abc import Callable
from functools import partial

from ...core import Hand, Side
from ...core.bets import COMMISSION_PERCENT, TIE_ODDS
from ...core.money import short_dollars
from ...textmode.screen import BLINK, Box, Screen
from ...textmode.widgets import line_of, put_marked_up
from .. import keys
from ..commands import Command, Place, find, put_buttons, put_command
from ..context import Context
from ..message import Message, joined
from ..prompt import Prompt, challenge_question
from ..scene import View
from ..status import WIDTH, MessageLine
from ..table import narration
from ..table.deal import Deal, DisplayOptions
from ..table.hands import BOTH_HANDS, draw_hands, scores_of
from ..table.view import TITLE, draw_title
from ..theme import Theme
from ..timing import NEVER, Timer
from .money import draw_money, money_figures
from .rules import BANKROLL, CHIPS, HANDS, Challenge

_LAST_RESULT_SECONDS = 2.5
_COUNTING_STEPS = 3  # each costs a terminal some 70 bytes
_COUNTING_SECONDS = 0.15

_OFFER = f"{short_dollars(BANKROLL)} and {HANDS} hands. Pick a side and a stake"
_LESSON = "Nearest to 9 wins. Tens and faces count 0."
_LAST_HAND = " One hand left!"
_IN_AMOUNTS = set("0123456789$.,-")

_BET = Box(3, 34, 12, 46)
_PAYS = {
    Side.BANKER: f"even, less {COMMISSION_PERCENT}%",
    Side.PLAYER: "even money",
    Side.TIE: f"{TIE_ODDS} to 1",
}


class ChallengeTable(View):
    """Takes the bets of one challenge, and deals its hands.

    `on_settled` is called as the last hand is paid, and `on_seen` once its result has had its moment.
    """

    def __init__(
        self,
        challenge: Challenge,
        context: Context,
        exits: Callable[[Place], list[Command]],
        on_settled: Callable[[Challenge], None],
        on_seen: Callable[[], None],
    ) -> None:
        self.challenge = challenge
        rival = challenge.opponent
        offer = f"{rival.name}'s challenge, on the same cards. Pick a bet" if rival else _OFFER
        self.line = MessageLine(context.sounds, joined(offer, Message(", then Enter.", touch=", then Deal.")))
        self._settings = context.settings
        self._scores = context.scores
        self._exits = exits
        self._on_settled = on_settled
        self._on_seen = on_seen
        self._dealing: Deal | None = None
        self._chip_typed = ""  # the last key, if it was a chip's: another digit makes it an amount after all
        self._wanted_before = challenge.wanted
        self._uncounted: list[int] = []  # the amounts that the large money has yet to pass through
        self._counting = Timer()
        self._last_result = Timer(_LAST_RESULT_SECONDS)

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

    @property
    def takes_every_key(self) -> bool:
        return self.busy

    def tick(self, seconds: float) -> None:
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
        self._chip_typed = ""
        self._uncounted = []

    def press(self, key: str) -> None:
        chip_typed = self._chip_typed
        self.cover()
        betting = find(self._bet_commands(), key)
        may_bet = len(self.challenge.bets) < HANDS and not self.challenge.finished
        begins_an_amount = key in _IN_AMOUNTS and (chip_typed or not betting)
        if self.prompt:
            super().press(key)
        elif may_bet and begins_an_amount:
            self._ask_for_an_amount(chip_typed, key)
        elif may_bet and betting:
            self._chip_typed = key if key in _IN_AMOUNTS else ""
            self._wanted_before = self.challenge.wanted
            betting.action()
        elif self.busy:
            self.hurry()
        else:
            super().press(key)

    def _ask_for_an_amount(self, chip_typed: str, key: str) -> None:
        now = self.challenge
        if chip_typed:  # it was the amount's first digit, and no chip after all
            now.wanted = self._wanted_before
        question = challenge_question(now.side, now.table.rules)
        self._prompt = Prompt(question, self._stake, self.line, self.line.say)
        self._prompt.text = chip_typed + key

    def commands(self) -> list[Command]:
        if self.prompt:
            return self.prompt.commands()
        return [*self._bet_commands(), self._deal_command(), *self._exits(Place.MENU)]

    def draw(self, screen: Screen, theme: Theme) -> None:
        now = self.challenge
        draw_money(screen, theme, now, self._scores, self._uncounted[0] if self._uncounted else now.money)
        if now.hands_left == 1 and not now.finished:
            draw_title(screen, theme, "")
            screen.put_centred(TITLE.top + 1, TITLE, "►►►  LAST HAND  ◄◄◄", theme.title.accent | BLINK)
        else:
            draw_title(screen, theme, _LESSON)
        self._draw_bet(screen, theme)
        # For a terminal, turning a card costs half the bytes of laying one, which pays for the large type.
        draw_hands(screen, theme, now.table, self._showing, hands_on=True, backs=True)
        self._deal_command().mark(screen, BOTH_HANDS)

    def _draw_bet(self, screen: Screen, theme: Theme) -> None:
        panel = theme.statistics
        now = self.challenge
        screen.frame(_BET, panel.frame, "Your Bet", panel.title)
        sides = self._side_commands()
        chips = self._chip_commands()
        for side, box in zip(Side, put_buttons(screen, theme, line_of(_BET, 1), sides), strict=True):
            screen.put_centred(box.top + 1, box, _PAYS[side], panel.text)
        for chip, box in zip(chips, put_buttons(screen, theme, line_of(_BET, 4), chips), strict=True):
            if not screen.touch:
                put_marked_up(screen, box.top + 1, box.left + 1, f"key *{chip.key}*", panel)
        line = line_of(_BET, 7)
        if not now.finished:
            screen.put(line.top, line.left, f"{short_dollars(now.stake)} on {now.side.label}", panel.accent)
        put_buttons(
            screen, theme, line._replace(left=line.right - 22, width=23), [self._deal_command()], keyed=True
        )
        back, leave = self._exits(Place.MENU)
        put_command(screen, _BET.bottom - 1, line.left, back, panel)
        put_command(screen, _BET.bottom - 1, line.right - len(leave.label), leave, panel)

    def _bet_commands(self) -> list[Command]:
        return [*self._side_commands(), *self._chip_commands()]

    def _side_commands(self) -> list[Command]:
        chosen = self.challenge.side
        return [
            Command(side.label[0], side.label, partial(self._move, side), row=0, chosen=side is chosen)
            for side in Side
        ]

    def _chip_commands(self) -> list[Command]:
        stake = self.challenge.stake
        return [
            Command(
                str(key),
                short_dollars(chip),
                partial(self._stake, chip),
                row=1,
                chosen=chip == stake,
                button=short_dollars(chip),  # so that two taps are never taken for an amount
            )
            for key, chip in enumerate(CHIPS, 1)
        ]

    def _deal_command(self) -> Command:
        return Command(keys.ENTER, "Deals", self._deal, row=2, button_label="Deal")

    def _move(self, side: Side) -> None:
        self.challenge.side = side
        self._announce_the_bet()

    def _stake(self, cents: int) -> None:
        self.challenge.wanted = cents or self.challenge.wanted
        self._announce_the_bet()

    def _announce_the_bet(self) -> None:
        now = self.challenge
        bet = f"{short_dollars(now.stake)} on {now.side.label}"
        if now.stake < now.wanted:
            bet += ", its limit" if now.stake == now.table.rules.limit(now.side) else ", all that you have"
        if self._dealing:
            self.line.say(f"For the next hand: {bet}.")
        else:
            self.line.say(Message(f"{bet}. Enter deals.", touch=f"{bet}. Tap Deal."))

    def _deal(self) -> None:
        self.challenge.place_bet()
        self._dealing = Deal(self.challenge.table, 1, DisplayOptions(), self._settings, self.line)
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
