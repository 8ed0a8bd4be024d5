"""Puts findings into words. It decides nothing: each claim is already in the finding.

A finding has several spellings, from the fullest to the shortest. If the fullest names a system, they all do.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, singledispatch
from math import ceil, floor
from textwrap import wrap

from ..core.bets import LEAST_FAIR_BANKER_BET, MINIMUM_COMMISSION
from ..core.messages import counted, listed
from ..core.money import dollars, short_dollars
from ..core.systems import NAME_WIDTH, short_name
from . import findings as found
from .findings import Finding, Name, Verdict
from .luck import Luck, Oddity
from .standings import Standing

_LEAST_CHANCE = 1e-6
_NAME_IN_A_SENTENCE = 24

Naming = Callable[[Sequence[Name]], str]


def in_full(finding: Finding) -> str:
    return next(spellings(finding, _all_named))


def as_an_answer(finding: Finding, width: int, opening: str = "") -> list[str]:
    """In lines of that width. It takes a second line rather than leave out a name."""
    attempts = [(naming, most_lines) for naming in _NAMINGS for most_lines in (1, 2)]
    return _first_to_fit(finding, width, attempts, opening)


def as_a_note(finding: Finding, width: int) -> list[str]:
    """In lines of that width. It leaves out all names but the first rather than take a second line."""
    attempts = [(naming, most_lines) for most_lines in (1, 2) for naming in _NAMINGS]
    return _first_to_fit(finding, width, attempts)


def _first_to_fit(
    finding: Finding, width: int, attempts: Sequence[tuple[Naming, int]], opening: str = ""
) -> list[str]:
    """The lines of the fullest spelling that fits, or else of the shortest."""
    for naming, most_lines in attempts:
        for spelling in spellings(finding, naming):
            lines = wrap(opening + spelling, width, break_on_hyphens=False)
            if len(lines) <= most_lines:
                return lines
    return lines


@singledispatch
def spellings(finding: Finding, named: Naming) -> Iterator[str]:
    raise NotImplementedError(finding)


# Ways to name some systems


def _all_named(who: Sequence[Name]) -> str:
    return listed([each.label for each in who])


def _first_named(count: int, width: int, who: Sequence[Name]) -> str:
    """Such as `Flat, Oscar and 3 others`, with each name cut to that width."""
    names = [short_name(each.label, width) for each in who]
    others = len(names) - count
    return listed([*names[:count], f"{others} others"] if others > 1 else names)


_NAMINGS: tuple[Naming, ...] = (
    _all_named,
    partial(_first_named, 3, _NAME_IN_A_SENTENCE),
    partial(_first_named, 1, _NAME_IN_A_SENTENCE),
    partial(_first_named, 1, NAME_WIDTH),
)


# Turns of phrase


def percent(share: float) -> str:
    """Rounding must not turn seldom into never, or mostly into always."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 else f"{share:.1%}"


def in_a_hundred(share: float) -> str:
    """The same, as times in 100."""
    times = floor(round(100 * share, 9) + 0.5)  # a half always goes up
    if times == 0 and share > 0:
        return "<1"
    return ">99" if times == 100 and share < 1 else str(times)


def cents_a_dollar(share: float) -> str:
    return f"{100 * share:.2f}¢"


def share_with_error(standing: Standing, share: float, error: float | None) -> tuple[str, str]:
    """One of its shares, and its ±. Where a ± would mislead, Wilson's range stands in brackets."""
    if error and not standing.too_few:
        return percent(share), f"±{100 * error:.1f}"
    low, high = standing.interval(share)
    return percent(share), f"({floor(100 * low)}-{ceil(100 * high)})"


def _span(figures: Sequence[float], written: Callable[..., str]) -> str:
    """Such as `55 to 57`, or one figure if the least and the most are written alike."""
    least = written(min(figures))
    most = written(max(figures))
    return least if least == most else f"{least} to {most}"


def _up_to(figures: Sequence[float], written: Callable[..., str]) -> str:
    """Such as `up to 57`, or one figure if the least and the most are written alike."""
    most = written(max(figures))
    return most if written(min(figures)) == most else f"up to {most}"


def _each_with(who: Sequence[Name], figures: Sequence[float], written: Callable[..., str]) -> str:
    """Such as `42.0% for Flat and 3.1% for Oscar`, or `100.0% for Flat and Oscar`."""
    if len(set(map(written, figures))) == 1:
        return f"{written(figures[0])} for {_all_named(who)}"
    return listed([f"{written(figure)} for {name.label}" for name, figure in zip(who, figures, strict=True)])


