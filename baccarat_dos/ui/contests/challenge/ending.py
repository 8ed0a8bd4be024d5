"""The end of a challenge: its chart, its verdict, and the player's initials."""

from collections.abc import Callable, Iterator
from textwrap import wrap
from typing import Any

from ....core.money import dollars
from ....textmode.screen import BLINK, Box, Screen, fitted
from ....textmode.widgets import PAGE, first_that_fits, put_large
from ... import keys
from ...commands import Command, Place
from ...context import Context
from ...message import Message, joined, worded
from ...pages.chart import draw_plot
from ...scene import View
from ...sounds import Sound
from ...status import MessageLine
from ...table import narration
from ...theme import Theme
from ..initials import Initials, draw_letter_grid, letter_commands
from ..rules import BANKROLL
from .money import short_money
from .rules import HANDS, Challenge
from .scores import NOBODY, PLACES, Score, last_place_of
from .top_ten import draw_score_fault, draw_scores, prize_offer, tell_the_scores

_LEFT = Box(1, 1, 18, 54)
_PLOT = Box(7, 11, 10, 40)
_RIGHT = Box(1, 56, 18, 22)
_FOOT = Box(20, 3, 3, 74)
_GRID = (13, _RIGHT.left)

_HOW_TO_SIGN = Message(
    "Type up to three letters, A to Z, and press Enter.", touch="Tap up to three letters, then Save."
)
_HOW_TO_CORRECT = Message("Press I to correct it", touch="Tap Initials")
_NO_MORE_LETTERS = joined("Three letters at most.", Message(" Enter saves, and Backspace erases.", touch=""))


