"""What `simulate`, `compare` and `streaks` have in common: which hands to deal, and what to bet on them."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from ..core import AtLimit, HouseRules, InputError, Side, SideRule, Stops, SystemBet
from ..core.ledger import MOST_MONEY
from ..core.money import DOLLAR
from ..core.programs import AnySystemBet, ProgramBet
from ..core.shoe import Shoe, shuffled_shoes
from ..core.system_bet import LONGEST_WAIT_FOR
from ..parsing import parse_stake, rules_from
from . import console
from .options import Parser, add_limits, add_seed, amount
from .recorded import add_recorded

if TYPE_CHECKING:
    from ..recorded.recording import Recording

_MOST_THREADS = 16
_USUAL_THREADS = 4


@dataclass(frozen=True, kw_only=True)
class DealingOptions:
    """Which hands to play, and on which engine. The fields are named after their flags."""

    seed: int
    hands: int | None = None
    recorded: Path | None = None
    columns: Mapping[str, Sequence[str]] = field(default_factory=dict)
    words: Mapping[str, str] = field(default_factory=dict)
    skip_bad: bool = False
    encoding: str | None = None
    all_sheets: bool = False
    engine: str = "auto"
    threads: int = min(os.cpu_count() or 1, _USUAL_THREADS)
    json: bool = False

    @property
    def seed_used(self) -> int | None:
        return None if self.recorded else self.seed

    def read_recording(
        self, interruption: console.Interruption, systems: Sequence[AnySystemBet] = ()
    ) -> "Recording | None":
        """Reads --recorded, if it is given, for those systems to be played on."""
        if not self.recorded:
            if self.columns or self.words or self.skip_bad or self.encoding:
                raise InputError("--columns, --words, --skip-bad and --encoding work only with --recorded.")
            if self.all_sheets:
                raise InputError("--all-sheets works only with --recorded.")
            return None
        # The reader is slow to import, and most commands never need it.
        from ..recorded.file import read_file
        from ..recorded.flags import Flags

        flags = Flags(self.columns, self.words, self.skip_bad, self.encoding, self.all_sheets)
        with interruption.at_once():
            recording = read_file(self.recorded, flags)
        for bet in systems:
            if isinstance(bet, SystemBet) and bet.counts_cards and not recording.has_cards:
                raise InputError(
                    f"The card count needs every hand's cards, and {self.recorded} does not have them."
                )
            if isinstance(bet, ProgramBet) and hasattr(bet.strategy, "after_cards"):
                raise InputError(
                    f"{bet.system.label} has after_cards(), but --recorded gives it only the winners."
                )
        return recording

    def say_what_was_read(self, recording: "Recording | None") -> None:
        """Sums up the recording on standard error. Call it last, where a wrong reading will be seen."""
        for line in recording.report() if recording else ():
            console.warn(f"{self.recorded}: {line}")

    def shoes(self, recording: "Recording | None") -> Iterator[Shoe]:
        return recording.shoes() if recording else shuffled_shoes(Random(self.seed))

    def hands_wanted(self, recording: "Recording | None") -> int:
        if recording:
            return min(self.hands or recording.hands, recording.hands)
        if not self.hands:
            raise InputError("Give --hands, or --recorded.")
        return self.hands


@dataclass(frozen=True, kw_only=True)
class BettingOptions(DealingOptions):
    """What to bet. The three stakes are as they were typed, since reading them needs the limits."""

    banker: str | None = None
    player: str | None = None
    tie: str | None = None
    at_limit: AtLimit | None = None
    side_rule: SideRule = SideRule.FIXED
    wait_for: int = 0
    bankroll: int | None = None
    stop_win: int | None = None
    stop_loss: int | None = None
    limits: tuple[int, int] | None = None
    tie_limit: int | None = None

    @property
    def rules(self) -> HouseRules:
        return rules_from(self.limits, self.tie_limit)

    @property
    def stops(self) -> Stops:
        return Stops(self.bankroll, self.stop_win, self.stop_loss)

    def stake_on(self, side: Side) -> int | None:
        """The cents that were given for that side, if any."""
        text = (self.banker, self.player, self.tie)[side]
        rules = self.rules
        try:
            return None if text is None else parse_stake(text, rules.minimum, rules.limit(side))
        except InputError as error:
            raise InputError(f"argument --{side.name.lower()}: {error}") from None

    def side_and_unit(self, *, optional: bool = False) -> tuple[Side, int]:
        """A system's side and unit. If they are `optional`, the default is the least bet on Player."""
        banker = self.stake_on(Side.BANKER)
        player = self.stake_on(Side.PLAYER)
        if optional and banker is None and player is None:
            return Side.PLAYER, self.rules.minimum
        if (banker is None) == (player is None):
            raise InputError("A system needs exactly one of --banker and --player, as its side and unit.")
        unit = banker or player
        if not unit:
            raise InputError("A system's unit cannot be $0.")
        return Side.PLAYER if banker is None else Side.BANKER, unit


def add_dealing_options(parser: Parser) -> None:
    add_seed(parser)
    add_recorded(parser)
    parser.add_choice(
        "--engine", ("auto", "plain", "fast"), "which engine to use; the results are the same (default: auto)"
    )
    usual = f"threads for the fast engine (default: one for each core, up to {_USUAL_THREADS})"
    parser.add("--threads", amount(1, _MOST_THREADS), "N", usual)
    parser.add_switch("--json", "print the figures as JSON")


def add_betting_options(parser: Parser, sides: Sequence[Side], what: str) -> None:
    for side in sides:
        parser.add(f"--{side.name.lower()}", str, "D", f"{what} on {side.label}")
    at_limit = "what a system does when a bet would pass the limit (default: restart)"
    parser.add_choice("--at-limit", {rule.value: rule for rule in AtLimit}, at_limit)
    side_rules = {rule.value: rule for rule in SideRule if rule is not SideRule.FIXED}
    parser.add_choice(
        "--side-rule", side_rules, "how to pick the side, for a system with no @SIDE of its own"
    )
    wait_for = "bet only after the side has lost N times in a row, and then until it wins"
    parser.add("--wait-for", amount(0, LONGEST_WAIT_FOR), "N", wait_for)
    money = amount(1, MOST_MONEY // DOLLAR, "$")
    parser.add("--bankroll", money, "D", "start with D dollars, and stop when the next bet cannot be covered")
    parser.add("--stop-win", money, "D", "stop once the profit reaches D dollars")
    parser.add("--stop-loss", money, "D", "stop once the loss reaches D dollars")
    add_limits(parser)
