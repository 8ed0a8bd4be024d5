"""The tournament's table: a turn for each seat, and then the cards."""

from collections.abc import Callable
from dataclasses import replace

from ...core import Hand
from ...core.money import dollars, short_dollars
from ...textmode.screen import Screen
from .. import keys
from ..challenge.betting import BettingView, Exits, Undo
from ..challenge.rules import BANKROLL
from ..commands import Command, Place
from ..context import Context
from ..message import Message, joined
from ..sounds import Sound
from ..status import WIDTH, MessageLine
from ..table.deal import Deal, DisplayOptions, Run
from ..table.hands import draw_hands, explain_the_last_hand
from ..theme import Theme
from ..timing import NEVER, Timer
from . import news
from .computers import COMPUTERS
from .rules import HANDS, Entrant, Tournament
from .standings import draw_seats

_COMPUTER_SECONDS = 0.4
_TAKE_BACK_SECONDS = 1.2  # before a computer bets after a person
_RESULT_SECONDS = 1.2  # before a computer bets, so that the last hand's result can be read first
_LAST_RESULT_SECONDS = 2.5
_LAST_HAND = "Last hand!"
_OFFER = joined(
    f"{short_dollars(BANKROLL)} each. Most money after {HANDS} hands wins. Pick a bet, then ",
    Message("Enter.", touch="tap Bet."),
)


