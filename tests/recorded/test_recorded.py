"""Recorded results: every shape, as people save it, cut short, wrong, and at random."""

import json
import re
import sys
from datetime import datetime, timedelta
from functools import partial
from io import BytesIO
from itertools import groupby
from pathlib import Path
from random import Random

import pytest
from helpers import read_log, run
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from baccarat_dos.core import Bets, InputError, Table
from baccarat_dos.files.shoefile import parse_shoe
from baccarat_dos.recorded import formats, recording
from baccarat_dos.recorded.formats import jsonfile
from baccarat_dos.recorded.formats import text as text_format
from baccarat_dos.recorded.formats import workbook as workbook_format
from baccarat_dos.recorded.shapes.reader import Reader


def dealt():
    table = Table(Random(11))
    table.place(Bets(tie=100))
    return [[table.play() for _ in range(hands)] for hands in (9, 6)]


SHOES = dealt()
LETTERS = ["".join(record.winner.name[0] for record in shoe) for shoe in SHOES]


def three(cards, spell, none):
    return [*map(spell, cards), none][:3]


def table(header, row, section=""):
    lines = [header] if header else []
    for number, shoe in enumerate(SHOES, 1):
        lines += [section.format(number)] if section else []
        lines += [
            ",".join(map(str, row(number, place, each.hand, each.winner)))
            for place, each in enumerate(shoe, 1)
        ]
    return "\n".join(lines) + "\n"


def value(card):
    return card.value


def rank(card):
    return f'"{card.rank}"'


SHAPES = {
    "letters": "\n".join(LETTERS) + "\n",
    "labelled": "".join(
        f"Shoe {number}: {' '.join(shoe.lower())}\n" for number, shoe in enumerate(LETTERS, 1)
    ),
    "with notes": "".join(f"{shoe} # a good shoe\n" for shoe in LETTERS),
    "numbered": "".join(f"{number},{','.join(shoe)}\n" for number, shoe in enumerate(LETTERS, 1)),
    "end marks": f"{','.join(LETTERS[0][:4])},\n{','.join(LETTERS[0][4:])},E,\n{','.join(LETTERS[1])},E,\nEND\n",
    "words down a column": table("Winner", lambda s, n, hand, won: [won.label], "Shoe {}"),
    "counters": table("", lambda s, n, hand, won: [s, n, won.name[0]]),
    "hand numbers": table("round,result", lambda s, n, hand, won: [n, won.label]),
    "totals": table("Shoe,Banker,Player", lambda s, n, hand, won: [s, hand.banker_score, hand.player_score]),
    "values": table(
        "b total,player total,pcard1,pcard2,pcard3,bcard1,bcard2,bcard3,outcome,shoe number",
        lambda s, n, hand, won: [
            hand.banker_score,
            hand.player_score,
            *three(hand.player, value, ""),
            *three(hand.banker, value, ""),
            f"{won.label} win",
            s,
        ],
    ),
    "quoted": table(
        '"Shoe","Coup",'
        + ",".join(f'"{side} card {n}"' for side in ("Player", "Banker") for n in (1, 2, 3))
        + ',"Winner","Note"',
        lambda s, n, hand, won: [
            s,
            n,
            *three(hand.player, rank, "NA"),
            *three(hand.banker, rank, "NA"),
            f'"{won.label}"',
            '"lucky, they said"',
        ],
    ),
    "sections": table(
        "",
        lambda s, n, hand, won: [
            won.name[0],
            hand.banker_score,
            hand.player_score,
            *three(hand.banker, value, "x"),
            *three(hand.player, value, "x"),
        ],
        "Shoe number {}",
    ),
    "six columns": table(
        "", lambda s, n, hand, won: [*three(hand.player, str, ""), *three(hand.banker, str, "")], "Shoe {}"
    ),
    "run lengths": "".join(
        " ".join(f"{side}{len(list(run))}" for side, run in groupby(shoe)) + "\n" for shoe in LETTERS
    ),
    "dates": "".join(f"2026-05-0{day}\n{shoe}\n" for day, shoe in enumerate(LETTERS, 1)),
    "packed": table(
        "shoe_id,PlayerHand,BankerHand,bet",
        lambda s, n, hand, won: [
            f"s{s}",
            "-".join(map(str, hand.player)),
            " ".join(map(str, hand.banker)),
            "Tie",
        ],
    ),
}
SAVED = {
    "clean": str.encode,
    "excel": lambda text: (
        ("sep=;\nMy trip, in May;;\n\n" + text.replace(",", ";") + ";;;\n")
        .replace("\n", "\r\n")
        .encode("utf-8-sig")
    ),
    "unicode text": lambda text: text.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "typed": lambda text: (
        ("# café\n" + text.upper().replace(",", " ,\xa0" if '"' not in text else ", ").replace("\n", " \r\r"))
        .rstrip()
        .encode("cp1252")
    ),
    "no last line end": lambda text: text.rstrip("\n").encode(),
    "dos": lambda text: text.encode() + b"\x1a",
}