def early_endings(standing: Standing) -> str:
    """Such as `stop-win 3 times, broke 1 time`, or for a single sitting, `broke after 12 hands`."""
    sittings = len(standing.results)
    shares = {
        "stop-win": standing.reaching_goal,
        "broke": standing.ruined,
        "stop-loss": standing.at_stop_loss,
        "left": standing.leaving,
    }
    times = {ending: round(share * sittings) for ending, share in shares.items() if share}
    if sittings == 1:
        return "".join(f"{ending} after {counted(round(standing.typical_hands))}" for ending in times)
    return ", ".join(f"{ending} {counted(count, 'time')}" for ending, count in times.items())


# Does it work?


def does_a_system_work(finding: found.Overall) -> str:
    """What the finding opens with where that question is asked. If nothing was bet, there is no answer."""
    return "No. " if finding.who or finding.lucky else ""


@spellings.register
def _overall(finding: found.Overall, named: Naming) -> Iterator[str]:
    if finding.lucky:
        yield f"{named(finding.lucky)} did not lose this time, but only by luck."
    elif finding.idle and finding.who:
        yield f"{named(finding.idle)} never got to bet, and whatever did bet lost money."
    elif finding.idle:
        yield f"{named(finding.idle)} never got to bet."
    elif len(finding.who) > 1:
        yield "Every way of betting here lost money overall."
    else:
        yield f"{named(finding.who)} lost money overall."


@spellings.register
def _ahead_by_luck(finding: found.AheadByLuck, named: Naming) -> Iterator[str]:
    if finding.error is None:
        how = "over too few sittings to go by"
    elif finding.average <= finding.error:
        how = f"within its ±{dollars(finding.error)}"
    else:
        how = f"past its ±{dollars(finding.error)}, which is too small if a rare big loss has yet to come"
    yield (
        f"{finding.who[0].label} is ahead by {dollars(finding.average)} a sitting, {how}. "
        "Luck explains that: the shoes were fair, "
        f"and its bets lose {dollars(finding.expected_loss)} a sitting in the long run."
    )


@spellings.register
def _cost(finding: found.Cost, named: Naming) -> Iterator[str]:
    if not finding.who:
        yield "Nothing was bet, so the house edge took nothing."
        return
    edge = _span([finding.least_edge, finding.most_edge], cents_a_dollar)
    in_the_long_run = f"In the long run the house edge takes {edge} of each dollar bet."
    if finding.strays:
        yield f"{in_the_long_run} By luck, {named(finding.strays)} missed that by more than the ±."
        yield f"{edge} in the long run. By luck, {named(finding.strays)} missed it by over the ±."
    else:
        yield in_the_long_run


# Who does it most?


def _in_100(shares: Sequence[float]) -> tuple[str, str]:
    """Such as `55 to 57 times in 100`, and the same without `times`."""
    how_many = _span(shares, in_a_hundred)
    times = "time" if how_many in ("1", "<1") else "times"
    return f"{how_many} {times} in 100", f"{how_many} in 100"


def _ranking(finding: found.Ranking, named: Naming, does: str, do: str) -> Iterator[str]:
    """Its clause, with no full stop. `does` and `do` are the verb for one and for several."""
    who = named(finding.who)
    if best := finding.best_in_view:
        verb = do if len(best.who) > 1 else does
        against = f"against {_span(finding.shares, in_a_hundred)} for {who}"
        for how_often in _in_100([best.share]):
            yield f"{named(best.who)} {verb} {how_often}, {against}"
        return
    for how_often in _in_100(finding.shares):
        if finding.is_beyond_luck:
            yield f"{who} {does} most often: {how_often}"
        elif len(finding.who) > 1:
            yield f"{who} {do} {how_often}: too close to tell"
        else:
            yield f"{who} {does} {how_often}"


@spellings.register
def _ends_ahead(finding: found.EndsAhead, named: Naming) -> Iterator[str]:
    if not finding.who:
        yield "No sitting ended ahead."
        return
    for clause in _ranking(finding, named, "wins", "win"):
        if finding.wins_undone > 1:
            yield f"{clause}, but its average loss undoes {finding.wins_undone:,} wins."
        else:
            yield f"{clause}."


@spellings.register
def _goes_broke(finding: found.GoesBroke, named: Naming) -> Iterator[str]:
    start = f"With {short_dollars(finding.bankroll)}"
    if not finding.who:
        yield f"{start}, no sitting {'would go' if finding.is_supposed else 'went'} broke."
        return
    verbs = ("would go broke", "would go broke") if finding.is_supposed else ("goes broke", "go broke")
    for clause in _ranking(finding, named, *verbs):
        yield f"{start}, {clause}."


@spellings.register
def _reaches_the_goal(finding: found.ReachesTheGoal, named: Naming) -> Iterator[str]:
    ahead = f"{short_dollars(finding.goal)} ahead"
    start = f"Within {counted(finding.within)}, " if finding.within else ""
    if not finding.who:
        nobody = f"{start}no sitting got {ahead}" if start else f"No sitting got {ahead}"
        unit = finding.too_small_unit
        yield f"{nobody}: the {short_dollars(unit)} unit is too small." if unit else f"{nobody}."
        return
    for clause in _ranking(finding, named, f"gets {ahead}", f"get {ahead}"):
        yield f"{start}{clause}."


