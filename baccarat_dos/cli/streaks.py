"""The `streaks` command."""

import json
from argparse import Namespace
from random import Random

from ..analysis.showdown import shuffled_winners
from ..analysis.streaks import CHANCE, SIDES, Streaks
from ..core import Side
from ..core.amounts import MOST_HANDS
from ..core.table import HANDS_AT_A_TIME
from ..reports.inks import ON_PAPER
from ..reports.streaks import draw_streaks
from ..textmode.screen import Screen
from ..textmode.widgets import PAGE
from . import console
from .arguments import Parser, amount
from .dealing_options import add_recorded, add_seed, hands_wanted, recording_from
from .engines import add_engine_options, fast_engine


def add_options(parser: Parser) -> None:
    parser.add_argument("--hands", type=amount(1, MOST_HANDS), metavar="N", help="hands to deal")
    add_recorded(parser)
    add_seed(parser)
    add_engine_options(parser)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(arguments: Namespace, interruption: console.Interruption) -> int:
    recording = recording_from(arguments, interruption)
    wanted, seed = hands_wanted(arguments, recording), None if recording else arguments.seed
    if engine := fast_engine(arguments, wanted, interruption):
        streaks = engine.streaks(wanted)
    else:
        streaks = Streaks(recording.shoes() if recording else shuffled_winners(Random(seed)), wanted)
    with console.Progress(wanted, "hands") as progress:
        while not streaks.finished and not (streaks.hands and interruption()):
            streaks.play(HANDS_AT_A_TIME)
            progress.update(streaks.hands)
    if interruption():
        console.warn(f"Interrupted after {streaks.hands:,} of {wanted:,} hands.")
    console.show((_as_json if arguments.json else _as_text)(streaks, seed))
    return interruption.status


def _as_text(streaks: Streaks, seed: int | None) -> str:
    screen = Screen()
    draw_streaks(screen, ON_PAPER, streaks, done=True)
    return "\n".join([*screen.lines()[: PAGE.height], *([] if seed is None else [f"Seed {seed}"])])


def _as_json(streaks: Streaks, seed: int | None) -> str:
    figures = {
        "seed": seed,
        "hands": streaks.hands,
        "shoes": streaks.shoe_lengths.total(),
        **{side.name.lower(): _side(streaks, side) for side in SIDES},
    }
    return json.dumps(figures, indent=2)


def _side(streaks: Streaks, side: Side) -> dict[str, object]:
    rows = []
    for length in range(1, streaks.longest + 1):
        following = streaks.next_winner(side, length)
        rows.append(
            {
                "length": length,
                "runs": streaks.runs[side][length],
                "expected_runs": streaks.expected(side, length),
                "next_same": following.again,
                "next_other": following.other,
                "share_next_same": following.share,
                "share_next_same_error": following.error,
            }
        )
    return {"chance": CHANCE[side], "lengths": rows}
