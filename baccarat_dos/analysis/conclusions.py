"""Draws findings from figures. Whatever the lab claims is decided here, and nowhere else."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from statistics import mean
from typing import NamedTuple, TypeVar

from ..core import AtLimit, SideRule
from ..core.ledger import Stopped
from ..core.programs import ProgramBet
from . import findings as found
from .findings import BestInView, Finding, Name, Verdict, WinningRun
from .finishing import Length, is_cut_short
from .luck import SELDOM, Luck, Oddity
from .ranking import Outcomes, contenders
from .showdown import Showdown
from .standings import FEWEST_TO_JUDGE, Standing
from .streaks import CHANCE, LENGTHS_JUDGED, SIDES, Streaks, strays

_VERY_SELDOM = 0.01
_TOO_SMALL_TO_SEE = 0.00005  # of each dollar bet, which is shown to a hundredth of a cent
_SOME_BANKROLLS = (100, 50, 20, 10, 5, 2, 1)  # in units

Kind = TypeVar("Kind", bound=Finding)


class Report:
    """A showdown's figures and its findings, which are all that a screen, the shell or JSON is given.

    `length` would finish the sittings that ran out of hands. `luck` and `oddities` are of recorded shoes.
    """

    def __init__(
        self,
        showdown: Showdown,
        length: Length | None = None,
        luck: Luck | None = None,
        oddities: Sequence[Oddity] = (),
    ) -> None:
        self.terms = showdown.terms
        self.sittings = showdown.played
        self.standings = showdown.standings()
        self.length = length
        self.luck = luck
        self.oddities = tuple(oddities)
        self.entrants = showdown.entrants
        self.bankroll = self.terms.stops.bankroll or self._bankroll_to_suppose()
        self.went_broke = list(self._who_would_go_broke(self.bankroll))
        self.shares_broke = [sum(each) / self.sittings for each in self.went_broke]
        self._findings: dict[range, list[Finding]] = {}

    @property
    def findings(self) -> list[Finding]:
        """About all the entrants."""
        return self.findings_about(range(len(self.standings)))

    def findings_about(self, places: range) -> list[Finding]:
        """About the entrants at those places. A ranking still compares them with all the others."""
        if places not in self._findings:
            self._findings[places] = _Conclusions(self, places).findings()
        return self._findings[places]

    def the(self, kind: type[Kind], places: range | None = None) -> Kind | None:
        """Its first finding of that kind, if it has one."""
        findings = self.findings_about(places) if places else self.findings
        return next((each for each in findings if isinstance(each, kind)), None)

    def money_left(self, standing: Standing) -> int | None:
        """What it typically still had when it went broke, if it ever did."""
        return None if standing.median_when_ruined is None else self.bankroll + standing.median_when_ruined

    def _bankroll_to_suppose(self) -> int:
        """A round number of units with which someone would have gone broke."""
        for units in _SOME_BANKROLLS:
            bankroll = units * self.terms.unit
            if any(map(any, self._who_would_go_broke(bankroll))):
                return bankroll
        return self.terms.unit

    def _who_would_go_broke(self, bankroll: int) -> Iterator[Outcomes]:
        return (each.sittings.would_go_broke(bankroll, self.terms.rules) for each in self.entrants)


class _Leaders(NamedTuple):
    """The fields that every `Ranking` starts with."""

    who: tuple[Name, ...]
    shares: tuple[float, ...]
    among: int
    best_in_view: BestInView | None


class _Conclusions:
    """Draws the findings about the entrants at some places in a report."""

    def __init__(self, report: Report, places: range) -> None:
        self.report = report
        self.places = places
        self.terms = report.terms
        self.sittings = report.sittings
        self.standings = [report.standings[place] for place in places]
        self.entrants = [report.entrants[place] for place in places]

    def findings(self) -> list[Finding]:
        """A stop-win is the question that was asked, so its answer comes first."""
        report = self.report
        findings = [
            *self._the_goal(),
            *(self._against_fair_shoes(report.luck) if report.luck else self._on_dealt_shoes()),
            *([found.UnlikeChance((), report.oddities)] if report.oddities else []),
        ]
        if self.sittings == 1:  # which has no shares, and nothing that is typical
            return [*findings, *self._the_ceiling(), *self._what_else_shapes_it()]
        return [
            *findings,
            *self._rankings(),
            *self._what_broke_means(),
            *self._the_ceiling(),
            *self._other_endings(),
            *self._the_limit(),
            *self._what_else_shapes_it(),
        ]

    # Does it work?

    def _on_dealt_shoes(self) -> Iterator[Finding]:
        """We shuffled them, so only luck can put anyone ahead, whatever the figures are."""
        players = [each for each in self.standings if each.wagered]
        yield found.Overall(
            who=_names(each for each in players if each.loss_rate > 0),
            lucky=_names(each for each in players if each.loss_rate <= 0),
            idle=_names(each for each in self.standings if not each.wagered),
        )
        for each in players:
            if each.is_ahead and self.sittings > 1:
                error = None if each.too_few else each.average_error
                expected_loss = round(each.house_edge * each.wagered / self.sittings)
                yield found.AheadByLuck(_names([each]), each.average, error, expected_loss)
        edges = [each.house_edge for each in players]
        judged = [each for each in players if not each.too_few]
        past = (
            each for each in judged if abs(each.loss_rate - each.house_edge) > (each.loss_rate_error or 0)
        )
        yield found.Cost(_names(players), min(edges, default=0), max(edges, default=0), _names(past))

    def _against_fair_shoes(self, luck: Luck) -> Iterator[Finding]:
        verdicts = []
        for place, each in zip(self.places, self.standings, strict=True):
            chance = luck.chances[place]
            verdicts.append(verdict_on(chance, luck) if each.is_ahead else None)
            profit = sum(each.results) if each.wagered else None
            yield found.AgainstFairShoes(_names([each]), profit, chance, verdicts[-1], luck)
        yield found.FairSets((), luck, would_more_help=Verdict.TOO_FEW_SETS in verdicts)

    # Who does it most?

    def _the_goal(self) -> Iterator[Finding]:
        goal = self.terms.stops.stop_win
        if not goal:
            return
        if self.sittings < FEWEST_TO_JUDGE:
            winners = [each for each in self.standings if each.reaching_goal]
            times = tuple(round(each.reaching_goal * self.sittings) for each in winners)
            yield found.TimesAtTheGoal(_names(winners), times, self.sittings, goal)
            return
        leaders = self._leaders([each.sittings.ended_by(Stopped.STOP_WIN) for each in self.report.entrants])
        is_a_race = any(each.out_of_hands for each in self.report.standings) and not self.terms.whole_shoes
        yield found.ReachesTheGoal(
            *leaders,
            goal=goal,
            within=self.terms.hands if is_a_race else None,
            too_small_unit=self.terms.unit if not leaders.who and self._is_the_unit_to_blame(goal) else None,
        )

    def _is_the_unit_to_blame(self, goal: int) -> bool:
        """Not if most sittings were stopped early, nor if the table allows no unit that is big enough."""
        standings = self.report.standings
        played_to_the_end = mean(each.out_of_hands for each in standings)
        most_units_won = max(each.best for each in standings) / self.terms.unit
        return played_to_the_end > 1 / 2 and most_units_won * self.terms.rules.maximum >= goal

    def _rankings(self) -> Iterator[Finding]:
        if self.sittings < FEWEST_TO_JUDGE:
            yield found.TooFew((), self.sittings)
            return
        report = self.report
        leaders = self._leaders([each.sittings.ahead() for each in report.entrants])
        wins_undone = 0
        for each in self.standings:
            if leaders.who == _names([each]):
                wins_undone = each.average_loss // each.average_win
        yield found.EndsAhead(*leaders, wins_undone)

        leaders = self._leaders(report.went_broke)
        yield found.GoesBroke(*leaders, report.bankroll, is_supposed=not self.terms.stops.bankroll)

    def _leaders(self, outcomes: Sequence[Outcomes]) -> _Leaders:
        """Those in view come first, since a sentence may have room for only the first names."""
        standings = self.report.standings
        shares = [sum(each) / self.sittings for each in outcomes]
        leading = contenders(outcomes) if any(shares) else []
        leading.sort(key=lambda place: place not in self.places)
        best_in_view = None
        if leading and leading[0] not in self.places:
            best = max(shares[place] for place in self.places)
            who = _names(standings[place] for place in self.places if shares[place] == best)
            best_in_view = BestInView(who, best)
        return _Leaders(
            who=_names(standings[place] for place in leading),
            shares=tuple(shares[place] for place in leading),
            among=len(standings),
            best_in_view=best_in_view,
        )

    # What shapes the answer

    def _what_broke_means(self) -> Iterator[Finding]:
        if not self.terms.stops.bankroll:
            if self.sittings >= FEWEST_TO_JUDGE:
                yield found.SupposedBankroll((), self.report.bankroll)
        elif ruined := [each for each in self.standings if each.ruined]:
            results = (each.sittings.results_when(Stopped.BANKROLL) for each in self.entrants)
            are_some_ahead = any(max(each, default=0) > 0 for each in results)
            left = tuple(self.report.money_left(each) or 0 for each in ruined)
            yield found.MoneyLeft(_names(ruined), left, are_some_ahead)

    def _the_ceiling(self) -> Iterator[Finding]:
        bankroll = self.terms.stops.bankroll
        goal = self.terms.stops.stop_win
        if bankroll and goal:
            ceiling = found.Ceiling((), bankroll, goal, are_shoes_fair=not self.terms.recorded)
            past = _names(each for each in self.standings if each.reaching_goal > ceiling.share)
            yield replace(ceiling, who=past) if self.sittings > 1 else ceiling

    def _other_endings(self) -> Iterator[Finding]:
        pairs = zip(self.entrants, self.standings, strict=True)
        if cut_short := [standing for entrant, standing in pairs if is_cut_short(entrant, self.terms)]:
            length = self.report.length
            yield found.OutOfHands(
                who=_names(cut_short),
                shares=tuple(each.out_of_hands for each in cut_short),
                enough_hands=length.hands if length else None,
                would_finish=_names(each for each in cut_short if length and each.name in length.names),
            )
        if leavers := [each for each in self.standings if each.leaving]:
            yield found.Leaves(_names(leavers), tuple(each.leaving for each in leavers))

    def _the_limit(self) -> Iterator[Finding]:
        if limited := [each for each in self.standings if each.sittings_at_limit > 1 / 2]:
            yield found.MeetsTheLimit(_names(limited), tuple(each.sittings_at_limit for each in limited))

    def _what_else_shapes_it(self) -> Iterator[Finding]:
        if bitten := [each for each in self.standings if each.surcharge > _TOO_SMALL_TO_SEE * each.wagered]:
            shares = tuple(each.surcharge / each.wagered for each in bitten)
            yield found.MinimumCommission(_names(bitten), shares)
        terms = self.terms
        programs = [
            Name(each.name, each.label) for each in self.entrants if isinstance(each.wager, ProgramBet)
        ]
        picks_sides = terms.pattern or terms.side_rule is not SideRule.FIXED
        if programs and (picks_sides or terms.wait_for or terms.at_limit is AtLimit.HOLD):
            yield found.OwnRules(tuple(programs))


def _names(standings: Iterable[Standing]) -> tuple[Name, ...]:
    return tuple(Name(each.name, each.label) for each in standings)


def verdict_on(chance: float | None, luck: Luck) -> Verdict:
    """It goes by the chance times the number of systems tried, and a smaller one is never judged weaker."""
    if chance is None:
        return Verdict.TOO_FEW_SETS
    allowing_for_all = chance * len(luck.chances)
    if allowing_for_all <= _VERY_SELDOM:
        return Verdict.BEYOND_LUCK
    if allowing_for_all <= SELDOM:
        return Verdict.SELDOM_LUCK
    return Verdict.TOO_FEW_SETS if luck.beat_every_set(chance) else Verdict.LUCK


def whether_runs_foretell(streaks: Streaks, *, recorded: bool) -> found.RunsForetell:
    """On shoes that we dealt the answer is no, however the figures fell."""
    judged = past_their_error = 0
    oddest = None
    for length in LENGTHS_JUDGED:
        for side in SIDES:
            following = streaks.next_winner(side, length)
            if following.share is None or following.error is None or following.hands < FEWEST_TO_JUDGE:
                continue
            judged += 1
            past_their_error += abs(following.share - CHANCE[side]) > following.error
            if not oddest and strays(following.again, following.hands, CHANCE[side]):
                oddest = WinningRun(side, length, following.share)

    if not recorded:
        return found.RunsForetell((), "no", oddest, judged, past_their_error)
    if oddest:
        return found.RunsForetell((), "unlike chance", oddest, judged, past_their_error)
    return found.RunsForetell((), "no sign" if judged else "too few", None, judged, past_their_error)
