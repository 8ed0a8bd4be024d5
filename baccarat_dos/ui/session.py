"""One player's time at the machine: the 1986 game, with the extras around it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..analysis.showdown import Terms
from ..core import Totals
from ..textmode.screen import Screen
from . import keys
from .cabinet import Cabinet
from .commands import Command, Place, find, placed
from .exhibit.challenges import Challenges
from .extras import Extra, switches
from .pages.chart import ChartPage, StillChartPage
from .pages.extras_menu import ExtrasMenu, NewGameQuestion
from .pages.help import HelpPage
from .pages.showdown import ShowdownPage
from .scene import Room, Scene
from .seeds import seed_for
from .table.game import Game
from .venue import Venue
from .views.popups import draw_keypad
from .views.status import draw_alarm, draw_status
from .views.theme import Theme

_HELP_KEY, _MENU_KEY = "F1", "F10"


class Session(Scene):
    """Rooms lie in layers: the game, a challenge, a page, a menu. The top one has the keys and the time."""

    def __init__(self, venue: Venue, cabinet: Cabinet, seed: int) -> None:
        self.game = Game(venue.new_table(seed, venue.rules), cabinet)
        self.challenges = Challenges(venue, cabinet, seed, self.game.quit_command)
        self.page: Room | None = None
        self.menu: Room | None = None
        # It is given the visit's seconds, mode, hands and result.
        self.on_leaving: Callable[[float, str, int, int], object] | None = None
        self._page_key = ""
        self._venue = venue
        self._cabinet = cabinet
        self._seed = seed
        self._seconds = 0.0
        self._earlier_games: list[Totals] = []
        if venue.challenge_first:
            self.challenges.open()
        self.room.line.flash(cabinet.fittings.greeting)

    @property
    def room(self) -> Room:
        return (
            self.menu if self.menu and not self.menu.over else self.page or self.challenges.room or self.game
        )

    @property
    def totals(self) -> list[Totals]:
        """One for each table that it has had."""
        return [*self._earlier_games, self.game.table.totals, *self.challenges.totals]

    @property
    def busy(self) -> bool:
        return self.room.busy

    @property
    def wait(self) -> float:
        return min(self.room.wait, self.room.line.wait)

    def tick(self, seconds: float) -> None:
        self._seconds += seconds
        self.room.line.tick(seconds)
        self.room.tick(seconds)

    def hurry(self) -> None:
        self.room.hurry()

    def leave(self) -> None:
        self.challenges.leave()
        self.page = self.menu = None  # a menu refers back to the session, and would keep it all in memory
        if self.on_leaving:
            hands, result = sum(each.hands for each in self.totals), sum(each.profit for each in self.totals)
            challenged = sum(each.hands for each in self.challenges.totals)
            on_a_challenge = challenged if hands else self.challenges.room
            mode = "both" if 0 < challenged < hands else "challenge" if on_a_challenge else "table"
            self.on_leaving(self._seconds, mode, hands, result)

    def commands(self) -> list[Command]:
        own = self.room.commands()
        return own + [command for command in self._commands() if not find(own, command.key)]

    def press(self, key: str) -> None:
        self.room.line.notice = ""
        missing = [
            extra for extra in self._all_extras() if extra.function_key == key and self._refusal(extra)
        ]
        if key == keys.ORGANISER_EXIT:
            self.game.close()
        elif self.room.takes_every_key:
            self.room.press(key)
        elif missing:
            self.room.line.flash(self._refusal(missing[0]))
        elif command := find(self._commands(), key):
            command.action()
        else:
            self.room.press(key)
        self.page, self.menu = (room if room and not room.over else None for room in (self.page, self.menu))
        self.over = self.game.over

    def draw(self, screen: Screen, theme: Theme) -> None:
        self.room.draw(screen, theme)
        if self._cabinet.alarm.text:
            draw_alarm(
                screen,
                theme,
                self._cabinet.alarm.text,
                on_page=not self._is_a_table(self.page or self.challenges.room or self.game),
            )
        commands = self.commands()
        if self.room.prompt and self._cabinet.fittings.pointing:
            draw_keypad(screen, theme, placed(commands, Place.KEYPAD))
        self.draw_status(screen, theme, placed(commands, Place.CORNER))
        screen.hotspots = [hotspot for hotspot in screen.hotspots if find(commands, hotspot.key)]

    def draw_status(self, screen: Screen, theme: Theme, corner: list[Command]) -> None:
        room = self.room
        if room.line.notice:
            draw_status(screen, theme, room.line.notice, corner)
        elif room.prompt:
            draw_status(screen, theme, room.prompt.shown, corner, cursor=True)
        else:
            draw_status(screen, theme, room.message, corner, placed(room.commands(), Place.BAR))

    def _is_a_table(self, room: Room) -> bool:
        return room is self.game or room is self.challenges.table

    def _commands(self) -> list[Command]:
        """What works in every room."""
        room = self.room
        at_the_table = self._is_a_table(room)
        resting = at_the_table and not placed(room.commands(), Place.CORNER)
        commands = [self._menu_command(typing=room.typing, shown=at_the_table and not room.typing)]
        for extra in self._extras():
            if extra.function_key:
                is_help = extra.function_key == _HELP_KEY
                commands.append(
                    Command(
                        extra.function_key,
                        extra.label,
                        partial(self._use, extra),
                        Place.CORNER if is_help and resting else Place.UNSEEN,
                        also=("?",) if is_help and not room.typing else (),
                    )
                )
        if not at_the_table and not room.typing:
            commands.append(self.game.quit_command(Place.UNSEEN))
        return commands

    def _menu_command(self, *, typing: bool = False, shown: bool = False) -> Command:
        key, place = _MENU_KEY if typing else "/", Place.CORNER if shown else Place.UNSEEN
        about = f"Extras menu (so does {_MENU_KEY})"
        return Command(
            key, "Extras", self._switch_menu, place, about=about, also=() if typing else (_MENU_KEY,)
        )

    def _all_extras(self) -> list[Extra]:
        def page(key: str, letter: str, label: str, make: Callable[[], Room], about: str) -> Extra:
            return Extra(key, letter, label, partial(self._turn_to, key, make), about)

        hands_on = self.game.hands_on_command()
        for_the_1986_table = [
            Extra("", "O", hands_on.label, self._switch_hands_on, value=hands_on.value),
            Extra("", "N", "New game", self._ask_about_a_new_game),
        ]
        return [
            page(_HELP_KEY, "H", "Help", self._help, "Help (so does ?)"),
            page("F5", "C", "Chart", self._chart, "Chart of your profit"),
            page("F6", "S", "Showdown", self._showdown, "Showdown of the systems"),
            Extra("F7", "G", "Challenge", self._challenge, "Challenge: get a high score"),
            *switches(self._cabinet),
            *([] if self.challenges.room else for_the_1986_table),
        ]

    def _refusal(self, extra: Extra) -> str:
        return self._cabinet.fittings.switched_off.get(extra.needs, "") if extra.needs else ""

    def _extras(self) -> list[Extra]:
        return [extra for extra in self._all_extras() if not self._refusal(extra)]

    def _use(self, extra: Extra) -> None:
        lack = self._cabinet.fittings.lacking.get(extra.needs) if extra.needs else None
        if notice := lack or extra.action():
            self.room.line.flash(notice)
        if self._cabinet.fittings.remember:
            self._cabinet.fittings.remember(self._cabinet.settings)

    def _switch_menu(self) -> None:
        self.room.cover()
        self.menu = None if self.menu else ExtrasMenu(self._cabinet, self.room, self._extras, self._use)

    def _turn_to(self, key: str, make: Callable[[], Room]) -> None:
        """A page's own key also closes it."""
        self.game.cover()
        if not self.page or key != self._page_key:
            self.page = make()
        elif not self.menu:
            self.page = None
        self._page_key, self.menu = key, None

    def _help(self) -> Room:
        by_key = sorted(
            (each for each in self._extras() if each.function_key),
            key=lambda each: int(each.function_key[1:]),
        )
        added = [
            self._menu_command(),
            *(Command(each.function_key, each.label, each.action, about=each.about) for each in by_key),
            *placed(self.game.run_commands(), Place.CORNER),
        ]
        return HelpPage(self._cabinet, self.game.table.rules, [self.game.options_commands(), added])

    def _chart(self) -> Room:
        if self.challenges.room and self.challenges.table:
            return StillChartPage(self._cabinet, self.challenges.table.challenge.table.ledger)
        return ChartPage(self._cabinet, self.game)

    def _challenge(self) -> None:
        self.game.cover()
        self.page = self.menu = None
        self.challenges.open()

    def _showdown(self) -> Room:
        terms = Terms(unit=self._venue.rules.minimum, rules=self._venue.rules, systems=self._venue.systems)
        if bet := self.game.set_up.system_bet:
            terms = replace(terms, side=bet.side, unit=bet.unit, at_limit=bet.at_limit)
        return ShowdownPage(self._cabinet, self._seed, terms)

    def _switch_hands_on(self) -> None:
        self.game.hands_on_command().action()

    def _ask_about_a_new_game(self) -> None:
        self.menu = NewGameQuestion(self._cabinet, self.room, self._new_game)

    def _new_game(self) -> None:
        self.game.close()
        self._earlier_games.append(self.game.table.totals)
        seed = seed_for("game", self._seed, len(self._earlier_games))
        self.game = Game(self._venue.new_table(seed, self._venue.rules), self._cabinet)
        self.challenges.quit_command = self.game.quit_command
        self.page = self.menu = None