@spellings.register
def _times_at_the_goal(finding: found.TimesAtTheGoal, named: Naming) -> Iterator[str]:
    got_ahead = f"got {short_dollars(finding.goal)} ahead"
    if not finding.who:
        yield f"No system here {got_ahead}."
    elif finding.sittings == 1:
        yield f"{named(finding.who)} {got_ahead}."
    else:
        times = _span(finding.times, str)
        yield f"{named(finding.who)} {got_ahead} in {times} of {finding.sittings} sittings."


@spellings.register
def _too_few(finding: found.TooFew, named: Naming) -> Iterator[str]:
    yield f"{counted(finding.sittings, 'sitting')}: too few for a ± or a ranking."


# What shapes the answer


@spellings.register
def _money_left(finding: found.MoneyLeft, named: Naming) -> Iterator[str]:
    each = _each_with(finding.who, finding.left, short_dollars)
    left = _span(finding.left, short_dollars)
    in_profit = " Some are even in profit." if finding.are_some_ahead else ""
    meaning = "Broke means unable to cover the next bet"
    if len(set(finding.left)) > 1:
        yield f"{meaning}. What is left is typically {each}.{in_profit}"
        yield f"{meaning}. {named(finding.who)} typically had {left} left.{in_profit}"
    else:
        yield f"{meaning}, typically with {left} left.{in_profit}"


@spellings.register
def _supposed_bankroll(finding: found.SupposedBankroll, named: Naming) -> Iterator[str]:
    bankroll = short_dollars(finding.bankroll)
    yield f"No bankroll is set, so {bankroll} is only supposed. Broke means unable to cover the next bet."
    yield f"The {bankroll} bankroll is only supposed. Broke means unable to cover a bet."
    yield f"The {bankroll} bankroll is only supposed."


@spellings.register
def _ceiling(finding: found.Ceiling, named: Naming) -> Iterator[str]:
    total = finding.bankroll + finding.goal
    tenths = ceil(1_000 * finding.bankroll / total)  # rounded up, or it would not be a ceiling
    start = "The ceiling: no way" if finding.are_shoes_fair else "The ceiling: on fair shoes, no way"
    ceiling = (
        f"{start} of betting turns {short_dollars(finding.bankroll)} into {short_dollars(total)} "
        f"more than {tenths / 10:g}% of the time, even with no house edge."
    )
    if not finding.who:
        yield ceiling
        return
    how = "only by luck" if finding.are_shoes_fair else "on these shoes"
    yield f"{ceiling} {named(finding.who)} passed that {how}."


@spellings.register
def _out_of_hands(finding: found.OutOfHands, named: Naming) -> Iterator[str]:
    advice = brief_advice = ""
    if finding.enough_hands and finding.would_finish:
        hands = counted(finding.enough_hands)
        whose = "" if finding.would_finish == finding.who else f" for {named(finding.would_finish)}"
        advice = f" {hands} would finish nearly all of them{whose}."
        brief_advice = f" Try {hands}."
    each = _each_with(finding.who, finding.shares, percent)
    who = named(finding.who)
    yield f"Sittings that ran out of hands before anything else ended them: {each}.{advice}"
    yield f"{who} ran out of hands in {_span(finding.shares, percent)} of sittings.{advice}"
    yield f"{who}: {_up_to(finding.shares, percent)} ran out of hands.{brief_advice}"


@spellings.register
def _meets_the_limit(finding: found.MeetsTheLimit, named: Naming) -> Iterator[str]:
    each = _each_with(finding.who, finding.shares, percent)
    yield f"The table's limit interrupted the series in most sittings: {each}."
    yield f"The limit interrupted the series of {named(finding.who)} in most sittings."


@spellings.register
def _leaves(finding: found.Leaves, named: Naming) -> Iterator[str]:
    yield f"Sittings that a system ended by its own rule: {_each_with(finding.who, finding.shares, percent)}."
    yield f"{named(finding.who)} chose to leave in {_span(finding.shares, percent)} of sittings."


@spellings.register
def _minimum_commission(finding: found.MinimumCommission, named: Naming) -> Iterator[str]:
    fair = short_dollars(LEAST_FAIR_BANKER_BET)
    each = _each_with(finding.who, finding.shares, cents_a_dollar)
    yield (
        f"A winning Banker bet under {fair} pays the {MINIMUM_COMMISSION}-cent minimum commission. "
        f"Of each dollar bet, that took an extra {each}."
    )
    added = _up_to(finding.shares, cents_a_dollar)
    commission = f"The {MINIMUM_COMMISSION}¢ minimum commission"
    yield f"{commission} on bets under {fair} costs {named(finding.who)} {added} more a dollar."
    yield f"{commission} costs {named(finding.who)} {added} per $1."


