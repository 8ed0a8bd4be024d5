"""Puts together the scene that the options ask for, with its logs and scores."""

from argparse import Namespace
from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from pathlib import Path

from ..core.highscores import ScoreBoard
from ..core.money import dollars
from ..files.scorefile import ScoreFile
from ..files.visitlog import LogFolder
from ..reports.summary import report, totals_rows
from ..ui.cabinet import Cabinet
from ..ui.exhibit.kiosk import DEFAULT_IDLE_SECONDS, Kiosk
from ..ui.exhibit.posters import Posters
from ..ui.fittings import NOT_FOR_VISITORS
from ..ui.scene import Scene
from ..ui.session import Session
from ..ui.venue import Venue
from . import console
from .cabinet_options import check_cabinet_options
from .table_factory import TableFactory
from .table_options import house_rules


class Machine:
    """Use it in a `with`. Scores go to `--scores`, or else to `usual_scores` if there is one."""

    def __init__(
        self,
        arguments: Namespace,
        cabinet: Cabinet,
        usual_scores: Path | None,
        warn: Callable[[str], object] = console.warn,
    ) -> None:
        check_cabinet_options(arguments)
        self.cabinet = cabinet
        self._seed = arguments.seed
        self._warn = warn
        self._tables = TableFactory(arguments, on_fault=cabinet.alarm.log_stopped)
        self._folder: LogFolder | None = None
        if arguments.log_dir:
            self._folder = LogFolder(arguments.log_dir, datetime.now, self._folder_fault)
            self._tables.write = self._folder.write
        path = arguments.scores or usual_scores
        scores = ScoreBoard(ScoreFile(path) if path else None, lambda: date.today().isoformat(), warn)
        venue = Venue(
            self._tables.new,
            house_rules(arguments),
            arguments.systems,
            scores=scores,
            stacked=bool(arguments.shoe),
            challenge_first=arguments.challenge,
        )
        new_session = partial(self._begin_visit, venue)
        self.scene: Scene
        if arguments.kiosk:
            cabinet.fittings.switched_off |= NOT_FOR_VISITORS
            posters = Posters(arguments.sign or "", arguments.url, scores if arguments.challenge else None)
            idle = arguments.idle or DEFAULT_IDLE_SECONDS
            self.scene = Kiosk(new_session, cabinet, self._seed, idle, posters)
            self._summary = partial(_kiosk_rows, self.scene)
        else:
            self.scene = new_session(self._seed)
            self._summary = partial(_session_rows, self.scene)

    def __enter__(self) -> "Machine":
        return self

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        self.scene.leave()
        if self._folder and self._folder.log:
            self._folder.log.destination.close()
        self._tables.__exit__(kind, error, trace)

    @property
    def status(self) -> int:
        return 1 if self.cabinet.alarm.text else self._tables.status

    def closing_report(self) -> str:
        return report(self._summary(self._seed))

    def _begin_visit(self, venue: Venue, seed: int) -> Session:
        session = Session(venue, self.cabinet, seed)
        if self._folder:
            self._folder.begin_visit()
            session.on_leaving = self._folder.end_visit
        return session

    def _folder_fault(self, cause: str) -> None:
        if cause not in self.cabinet.alarm.text:
            self._warn(f"The log has stopped: {cause}.")
            self.cabinet.alarm.log_stopped(cause)


def _session_rows(session: Session, seed: int) -> dict[str, str]:
    return totals_rows(session.totals, seed)


def _kiosk_rows(kiosk: Kiosk, seed: int) -> dict[str, str]:
    return {
        "Visits": f"{kiosk.visits:,}",
        "Hands dealt": f"{kiosk.hands:,}",
        "Profit/loss": dollars(kiosk.profit, signed=True),
        "Seed": str(seed),
    }
