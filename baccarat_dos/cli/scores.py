"""The `scores` command."""

import json
from argparse import Namespace

from ..core import InputError
from ..core.highscores import PLACES, Score
from ..core.money import dollars
from ..files.homes import scores_path
from ..files.scorefile import ScoreFile
from . import console
from .arguments import Parser, amount, file_name


def add_options(parser: Parser) -> None:
    parser.add_argument("--scores", type=file_name, metavar="FILE", help="the score file (default: your own)")
    parser.add_argument("--json", action="store_true", help="print the table as JSON")
    changes = parser.add_mutually_exclusive_group()
    changes.add_argument(
        "--remove", type=amount(1, PLACES), metavar="RANK", help="take one score off the table"
    )
    changes.add_argument("--clear", action="store_true", help="take every score off the table")


def run(arguments: Namespace, _: console.Interruption) -> int:
    file = ScoreFile(arguments.scores or scores_path())
    scores = file.read()
    if arguments.remove:
        _without(scores, arguments.remove)  # so that a refusal leaves nothing on the disk
        scores = file.update(lambda scores: _without(scores, arguments.remove))
    elif arguments.clear and scores:
        scores = file.update(lambda _: [])
    if arguments.json:
        console.show(json.dumps({"scores": [score._asdict() for score in scores]}, indent=2))
    else:
        console.show(
            "\n".join(_row(*ranked) for ranked in enumerate(scores, 1)) or "There are no scores yet."
        )
    return 0


def _without(scores: list[Score], rank: int) -> list[Score]:
    if rank > len(scores):
        raise InputError(f"There is no rank {rank}: the table has {len(scores)}.")
    return scores[: rank - 1] + scores[rank:]


def _row(rank: int, score: Score) -> str:
    return f"{rank:>2}. {score.initials:<3} {dollars(score.cents):>10}  {score.date}"
