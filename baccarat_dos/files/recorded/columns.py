"""Step 2: where a sheet's results start, and which column holds what."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import count, islice, pairwise, permutations, product, starmap, zip_longest

from . import cells
from .cells import ADVICE, Words, holds
from .checks import CARDS, TOTALS, Columns, hand_in
from .rows import Row, Sheet

Given = Mapping[str, Sequence[str]]  # the user's headings or numbers, by role
_ID = "(number|num|no|nr|id|index|name)?"
_NAMES = {
    "winner": "(who|hand|game|round|coup)?(winner|winning|outcome|result|win|won)(s|side|hand)?"
    "|(开奖|開獎)?[结結]果|[赢贏]家|[胜勝]方|resultado|결과",
    "shoe": f"shoe{_ID}|牌?靴[号號数數]?|[sz]apato|슈",
    "hand": f"(hand|coup|round|game){_ID}|局[号號数數]?|rodada|ronda|회차",
    "table": f"(table|room){_ID}|[桌台]+[号號]?|mesa|테이블",
    "time": r"date|\w*time(stamp)?(utc|ms|seconds)?|ts|\w+edat|.*(时间|時間|日期)",
}
ROLES = (*_NAMES, *CARDS, *TOTALS)
_SIDES = ("player|punto|[闲閒閑]家?", "banker|banco|bank|[庄莊]家?")
_PLACES = [f"(card|c)?({place})(card)?" for place in ("1|1st|first", "2|2nd|second", "3|3rd|third")]
_HOLDING = "(final|hand)?(cards?|hands?|totals?|tot|scores?|points?|pts|values?|sum|count|牌|[点點][数數]?)?"
_UNTYPED = re.compile(r"[^\w.]+")  # kept out of flags, which then need no quotation marks
_FIGURES = re.compile(r"[-+]?\d+")
_CLOCK = re.compile(r"\d:\d\d")
_UNCLEAR = "it is not clear who won."
_NOT_THE_WINNER = re.compile(f"{ADVICE.pattern}|stake|prev|last|next|earlier|^side|choice|tip|system")


def keys_of(name: str) -> list[str]:
    """A name's letters and digits: all, then those after each dot, unless that is all of bets.Player."""
    whole, *tails = (re.sub(r"[\W_]", "", name.lower().split(".", dots)[-1]) for dots in range(9))
    return [whole, *(key for key in tails if not re.fullmatch("|".join(_SIDES), key))]


def _could_be_results(row: Row, below: Row, words: Words) -> bool:
    found, filled = words.of(row.text), list(filter(None, row.cells))
    pairs = list(zip(row.cells, below.cells, strict=False)) * (len(row.cells) == len(below.cells))
    alike = [holds(words.winner, a) and holds(words.winner, b) for a, b in pairs]
    alike += [a != _FIGURES.sub("", a) == _FIGURES.sub("", b) != b for a, b in pairs]  # two numbers or times
    results = r"(?<!\S)([bpt]{2}|[bpte]{5,}|([bpt] ){3}[bpt])(?!\S)|[bpt]{3}|^[^?]+$"
    if re.search(results, " ".join(map(words.spell, found))) or any(alike):
        return True
    if any(re.fullmatch(name, keys_of(cell)[0]) for cell in filled for name in _NAMES.values()):
        return False
    data = sum(any(holds(read, cell) for read in (words.winner, cells.cards, float)) for cell in filled)
    real = (word for word in re.findall(r"[^\W\d_]+", row.text.lower()) if len(word.encode()) > 2)
    return (
        (2 * data >= len(filled) and data > (len(filled) > 1))
        or len(set(found)) <= 3 < len(found)  # a few words over and over, or a few characters
        or len(set(row.text)) <= min(7, len(row.text) / 2)
        or all(get_close_matches(word, ("banker", "player", "tie"), 1, 0.75) for word in real)
    )


