"""What a browser's kiosk would otherwise lose with a reload: the organiser's mute, and today's visits."""

from collections.abc import Callable

from ...analysis.visits import Visit
from ...files.versioned import UnreadableError, format_versioned, parse_versioned
from ...ui.context import Context
from ...ui.session import Session
from .storage import Storage

KIOSK = "baccarat-dos/kiosk.json"
VERSION = 1


class StoredKiosk:
    """Each visit is stored under a name of its own, so that a page that is behind overwrites no other's."""

    def __init__(self, storage: Storage, today: Callable[[], str], page: int) -> None:
        self._storage = storage
        self._today = today
        self._page = page
        self.muted, visits = self._read()
        self.earlier_visits = tuple(visits.values())
        self._visits_ended = len(visits)
        self._hands_of_this_visit = 0

    def keep(self, context: Context, visit: Session | None) -> None:
        """Stores what has changed. A visit counts from its first hand, since a reload may end it."""
        hands = visit.record.hands if visit else 0
        changed = dict(enumerate(context.visits[self._visits_ended :], self._visits_ended))
        if visit and hands > self._hands_of_this_visit:
            changed[len(context.visits)] = visit.record.as_a_visit()
        is_switched = context.settings.muted != self.muted
        self.muted = context.settings.muted
        self._visits_ended = len(context.visits)
        self._hands_of_this_visit = hands
        if not changed and not is_switched:
            return

        was_muted, visits = self._read()
        visits |= {f"{self._page} {number}": each for number, each in changed.items()}
        as_data = {name: each._asdict() for name, each in visits.items()}
        muted = self.muted if is_switched else was_muted
        self._storage.write(KIOSK, format_versioned(VERSION, muted=muted, visits=as_data))

    def _read(self) -> tuple[bool, dict[str, Visit]]:
        try:
            document = parse_versioned(self._storage.read(KIOSK), VERSION)
            visits = {name: Visit(**figures) for name, figures in document["visits"].items()}
            todays = {name: visit for name, visit in visits.items() if visit.date == self._today()}
            return bool(document["muted"]), todays
        except (UnreadableError, KeyError, TypeError, AttributeError):
            return False, {}
