"""Deals shoes, and writes them in a random shape and format, with the nuisances that real files have.

Nothing here comes from the reader. Each file has one right reading, which a person could find.
"""

import csv
import json
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from io import BytesIO, StringIO
from itertools import groupby, zip_longest
from random import Random

from openpyxl import Workbook
from openpyxl.styles import Font

from baccarat_dos.core import Bets, Table

try:
    import pandas
except ImportError:
    pandas = None

SPELLINGS = [
    ("B", "P", "T"),
    ("B", "P", "T"),
    ("b", "p", "t"),
    ("Banker", "Player", "Tie"),
    ("banker", "player", "tie"),
    ("BANKER", "PLAYER", "TIE"),
    ("Banco", "Punto", "Egalite"),
    ("Banker wins", "Player wins", "Tie"),
    ("Banker wins!", "Player wins!", "It is a tie!"),
    ("庄", "闲", "和"),
]
FOREIGN = [("Banca", "Jogador", "Empate"), ("Cái", "Con", "Hòa"), ("Банкир", "Игрок", "Ничья")]
TITLE_WORDS = (  # noqa: SIM905
    "Friday at club My trip Reno Macau casino May 1986 2026 baccarat results log notes record night out with Pete "
    "the big table shoe scores hands played Vegas weekend winner sheet 7 second visit of Player Banker B"
).split()
NOTES = [
    *("lucky", "new dealer", "late start, slow", 'he said "go"', "#lucky", "# hot streak", "two\nlines"),
    *("a; b", "换荷官，休息", "Banker again", "Player's turn", "tie?", "café", "3 cards", "left at 9:30"),
    *('6" sub', "it's cold", "won 25, lost 10", "see #4", "total chaos", "\x18", "end", "B streak", "x"),
]
KNOWN_NAMES = {
    "winner": ["winner", "Winner", "result", "Outcome", "game_outcome", "winningSide", "WHO WON", "结果"],
    "shoe": ["shoe", "Shoe", "shoe_id", "Shoe #", "shoeNumber", "Shoe No."],
    "hand": ["hand", "Hand", "round", "coup", "Hand #", "game_no", "roundId"],
    "table": ["table", "Table", "table_id"],
    "time": ["time", "Time", "timestamp", "played_at"],
}
ODD_NAMES = {
    "winner": ["final", "w", "res", "victor", "who", "took it", "r", "ganador", "value"],
    "shoe": ["sabot", "boot", "s", "set", "shoe_ref"],
    "hand": ["n", "seq", "#", "deal", "h"],
}
BET_NAMES = [
    "bet",
    "my bet",
    "Bet On",
    "prediction",
    "pick",
    "advice",
    "player_bet",
    "wager side",
    "last winner",
]
STAKE_NAMES = ["stake", "Bet size", "amount", "profit", "balance"]
_TABLE = Table(Random(1986))
_TABLE.place(Bets(tie=100))
_DEALT = [_TABLE.play() for _ in range(3000)]


@dataclass
class Record:
    """A file, its shoes, and the flags that its writer would give. A torn one may lose its last hand."""

    content: bytes
    shoes: list[str]
    flags: list[str]
    traits: list[str]
    is_torn: bool = False