def reading(content, *flags, folder):
    """The shoes that `simulate` plays, and what it says. A refusal is raised."""
    (folder / "file").write_bytes(content.encode() if isinstance(content, str) else content)
    (folder / "log").unlink(missing_ok=True)
    done = run("simulate", "--recorded=file", "--banker=5", "--engine=plain", "--log=log", *flags, cwd=folder)
    said = [line.removeprefix("baccarat-dos: ") for line in done.stderr.splitlines()]
    if done.returncode:
        raise InputError("\n".join(said))
    shoes = groupby(read_log(folder / "log"), lambda row: row["shoe"])
    return ["".join(row["winner"][0].upper() for row in hands) for _, hands in shoes], said


@pytest.fixture
def read(tmp_path):
    return partial(reading, folder=tmp_path)


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for row in cells:
            sheet.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue()


def refusal(read, *what):
    with pytest.raises(InputError) as raised:
        read(*what)
    return str(raised.value)


@pytest.mark.parametrize("form", SAVED)
@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_however_it_was_saved(read, shape, form):
    assert read(SAVED[form](SHAPES[shape]))[0] == LETTERS


HANDS = [
    {"shoe": shoe, "hand": place, "winner": each.winner.label}
    | {"cards": {"Player": list(map(str, each.hand.player)), "Banker": list(map(str, each.hand.banker))}}
    for shoe, records in enumerate(SHOES, 1)
    for place, each in enumerate(records, 1)
]
DOCUMENTS = {
    "objects": json.dumps(HANDS),
    "wrapped": json.dumps({"players": ["Ann"], "data": {"hands": HANDS}}, indent=2),
    "lines": "".join(json.dumps(hand | {"earlier": ["Tie", "Tie"]}) + "\n" for hand in HANDS),
    "newest first": json.dumps(HANDS[::-1]),
    "cards alone": json.dumps([{"shoe": hand["shoe"], "cards": hand["cards"]} for hand in HANDS]),
    "letters": json.dumps({"shoes": [{"results": list(shoe), "bets": ["B", "B"]} for shoe in LETTERS]}),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("shape", DOCUMENTS)
def test_every_kind_of_json(read, shape, encoding):
    assert read(DOCUMENTS[shape].replace("\n", "\r\n").encode(encoding))[0] == LETTERS


@pytest.mark.parametrize("shape", sorted(SHAPES.keys() - {"quoted"}))
def test_every_shape_in_a_workbook(read, shape):
    cells = [line.split(",") for line in SHAPES[shape].splitlines()]
    typed = [[int(cell) if cell.isdigit() else cell or None for cell in row] for row in cells]
    assert read(workbook(Notes=[["Kept in May"]], Hands=typed, Empty=[]))[0] == LETTERS


def test_a_workbook_with_times_and_an_error_cell(read):
    noon = datetime(2026, 5, 1, 12)
    hands = [["Time", "Winner"], *([noon - timedelta(minutes=ago), won] for ago, won in enumerate("PBBT"))]
    assert read(workbook(May=hands))[1] == [
        "file: the rows run newest first, and were reversed.",
        "file: read 1 shoe, 4 hands (Banker 2, Player 1, Tie 1), starting TBBP, "
        "as one hand per row, with the winner in column Winner, from May.",
    ]
    cause = 'file, May row 4: "#REF!" is a spreadsheet\'s error'
    if sys.version_info < (3, 11):  # whose python-calamine does not show errors
        cause = "file, May: column Shoe has formulas that failed"
    assert refusal(read, workbook(May=[["Shoe", "Winner"], [1, "P"], [], ["#REF!", "B"]])).startswith(cause)


@pytest.mark.parametrize(
    ("content", "choices"),
    [
        (workbook(**{"Day 1": [["PPB"]], "Day 2": [["BT"]]}), [["PPB"], ["BT"]]),
        (
            workbook(**{"Notes": [["May"]], "Day 1": [["Mine", "Her call"], ["P", "B"], ["P", "T"]]}),
            [["PP"], ["BT"]],
        ),
        ('{"a b": {"c": ["P", "B"]}, "d": [{"winner": "T"}]}', [["PB"], ["T"]]),
        ("first guess,call,call\nP,B,T\nP,T,T\n", [["PP"], ["BT"], ["TT"]]),
    ],
    ids=range(4),
)
def test_each_name_that_a_refusal_shows_can_be_typed(read, content, choices):
    shown = re.findall(r"^    (.+?)  +[BPT]", refusal(read, content), re.MULTILINE)
    assert [read(content, f"--columns=winner={name}")[0] for name in shown] == choices


@pytest.mark.parametrize(("encoding", "text"), [("gbk", "靴,结果\n1,庄\n2,闲\n"), ("big5", "莊\n閒和\n")])
def test_another_code_page(read, encoding, text):
    assert refusal(read, text.encode(encoding)).endswith(
        "--encoding NAME reads another code page, such as gbk."
    )
    assert "".join(read(text.encode(encoding), f"--encoding={encoding}")[0])[:2] == "BP"
    assert refusal(read, text.encode(encoding), "--encoding=ascii").startswith(
        "file: it cannot be read as ascii"
    )


def test_skip_bad_gives_the_count_and_the_first_places_and_warns_of_a_word_that_recurs(read):
    text = "winner\n" + "P\nB\nQ\nT\n" * 7
    assert refusal(read, text).splitlines() == [
        'file, line 4: "Q" is not a winner, such as B, Player or tie.',
        "  The unknown words are:",
        '    "Q"  7 times',
        "  --words banker=WORD,player=WORD,tie=WORD,end=WORD gives other words for the results.",
    ]
    assert read(text, "--skip-bad") == (
        ["PBT" * 7],
        [
            "file: left out 7 lines that failed the checks: line 4, line 8, line 12, line 16, line 20, ...",
            'file: the skipped rows are one-sided, which may bias the results: "Q" is left out 7 times.',
            "file: read 1 shoe, 21 hands (Banker 7, Player 7, Tie 7), starting PBTPBTPBTPBTPBTPBTPB, "
            "as one hand per row, with the winner in column winner.",
        ],
    )


@pytest.mark.parametrize(
    ("skipped", "warning"),
    [
        ("BB", None),
        ("BBB", "3 of the 3 left out seem to be Banker wins"),
        ("BPTBPB", None),
        ("TTTBP", "3 of the 5 left out seem to be Tie wins"),
        ("B" * 11 + "PT", "11 of the 13 left out seem to be Banker wins"),
        ("B" * 10 + "PPT", None),
    ],
)
def test_what_is_skipped_is_called_lopsided_only_if_chance_would_hardly_do_it(read, skipped, warning):
    text = (
        "winner,player total,banker total\n"
        + "B,1,2\nP,2,1\nT,1,1\n" * 20
        + "".join(f"{side},x,1\n" for side in skipped)
    )
    said = read(text, "--skip-bad")[1]
    assert said[1:-1] == [
        f"file: the skipped rows are one-sided, which may bias the results: {warning}."
    ] * bool(warning)


def test_a_refusal_shows_the_columns_in_their_own_order_and_recommends_none(read):
    rows = "".join(f"{shoe},T,{won}\n" for shoe in (1, 2) for won in "BBPBT" * 4)
    assert refusal(read, f"shoe,my bet,final\n{rows}").splitlines() == [
        "file, line 1: no column has a heading such as Winner, and no cards or totals show who won.",
        "  The columns are:",
        "    shoe    1, 1, 1, 1, 1",
        "    my_bet  T, T, T, T, T",
        "    final   B, B, P, B, T",
        "  --columns ROLE=COLUMN,ROLE=COLUMN says what each holds. Columns that you do not name are ignored.",
        "  The roles are winner, shoes, player-cards, banker-cards, player-total, banker-total, shoe, hand, table, time, status.",
    ]


def test_a_long_list_of_columns_or_words_is_cut_short(read):
    columns = refusal(read, ",".join(f"q{n}" for n in range(23)) + ",last call\n" + "x," * 23 + "P\n")
    assert columns.splitlines()[21:23] == ["    q19  x", "    and 4 more"]
    words = refusal(read, "winner\n" + "P\n" * 20 + "".join(f"q{n}\nB\n" for n in range(12)))
    assert words.splitlines()[11:13] == ['    "q9"  1 time', "    and 2 more"]


def shoes_of(*lengths):
    return ["".join(Random(length).choices("BPT", (4, 4, 1), k=length)) for length in lengths]


def wrapped(shoe):
    return "".join(f"{shoe[at : at + 20]}\n" for at in range(0, len(shoe), 20))


WRITERS = {
    "a hand a line": lambda shoe: "".join(f"{won}\n" for won in shoe),
    "wrapped": wrapped,
    "a shoe a line": lambda shoe: f"{shoe}\n",
}


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize("lengths", [(40, 104, 7), (78, 81, 77), (70, 104)])
def test_an_empty_line_ends_a_shoe(read, writer, lengths):
    shoes = shoes_of(*lengths)
    assert read("\n".join(map(WRITERS[writer], shoes)))[0] == shoes


@pytest.mark.parametrize("above", ["Friday\n", "\n3/13/2026\n", "# Shoe 1\n", "-----\n"])
def test_a_name_or_a_ruled_line_is_a_gap_too(read, above):
    shoes = shoes_of(72, 68, 75)
    assert read("".join(above + wrapped(shoe) for shoe in shoes))[0] == shoes


def test_lines_with_names_of_their_own_stay_shoes_whatever_the_gaps(read):
    a, b, c = shoes = shoes_of(25, 26, 27)
    assert read(f"Reno: {a}\nVegas: {b}\n\nMacau: {c}\n")[0] == shoes


def test_lines_that_are_whole_shoes_stay_so_whatever_the_gaps(read):
    a, b, c, d, e = shoes = shoes_of(72, 45, 50, 80, 9)
    assert read(f"{a}\n\n{b}\n{c}\n\n{d}\n{e}\n")[0] == shoes


@pytest.mark.parametrize(("hands", "notes"), [(104, 0), (105, 1)])
def test_a_shoe_too_long_for_eight_packs_gets_a_note(read, hands, notes):
    note = f"file: one shoe has {hands} hands, too many for eight packs. A shuffle may be unmarked."
    assert read("PB\n" + "P" * hands + "\n")[1][:-1] == [note] * notes


@pytest.mark.parametrize("lengths", [(39, 39, 39), (105, 105, 9), (10, 70, 70)])
def test_an_empty_line_after_blocks_that_are_no_shoes_ends_nothing(read, lengths):
    blocks = shoes_of(*lengths)
    assert read("\n".join(map(WRITERS["a hand a line"], blocks)))[0] == ["".join(blocks)]


@pytest.mark.parametrize(
    ("lengths", "cause"),
    [
        (
            (70, 70, 12, 70),
            "line 156: gaps seem to end the shoes, but the block above here has 12 hands.",
        ),
        (
            (70, 70, 105),
            "line 143: gaps seem to end the shoes, but the block from here has 105 hands.",
        ),
    ],
)
def test_one_odd_block_among_shoes_is_refused(read, lengths, cause):
    assert cause in refusal(read, "\n".join(map(WRITERS["a hand a line"], shoes_of(*lengths))))


def test_an_empty_line_ends_nothing_where_a_column_marks_the_shoes(read):
    blocks = shoes_of(50, 41)
    rows = ["".join(f"7,{won}\n" for won in block) for block in blocks]
    assert read("shoe,winner\n" + "\n".join(rows))[0] == ["".join(blocks)]


@pytest.mark.parametrize("flags", [[], ["--skip-bad"], ["--columns=shoe=shoe,winner=winner"]])
@pytest.mark.parametrize("seed", range(5))
def test_shuffled_rows_are_refused(read, seed, flags):
    rows = [f"{number},{won}\n" for number, shoe in enumerate(shoes_of(70, 80, 75)) for won in shoe]
    Random(seed).shuffle(rows)
    assert "the shoes' rows are mixed up" in refusal(read, "shoe,winner\n" + "".join(rows), *flags)


def test_a_shoes_number_may_come_back_on_another_day(read):
    shoes = shoes_of(70, 80, 75)
    rows = [f"{number},{won}\n" for number, shoe in zip((1, 2, 1), shoes, strict=True) for won in shoe]
    assert read("shoe,winner\n" + "".join(rows))[0] == shoes


LONG = "".join(Random(1).choices("BPT", (4, 4, 1), k=490))
IN_SEVENTIES = [LONG[at : at + 70] for at in range(0, 490, 70)]


@pytest.mark.parametrize(
    ("early", "late", "columns", "shoes"),
    [
        ({}, {"outcome": "winner"}, "", IN_SEVENTIES),
        ({}, {"w": "winner"}, "winner=winner+w,shoe=shoe", IN_SEVENTIES),
        ({}, {"sabot": "shoe"}, "winner=winner,shoe=shoe+sabot", IN_SEVENTIES),
        ({"shoe": None}, {}, "", [LONG[:420], LONG[420:]]),
    ],
)
def test_a_key_that_changes_after_the_first_rows_is_noticed(read, early, late, columns, shoes):
    items = [{"winner": won, "shoe": at // 70} for at, won in enumerate(LONG)]
    for item in items[:350]:
        item.update(early)
    for item in items[350:]:
        item.update({new: item.pop(old) for new, old in late.items()})
    text = "".join(json.dumps(item) + "\n" for item in items)
    if columns:
        assert refusal(read, text).startswith("file, line 351: it has no ")
        assert read(text, f"--columns={columns}")[0] == shoes
    else:
        assert read(text)[0] == shoes


@pytest.mark.parametrize(
    "mark", [{"status": "void"}, {"void": True}, {"isValid": False}, {"winner": "cancelled"}]
)
def test_a_void_hand_after_the_first_rows_is_noticed(read, mark):
    text = "".join(
        json.dumps({"winner": won} | (mark if at == 400 else {})) + "\n" for at, won in enumerate(LONG)
    )
    shoes, said = read(text)
    assert (shoes, said[0]) == (
        [LONG[:400] + LONG[401:]],
        "file: left out 1 line marked as void or as no result: line 401",
    )


@pytest.mark.parametrize(
    ("header", "row", "cause"),
    [
        (
            "time,winner",
            lambda at: 1_700_000_000 + min(at, 700 - at),
            "line 355: the times change direction here.",
        ),
        (
            "hand,winner",
            lambda at: min(at, 700 - at),
            "line 354: hand 348 comes after hand 349 of the same shoe.",
        ),
    ],
)
def test_an_order_that_turns_after_the_first_rows_is_noticed(read, header, row, cause):
    text = "".join(f"{row(at)},{won}\n" for at, won in enumerate(LONG))
    assert refusal(read, f"{header}\n{text}").startswith(f"file, {cause}")


def test_shoes_that_turn_into_hands_after_the_first_rows_are_noticed(read):
    assert refusal(read, "PBT\nBBP\n" * 150 + "P\n" * 400).startswith(
        "file: most of its shoes would have only one hand."
    )


def test_the_reader_checks_its_own_sum(read, monkeypatch):
    monkeypatch.setattr(Reader, "_leave_out_remark", lambda reader, row: None)
    assert "the reader has lost count of its rows" in refusal(read, "PB\n# forgotten\nBB\n")


@pytest.mark.parametrize("command", ["simulate --banker=5", "compare --systems=flat", "streaks"])
def test_standard_error_ends_with_what_was_read(command, tmp_path):
    (tmp_path / "f").write_bytes("a;b\n1;Cái\n1;?\n2;Con\n2;Con\n".encode("cp1258"))
    flags = "--columns=winner=b,shoe=1 --words=banker=Cái,player=Con --skip-bad --encoding=cp1258"
    assert run(*command.split(), "--recorded=f", *flags.split(), cwd=tmp_path).stderr.splitlines()[-1] == (
        "baccarat-dos: f: read 2 shoes, 3 hands (Banker 1, Player 2, Tie 0), starting B PP, "
        "as one hand per row, with the winner in column b."
    )


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("--columns=final", '"final" is not a pair such as winner=NAME.'),
        ("--columns=player-total=a+b", "player-total has too many columns."),
        ("--columns=shoes=1+2,hand=3", "it cannot be used with another role."),
        ("--columns=winner=a,player-total=b", "give both player-total and banker-total, or neither."),
        ("--columns=shoe=1", "name the winner too"),
        ("--words=banker=X,player=x", '"x" cannot mean two things.'),
        ("--encoding=klingon", '"klingon" is not an encoding'),
    ],
)
def test_a_flag_that_makes_no_sense(read, flag, cause):
    assert cause in refusal(read, "PB", flag)


def test_the_count_follows_its_cards_when_rows_are_reversed(tmp_path):
    run("simulate", "--hands=400", "--seed=3", "--banker=5", "--log=a", cwd=tmp_path)
    header, *hands = (tmp_path / "a").read_text().splitlines(keepends=True)
    (tmp_path / "b").write_text("".join([header, *hands[::-1]]))
    one, other = (
        run("simulate", "--system=card-count", "--banker=5", f"--recorded={name}", "--json", cwd=tmp_path)
        for name in "ab"
    )
    assert (one.stdout, json.loads(one.stdout)["hands"]) == (other.stdout, 400)


@pytest.mark.parametrize("shape", ["values", "quoted", "sections", "six columns", "log"])
def test_a_last_row_that_is_cut_anywhere_is_left_out_with_a_note_or_read_rightly(read, shape):
    text = SHAPES.get(shape) or (Path(__file__).parent.parent / "released" / "1.0.0" / "log.csv").read_text()
    whole, start = read(text)[0], text.rindex("\n", 0, -1) + 1
    left_out = 0
    for end in range(start + 1, len(text) - 1):
        shoes, notes = read(text[:end])
        cut = any("cut short" in note for note in notes)
        assert shoes == ([*whole[:-1], whole[-1][:-1]] if cut else whole), text[start:end]
        left_out += cut
    assert left_out >= (len(text) - start) // 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "winner,p1,p2,p3,b1,b2,b3\nP,9,0,,8,0,\nB,9,0,,8,0,\nT,1,1,,1,1,",
            "line 3: the hand is Player 9 to Banker 8, but the winner is given as Banker.",
        ),
        ("winner,p1,p2,p3,b1,b2,b3\nP,9,0,,8,0,\nB,9,0,,8,0,", "line 3: the hand is"),
        (
            "p1,p2,p3,b1,b2,b3\n1,1,,7,0,\n",
            "line 2: Player's 1 1 and Banker's 7 0 break the drawing rules.",
        ),
        (
            "p1,p2,p3,b1,b2,b3,p total,b total\n9,0,,8,0,,8,9\n",
            "line 2: the cards make Player 9 to Banker 8, but the totals differ",
        ),
        (
            SHAPES["sections"].replace("Shoe number 1\n", "Shoe number 1\nB,8,9,8,0,x,9,0,x\n"),
            "line 2: the hand is Player 9 to Banker 8",
        ),
        ("shoe,winner,note\n1,Bnaker,late start\n1,Player,\n1,Player,\n", 'line 2: "Bnaker" is not a winner'),
        ("time,winner\n9:59,Player natural\n10:00,Tie\n10:01,Banker\n", 'line 2: "Player natural" is not a'),
        ("day,winner\n14 May,Player pair\n14 May,Tie\n15 May,Banker\n", 'line 2: "Player pair" is not a'),
        ("winner,shoe\nP,1\n#N/A,1\nB,1\n", 'line 3: "#N/A" is not a winner'),
        ("PBTXB\nPPB\n", 'line 1: these words are not known: "PBTXB"'),
        ("Bankr\nPlayer\nPlayer\n", "line 1: no column has a heading such as Winner"),
        ("P,B,E\nEND\nP,E\n", "line 3: there are results after END"),
        ("my wager,advice\nP,B\nB,B\n", "no column has a heading such as Winner"),
        ("hand,winner\n1,0\n2,1\n", 'not known: "0", "1"'),
        ("b total player total\n9 1 2\n9 3 2\n", "line 2: these words are not known"),
        ("1,2,3\n4,5,6\n", "line 1: these words are not known"),
        ('winner,note\nP,"open\nB,x\n', "line 2: a quotation mark is not closed"),
        ("shoe,winner\n", "no results"),
        ("PK\3\4 and the rest of a workbook", "is damaged"),
        ("\x89PNG\1\2\3", "binary"),
    ],
)
def test_it_never_guesses(read, text, cause):
    with pytest.raises(InputError) as refusal:
        read(text)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("module", "limit", "size", "content", "cause"),
    [
        (formats, "MOST_BYTES", 10**6, "X" * 1_000_001, "the limit is 1 MB"),
        (
            workbook_format,
            "MOST_BYTES",
            10**6,
            workbook(A=[["PB" * 9999 + str(n)] for n in range(60)]),
            "1 MB, once unpacked",
        ),
        (jsonfile, "MOST_BYTES", 10**6, json.dumps(["P"] * 200_001, indent=0), "the limit for JSON is 1 MB"),
        (
            text_format,
            "LONGEST_LINE",
            5,
            "PBP\nPBPBPB\n",
            "line 2: it is too long: the limit is 5 characters.",
        ),
        (recording, "MOST_SHOES", 2, "PB\nBB\nTP\n", "line 3: that is past the limit of 2 shoes"),
        (
            recording,
            "MOST_HANDS",
            5,
            "PB\nBB\nTP\n",
            "line 3: that is past the limit of 1,000,000 shoes and 5",
        ),
    ],
    ids=range(6),
)
def test_past_a_limit(read, monkeypatch, module, limit, size, content, cause):
    monkeypatch.setattr(module, limit, size)
    assert cause in refusal(read, content)


