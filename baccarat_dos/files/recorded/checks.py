"""Step 3: each result is checked, and put in its shoe in its order."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import chain
from typing import Any

from ...core import Side
from ...core.card_count import count_of
from ...core.messages import shortened
from ...core.rules import score, winner
from ...core.shortcuts.draw_tree import follows_the_rules
from . import cells
from .recording import Recording, RowError
from .rows import Row, Sheet

CARDS, TOTALS = ("player-cards", "banker-cards"), ("player-total", "banker-total")
Columns = defaultdict[str, list[int]]  # their places, by role
_SHUFFLE = re.compile(r"(?i)(new|start|end)[ _-]?(of )?shoe|shoe[ _-]?(start|end|change)|shuffle")
_NO_HAND = {"prediction", "cancelled", "canceled", "void", "voided"}
_WHOLE_WORDS = " banker wins player wins tie wins end n/a na null"
_E_IS_UNCLEAR = "E may be a tie (empate) or the end of a shoe. Give --words tie=E or --words end=E"


def read_shoe_lines(recording: Recording, sheet: Sheet, column: list[int], words: cells.Words) -> None:
    """Many results to a line. If shoes have end marks or numbered titles, one may run over several."""

    def text_of(row: Row) -> str:
        return " ".join([*map(row.cell, column), *row.cells[len(sheet.names) :]]) if column else row.text

    spelled = ("".join(map(words.spell, words.of(text_of(row)))) for row in sheet.sample)
    text = "\n".join(letters for letters in spelled if letters and "?" not in letters)
    # E is no tie if it comes with END or T, or only after whole shoes, or only to end lines.
    is_rare = all(len(shoe) >= 30 for shoe in text.split("e")[:-1]) or re.fullmatch("([^e]+e(\n|$))+", text)
    marked = "|" in text or ("e" in text and ("." in text or ("ee" not in text and ("t" in text or is_rare))))
    named = any("shoe" in row.text.lower() and words.names_a_shoe(row.text) for row in sheet.sample)
    recording.how = "shoes with end marks" if marked else "a shoe to each name" if named else "a shoe a line"
    # B2 is a run only if every line is made so, with never two of one side. Else it is a tally or a score.
    has_runs = re.search(r"([bpt]\d*){3}", text) and not re.search(r"(?m)^[bpt]{2,}$|([bpt])\d*\1", text)
    ended = False
    for row in sheet.rows:
        letters = "".join(map(words.spell, found := words.of(text_of(row))))
        if "?" in letters or (not has_runs and re.search(r"\d", letters)):
            strange = [word for word in found if re.search(r"[?\d]", words.spell(word))]
            if not row.whole and strange == found[-1:] and f" {found[-1].lower()}" in _WHOLE_WORDS:
                recording.leave_out(row.line, "row", "that is cut short")
            else:
                recording.reject(row.line, "line", f"{words.unknown(strange)}, or put # before a note.")
            continue
        if "e" in letters and not marked:
            raise RowError(row.line, _E_IS_UNCLEAR)
        letters = re.sub(r"(\D)(\d+)", lambda run: run[1] * int(run[2]), letters.replace("e", "|"))
        letters, end_mark, after = letters.partition(".")
        if after or (ended and letters):
            raise RowError(row.line, "there are results after END.")
        ended |= bool(end_mark)
        for place, piece in enumerate(letters.split("|")):
            if place or not (marked or named) or (not letters and words.names_a_shoe(row.text)):
                recording.in_play.clear()
            if piece:
                recording.add(row.line, piece.encode().translate(bytes.maketrans(b"bpt", b"\0\1\2")))


def hand_in(columns: Columns, words: cells.Words, row: Row) -> tuple[bytes, tuple[int, ...]]:
    """Who won, and how any cards move the count. Raises ValueError unless all that the row states agrees."""

    def read(reader: Callable[[str], Any], *roles: str) -> list[Any]:
        cell = ""
        try:
            return [reader(cell := row.cell(at)) for role in roles for at in columns[role]]
        except ValueError as wanted:
            raise ValueError(f'"{shortened(cell)}" is not {wanted}.') from None

    stated, totals = read(words.winner, "winner"), read(cells.total, *TOTALS)
    if stated[1:] == [] == totals == columns[CARDS[0]]:  # as in most files, there is nothing to check
        return bytes(stated), ()
    held = (read(cells.card, at) if columns[at][1:] else [*chain(*read(cells.cards, at))] for at in CARDS)
    player, banker = (side[:-1] if side[-1:] == [None] else side for side in held)
    if has_cards := bool({*player, *banker} - {None}) or not (stated or totals):
        if None in player + banker or not follows_the_rules(player, banker):
            worth = (" ".join(map(str, side[:4])).replace("None", "-") or "-" for side in (player, banker))
            raise ValueError("Player's {} and Banker's {} break the drawing rules.".format(*worth))
        if totals not in ([], made := [score(player), score(banker)]):
            raise ValueError("the cards make Player {} to Banker {}, but the totals differ.".format(*made))
        totals = made
    won = winner(*totals) if totals else stated[0]
    if others := [side.label for side in stated if side is not won]:
        fact = "the hand is Player {} to Banker {}".format(*totals) if totals else f"{won.label} has won"
        raise ValueError(f"{fact}, but the winner is given as {others[0]}.")
    return bytes([won]), (count_of(player + banker),) if has_cards else ()


def read_hand_rows(recording: Recording, sheet: Sheet, columns: Columns, words: cells.Words) -> None:
    way = recording.way = _way(sheet, columns)
    results = [at for role in ("winner", *CARDS, *TOTALS) for at in columns[role]]
    width, before = len(sheet.names) or max(results) + 1, sheet.names
    places = [[*columns[role], -1][0] for role in ("table", "shoe", "hand", "time")]
    latest: dict[str, tuple[str, int | None, object]] = {}  # each table's shoe, hand number and hand
    for row in sheet.rows:
        table, shoe, number, time = map(row.cell, places)
        if not _NO_HAND.isdisjoint(map(str.lower, row.cells)) and row.cells != sheet.names:
            recording.leave_out(row.line, sheet.unit, "marked as void or a prediction")
            continue
        try:
            hand, fault = hand_in(columns, words, row), ""
        except ValueError as error:
            hand, fault, is_event = (b"", ()), str(error), not any(map(row.cell, results))
            is_name = row.cells == sheet.names or (words.names_a_shoe(row.text) and not time)
            if not row.line or is_name or (is_event and _SHUFFLE.search(row.text)):
                for ended in [table] if table in latest else latest:
                    recording.in_play.pop(ended, None)
                continue
            if is_event and sheet.is_json:
                recording.leave_out(row.line, "item", "with no result")
                continue
        if not row.whole and _is_cut_short(row.cells, before, fault, columns):
            recording.leave_out(row.line, "row", "that is cut short")
            break
        if any(row.cells[width:]):
            fault = "it has more cells than there are columns."
        (old_shoe, old, last), new, before = latest.get(table, ("", None, 0)), cells.number(number), row.cells
        starts_again = old is not None and new is not None and ((new - old) * way < 0 or new == old == 1)
        if mark := next(filter(cells.ERROR.fullmatch, (table, shoe, number, time)), ""):
            fault = f'"{mark}" is a spreadsheet\'s error or sum, so the hand has no sure place.'
        elif new is None and old is not None and not (fault or number or shoe or Side.TIE in hand[0]):
            fault = "it has no hand number."  # some leave ties unnumbered
        elif new is not None and (new, hand) == (old, last) and shoe in ("", old_shoe):
            fault = f"hand {new} is given twice."
        elif old_shoe and shoe in ("", old_shoe) and starts_again and min(old or 0, new or 0) > 1:
            fault = f"hand {new} comes after hand {old} of the same shoe."
        else:
            shoe = old_shoe if shoe.lower() in cells.NOTHING else shoe  # only its first row may name it
            latest[table] = shoe, old if new is None else new, hand
            if starts_again or old_shoe not in ("", shoe):
                recording.in_play.pop(table, None)
        if fault:
            recording.reject(row.line, "hand", fault)
        else:
            recording.add(row.line, *hand, table)


def _way(sheet: Sheet, columns: Columns) -> int:
    """1 if the first rows run oldest first, by their hand numbers and times, or -1 if newest."""
    ways = {}  # 0 for no order
    for role in ("hand", "time"):
        steps: Counter[int | None] = Counter()
        latest: dict[tuple[str, str], str] = {}
        for row in sheet.sample:
            place = row.cell(*columns["table"][:1]), row.cell(*columns["shoe"][:1])
            old, latest[place] = latest.get(place, ""), (new := " ".join(map(row.cell, columns[role])))
            if old and new and (place[1] or not {old, new} & {"0", "1"}):  # there a nameless shoe may turn
                steps[cells.step(old, new)] += 1
        if steps[1] or steps[-1]:
            is_mixed = min(steps[1], steps[-1]) > max(1, steps.total() / 5) or steps[0] > steps[-1] > steps[1]
            ways[role] = 0 if is_mixed else -1 if steps[-1] > steps[1] else 1
    if ways and len({*ways.values()} - {0}) != 1:
        kept = (
            [f"{role}={at + 1}" for role in columns for at in columns[role] if role != odd] for odd in ways
        )
        flags = " or ".join(f"--columns {','.join(each)}" for each in kept)
        raise RowError(0, f"by {' and '.join(ways)}, the rows have no one order. Sort them, or give {flags}")
    columns["hand"] *= ways.get("hand") != 0  # numbers in no order are only names
    return sum(set(ways.values())) or 1


def _is_cut_short(row: list[str], before: list[str], fault: str, columns: Columns) -> bool:
    """Whether a last row with no line end is cut short. Many editors save a whole one that way too."""
    last, above = row[-1], " ".join(before[-6:])
    if len(row) != len(before):
        return len(row) < len(before)
    return bool(
        (fault.startswith(f'"{last}"' if last else ('""', "Player's")) and f" {last.lower()}" in _WHOLE_WORDS)
        or (len(row) - 1 in columns["shoe"] and last and before[-1][:-1].startswith(last))
        or (re.search(r"\.\d\d -?\d+\.\d\d$", above) and not re.search(r"\.\d\d$", last))
        or (last == "1" and len(re.findall(r"(?i)[\dajqk][shdc♠♥♦♣]", above)) > 3)
    )
