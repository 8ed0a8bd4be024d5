"""The help pages. Their words are in assets/help, and their figures come from the rules.

A line that starts with tags, such as <table keys>, is shown only when all of them apply. Tags on the title
apply to the whole page. The tags are the game (`table`, `challenge` or `tournament`), the input (`keys` or
`touch`), `share` if sharing is offered, and `picture` for a line that a phone's panel leaves out.
"""

import re
from functools import cache, partial
from typing import NamedTuple

from ...core import Bets, HouseRules, Side
from ...core.bets import COMMISSION_PERCENT, LEAST_FAIR_BANKER_BET, MINIMUM_COMMISSION, TIE_ODDS
from ...core.money import DOLLAR, dollars, short_dollars
from ...core.odds import ALL_WAYS, WAYS, house_edge
from ...core.rules import banker_draws, is_natural, player_draws
from ...core.series import BestBet, ThirtyOne
from ...resources import asset
from ...textmode.screen import Box, Screen
from ...textmode.widgets import PAGE, Panel, put_marked_up
from .. import keys
from ..commands import Command, Place
from ..contests.challenge.rules import HANDS
from ..contests.rules import BANKROLL
from ..contests.tournament import rules as tournament
from ..context import Context
from ..scene import Page
from ..theme import Theme

_KEY_LISTS = "(the keys)"  # a line that stands for the lists of commands
_TAGGED_LINE = re.compile(r"(?:<(.*?)>)?(.*)\n")
_MARGIN = 4
_LIST_WIDTH = 40

_OPENING_SCORES = [score for score in range(10) if not is_natural(score)]
_EDGE_BAR_CELLS = 30


class HelpPage(Page):
    """Shows one page at a time. `key_lists` are the commands of 1986 and those added since."""

    def __init__(
        self, context: Context, rules: HouseRules, key_lists: list[list[Command]], game: str, topic: str = ""
    ) -> None:
        super().__init__(context)
        tags = [game, "keys" if context.capabilities.keyboard else "touch"]
        if context.offers_sharing:
            tags.append("share")
        self._pages = _help_pages(rules, *tags)
        self._key_lists = key_lists
        self.index = next((at for at, page in enumerate(self._pages) if page.topic == topic), 0)

    @property
    def message(self) -> str:
        """Only a phone's panel shows this, since the picture has the commands on its bottom line."""
        return f"{self._pages[self.index].title} (page {self.index + 1} of {len(self._pages)})"

    def commands(self) -> list[Command]:
        forward = partial(self._turn_to, self.index + 1)
        back = partial(self._turn_to, self.index - 1)
        return [
            Command(
                keys.ENTER, "Next page", forward, Place.BAR, also=(keys.RIGHT, keys.DOWN, keys.PAGE_DOWN, " ")
            ),
            Command(
                keys.LEFT, "Previous page", back, Place.BAR, also=(keys.UP, keys.PAGE_UP, keys.BACKSPACE)
            ),
            *(
                Command(str(index + 1), page.title, partial(self._turn_to, index), Place.UNSEEN)
                for index, page in enumerate(self._pages)
            ),
            self.back_command(),
        ]

    def draw(self, screen: Screen, theme: Theme) -> None:
        _, title, lines, prose = self._pages[self.index]
        screen.tell(*prose)
        panel = theme.help
        row = 1
        screen.frame(PAGE, panel.frame, title, panel.title)
        for line in lines:
            if line == _KEY_LISTS:
                for place, commands in enumerate(self._key_lists):
                    _draw_keys(screen, panel, row, _MARGIN + place * _LIST_WIDTH, commands)
                row += max(map(len, self._key_lists))
            else:
                put_marked_up(screen, row, _MARGIN, line, panel)
                row += 1
        screen.put_right(
            PAGE.bottom, PAGE.right - 3, f"[ Page {self.index + 1} of {len(self._pages)} ]", panel.frame
        )

    def _turn_to(self, index: int) -> None:
        self.index = index % len(self._pages)


def _draw_keys(screen: Screen, panel: Panel, top: int, left: int, commands: list[Command]) -> None:
    widest = max(len(command.key) for command in commands)
    for row, command in enumerate(commands, top):
        text = f"*{command.key}*{' ' * (widest + 2 - len(command.key))}{command.about}"
        screen.tell(f"{command.key}: {command.about}")
        command.mark(screen, Box(row, left, 1, put_marked_up(screen, row, left, text, panel)))


class HelpText(NamedTuple):
    """One page. In `lines`, *this* is a key and ^this^ stands out."""

    topic: str  # its file's name, less the number
    title: str
    lines: list[str]
    prose: list[str]  # the same as plain paragraphs


def _banker_table() -> str:
    def cell(score: int, third: int | None) -> str:
        return "^D^" if banker_draws(score, third) else "·"

    def row(score: int) -> str:
        against_thirds = "   ".join(cell(score, third) for third in range(10))
        return f"{score:>10}       │   {cell(score, None)}   │  {against_thirds}"

    return "\n".join(map(row, _OPENING_SCORES))


def _banker_table_in_words() -> str:
    lines = []
    for score in _OPENING_SCORES:
        thirds = [str(third) for third in range(10) if banker_draws(score, third)]
        if len(thirds) == len(range(10)):
            rule = "always draws"
        elif not thirds:
            rule = "always stands"
        else:
            if_player_stood = "if Player stood, or " if banker_draws(score, None) else "only "
            values = f"{', '.join(thirds[:-1])} or {thirds[-1]}"
            rule = f"draws {if_player_stood}if Player's third card is worth {values}"
        lines.append(f"With {score}, Banker {rule}.")
    return "\n\n".join(lines)