class ChallengeEnding(View):
    """Shows how a challenge went. It asks for initials for a `score` in the top ten, or to share with.

    `commands_after` are offered once the initials are done with.
    """

    def __init__(
        self,
        challenge: Challenge,
        context: Context,
        commands_after: Callable[[], list[Command]],
        share: Callable[[Challenge, str], None],
    ) -> None:
        self.line = MessageLine(context.sounds)
        self.challenge = challenge
        self.score: Score | None = None
        self._is_record = False
        self._initials = Initials(context.options.initials)  # a door's caller has their own
        self._wants_initials = False
        self._was_struck_out = False
        self._sharing = False
        self._scores = context.scores
        self._prize = context.options.prize
        self._may_share = context.offers_sharing and not challenge.stacked
        self._commands_after = commands_after
        self._share = share

    def enter_the_score(self) -> None:
        """Puts the money in the top ten, if it is enough, and then asks for initials."""
        money = self.challenge.player.money
        self._is_record = money > self._scores.record
        self.score = self._scores.enter(money, self.initials)
        self._wants_initials = self.score is not None

    def take_up_the_score(self) -> None:
        """Asks for initials for the entry that another page has made for this same challenge."""
        self.score = self._scores.unsigned(self.challenge.player.money)
        self._is_record = self._scores.scores[:1] == [self.score] and self.challenge.player.money > BANKROLL
        self._wants_initials = self.score is not None

    def snapshot(self) -> dict[str, Any]:
        return {
            "score": self.score._asdict() if self.score else None,
            "is_record": self.is_record,
            "initials": "" if self._is_struck_out else self.initials,
            "signing": self.signing,
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        self.score = Score(**snapshot["score"]) if snapshot["score"] else None
        self._is_record = snapshot["is_record"]
        self._initials = Initials(snapshot["initials"], is_untouched=False)
        self._wants_initials = snapshot["signing"]
        self._sharing = self.signing and not self.score

    @property
    def initials(self) -> str:
        return self._initials.letters

    @property
    def _is_struck_out(self) -> bool:
        """Whether the organiser has taken its score away, and with it the initials."""
        return self.score is not None and not self._scores.holds(self.score)

    @property
    def signing(self) -> bool:
        return self._wants_initials and not self._is_struck_out

    @property
    def is_record(self) -> bool:
        return self._is_record and not self._is_struck_out

    @property
    def fanfare(self) -> Sound | None:
        if self.is_record:
            return Sound.RECORD
        return Sound.FANFARE if self._won else None

    @property
    def _won(self) -> bool:
        """Whether the player is ahead, or has beaten their rival. An old link's rival cannot be beaten."""
        now = self.challenge
        if now.rival:
            return (
                bool(now.opponent)
                and not now.player.broke
                and now.player.money > now.rival.money_after(HANDS)
            )
        return now.player.money > BANKROLL

    @property
    def typing(self) -> bool:
        return self.signing

    @property
    def message(self) -> str:
        if not self.signing:
            return self._outcome
        if self._sharing or not self.score:
            return f"Your initials, for your friend to see: {self.initials}"
        return f"{dollars(self.challenge.player.money)} is in the top ten! Your initials: {self.initials}"

    @property
    def figures(self) -> dict[str, str]:
        rival = self.challenge.opponent
        theirs = {rival.name: dollars(rival.money_after(HANDS))} if rival else {}
        return {"Your money": dollars(self.challenge.player.money), **theirs}

    @property
    def _outcome(self) -> str:
        now = self.challenge
        if now.is_against_itself:
            return f"These are your own bets. You had {dollars(now.player.money)}."
        if rival := now.opponent:
            lead = now.player.money - rival.money_after(HANDS)
            winner = f"You beat {rival.name}" if lead > 0 else f"{rival.name} beats you"
            return f"{winner} by {dollars(abs(lead))}." if lead else f"You and {rival.name} finish level."
        if now.player.broke:
            return f"You went broke on hand {now.hands_played}, so there is no score."
        finish = f"You finish with {dollars(now.player.money)}."
        return f"A new record! {finish}" if self.is_record else finish

    def commands(self) -> list[Command]:
        if self.signing:
            return [*letter_commands(self._type, self._erase, self._save), self._esc_command()]
        commands = []
        if self._may_share:
            commands.append(Command("S", "Share", self._ask_and_share, Place.BAR))
        if (self.score or self.initials) and not self._is_struck_out:
            commands.append(Command("I", "Initials", self._sign_again, Place.BAR, also=(keys.BACKSPACE,)))
        return [*commands, *self._commands_after()]

    def press(self, key: str) -> None:
        if self._is_struck_out:
            self.score = None
            self._initials.clear()
            self._is_record = self._wants_initials = self._sharing = False
            self._was_struck_out = True
        super().press(key)

    def _esc_command(self) -> Command:
        if self.initials:
            return Command(keys.ESC, "Clears", self._clear, Place.CORNER, button_label="Clear")
        return Command(keys.ESC, "Skips", self._finish_signing, Place.CORNER, button_label="Skip")

    def refuse(self, key: str) -> None:
        # Otherwise the bottom line shows the keys already, and one Enter too many should not cover them.
        if self.signing:
            self.line.flash(_HOW_TO_SIGN)

    def draw(self, screen: Screen, theme: Theme) -> None:
        panel = theme.graph.panel
        board = self._scores
        now = self.challenge
        screen.frame(PAGE, panel.frame, "Challenge Over", panel.title)
        self._draw_headline(screen, theme)
        screen.put_centred(5, _LEFT, self._outcome, panel.figure)
        draw_plot(screen, theme, now.table, _PLOT)
        screen.put_centred(_RIGHT.top, _RIGHT, "High Scores", panel.title)
        places = _RIGHT._replace(top=2, height=PLACES)
        draw_scores(screen, panel, places, board.scores, last_place_of(self.score, board.scores))
        if self.line.notice or self.signing:  # so the bottom line does not have it
            screen.tell(self._outcome)
        if now.is_recalled:
            screen.put_centred(12, _RIGHT, "From your earlier game", panel.accent)
            screen.tell(f"{self._outcome} This is from your earlier game with these cards.")
        elif now.practice:
            screen.put_centred(12, _RIGHT, "Practice: not recorded", panel.accent)
            screen.tell("This was practice, and is not recorded.")
        if self.signing:
            draw_letter_grid(screen, theme, panel, _GRID, "Your initials", self.initials, self.commands())
            self._draw_the_claim_in_brief(screen, theme)
        else:
            self._draw_what_became_of_the_score(screen, theme)
            self._draw_how_to_correct_the_initials(screen, theme)
        screen.rule(19, PAGE, panel.frame)
        screen.put(19, _PLOT.left, " • The dots show average luck ", panel.accent)
        for row, line in enumerate(self._footnotes(), _FOOT.top):
            screen.put(row, _FOOT.left, fitted(line, _FOOT.width), panel.figure)
            screen.tell(line)
        draw_score_fault(screen, theme.alert, Box(6, 3, 1, 50), board)
        tell_the_scores(screen, board.scores)

    def _draw_the_claim_in_brief(self, screen: Screen, theme: Theme) -> None:
        """For a visitor who walks off with the initials unsaved."""
        if claim := self._scores.claim_of(self.score):
            words = f"Claim number: {claim}"
            screen.put(_GRID[0] - 1, _RIGHT.left, words.center(_RIGHT.width), theme.alert)
            screen.tell(words)

    def _draw_what_became_of_the_score(self, screen: Screen, theme: Theme) -> None:
        panel = theme.graph.panel
        score = self.score
        on_the_table = self._scores.scores
        ink = panel.text
        if self._was_struck_out or self._is_struck_out:
            words = "The organiser has removed this score."
        elif not score:
            return
        elif score not in on_the_table:
            has_a_place = any(each.initials == score.initials for each in on_the_table)
            who = "An unsigned score" if score.initials == NOBODY else score.initials
            words = f"{who} already has a place with a score at least as high." if has_a_place else ""
        elif claim := self._scores.claim_of(score):
            words = f"Photograph this. Your claim number: {claim}"
            ink = theme.alert
        else:
            return
        for row, line in enumerate(wrap(words, _RIGHT.width - 2), _GRID[0]):
            screen.put(row, _RIGHT.left, line.center(_RIGHT.width), ink)
        screen.tell(words)

    def _draw_how_to_correct_the_initials(self, screen: Screen, theme: Theme) -> None:
        """One key too many from the last hand may have signed the score."""
        if self.score and self.initials and not self._is_struck_out:
            lines = (f"Signed {self.initials}. Wrong?", worded(screen, _HOW_TO_CORRECT))
            for row, line in enumerate(lines, _RIGHT.bottom - 1):
                screen.put_centred(row, _RIGHT, line, theme.graph.panel.accent)

    def _draw_headline(self, screen: Screen, theme: Theme) -> None:
        now = self.challenge
        cheer = self.is_record or self._won
        if self.is_record:
            word = "RECORD"
        elif self._won and now.opponent:  # being ahead is not enough: it would promise any prize
            word = "WINNER"
        else:
            word = "BROKE" if now.player.broke else short_money(now.player.money)
        ink = theme.graph.panel.accent if cheer else theme.graph.of(now.player.money - BANKROLL)
        put_large(screen, _LEFT.top, _LEFT, word, ink)
        if cheer:
            for row in range(_LEFT.top, _LEFT.top + 4):
                for column in (_LEFT.left + row % 2, _LEFT.right - row % 2):
                    screen.put(row, column, "☼", theme.graph.gain | BLINK)

    def _footnotes(self) -> Iterator[str]:
        now = self.challenge
        label = "Last hand: "
        if rival := now.opponent:
            yours = (
                f"went broke on hand {now.hands_played}"
                if now.player.broke
                else f"finish with {dollars(now.player.money)}"
            )
            yield f"You {yours}. {rival.name} finished with {dollars(rival.money_after(HANDS))}."
        yield _luck(now)
        if now.table.last:
            yield label + narration.result(now.table.last, _FOOT.width - len(label))
        if self._prize and not now.practice:
            label, to_beat = prize_offer(self._prize, self._scores)
            yield first_that_fits(_FOOT.width, f"{label}   {to_beat}", label, self._prize)

    def _type(self, letter: str) -> None:
        if self._initials.is_full:
            self.line.flash(_NO_MORE_LETTERS, Sound.BEEP)
        else:
            self._initials.add(letter)
            self._sign()

    def _erase(self) -> None:
        self._initials.erase()
        self._sign()

    def _clear(self) -> None:
        self._initials.clear()
        self._sign()

    def _sign(self) -> None:
        """Saves each letter as it comes, so that a player who walks away keeps them."""
        if self.score:
            self.score = self._scores.sign(self.score, self.initials)

    def _save(self) -> None:
        if self.initials:
            self._finish_signing()
        else:
            self.refuse(keys.ENTER)

    def _sign_again(self) -> None:
        self._initials = Initials(self.initials)
        self._wants_initials = True

    def _ask_and_share(self) -> None:
        self._wants_initials = self._sharing = True
        if self.initials:
            self._finish_signing()

    def _finish_signing(self) -> None:
        if self._sharing:
            self._share(self.challenge, self.initials)
        self._wants_initials = self._sharing = False
        self._scores.stop_signing()


def _luck(challenge: Challenge) -> str:
    """Sets the result beside what the house edge predicts for the same bets."""
    average = BANKROLL + challenge.table.totals.expected
    lead = challenge.player.money - average
    if not lead:
        return "Your luck was exactly average."
    comparison = f"{dollars(abs(lead))} {'better' if lead > 0 else 'worse'}"
    return f"With average luck you would have {dollars(average)}. You did {comparison}."