@dataclass
class _Writer:
    random: Random
    is_edited: bool  # to remove what no flag can deal with
    traits: list[str] = field(default_factory=list)

    def __post_init__(self):
        sizes = self.random.choice([(4, 12), (4, 12), (8, 30), (8, 30), (60, 82)])
        count = self.random.choice([1, 2, 2, 3, 4, 6 if sizes[1] > 60 else 3])
        self.dealt = [self.random.sample(_DEALT, self.random.randint(*sizes)) for _ in range(count)]
        self.shoes = ["".join(hand.winner.name[0] for hand in shoe) for shoe in self.dealt]
        self.words = self.random.choice(FOREIGN if self.has("foreign words", 0.04) else SPELLINGS)
        self.is_torn = False
        self.roles = {}  # the names of each role's columns
        self.qualified = {}  # each such word's side

    def flags(self):
        words = [f"{side}={word}" for word, side in self.qualified.items()]
        if self.words in FOREIGN:
            words += map("=".join, zip(("banker", "player", "tie"), self.words, strict=True))
        sheet = "Sheet." if {"workbook", "no header"}.issubset(self.traits) else ""
        columns = [f"{role}={sheet}{name}" for role, names in self.roles.items() for name in names]
        flags = []
        if words:
            flags += ["--words", ",".join(words)]
        if columns:
            flags += ["--columns", ",".join(columns)]
        if "a sheet a shoe" in self.traits:
            flags.append("--all-sheets")
        return flags

    def has(self, trait, chance):
        if found := self.random.random() < chance:
            self.traits.append(trait)
        return found

    def one_of(self, *traits):
        self.traits.append(trait := self.random.choice(traits))
        return trait

    def name(self, role, odd=0.15):
        is_odd = role in ODD_NAMES and self.has(f"odd {role}", odd)
        name = self.random.choice((ODD_NAMES if is_odd else KNOWN_NAMES)[role])
        self.roles[role] = [name]
        return name

    def unless_edited(self, *nuisances):
        return [] if self.is_edited else list(nuisances)

    def spelled(self, letters):
        return [self.words["BPT".index(letter)] for letter in letters]

    def title(self):
        """One to five words, of which one at least is plainly no result."""
        while True:
            words = self.random.sample(TITLE_WORDS, self.random.randint(1, 5))
            sides = sum(word in ("Player", "Banker", "B") for word in words)
            has_prose = any(
                word.isalpha() and len(word) > 2 and word not in ("Player", "Banker") for word in words
            )
            names_a_shoe = any(a == "shoe" and b.isdigit() for a, b in zip(words, words[1:], strict=False))  # noqa: RUF007
            if has_prose and sides < 2 and not names_a_shoe and not (sides and len(words) < 3):
                return " ".join(words)

    def titles(self):
        if not self.has("titles", 0.35):
            return []
        titles = [self.title() for _ in range(self.random.randint(1, 2))]
        gap = [[]] * self.random.randint(0, 1)
        return self.unless_edited(*([title] for title in titles), *gap)

    def tally(self, letters):
        """Rows of each side and its count."""
        sides = self.random.choice(["BPT", "BPT", "PBT"])
        labels = (
            self.spelled(sides)
            if self.random.random() < 0.5
            else [{"B": "Banker", "P": "Player", "T": "Tie"}[each] for each in sides]
        )
        return [[label, letters.count(side)] for label, side in zip(labels, sides, strict=True)]

    def tally_below(self):
        if not self.has("tally below", 0.2):
            return []
        letters = "".join(self.shoes)
        rows = self.tally(letters)
        form = self.one_of(
            "plain tally", "plain tally", "headed tally", "tally and total", "tally across", "shares"
        )
        if form == "headed tally":
            rows.insert(0, self.random.choice([["Totals"], ["Side", "Count"], ["Summary"]]))
        elif form == "tally and total":
            rows.append(["Total", len(letters)])
        elif form == "tally across":
            rows = [list(each) for each in zip(*rows, strict=True)]
        elif form == "shares":
            rows = [[label, count, f"{count / len(letters):.0%}"] for label, count in rows]
        return self.unless_edited([], *rows)

    # A hand a row

    def hand_columns(self, *, headed):
        """The columns by their names, each with a cell for every hand."""
        random = self.random
        hands = [(s, n, each) for s, shoe in enumerate(self.dealt, 1) for n, each in enumerate(shoe, 1)]
        columns = {}
        self.marks = self.one_of("shoe", "hand", "shoe and hand", "shoe and hand", "table", "no marks")
        if self.marks == "table" and not headed:
            self.marks = "shoe"
        if self.marks == "table":
            columns[self.name("table")] = [f"t{s}" for s, _, _ in hands]
            if self.has("numbered at each table", 0.5):
                columns[self.name("hand", odd=0)] = [n for _, n, _ in hands]
        if "shoe" in self.marks:
            name = self.name("shoe")
            first = random.choice([1, 1, 0, 41])
            is_text = headed and "odd shoe" not in self.traits and self.has("shoe names", 0.2)
            columns[name] = [f"s{s}" if is_text else first + s - 1 for s, _, _ in hands]
        if "hand" in self.marks:
            columns[self.name("hand")] = [n for _, n, _ in hands]
        if self.marks == "no marks":
            self.shoes = ["".join(self.shoes)]
        if headed and self.has("times", 0.25):
            start = datetime(2026, 3, 14, 9, 30)
            form = random.choice(["%Y-%m-%d %H:%M:%S", "%H:%M:%S", "%Y-%m-%dT%H:%M:%SZ", "%d/%m/%Y %H:%M"])
            columns[self.name("time")] = [
                f"{start + timedelta(minutes=at):{form}}" for at in range(len(hands))
            ]
        self.winner = self.name("winner")
        columns[self.winner] = self.spelled(each.winner.name[0] for _, _, each in hands)
        if self.has("totals", 0.2):
            names = random.choice(
                [("player total", "banker total"), ("playerScore", "bankerScore"), ("Player", "Banker")]
            )
            columns[names[0]] = [each.hand.player_score for _, _, each in hands]
            columns[names[1]] = [each.hand.banker_score for _, _, each in hands]
        if self.has("cards", 0.2):
            columns |= self.card_columns(
                [each.hand for _, _, each in hands], packed=headed and random.random() < 0.5
            )
        if headed:
            columns |= self.other_columns(len(hands))
        return columns

    def card_columns(self, hands, *, packed):
        spell = self.random.choice([str, lambda card: card.rank, lambda card: card.value])
        between, none = self.random.choice(" -"), self.random.choice(["", "", "x", "NA"])
        columns = {}
        for side in ("player", "banker"):
            held = [[spell(card) for card in getattr(hand, side)] for hand in hands]
            if packed:
                columns[f"{side}_cards"] = [between.join(map(str, cards)) for cards in held]
            else:
                columns |= {f"{side[0]}card{n + 1}": [[*cards, none][n] for cards in held] for n in range(3)}
        return columns

    def other_columns(self, count):
        random = self.random
        columns = {}
        if self.has("bets", 0.35):
            bets = self.spelled(random.choices("BPT", (10, 10, 1), k=count))
            if self.has("cancelled bets", 0.3):
                bets[random.randrange(count)] = random.choice(["cancelled", "void"])
            columns[random.choice(BET_NAMES)] = bets
        if self.has("stakes", 0.3):
            columns[random.choice(STAKE_NAMES)] = random.choices(
                [1, 2, 5, 5, 10, 25, *[""] * random.choice([0, 0, 12])], k=count
            )
        if self.has("notes", 0.4):
            notes = [random.choice(NOTES) if random.random() < 0.25 else "" for _ in range(count)]
            columns[random.choice(["note", "Notes", "comment"])] = notes
        return columns

    def hand_table(self, *, headed=True):
        """The names of the columns, and the rows."""
        columns = self.hand_columns(headed=headed)
        names = list(columns)
        if headed and self.has("shuffled columns", 0.5):
            self.random.shuffle(names)
        if not headed:
            self.roles = {role: [names.index(name) + 1] for role, (name,) in self.roles.items()}
        rows = [list(row) for row in zip(*map(columns.get, names), strict=True)]
        if headed and self.marks == "shoe and hand" and self.has("void hand", 0.12):
            at = self.random.randrange(len(rows))
            status = ["ok" if self.random.random() < 0.5 else ""] * len(rows)
            status[at] = self.random.choice(["void", "VOID", "cancelled"])
            names.append(self.random.choice(["status", "State"]))
            self.roles["status"] = names[-1:]
            rows = [[*row, mark] for row, mark in zip(rows, status, strict=True)]
            self.drop_hand(at)
        elif headed and self.words[0] == "Banker" and self.has("qualified", 0.3):
            at = names.index(self.winner)
            for row in self.random.sample(rows, 2):
                if (side := row[at].lower()) != "tie":
                    row[at] += self.random.choice(["Natural", " natural", " (6)", "_pair"])
                    self.qualified[row[at]] = side
        elif headed and self.marks == "table" and "times" not in self.traits and self.has("interleaved", 0.5):
            rows = self.interleaved(rows)
        is_ordered = "times" in self.traits or ("hand" in self.marks and "odd hand" not in self.traits)
        if headed and is_ordered and self.has("newest first", 0.15):
            rows.reverse()
        return names, rows

    def interleaved(self, rows):
        """Each table's first hand, then each one's second, and so on."""
        tables = []
        for shoe in self.shoes:
            tables.append(rows[: len(shoe)])
            rows = rows[len(shoe) :]
        return [row for turn in zip_longest(*tables) for row in turn if row]

    def drop_hand(self, at):
        for place, shoe in enumerate(self.shoes):
            if at < len(shoe):
                self.shoes[place] = shoe[:at] + shoe[at + 1 :]
                return
            at -= len(shoe)

    def hand_grid(self):
        headed = not self.has("no header", 0.2)
        names, rows = self.hand_table(headed=headed)
        if headed and len(names) > 1 and self.has("a stray row", 0.08):
            at = self.random.randrange(2, len(rows))
            rows[at:at] = self.unless_edited([self.random.choice(["dealer change", "cut card out"])])
        elif self.has("tally beside", 0.15):
            for row, pair in zip(rows, self.tally("".join(self.shoes)), strict=False):
                row += ["", *pair]
        if (
            self.marks == "no marks"
            and {"newest first", "a stray row"}.isdisjoint(self.traits)
            and self.has("sections", 0.7)
        ):
            rows = self.in_sections(rows, names if headed else None)
        elif "shoe" in self.marks and headed and self.can_part_shoes() and self.has("tally a shoe", 0.12):
            rows = self.with_a_tally_for_each_shoe(rows)
        elif self.marks == "no marks" and self.are_whole_shoes() and self.has("empty lines", 0.8):
            rows = self.with_empty_lines(rows)
        elif (self.shoes[1:] or len(rows) < 40) and self.has("blank rows", 0.15):  # which cannot end shoes
            for at in self.random.sample(range(len(rows)), 2):
                rows[at:at] = self.unless_edited([])
        return [*self.titles(), *[names] * headed, *rows, *self.tally_below()]

    def can_part_shoes(self):
        return {"newest first", "void hand", "tally beside", "a stray row"}.isdisjoint(self.traits)

    def are_whole_shoes(self):
        return self.can_part_shoes() and min(map(len, self.dealt)) >= 60

    def with_empty_lines(self, rows):
        self.shoes = ["".join(hand.winner.name[0] for hand in shoe) for shoe in self.dealt]
        parted = []
        for shoe in self.shoes:
            parted += [*rows[: len(shoe)], []]
            rows = rows[len(shoe) :]
        return parted[:-1]

    def with_a_tally_for_each_shoe(self, rows):
        parted = []
        for shoe in self.shoes:
            parted += [*rows[: len(shoe)], [], *self.unless_edited(*self.tally(shoe)), []]
            rows = rows[len(shoe) :]
        return parted

    def in_sections(self, rows, names):
        self.shoes = ["".join(hand.winner.name[0] for hand in shoe) for shoe in self.dealt]
        form = self.random.choice(
            ["Shoe {}", "Shoe number {}", "SHOE #{}", *[None] * (len("".join(names or [])) > 2)]
        )
        sections = []
        for number, shoe in enumerate(self.shoes, 1):
            sections += [[form.format(number)]] if form else [names] * (number > 1)
            sections += rows[: len(shoe)]
            rows = rows[len(shoe) :]
        return sections

    # A shoe a line

    def shoe_grid(self):
        form = self.one_of("compact", "a cell each", "spaced", "runs", "end marks", "under a header")
        if form in ("compact", "runs", "end marks") or " " in self.words[0]:
            self.words = self.random.choice([("B", "P", "T"), ("b", "p", "t")])
        if form == "under a header":
            return self.shoe_table()
        label = self.random.choice([None, None, "{}", "Shoe {}:", "2026-03-1{}", "Reno {}:"])
        rows = []
        for number, shoe in enumerate(self.shoes, 1):
            cells = self.spelled(shoe)
            if form == "compact":
                cells = ["".join(cells)]
            elif form == "spaced":
                cells = [" ".join(cells)]
            elif form == "runs":
                cells = [" ".join(f"{side}{len(list(run))}" for side, run in groupby(cells))]
            elif form == "end marks":
                cells.append("E")
            if form in ("compact", "a cell each") and self.has("notes", 0.05):
                notes = ["new dealer", "late start, slow", 'he said "go"', "two\nlines", "#lucky"]
                cells += self.unless_edited(self.random.choice(notes))
            if (
                label
                and form != "end marks"
                and (number == 1 or ":" not in label or self.random.random() < 0.8)
            ):
                cells.insert(0, label.format(number))
            if self.has("remarks", 0.08):
                rows.append([self.random.choice(["# a good shoe", "# cold, then hot", "# B ran for ages"])])
            rows.append(cells)
        if form == "runs" and not self.show_runs():
            return self.shoe_table()
        if form == "end marks":
            rows.append(["END"])
        return [*self.titles(), *rows, *(self.tally_below() if form != "end marks" else [])]

    def show_runs(self):
        """Runs can be told from tallies only if a side comes twice in a line."""
        return any(len(list(groupby(shoe))) > 3 for shoe in self.shoes)

    def shoe_table(self):
        names = ["shoe", self.random.choice(["results", "Outcomes", "sequence", "hands"])]
        self.roles["winner"] = names[1:]
        between = self.random.choice([" ", ",", *[""] * (len(self.words[0]) == 1)])
        rows = [[number, between.join(self.spelled(shoe))] for number, shoe in enumerate(self.shoes, 1)]
        if self.has("notes", 0.4):
            names.append("note")
            rows = [[*row, self.random.choice(NOTES)] for row in rows]
        if self.has("bets", 0.2):
            names.append(self.random.choice(["bets", "predictions"]))
            rows = [[*row, "".join(self.random.choices("BP", k=6))] for row in rows]
        return [*self.titles(), names, *rows]

    def grid(self):
        return self.hand_grid() if self.one_of("hands", "hands", "shoes") == "hands" else self.shoe_grid()

    # Formats

    def as_text(self):
        rows = self.grid()
        body = [str(cell) for row in rows if len(row) > 1 for cell in row]
        if all(cell.replace("_", "").isalnum() for cell in body) and self.has("spaces", 0.2):
            return self.spaced(rows)
        if self.has("padded", 0.3):
            width = max(map(len, rows))
            rows = [row + [""] * (width - len(row)) for row in rows]
        quoting = csv.QUOTE_ALL if self.has("all quoted", 0.1) else csv.QUOTE_MINIMAL
        ending = self.random.choice(["\n", "\r\n"])
        text = StringIO()
        csv.writer(
            text, delimiter=self.random.choice(",,,;\t|"), quoting=quoting, lineterminator=ending
        ).writerows(rows)
        saved = text.getvalue()
        if "hands" in self.traits and self.can_be_torn() and len(rows[-1]) > 1 and self.has("torn", 0.12):
            saved = self.torn(saved, len(ending))
        elif self.has("no last line end", 0.2):
            saved = saved.removesuffix(ending)
        return saved.encode(self.random.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"]))

    def spaced(self, rows):
        """Columns that are lined up with spaces, as a person types them."""
        lines = [" ".join(f"{cell:<8}" for cell in row) for row in rows]
        return "".join(f"{line.rstrip()}\n" for line in lines).encode()

    def can_be_torn(self):
        """Whether the last row is the last shoe's last hand."""
        return {"newest first", "interleaved", "tally below", "tally a shoe"}.isdisjoint(self.traits)

    def torn(self, text, line_end=1):
        """Cuts the last line short."""
        if self.is_edited:
            return text
        start = text.rindex("\n", 0, -1) + 1
        if "void" in text[start:].lower() or "cancelled" in text[start:] or text[start:].count('"') % 2:
            return text
        end = self.random.randint(start + 1, max(start + 1, len(text) - line_end - 1))
        if not any(map(str.isalnum, text[start:end])):  # which leaves no sign of a row
            return text
        self.is_torn = True
        return text[:end]

    def as_workbook(self):
        book = Workbook()
        if len(self.shoes) > 1 and self.has("a sheet a shoe", 0.2):
            book.remove(book.active)
            self.add_a_sheet_for_each_shoe(book)
        else:
            self.fill(book.active, self.grid())
        if self.has("notes sheet", 0.2):
            book.create_sheet("Notes", self.random.choice([0, 9])).append([self.title()])
        if self.has("summary sheet", 0.15):
            sheet = book.create_sheet("Summary")
            for row in [["Outcome", "Count"], *self.tally("".join(self.shoes))]:
                sheet.append(row)
        if self.has("hidden sheet", 0.15):
            sheet = book.create_sheet("Old")
            sheet.sheet_state = "hidden"
            for row in (["winner"], ["B"], ["B"], ["P"], ["P"]):
                sheet.append(row)
        book.save(saved := BytesIO())
        return saved.getvalue()

    def add_a_sheet_for_each_shoe(self, book):
        header = [self.name("hand", odd=0), self.name("winner")]
        for number, shoe in enumerate(self.shoes, 1):
            sheet = book.create_sheet(f"Shoe {number}")
            for row in [*self.titles(), header, *enumerate(self.spelled(shoe), 1)]:
                sheet.append(row)

    def fill(self, sheet, rows):
        for row in rows:
            sheet.append([None if cell in ("", "\x18") else cell for cell in row])
        header = next(
            (at for at, row in enumerate(rows, 1) if getattr(self, "winner", None) in row and len(row) > 1), 0
        )
        if "titles" in self.traits and self.has("merged title", 0.3) and not self.is_edited:
            sheet.merge_cells("A1:D1")
        if header and self.has("formulas", 0.25):
            column = len(rows[header - 1]) + 1
            if "tally beside" not in self.traits:
                sheet.cell(header, column, "Running")
                for at in range(header + 1, len(rows) + 1):
                    if (
                        len(rows[at - 1]) == column - 1
                        and rows[at - 1] != rows[header - 1]
                        and "tally below" not in self.traits
                    ):
                        sheet.cell(at, column, f"=COUNTA(A1:A{at})")
        if header and self.has("merged runs", 0.25):
            self.merge_runs(sheet, rows, header)
        if self.has("far formats", 0.1):
            sheet.cell(self.random.randint(1, 2000), self.random.randint(100, 2000)).font = Font(bold=True)

    def merge_runs(self, sheet, rows, header):
        names = rows[header - 1]
        mergeable = [self.winner, *KNOWN_NAMES["shoe"]]
        column = self.random.choice([at for at, name in enumerate(names) if name in mergeable])
        numbered = [(at, row[column] if len(row) >= len(names) else at) for at, row in enumerate(rows, 1)]
        for _, run in groupby(numbered[header:], lambda pair: pair[1]):
            lines = [at for at, _ in run]
            if lines[1:]:
                sheet.merge_cells(None, lines[0], column + 1, lines[-1], column + 1)

    def as_json(self):
        form = self.one_of(
            "objects", "objects", "lines", "lines", "jq", "frame", "frame", "nested", "shoe lists"
        )
        if form == "shoe lists":
            return self.shoe_lists()
        if form == "nested":
            return self.nested()
        names, rows = self.hand_table()
        if form == "frame":
            return self.frame(names, rows)
        items = [{name: cell for name, cell in zip(names, row, strict=True) if cell != ""} for row in rows]
        if self.has("changed key", 0.15):
            new = self.random.choice(
                ["outcome2", "won_by", "result" if self.winner != "result" else "winner"]
            )
            for item in items[-self.random.randint(1, len(items) // 2) :]:
                item[new] = item.pop(self.winner)
            self.roles["winner"].append(new)
        elif "shoe" in self.marks and "odd shoe" not in self.traits and self.has("changed shoe key", 0.1):
            (old,) = set(names) & set(KNOWN_NAMES["shoe"])
            for item in items[-self.random.randint(1, len(items) // 2) :]:
                item["sabot"] = item.pop(old)
            self.roles["shoe"].append("sabot")
        if self.has("events", 0.2):
            event = self.random.choice(
                [{"event": "bet", "side": "Banker"}, {"event": "chat", "text": "hello"}]
            )
            at = self.random.randrange(len(items))
            items[at:at] = self.unless_edited(event)
        if form == "objects":
            wrapped = self.random.choice(
                [items, {"hands": items}, {"saved": "May", "data": {"rounds": items}}]
            )
            text = json.dumps(wrapped, indent=self.random.choice([None, 2]), ensure_ascii=False)
            if (
                self.can_be_torn()
                and "void hand" not in self.traits
                and self.has("torn", 0.1)
                and not self.is_edited
            ):
                return text[: text.rindex("{") + self.random.randint(1, 9)]
            return text
        text = "".join(json.dumps(item, indent=2 if form == "jq" else None) + "\n" for item in items)
        if form == "lines" and self.can_be_torn() and self.has("torn", 0.2):
            return self.torn(text)
        return text

    def frame(self, names, rows):
        """What pandas' to_json writes. Without pandas, the same is written by hand."""
        orient = self.one_of("columns", "index", "split", "table", "records")
        if pandas:
            return pandas.DataFrame(rows, columns=names).to_json(orient=orient)
        records = [dict(zip(names, row, strict=True)) for row in rows]
        layouts = {
            "columns": {name: {at: each[name] for at, each in enumerate(records)} for name in names},
            "index": dict(enumerate(records)),
            "split": {"columns": names, "index": list(range(len(rows))), "data": rows},
            "table": {
                "schema": {
                    "fields": [{"name": name, "type": "string"} for name in names],
                    "primaryKey": ["index"],
                },
                "data": [{"index": at} | each for at, each in enumerate(records)],
            },
            "records": records,
        }
        return json.dumps(layouts[orient], separators=(",", ":"))

    def nested(self):
        key = self.name("winner")
        shoes = [[{key: word} for word in self.spelled(shoe)] for shoe in self.shoes]
        if self.has("bets", 0.3):
            for hand in (hand for shoe in shoes for hand in shoe):
                hand["bets"] = [{"side": self.random.choice(self.words), "amount": 5}]
        wrapped = [{"id": number, "hands": hands} for number, hands in enumerate(shoes, 1)]
        if self.has("a shoe a line", 0.3):
            return "".join(json.dumps(shoe) + "\n" for shoe in wrapped)
        return json.dumps(self.random.choice([shoes, wrapped, {"shoes": wrapped}]))

    def shoe_lists(self):
        key = self.random.choice(["results", "shoe", "hands", "outcomes", "road"])
        values = [self.spelled(shoe) for shoe in self.shoes]
        if len(self.words[0]) == 1 and self.has("some as text", 0.4):
            values = [self.random.choice([value, "".join(value)]) for value in values]
        self.roles["winner"] = [key]
        items = [{"id": number, key: value} for number, value in enumerate(values, 1)]
        if self.has("bets", 0.3):
            items = [item | {"picks": self.random.choices(self.words[:2], k=5)} for item in items]
        form = self.one_of("bare", "items", "a shoe a line", "by number")
        if form in ("bare", "by number"):
            self.roles.clear()
        if form == "a shoe a line":
            return "".join(json.dumps(item) + "\n" for item in items)
        by_number = {f"shoe {number}": value for number, value in enumerate(values, 1)}
        return json.dumps({"bare": values, "items": {"shoes": items}, "by number": by_number}[form])


def record_for(seed, *, is_edited=False):
    """The edited one has no titles, tallies, stray rows or notes after a shoe, and is not torn."""
    writer = _Writer(Random(seed), is_edited)
    form = writer.one_of("text", "text", "text", "json", "json", "workbook")
    content = {"text": writer.as_text, "json": writer.as_json, "workbook": writer.as_workbook}[form]()
    content = content.encode() if isinstance(content, str) else content
    return Record(content, writer.shoes, writer.flags(), writer.traits, writer.is_torn)
