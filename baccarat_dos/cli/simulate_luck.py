"""What `simulate` adds when it plays a system on a recording: how the result compares with fair shoes."""

from collections.abc import Callable
from textwrap import fill
from typing import TYPE_CHECKING, NamedTuple

from ..analysis.findings import UnlikeChance
from ..analysis.luck import Luck, against_fair_shoes, oddities
from ..analysis.showdown import Terms
from ..analysis.wording import in_full, sets_as_good
from ..core import HouseRules, Stops
from ..core.wagers import Wager

if TYPE_CHECKING:
    from ..recorded.recording import Recording

_WHAT_THE_ROWS_MEAN = (
    "For comparison, the system also played sets of fairly shuffled shoes. "
    '"Doing as well" is how often it did at least as well on those.'
)


class LuckReport(NamedTuple):
    """One wager's luck on a recording, as text and as JSON."""

    recording: "Recording"
    luck: Luck

    def rows(self) -> dict[str, str]:
        """Labelled figures to go below the totals."""
        chance = self.luck.chances[0]
        if chance is None:
            return {}
        return {
            "Fair sets": f"{self.luck.sets:,}",
            "Doing as well": " in ".join(sets_as_good(self.luck, chance)),
        }

    def paragraphs(self) -> list[str]:
        """Explains those figures, and warns if the recorded results do not look random."""
        paragraphs = [_WHAT_THE_ROWS_MEAN] if self.rows() else []
        if odd := oddities(self.recording.shoes()):
            paragraphs.append(in_full(UnlikeChance((), tuple(odd))))
        return [fill(each, 80) for each in paragraphs]

    def json_fields(self) -> dict[str, float | None]:
        return {"chance_as_good": self.luck.chances[0], "fair_sets": self.luck.sets}


def luck_report(
    recording: "Recording",
    wager: Wager,
    *,
    hands: int,
    profit: int,
    rules: HouseRules,
    stops: Stops,
    interrupted: Callable[[], bool],
) -> LuckReport:
    """Compares the wager's `profit` on the recording's first `hands` hands with its profit on fair shoes."""
    sizes = _shoe_sizes(recording, hands)
    terms = Terms(rules=rules, stops=stops)
    luck = against_fair_shoes([(wager, [profit])], [sizes], terms, interrupted)
    return LuckReport(recording, luck)


def _shoe_sizes(recording: "Recording", hands: int) -> list[int]:
    """How many of the recording's first `hands` hands are in each of its shoes."""
    sizes = []
    for shoe in recording.shoes():
        if not hands:
            break
        sizes.append(min(hands, len(shoe.winners)))
        hands -= sizes[-1]
    return sizes
