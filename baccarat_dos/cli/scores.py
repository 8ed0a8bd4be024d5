"""The `scores` command, which prints the challenge's high scores, or removes some."""

import json
from dataclasses import dataclass
from pathlib import Path

from ..core import InputError
from ..files.scores import ScoreFile
from ..ui.contests.challenge.scores import PLACES, Score, top_ten
from ..ui.contests.challenge.top_ten import as_text
from . import console
from .options import Parser, amount, file_name
from .user_folders import scores_path


@dataclass(frozen=True, kw_only=True)
class ScoresOptions:
    scores: Path | None = None
    json: bool = False
    remove: int = 0
    clear: bool = False

    def __post_init__(self) -> None:
        if self.remove and self.clear:
            raise InputError("Give --remove or --clear, not both.")


def add_options(parser: Parser) -> None:
    parser.add("--scores", file_name, "FILE", "the score file (default: your own)")
    parser.add_switch("--json", "print the table as JSON")
    parser.add("--remove", amount(1, PLACES), "RANK", "take one score off the table")
    parser.add_switch("--clear", "take every score off the table")


def run(options: ScoresOptions, _: console.Interruption) -> int:
    file = ScoreFile(options.scores or scores_path())
    kept = file.read()
    if options.remove:
        _without(kept, options.remove)  # so that a refusal leaves nothing on the disk
        kept = file.update(lambda kept: _without(kept, options.remove))
    elif options.clear and kept:
        kept = file.update(lambda _: [])

    scores = top_ten(kept)
    if options.json:
        console.show(json.dumps({"scores": [score._asdict() for score in scores]}, indent=2))
    else:
        console.show(as_text(scores, claims=True))
    return 0


def _without(kept: list[Score], rank: int) -> list[Score]:
    scores = top_ten(kept)
    if rank > len(scores):
        raise InputError(f"There is no rank {rank}: the table has {len(scores)}.")
    place = kept.index(scores[rank - 1])
    return kept[:place] + kept[place + 1 :]
