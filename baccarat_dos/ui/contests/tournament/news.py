"""What is said of a tournament: who gained on a hand, who leads and by how much, and who won."""

from collections.abc import Sequence

from ....core.messages import listed
from ....core.money import dollars, short_dollars
from ....textmode.widgets import first_that_fits
from ...table import narration
from ..rules import Contestant
from .rules import HANDS, Tournament

PLACES = ("1st", "2nd", "3rd", "4th")


def _names(contestants: Sequence[Contestant]) -> str:
    return listed([contestant.name for contestant in contestants])


def _doing(contestants: Sequence[Contestant], as_one: str, as_several: str) -> str:
    return f"{_names(contestants)} {as_one if len(contestants) == 1 else as_several}."


def gainers(tournament: Tournament) -> list[Contestant]:
    """Those who won money on the last hand."""
    return [
        contestant
        for contestant in tournament.contestants
        if contestant.results and contestant.results[-1] > 0
    ]


def of_the_last_hand(tournament: Tournament, room: int) -> str:
    """Who won it, who gained, who is out, and any change of lead. It says less if it must."""
    last = tournament.table.last
    assert last
    gained = gainers(tournament)
    winner = narration.winner_of(last)
    who_gained = _doing(gained, "gains", "gain") if gained else "Nobody gains."
    how_many_gained = f"{len(gained)} seats gain." if len(gained) > 1 else who_gained
    lead = _change_of_lead(tournament)
    gone = just_gone_out(tournament)
    out = who_is_out(gone, room) if gone else ""
    spellings = (
        (narration.outcome_of(last), who_gained, out, lead),
        (winner, who_gained, out, lead),
        (winner, how_many_gained, out, lead),
        (winner, out, lead),
        (out, lead),
        (out,),
    )
    return first_that_fits(room, *(" ".join(filter(None, sentences)) for sentences in spellings))


def just_gone_out(tournament: Tournament) -> list[Contestant]:
    """Those who lost the last of their money on the last hand."""
    return [
        each for each in tournament.contestants if each.broke and len(each.bets) == tournament.hands_played
    ]


def who_is_out(gone: Sequence[Contestant], room: int) -> str:
    return first_that_fits(room, _doing(gone, "is out", "are out"), f"{len(gone)} seats are out.")


def result_of(contestant: Contestant) -> str:
    """What the last hand paid it, such as `ANN wins $47.50.`"""
    cents = contestant.results[-1]
    if not cents:
        return f"{contestant.name}'s bet is returned."
    return f"{contestant.name} {'wins' if cents > 0 else 'loses'} {short_dollars(abs(cents))}."


def _change_of_lead(tournament: Tournament) -> str:
    leaders = tournament.leaders
    if leaders == tournament.leaders_after(tournament.hands_played - 1):
        return ""
    if len(leaders) > 2:
        return f"{len(leaders)} seats share the lead."
    return _doing(leaders, "takes the lead", "share the lead")


def standing(tournament: Tournament, contestant: Contestant) -> str:
    """Such as `$45 behind`, which is measured from the best of the others."""
    _, gap = _lead_over_the_best_other(tournament, contestant)
    if not gap:
        return "Level"
    return f"{short_dollars(abs(gap))} {'ahead' if gap > 0 else 'behind'}"


def gap_to_the_leader(tournament: Tournament, contestant: Contestant) -> str:
    other, gap = _lead_over_the_best_other(tournament, contestant)
    if not gap:
        level = len(tournament.leaders) - 1
        whom = other.name if level == 1 else f"{level} others"
        return f"{contestant.name} is level with {whom}."
    if gap > 0:
        return f"{contestant.name} leads {other.name} by {short_dollars(gap)}."
    return f"{contestant.name} is {short_dollars(-gap)} behind {other.name}."


def _lead_over_the_best_other(tournament: Tournament, contestant: Contestant) -> tuple[Contestant, int]:
    """That other seat, and the cents by which the contestant leads it, which may be negative."""
    others = [other for other in tournament.contestants if other is not contestant]
    best = max(others, key=lambda other: other.money)
    return best, contestant.money - best.money


def verdict(tournament: Tournament) -> str:
    winners = tournament.leaders
    money = dollars(winners[0].money)
    return _doing(winners, f"wins with {money}", f"share the win, with {money}")


def why_it_ended_early(tournament: Tournament) -> str:
    if tournament.hands_played == HANDS:
        return ""
    ended = f"It ended after hand {tournament.hands_played}, since"
    if len(tournament.still_in) == 1:
        return f"{ended} only one seat had money left."
    return f"{ended} no person had money left."
