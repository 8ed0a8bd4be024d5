"""The tournament's table: a turn for each seat, and then the cards."""

from dataclasses import replace
from functools import partial

from ....core import Side
from ....core.money import dollars, short_dollars
from ....textmode.screen import Screen
from ... import keys
from ...commands import Command, Place
from ...context import Context
from ...message import Message, joined
from ...sounds import Sound
from ...status import WIDTH
from ...theme import Theme
from ...timing import Timer
from ..rules import BANKROLL, Contestant
from ..table import ContestTable, TableCallbacks
from . import news
from .computers import COMPUTERS, SHARK
from .rules import HANDS, Tournament
from .standings import draw_seats

_COMPUTER_SECONDS = 0.4
_TAKE_BACK_SECONDS = 1.2  # before a computer bets after a person
_LAST_HAND = "Last hand!"
_OFFER = joined(
    f"{short_dollars(BANKROLL)} each. Most money after {HANDS} hands wins. Pick a bet, then ",
    Message("Enter.", touch="tap Bet."),
)


class TournamentTable(ContestTable[Tournament]):
    def __init__(self, tournament: Tournament, context: Context, owner: TableCallbacks) -> None:
        super().__init__(tournament, context, owner, _OFFER)
        self._last_to_bet = tournament.contestants[0]

    @property
    def contestant(self) -> Contestant:
        return self.contest.turn or self._last_to_bet

    @property
    def turn(self) -> object:
        """A person's bet on one hand. All the waits between those are alike."""
        return (self.contestant, self.contest.hands_played) if self.may_choose else self

    @property
    def figures(self) -> dict[str, str]:
        tournament = self.contest
        seats = [
            (self._name_and_bet(contestant), dollars(contestant.money))
            for contestant in tournament.contestants
        ]
        to_bet = ("To bet", tournament.turn.name if tournament.turn else "-")
        hands_left = ("Hands left", str(tournament.hands_left))
        return dict([to_bet, *seats[:2], hands_left, *seats[2:]])  # a phone has three in a row

    def _name_and_bet(self, contestant: Contestant) -> str:
        if not self.contest.has_bet(contestant):
            return contestant.name
        side, stake = contestant.bets[-1]
        return f"{contestant.name} {short_dollars(stake)} {side.label[0]}"

    @property
    def _tactics_in_words(self) -> str:
        """What the Shark has done on this hand, since that is how people learn its tactics."""
        for contestant in self.contest.contestants:
            if contestant.name == SHARK and (tactic := self.contest.tactic_of(contestant)):
                return f"The {SHARK} {tactic}."
        return ""

    @property
    def _remark(self) -> str:
        return self._tactics_in_words or super()._remark

    def commands(self) -> list[Command]:
        """Captions hold the places of the two that come and go, so that a phone's buttons stay still."""
        commands = super().commands()
        if self.prompt:
            return commands
        if not self.ways_back():
            commands.insert(commands.index(self.enter_command()), Command.caption("Take back"))
        if not self._other_choices():
            commands.insert(len(Side), Command.caption("Same as the leader"))
        return commands

    def _other_choices(self) -> list[Command]:
        """Copies the bet of the richest seat that has made one, which five chips may not be able to do."""
        tournament = self.contest
        placed = [each for each in tournament.contestants if tournament.has_bet(each)]
        if not placed or not self.may_choose:
            return []
        richest = max(placed, key=lambda each: each.money)
        whom = "the leader" if tournament.leaders == [richest] else richest.name
        return [Command("S", f"Same as {whom}", partial(self._choose, richest.bets[-1]))]

    def enter_command(self) -> Command:
        return Command(keys.ENTER, "Bets", self._place_bet, row=2, button_label="Bet", bets=True)

    def ways_back(self) -> list[Command]:
        undo = super().ways_back()
        contestant = self.contest.may_take_back
        if not contestant:
            return undo
        label = f"Undo {contestant.name}'s bet"
        take_back = Command(keys.BACKSPACE, label, self._take_back, row=3, button_label="Take back")
        return [take_back, *(replace(command, place=Place.UNSEEN) for command in undo)]

    def refuse(self, key: str) -> None:
        if key == keys.BACKSPACE:
            self.line.flash("A bet can be taken back only until the next seat has bet.", Sound.BEEP)
        else:
            super().refuse(key)

    def _take_back(self) -> None:
        bet = self.contest.take_back()
        self.line.say(f"{self.contestant.name} takes back {bet}, and bets again.")

    def announce(self, bet: str) -> None:
        chosen = f"{self.contestant.name}: {bet}."
        self.line.say(Message(f"{chosen} Enter places it.", touch=f"{chosen} Tap Bet."))

    def _draw_the_money(self, screen: Screen, theme: Theme) -> None:
        is_paying = self._large_result is not None
        draw_seats(screen, theme, self.contest, is_paying=is_paying)
        screen.tell(self._tactics_in_words)
        if self.may_choose:
            gap = news.gap_to_the_leader(self.contest, self.contestant)
            screen.tell(f"{_LAST_HAND} {gap}" if self.contest.is_last_hand else gap)

    def _draw_the_betting(self, screen: Screen, theme: Theme) -> None:
        contestant = self.contestant
        if self.may_choose:
            gap = news.gap_to_the_leader(self.contest, contestant)
            self._draw_the_bet(screen, theme, f"{contestant.name}'s Bet", str(contestant.next_bet), note=gap)
        else:
            self._draw_the_bet(screen, theme, "Bets", "")

    def _after_the_pause(self) -> None:
        tournament = self.contest
        contestant = tournament.turn
        if not contestant:
            super()._after_the_pause()
            return
        tournament.place_bet(COMPUTERS[contestant.name](tournament.seen_by(contestant)).bet)
        self._after_the_bet_of(contestant)

    def _place_bet(self) -> None:
        contestant = self.contestant
        self.contest.place_bet()
        self.line.say(f"{contestant.name} bets {contestant.bets[-1]}.", Sound.CARD)
        self._after_the_bet_of(contestant)

    def _after_the_bet_of(self, contestant: Contestant) -> None:
        tournament = self.contest
        self._last_to_bet = contestant
        self._pause = Timer(_TAKE_BACK_SECONDS if contestant.is_person else _COMPUTER_SECONDS)
        if not tournament.turn:
            self._deal()
        elif tournament.is_last_hand and contestant.is_person:
            self.line.say(
                f"{_LAST_HAND} {news.gap_to_the_leader(tournament, self._next_person() or contestant)}"
            )

    def _next_person(self) -> Contestant | None:
        waiting = (each for each in self.contest.order if not self.contest.has_bet(each))
        return next((each for each in waiting if each.is_person), None)

    def _after_the_hand(self, *, hurried: bool) -> None:
        a_person_gained = any(each.is_person for each in news.gainers(self.contest))
        self.line.say(self.news_of_the_last_hand(), Sound.WIN if a_person_gained else None)

    def news_of_the_last_hand(self) -> str:
        if not self.contest.is_last_hand:
            return news.of_the_last_hand(self.contest, WIDTH)
        return f"{news.of_the_last_hand(self.contest, WIDTH - len(_LAST_HAND) - 1)} {_LAST_HAND}"