class TournamentTable(BettingView):
    """`on_settled` is called as the last hand is paid, and `on_seen` once its result has had its moment."""

    def __init__(
        self,
        tournament: Tournament,
        context: Context,
        exits: Exits,
        undo: Undo,
        on_settled: Callable[[], None],
        on_seen: Callable[[], None],
    ) -> None:
        super().__init__(exits, undo)
        self.tournament = tournament
        self.line = MessageLine(context.sounds, _OFFER)
        self._settings = context.settings
        self._on_settled = on_settled
        self._on_seen = on_seen
        self._dealing: Deal | None = None
        self._pause = Timer(_RESULT_SECONDS)
        self._last_to_bet = tournament.entrants[0]

    @property
    def contestant(self) -> Entrant:
        return self.tournament.turn or self._last_to_bet

    @property
    def may_choose(self) -> bool:
        entrant = self.tournament.turn
        return entrant is not None and entrant.is_person

    @property
    def busy(self) -> bool:
        return not self.may_choose

    @property
    def turn(self) -> object:
        """A person's bet on one hand. All the waits between those are alike."""
        return (self.contestant, self.tournament.hands_played) if self.may_choose else self

    @property
    def wait(self) -> float:
        if self._dealing:
            return self._dealing.wait
        return self._pause.wait if self.busy else NEVER

    @property
    def figures(self) -> dict[str, str]:
        tournament = self.tournament
        seats = [(self._name_and_bet(entrant), dollars(entrant.money)) for entrant in tournament.entrants]
        to_bet = ("To bet", tournament.turn.name if tournament.turn else "-")
        hands_left = ("Hands left", str(HANDS - tournament.hands_played))
        return dict([to_bet, *seats[:2], hands_left, *seats[2:]])  # a phone has three in a row

    def _name_and_bet(self, entrant: Entrant) -> str:
        if not self.tournament.has_bet(entrant):
            return entrant.name
        side, stake = entrant.bets[-1]
        return f"{entrant.name} {short_dollars(stake)} {side.label[0]}"

    @property
    def _showing(self) -> Hand | None:
        return self._dealing.showing if self._dealing else None

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._dealing:
            self._dealing.tick(seconds)
            self._see_if_it_is_settled()
        elif self.busy and self._pause.tick(seconds):
            self._after_the_pause()

    def hurry(self) -> None:
        """Goes straight on to the next person's turn or the last result, and from that to the end."""
        if self.tournament.finished:
            self._on_seen()
        while self.busy and not self.tournament.finished:
            if self._dealing:
                self.leave()
            else:
                self._after_the_pause()

    def leave(self) -> None:
        if self._dealing:
            self._dealing.hurry()
            self._see_if_it_is_settled()

    def press(self, key: str) -> None:
        if self.busy and self.chooses_a_bet(key) and not self.tournament.finished:
            self.hurry()  # and the key is not lost on someone who is quick
        super().press(key)

    def enter_command(self) -> Command:
        return Command(keys.ENTER, "Bets", self._place_bet, row=2, button_label="Bet", bets=True)

    def ways_back(self) -> list[Command]:
        undo = super().ways_back()
        entrant = self.tournament.may_take_back
        if not entrant:
            return undo
        label = f"Undo {entrant.name}'s bet"
        take_back = Command(keys.BACKSPACE, label, self._take_back, row=3, button_label="Take back")
        return [take_back, *(replace(command, place=Place.UNSEEN) for command in undo)]

    def refuse(self, key: str) -> None:
        if key == keys.BACKSPACE:
            self.line.flash("A bet can be taken back only until the next seat has bet.", Sound.BEEP)
        else:
            super().refuse(key)

    def _take_back(self) -> None:
        bet = self.tournament.take_back()
        self.line.say(f"{self.contestant.name} takes back {bet}, and bets again.")

    def announce(self, bet: str) -> None:
        chosen = f"{self.contestant.name}: {bet}."
        self.line.say(Message(f"{chosen} Enter places it.", touch=f"{chosen} Tap Bet."))

    def draw(self, screen: Screen, theme: Theme) -> None:
        tournament = self.tournament
        entrant = self.contestant
        draw_seats(screen, theme, tournament)
        if self.may_choose:
            gap = news.gap_to_the_leader(tournament, entrant)
            screen.tell(f"{_LAST_HAND} {gap}" if tournament.is_last_hand else gap)
        reason = explain_the_last_hand(screen, tournament.table, self._showing)
        self.draw_the_title(screen, theme, reason, is_last_hand=tournament.is_last_hand)
        if self.may_choose:
            self.draw_the_bet(screen, theme, f"{entrant.name}'s Bet", str(entrant.next_bet), note=gap)
        else:
            self.draw_the_bet(screen, theme, "Bets", "")
        draw_hands(screen, theme, tournament.table, self._showing, hands_on=True, backs=True)

    def _after_the_pause(self) -> None:
        tournament = self.tournament
        entrant = tournament.turn
        if not entrant:
            self._on_seen()
            return
        tournament.place_bet(COMPUTERS[entrant.name](tournament.seen_by(entrant)))
        self._after_the_bet_of(entrant)

    def _place_bet(self) -> None:
        entrant = self.contestant
        self.tournament.place_bet()
        self.line.say(f"{entrant.name} bets {entrant.bets[-1]}.", Sound.CARD)
        self._after_the_bet_of(entrant)

    def _after_the_bet_of(self, entrant: Entrant) -> None:
        tournament = self.tournament
        self._last_to_bet = entrant
        self._pause = Timer(_TAKE_BACK_SECONDS if entrant.is_person else _COMPUTER_SECONDS)
        if not tournament.turn:
            run = Run.starting(tournament.table)
            self._dealing = Deal(
                tournament.table, run, DisplayOptions(), self._settings, self.line, of_one_seat=False
            )
            self._dealing.start()
        elif tournament.is_last_hand and entrant.is_person:
            self.line.say(
                f"{_LAST_HAND} {news.gap_to_the_leader(tournament, self._next_person() or entrant)}"
            )

    def _next_person(self) -> Entrant | None:
        waiting = (each for each in self.tournament.order if not self.tournament.has_bet(each))
        return next((each for each in waiting if each.is_person), None)

    def _see_if_it_is_settled(self) -> None:
        tournament = self.tournament
        if not self._dealing or self._dealing.remaining:
            return
        self._dealing = None
        self._pause = Timer(_LAST_RESULT_SECONDS if tournament.finished else _RESULT_SECONDS)
        a_person_gained = any(entrant.is_person for entrant in news.gainers(tournament))
        self.line.say(self.news_of_the_last_hand(), Sound.WIN if a_person_gained else None)
        if tournament.finished:
            self._on_settled()

    def news_of_the_last_hand(self) -> str:
        if not self.tournament.is_last_hand:
            return news.of_the_last_hand(self.tournament, WIDTH)
        return f"{news.of_the_last_hand(self.tournament, WIDTH - len(_LAST_HAND) - 1)} {_LAST_HAND}"