def test_just_within_the_limits(read, monkeypatch):
    monkeypatch.setattr(recording, "MOST_SHOES", 3)
    monkeypatch.setattr(recording, "MOST_HANDS", 6)
    assert read("PB\nBB\nTP\n")[0] == ["PB", "BB", "TP"]


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"results":', "}")])
def test_the_limit_on_nesting(read, opening, closing):
    assert read(opening * 48 + '["P","B"]' + closing * 48)[0] == ["PB"]
    for depth in (52, 100_000):
        nested = opening * depth + '["P","B"]' + closing * depth
        assert refusal(read, nested) == "file: the limit for JSON is 50 levels of nesting."


def test_a_line_of_results_is_not_held_to_the_limit_on_a_quoted_cell(tmp_path):
    (tmp_path / "f").write_text("BP" * 70_000 + "\nPB\n")
    assert "read 2 shoes, 140,002 hands" in run("streaks", "--recorded=f", cwd=tmp_path).stderr


def test_a_cell_too_long_for_csv_is_refused(read):
    assert "cannot be read as CSV: field larger" in refusal(read, f'winner,note\nP,"{"x" * 140_000}"\n')


@settings(max_examples=600)
@given(
    st.sampled_from(
        [*map(str.encode, (SHAPES | DOCUMENTS).values()), workbook(A=[["winner"], ["P"]]), b""],
    ),
    st.lists(
        st.tuples(
            st.integers(0, 999),
            st.integers(0, 9),
            st.text('PBTEx019,;:"\n\t #é\0shoe[]{}²', max_size=4).map(str.encode) | st.binary(max_size=6),
        ),
        max_size=4,
    ),
    st.lists(st.sampled_from(["--skip-bad", "--columns=winner=2,hand=1", "--words=tie=E", "--encoding=gbk"])),
)
def test_any_damage_gives_results_or_a_refusal(tmp_path_factory, content, edits, flags):
    for at, length, new in edits:
        at %= len(content) + 1
        content = content[:at] + new + content[at + length :]
    try:
        shoes, said = reading(content, *flags, folder=tmp_path_factory.getbasetemp())
        expected = rf"file: read {len(shoes)} shoes?, {len(''.join(shoes))} hand"
    except InputError as refused:
        said, expected = refused.args, "file[:, ]"
    assert re.match(expected, said[-1])