class Layout:
    """One way to read a sheet. With no `columns` and no `fault`, each line holds many results."""

    def __init__(self, sheet: Sheet, words: Words, rows: list[Row], start: int, header: Row | None) -> None:
        self.sheet, self.words, self.above, self.header = sheet, words, rows[:start], header
        self.names = header.cells if header else sheet.names
        self.body = [row for row in rows[start:] if row.cells != self.names]
        columns = islice(zip_longest(self.names, *(row.cells for row in self.body)), 1000)
        self.filled = [list(filter(None, column[1:])) for column in columns]
        self.results = [at for at in range(len(self.filled)) if self._mostly(words.winner, at)]
        self._is_as_wide = any(len(row.cells) >= len(self.names) for row in self.body)
        self.columns: Columns = defaultdict(list)
        self.choices: list[str] = []  # a flag for each column that could be the winner
        self.fault, self._list = "", _UNTYPED.sub("_", sheet.name)
        self.flag = f"--columns winner={self._list or self.name_of([*self.results, 0][0])}"

    def _mostly(self, read: Callable[[str], object], at: int) -> bool:
        return 2 * sum(holds(read, cell) for cell in self.filled[at]) >= len(self.filled[at]) > 0

    def _clocks(self) -> list[int]:
        return [at for at, column in enumerate(self.filled) if column and all(map(_CLOCK.search, column))][:1]

    def name_of(self, at: int) -> str:
        name = _UNTYPED.sub("_", "".join(self.names[at : at + 1]))
        return name if self._places(name) == [at] and len(name) < 40 else str(at + 1)

    def _places(self, name: str) -> list[int]:
        key = keys_of(name.removeprefix(f"{self._list}."))[0]
        labels = map(str, count(1)) if key.isdecimal() else (keys_of(each)[0] for each in self.names)
        return [at for at, label in enumerate(islice(labels, len(self.filled))) if label == key != ""]

    def offer(self, fault: str, places: list[int]) -> bool:
        self.columns["time"] = self.columns["time"] or self._clocks()
        others = [f",{role}={self.name_of(at)}" for role in ROLES[1:5] for at in self.columns[role][:1]]
        names = (f"{self._list}.{self.name_of(at)}".lstrip(".") for at in places)
        self.choices = [f"--columns winner={name}{''.join(others)}" for name in names]
        self.fault = f"{fault} Give {' or '.join(self.choices[:4])}" if places else fault
        return True

    def listed(self) -> str:
        return f"The columns are {', '.join(map(self.name_of, range(len(self.filled))[:20]))}."

    def as_given(self, given: Given) -> bool:
        for role, name in [(role, name) for role, names in given.items() for name in names]:
            self.columns[role] += self._places(name)
            if len(self._places(name)) != 1:
                self.fault = f'no one column is called "{name}". {self.listed()}'
        self.names = self.names or [""] * len(self.filled)
        return not self.fault

    def _called(self, pattern: str) -> list[int]:
        found = (at for at, name in enumerate(self.names[:1000]) if not _NOT_THE_WINNER.search(name))
        return [at for at in found if any(re.fullmatch(pattern, key) for key in keys_of(self.names[at]))]

    def by_names(self, is_a_heading: bool) -> bool:
        """Whether the header settles the columns, or shows that the user must."""
        columns, words, results, filled = self.columns, self.words, self.results, self.filled
        columns |= {role: [at for at in self._called(_NAMES[role]) if filled[at]] for role in _NAMES}
        steps = {at: {*starmap(cells.step, pairwise(filled[at]))} for at in self._called("id|no")}
        columns["hand"] += [at for at in steps if steps[at] in ({1}, {-1})]
        columns["hand"] = [at for at in columns["hand"] if self._mostly(float, at)][:1]
        columns["time"] = list(dict.fromkeys(columns["time"] + self._clocks()))
        called, likely = columns["winner"], sorted({*results} & {*self._called(".*")})
        columns["winner"] = winners = [at for at in called if at in results or words.fill_shoes(filled[at])]
        if any(len({words.spell(row.cell(at)) for at in winners}) > 1 for row in self.body if row.whole):
            return self.offer("several columns hold winners, and they differ.", winners)
        if self._find_sides() or winners or not is_a_heading:
            return any(columns[role] for role in ("winner", *CARDS, *TOTALS))
        if called and (self.sheet.is_json or not words.fill_shoes([row.text for row in self.body])):
            return self.offer(f"{words.unknown(filled[called[0]])}.", likely)
        kinds = "".join({re.sub(r"[\W\d_]", "", name.lower()) for name in self.names[1:]})
        lined_up = self.sheet.is_json or (self._is_as_wide and sum(map(bool, self.names)) > 1)
        if not results or (results[1:] and re.fullmatch(f"[hvx]?|{_NAMES['hand']}", kinds)):  # hand 1, hand 2
            return False
        if lined_up and likely == results[:1] == results and not holds(words.winner, self.names[likely[0]]):
            columns["winner"] = likely
        elif lined_up or (not results[1:] and ADVICE.search(" ".join(self.names))):
            self.offer(_UNCLEAR if likely else "it seems to hold advice, not results.", likely or results)
        return bool(columns["winner"] or self.fault)

    def _find_sides(self) -> bool:
        """Finds both sides' cards, or their totals, or both."""
        for side, cards, total in zip(_SIDES, CARDS, TOTALS, strict=True):
            name = f"({side})s?(@)|(@)({side})s?|{side[0]}(@)"
            *singles, held = (self._called(name.replace("@", what)) for what in (*_PLACES, _HOLDING))
            singles *= bool(singles[1]) and any(self._mostly(cells.card, at) for at in singles[0])
            totals = [at for at in held if self._mostly(cells.total, at) and self._is_as_wide]
            packed = [at for at in held if self._mostly(lambda cell: cells.cards(cell)[1], at)]
            for twice in (found for found in (*singles, totals, packed) if found[1:]):
                self.fault = f"columns {twice[0] + 1} and {twice[1] + 1} are alike. Name them with --columns"
            self.columns |= {cards: [found[0] for found in singles if found] or packed[:1], total: totals[:1]}
        for pair in (CARDS, TOTALS):
            self.columns |= {role: [] for role in pair if not all(map(self.columns.get, pair))}
        return any(self.columns[role] for role in (*CARDS, *TOTALS))

    def by_cells(self) -> None:
        """Takes the arrangement in which most rows agree with themselves."""
        rows = [row for row in self.body if row.whole] or self.body
        found = [word for row in rows for word in self.words.of(row.text)[:100]]
        marked = {"e", "|", "."} & set(map(self.words.spell, found)) and not any(map(str.isdigit, found))
        are_columns = len(rows) >= 20 and self.results[1:] and len(self.filled) < 5  # no shoe is so short
        if marked or (self.words.fill_shoes([row.text for row in self.body]) and not are_columns):
            return
        width, most = sorted(row.width for row in rows)[len(rows) * 3 // 4], len(rows) / 2 - 0.1
        for roles in self._arrangements(rows):
            columns: Columns = defaultdict(list)
            columns |= {role: [at for at, each in enumerate(roles) if each == role] for role in roles}
            if 0 <= len(roles) - width <= (roles[-1] in CARDS):
                agreeing = sum(holds(hand_in, columns, self.words, row) for row in rows)
                self.columns, most = (columns, agreeing) if agreeing > most else (self.columns, most)
        strange = {word: None for word in found if "?" in self.words.spell(word) and not word.isdigit()}
        are_words = 0 < len(strange) < 7 or not "".join(strange).isascii()
        fault = self.words.unknown(strange) if are_words else f"{_UNCLEAR} Give --columns winner=N"
        if not self.columns:
            self.offer(_UNCLEAR if self.results else fault, self.results)

    def _arrangements(self, rows: list[Row]) -> Iterator[list[str]]:
        """A role for each column. With no winner to check them by, Player's cards are taken to come first."""
        start = [""] * min(next(at for at, cell in enumerate(row.cells) if cell) for row in rows)
        totals, cards = list(TOTALS), [role for role in CARDS for _ in range(3)]
        while start.count("hand") < 2:
            yield start + cards
            for blocks in product([[], totals, totals[::-1]], [[], cards, cards[::-1]], [["winner"]]):
                yield from (sum(order, start) for order in permutations(blocks))
            numbers = [number for row in rows if (number := cells.number(row.cell(len(start)))) is not None]
            is_shoe = {new - old for old, new in pairwise(numbers)} in ({0}, {0, 1}) and "shoe" not in start
            is_hand = all(new in (0, 1, old + 1) for old, new in pairwise(numbers))  # it may start again
            if len(numbers) < len(rows) or not (is_shoe or is_hand):
                return
            start = [*start, "shoe" if is_shoe else "hand"]


def layout_of(sheet: Sheet, words: Words, given: Given) -> Layout:
    rows = [row for row in sheet.sample if not words.names_a_shoe(row.text)]
    starts = (at for at, pair in enumerate(pairwise([*rows, Row(0, [])])) if _could_be_results(*pair, words))
    start, tried = 0 if sheet.names else next(starts, 1), []
    # A row that could be results is a header only if its names are sure ones, or are given.
    by_name = not given or not all(name.isdecimal() for names in given.values() for name in names)
    for at in [*reversed(range(start)), *[start] * by_name] * (not sheet.names):
        if rows[at:] and 2 * sum(row.width > len(rows[at].cells) for row in rows[at:]) < len(rows[at:]):
            tried.append(layout := Layout(sheet, words, rows, at, rows[at]))
            if layout.as_given(given) if given else layout.by_names(at < start):
                return layout
    layout = Layout(sheet, words, rows, start, None)
    if given:
        return layout if layout.as_given(given) else [*tried, layout][0]
    if sheet.names and not layout.by_names(True):
        layout.fault = f"{_UNCLEAR} {layout.listed()} Give --columns winner=NAME"
    elif not layout.body:
        layout.fault = "it has no results."
    elif not sheet.names:
        layout.by_cells()
    return layout
