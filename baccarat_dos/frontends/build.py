"""Builds a running game from its options. Every front end, tool and test starts by calling `build`."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from ..analysis.visits import Visit
from ..core import InputError
from ..files.handlog import open_log
from ..files.scores import ScoreFile
from ..files.settings import Preferences, SettingsStore
from ..files.visitlog import LogFolder
from ..files.writing import LogFile
from ..ui.contests.challenge.finished import FinishedChallenges
from ..ui.contests.challenge.scores import ScoreBoard, ScoreStore
from ..ui.context import Capabilities, Context
from ..ui.kiosk.dos import Dos
from ..ui.kiosk.kiosk import NOT_FOR_VISITORS, Kiosk
from ..ui.opening import Opening
from ..ui.options import GameOptions
from ..ui.scene import Scene
from ..ui.session import Session
from ..ui.settings import Settings
from ..ui.timelimit import IdleLimit, TimeLimit
from .driver import Driver


@dataclass(frozen=True, kw_only=True)
class Host:
    """What a front end provides to the game: a clock, its capabilities, and places to store things.

    With the defaults, the game saves nothing except to files that are named in its options.
    """

    now: Callable[[], datetime]
    warn: Callable[[str], object] = lambda message: None
    capabilities: Capabilities = field(default_factory=Capabilities)
    scores: ScoreStore | None = None
    settings: SettingsStore | None = None
    finished: FinishedChallenges = field(default_factory=FinishedChallenges)
    save_picture: Callable[[Driver], object] | None = None  # returns where the picture was saved
    send_link: Callable[[str, str], str] | None = None  # see `Context.send_link`
    earlier_visits: tuple[Visit, ...] = ()  # for a kiosk that has no log folder, as in a browser
    muted: bool = False  # whether that kiosk's organiser has muted it
    blinks: bool = True  # False if the display blinks text and the cursor by itself
    colourless: bool = False
    switches_on: bool = False  # whether to show the PC starting up, as the window does


@dataclass(frozen=True)
class App:
    """A running game. Use it in a `with` statement, which ends the session and closes the logs on exit."""

    scene: Session | Kiosk | Dos
    time_limit: TimeLimit | None
    idle_limit: IdleLimit | None
    driver: Driver
    _cleanup: ExitStack

    def __enter__(self) -> "App":
        return self

    def __exit__(self, *failure: Any) -> None:
        self._cleanup.__exit__(*failure)

    @property
    def status(self) -> int:
        """The exit status, which is 1 if a log failed."""
        return 1 if self.driver.context.faults else 0


def build(options: GameOptions, host: Host) -> App:
    """Opens any logs, creates the scene that the options ask for, and returns it with its driver."""
    context = _context(options, host)
    cleanup = ExitStack()
    folder = None
    if save_picture := host.save_picture:
        context = replace(context, save_picture=lambda: save_picture(driver))
    if options.log:
        log = cleanup.enter_context(open_log(LogFile(options.log), host.warn, context.log_stopped))
        context = replace(context, log=log.write)
    if options.log_dir:
        folder = LogFolder(options.log_dir, host.now(), partial(_note_folder_fault, context, host))
        cleanup.callback(folder.close)
        context = replace(context, log=folder.write)
        if options.kiosk:
            _read_earlier_visits(options.log_dir, context, host)

    def note(visit: Visit) -> None:
        context.visits.append(visit)
        if folder:
            folder.end_visit(visit)

    def new_session(seed: int) -> Session:
        # Only the first session plays against --rival, except in a kiosk, where every visitor does.
        rival = options.rival if options.kiosk or seed == options.seed else None
        return Session(context, seed, note, rival)

    scene: Session | Kiosk | Dos
    if options.kiosk:
        scene = Kiosk(new_session, context)
    elif options.dos or not host.capabilities.can_close:
        scene = Dos(context, new_session)
        if not options.dos:
            scene.start()
    else:
        scene = new_session(options.seed)
    idle_limit = None
    if options.idle and not options.kiosk:  # a kiosk times each visitor itself
        idle_limit = IdleLimit(scene, options.idle, context.sounds)
    cleanup.callback(context.scores.close)
    cleanup.callback(scene.leave)
    time_limit = TimeLimit(idle_limit or scene, 60.0 * options.minutes) if options.minutes else None
    outermost: Scene = time_limit or idle_limit or scene
    if host.switches_on and _has_an_opening(options):
        outermost = Opening(outermost, context)
        if isinstance(scene, Dos):
            scene.show_the_banner()
    driver = Driver(outermost, context, blinks=host.blinks, colourless=host.colourless)
    return App(scene, time_limit, idle_limit, driver, cleanup)


def _has_an_opening(options: GameOptions) -> bool:
    """Whether to show the PC starting up. It is shown only before the A> prompt or the 1986 table."""
    names_a_contest = options.challenge or options.tournament or options.rival
    return not options.kiosk and (options.dos or not names_a_contest)


def _context(options: GameOptions, host: Host) -> Context:
    """Creates the state that all scenes share. A kiosk neither loads nor saves settings."""
    settings = options.settings(Settings())
    remember = None
    capabilities = host.capabilities
    if options.kiosk:
        capabilities = replace(capabilities, switched_off={**NOT_FOR_VISITORS, **capabilities.switched_off})
        if host.muted:
            settings = replace(settings, muted=True, sound=False)
    elif host.settings:
        try:
            settings = options.settings(host.settings.read())
            remember = Preferences(host.settings, settings).remember
        except InputError as note:  # `remember` stays None, so unreadable settings are not overwritten
            options = replace(options, greeting=options.greeting or str(note))
    store = ScoreFile(options.scores) if options.scores else host.scores
    claims = Random(f"claims {options.seed} {host.now()}") if options.prize else None
    scores = ScoreBoard(store, lambda: host.now().strftime("%Y-%m-%d %H:%M"), host.warn, claims)
    return Context(
        options,
        settings,
        capabilities,
        scores,
        finished=FinishedChallenges() if options.kiosk else host.finished,
        clock=lambda form: host.now().strftime(form),
        visits=list(host.earlier_visits),
        remember=remember,
        send_link=host.send_link,
    )


def _read_earlier_visits(folder: Path, context: Context, host: Host) -> None:
    """Loads a kiosk's earlier visits. Errors are listed on the organiser's page, and do not stop it."""
    from ..files.visitreader import read_visits  # slow to import

    def note(message: str) -> None:
        host.warn(message)
        context.visits_left_out.append(message.replace(f"{folder}{os.sep}", ""))

    try:
        context.visits.extend(read_visits(folder, note))
    except InputError as fault:
        if any(folder.glob("visits*")):
            note(str(fault))


def _note_folder_fault(context: Context, host: Host, cause: str) -> None:
    if not (context.faults and context.faults[-1].endswith(cause)):
        host.warn(f"The log has stopped: {cause}.")
        context.log_stopped(cause)