def test_our_own_log_plays_as_it_was_dealt(tmp_path):
    bet = ["--system=oscar", "--banker=7", "--json"]
    first = json.loads(run("simulate", "--hands=500", "--seed=3", *bet, "--log=a", cwd=tmp_path).stdout)
    again = run("simulate", "--recorded=a", *bet, "--log=b", cwd=tmp_path)
    played = {name: figure for name, figure in json.loads(again.stdout).items() if name in first}
    assert played == first | {"seed": None, "stopped": "recording"}
    wins = f"Banker {first['banker_wins']}, Player {first['player_wins']}, Tie {first['ties']}"
    assert again.stderr.startswith(f"baccarat-dos: a: read 7 shoes, 500 hands ({wins}), starting ")
    assert read_log(tmp_path / "b") == [
        row | {"player_cards": "", "banker_cards": ""} for row in read_log(tmp_path / "a")
    ]
    assert (
        json.loads(run("simulate", "--recorded=b", "--hands=9", *bet, cwd=tmp_path).stdout)["stopped"]
        == "hands"
    )


def test_in_compare_a_shoe_is_a_sitting(tmp_path):
    (tmp_path / "shoes").write_text("BBP\nBPPPP\n")
    run("compare", "--recorded=shoes", "--systems=martingale", "--csv=a", cwd=tmp_path)
    assert (tmp_path / "a").read_text().splitlines()[1:] == [
        "martingale,1,3,recording,1.00,7.00,0,7.00,1",
        "martingale,2,5,recording,4.00,6.00,0,3.00,1",
    ]


