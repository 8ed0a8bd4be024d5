"""The `streaks` command."""

import json

from ..analysis.conclusions import whether_runs_foretell
from ..analysis.streaks import CHANCE, SIDES, Streaks
from ..core import Side
from ..core.table import HANDS_AT_A_TIME, MOST_HANDS
from ..textmode.screen import Screen
from ..textmode.widgets import ON_PAPER, PAGE
from ..ui.showdown.streaks import draw_streaks
from . import console
from .engines import fast_engine
from .lab import DealingOptions, add_dealing_options
from .options import Parser, amount

StreaksOptions = DealingOptions


def add_options(parser: Parser) -> None:
    parser.add("--hands", amount(1, MOST_HANDS), "N", "how many hands to deal")
    add_dealing_options(parser)


def run(options: StreaksOptions, interruption: console.Interruption) -> int:
    recording = options.read_recording(interruption)
    wanted = options.hands_wanted(recording)
    engine = fast_engine(options, wanted, interruption)
    streaks = engine.streaks(wanted) if engine else Streaks(options.shoes(recording), wanted)
    with console.Progress(wanted, "hands") as progress:
        while not streaks.finished:
            streaks.play(HANDS_AT_A_TIME)
            progress.update(streaks.hands)
            if interruption():
                break
    if interruption():
        console.warn(f"Interrupted after {streaks.hands:,} of {wanted:,} hands.")
    console.show(_as_json(streaks, options.seed_used) if options.json else _as_text(streaks, options))
    options.say_what_was_read(recording)
    return interruption.status


def _as_text(streaks: Streaks, options: StreaksOptions) -> str:
    screen = Screen()
    draw_streaks(screen, ON_PAPER, streaks, whether_runs_foretell(streaks, recorded=bool(options.recorded)))
    lines = screen.lines()[: PAGE.height]
    if options.seed_used is not None:
        lines.append(f"Seed {options.seed_used}")
    return "\n".join(lines)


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