@spellings.register
def _own_rules(finding: found.OwnRules, named: Naming) -> Iterator[str]:
    who = named(finding.who)
    yield f"The side rule, the wait and the limit rule do not apply to {who}, written in Python."
    yield f"The side rule, wait and limit rule do not apply to {who}."


# Recorded shoes

_VERDICTS = {
    None: "",
    Verdict.LUCK: " {Luck} is enough to explain that.",
    Verdict.TOO_FEW_SETS: " There were too few fair sets to judge it.",
    Verdict.SELDOM_LUCK: " {Luck} seldom does so well, but it can.",
    Verdict.BEYOND_LUCK: " It did better than luck explains.",
}
_ODDITIES = {
    "ties": "{:.1%} of the hands are ties",
    "banker": "Banker wins {:.1%} of the hands that are not ties",
    "repeats": "the last winner wins again {:.1%} of the time",
}


@spellings.register
def _against_fair_shoes(finding: found.AgainstFairShoes, named: Naming) -> Iterator[str]:
    name = finding.who[0].label
    if finding.profit is None:
        yield f"{name} never got to bet."
        return
    won_or_lost = f"{'won' if finding.profit > 0 else 'lost'} {dollars(abs(finding.profit))}"
    odds = "" if finding.chance is None else f": {_as_well(finding.luck, finding.chance)}"
    tried = len(finding.luck.chances)
    verdict = _VERDICTS[finding.verdict].format(
        Luck=f"With {tried} systems tried, luck" if tried > 1 else "Luck"
    )
    yield f"{name} {won_or_lost if finding.profit else 'broke even'}{odds}.{verdict}"


def sets_as_good(luck: Luck, chance: float) -> tuple[str, str]:
    """How many fair sets do as well, and in how many."""
    if luck.beat_every_set(chance):
        return "0", f"{luck.sets:,}"
    if chance > 0.1:
        return str(round(100 * chance)), "100"
    return "1", f"{round(1 / chance):,}" if chance > _LEAST_CHANCE else "over a million"


def _as_well(luck: Luck, chance: float) -> str:
    count, among = sets_as_good(luck, chance)
    if count == among:
        return "nearly every set of fair shoes does as well"
    sets, do = ("set", "does") if count == "1" else ("sets", "do")
    return f"{count} {sets} of fair shoes in {among} {do} as well"


@spellings.register
def _fair_sets(finding: found.FairSets, named: Naming) -> Iterator[str]:
    luck = finding.luck
    if luck.fitted:
        played = f"{counted(luck.fitted, 'fair shoe')}, which make {counted(luck.sets, 'whole set')}"
        how = f"Each was played on {played}. The chances come from a bell curve fitted to them."
    elif luck.sets:
        how = f"Each was played on {counted(luck.sets, 'set')} of fair shoes of the same sizes."
    else:
        how = "There was not time to play even one fair set of shoes so long."
    if finding.would_more_help:
        how += " Fewer systems or shoes would leave time for more sets."
    yield f"{how} Shoes that were kept for being striking prove nothing."


@spellings.register
def _unlike_chance(finding: found.UnlikeChance, named: Naming) -> Iterator[str]:
    ways = "; ".join(map(_oddity, finding.oddities))
    yield f"This recording is unlike chance: {ways}. Check how it was kept and read."


def _oddity(oddity: Oddity) -> str:
    return f"{_ODDITIES[oddity.what].format(oddity.share)}, where chance gives {oddity.chance:.1%}"


# Streaks


@spellings.register
def _runs_foretell(finding: found.RunsForetell, named: Naming) -> Iterator[str]:
    oddest = finding.oddest
    if finding.answer == "too few":
        yield "These are too few hands to tell."
    elif finding.answer == "no sign":
        yield "No sign of it. After each run, the next hand went much as chance says."
    elif finding.answer == "unlike chance" and oddest:
        won = f"{oddest.side.label} won {oddest.share:.0%}"
        yield f"These shoes are unlike chance: after {oddest.length} in a row, {won}."
    elif oddest:
        yield "No. The shoes were fair, so a figure that looks odd here is only luck."
    elif finding.judged:
        yield "No. However long the run, the next hand went much as chance says."
    else:
        yield "No. The shoes were fair, though these are too few hands to show it."


def runs_past_their_error(finding: found.RunsForetell) -> str:
    if not finding.judged:
        return ""
    strays = f"{finding.past_their_error} of these {finding.judged} stray past their ±"
    return f"{strays}; luck predicts {finding.judged / 20:.1f}."