def test_a_stacked_shoe_refuses_whole_hands_in_columns_but_not_rows_in_dealing_order():
    hands = [record.hand for shoe in SHOES for record in shoe]
    columns = "\n".join(
        ",".join([*three(hand.player, str, ""), *three(hand.banker, str, "")]) for hand in hands
    )
    with pytest.raises(InputError, match="--recorded"):
        parse_shoe(columns, "file")
    in_order = [
        [
            card
            for pair in zip(three(hand.player, str, ""), three(hand.banker, str, ""), strict=True)
            for card in pair
        ]
        for hand in hands
    ]
    assert list(map(str, parse_shoe("\n".join(map(",".join, in_order)), "file").cards)) == [
        card for row in in_order for card in row if card
    ]


@pytest.mark.parametrize(
    ("numbers", "shoes"),
    [("1 1 2", ["B", "PT"]), ("1 2 1", ["BP", "T"]), ("1 2 2", ["BPT"]), ("5 9 3", ["BP", "T"])],
)
def test_a_shoe_starts_where_the_hand_numbers_start_again(read, numbers, shoes):
    rows = "".join(f"{number},{winner}\n" for number, winner in zip(numbers.split(), "BPT", strict=True))
    assert read(f"hand,winner\n{rows}")[0] == shoes


@pytest.mark.parametrize(
    ("options", "asked", "hands"),
    [("", None, ["3", "5"]), ("--hands=4", 4, ["3", "4"]), ("--sittings=1", None, ["3"])],
)
def test_compare_can_cut_recorded_shoes_short(options, asked, hands, tmp_path):
    (tmp_path / "shoes").write_text("BBP\nBPPPP\n")
    words = ["compare", "--recorded=shoes", "--systems=flat", "--csv=a", "--json", *options.split()]
    assert json.loads(run(*words, cwd=tmp_path).stdout)["hands_per_sitting"] == asked
    assert [row.split(",")[2] for row in (tmp_path / "a").read_text().splitlines()[1:]] == hands


def test_a_recorded_shoe_is_played_whole_however_long(tmp_path):
    (tmp_path / "shoes").write_text("BP" * 60 + "\n")
    run("compare", "--recorded=shoes", "--systems=flat", "--csv=a", cwd=tmp_path)
    assert (tmp_path / "a").read_text().splitlines()[1].startswith("flat,1,120,recording,")