def _bet_table(rules: HouseRules) -> str:
    commission = f"(at least {MINIMUM_COMMISSION} cents)"
    width = len(rules.span(Side.PLAYER, " to "))
    gap = " " if width < 19 else "\n" + " " * (width + 14)
    pays = {
        Side.PLAYER: "even money",
        Side.BANKER: f"even money, less {COMMISSION_PERCENT}%{gap}{commission}",
        Side.TIE: f"{TIE_ODDS} to 1",
    }
    return "\n".join(
        f"  {f'^{side.label}^':<11}{rules.span(side, ' to '):<{width}}   pays {text}"
        for side, text in pays.items()
    )


def _small_bets(rules: HouseRules) -> str:
    start = f"never less than {MINIMUM_COMMISSION} cents,"
    if rules.minimum >= LEAST_FAIR_BANKER_BET:
        return f"{start} which affects no bet at this table."
    least = Bets(rules.minimum, rules=rules)
    stake = short_dollars(rules.minimum)
    winnings = dollars(least.result(Side.BANKER))
    return (
        f"{start} so a winning {stake} bet pays only {winnings}.\n"
        f"That raises the house edge on a {stake} Banker bet to ^{house_edge(least):.2%}^."
    )


class _Odds(NamedTuple):
    label: str
    chance: float
    edge: float


def _odds(rules: HouseRules) -> list[_Odds]:
    """Those of each bet, and of each Banker bet that the least commission spoils."""
    rows = []
    fair = max(LEAST_FAIR_BANKER_BET, rules.minimum)
    if fair <= rules.maximum:
        label = "Banker" if fair == rules.minimum else f"Banker, {short_dollars(fair)} or more"
        rows.append((label, Side.BANKER, fair))
    for stake in range(LEAST_FAIR_BANKER_BET - DOLLAR, 0, -DOLLAR):
        if rules.minimum <= stake <= rules.maximum:
            rows.append((f"Banker, {short_dollars(stake)}", Side.BANKER, stake))
    rows += [("Player", Side.PLAYER, rules.minimum), ("Tie", Side.TIE, rules.minimum)]
    return [
        _Odds(label, WAYS[side] / ALL_WAYS, house_edge(Bets().with_bet(side, stake, rules)))
        for label, side, stake in rows
    ]


def _edge_table(odds: list[_Odds]) -> str:
    worst = max(each.edge for each in odds)
    return "\n".join(
        f"{label:<20}{chance:>8.2%}^{edge:>12.2%}  {'■' * round(_EDGE_BAR_CELLS * edge / worst)}^"
        for label, chance, edge in odds
    )


def _edge_table_in_words(odds: list[_Odds]) -> str:
    return "\n\n".join(
        f"{label}: wins {chance:.2%} of hands. The house edge is {edge:.2%}." for label, chance, edge in odds
    )


def _paragraphs(lines: list[str]) -> list[str]:
    """Joins the lines up. A blank line, a numbered step or a term in the margin starts another."""
    paragraphs = [""]
    for line in lines:
        plain = re.sub(r"[*^]", "", line).strip()
        term, gap, meaning = plain.partition("  ")
        if gap:
            paragraphs.append(f"{term} {meaning}" if term.endswith(".") else f"{term}: {meaning}")
        elif not plain or re.match(r"[0-9]\. ", plain):
            paragraphs.append(plain)
        else:
            paragraphs[-1] += f" {plain}"
    return paragraphs


@cache
def _help_pages(rules: HouseRules, *tags: str) -> list[HelpText]:
    figures = {
        "bankroll": short_dollars(BANKROLL),
        "hands": HANDS,
        "tournament_hands": tournament.HANDS,
        "limit": short_dollars(rules.maximum),
        "bet_table": _bet_table(rules),
        "small_bets": _small_bets(rules),
        "key_lists": _KEY_LISTS,
        "player_draws_to": max(filter(player_draws, _OPENING_SCORES)),
        "banker_table": _banker_table(),
        "edge_table": _edge_table(_odds(rules)),
        "best_bet": " ".join(map(str, BestBet.units)),
        "thirty_one": " ".join(map(str, ThirtyOne.units)),
    }

    tables_in_words = {
        "key_lists": "",
        "banker_table": _banker_table_in_words(),
        "edge_table": _edge_table_in_words(_odds(rules)),
    }
    pages = []
    for path in sorted(asset("help").glob("[0-9]*.txt")):
        text = path.read_text(encoding="utf-8")
        title_line = text.splitlines(keepends=True)[0]
        if _lines_for(title_line, tags):
            title, *lines = _lines_for(text.format_map(figures), (*tags, "picture"))
            _, *plain_lines = _lines_for(text.format_map(figures | tables_in_words), tags)
            pages.append(HelpText(path.stem.partition("-")[2], title, lines, _paragraphs(plain_lines)))
    return pages


def _lines_for(text: str, tags: tuple[str, ...]) -> list[str]:
    """The lines whose own tags are all among those."""
    return [line for needs, line in _TAGGED_LINE.findall(text) if set(needs.split()) <= set(tags)]
