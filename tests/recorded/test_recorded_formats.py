"""Workbooks, pandas' layouts and pipes: what a recording comes in, rather than its shape."""

import json
import os
import subprocess
import threading
import time
from io import BytesIO
from zipfile import ZipFile

import pytest
import xlwt
from helpers import GAME, environment, run
from openpyxl import Workbook
from openpyxl.styles import Font
from record_trials import shoes_in

from baccarat_dos.core import InputError
from baccarat_dos.recorded.formats import jsonfile, workbook

UNSAVED = "has formulas that failed or have no saved values. Open it in a spreadsheet, and save it."


def saved(*merges, hidden=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
        for merge in merges:
            sheet.merge_cells(merge)
    book.save(content := BytesIO())
    return content.getvalue()


def edited(content, old, new):
    """The workbook with its sheets' XML changed, as another program would have written it."""
    with ZipFile(BytesIO(content)) as source, ZipFile(changed := BytesIO(), "w") as target:
        for name in source.namelist():
            part = source.read(name).replace(b"<v></v>", b"<v />").replace(b"<v/>", b"<v />")
            target.writestr(name, part.replace(old, new) if "worksheets" in name else part)
    return changed.getvalue()


@pytest.fixture
def read(tmp_path):
    """The shoes and the notes, or else the refusal."""

    def reading(content, *flags):
        (path := tmp_path / "f").write_bytes(content.encode() if isinstance(content, str) else content)
        try:
            shoes, said = shoes_in(path, *flags)
        except InputError as refusal:
            return str(refusal).removeprefix(str(path))
        return " | ".join([" ".join(shoes), *said[:-1]])

    return reading


def down(header, letters):
    return [[header], *([letter] if letter != " " else [] for letter in letters)]


def test_a_sheet_for_each_shoe_is_read_by_one_flag_and_the_others_are_named(read):
    content = saved(
        Notes=[["Kept in May"]],
        Friday=[["Reno"], *down("Winner", "BPP")],
        Old=down("Winner", "TT"),
        Sunday=down("Winner", "PBTB"),
        Picks=[["B"], ["B"]],
        hidden=["Old"],
    )
    assert read(content).splitlines() == [
        ": 2 sheets have results.",
        "    Friday  B, P, P",
        "    Sunday  P, B, T, B",
        "  --columns winner=SHEET plays one sheet, and --all-sheets plays each in turn.",
    ]
    assert read(content, "--all-sheets").split(" | ") == [
        "BPP PBTB",
        "left out 1 row above the first hand: Friday row 1",
        "left out 1 sheet with no results: Notes",
        "left out 1 sheet marked as hidden: Old",
        "left out 1 sheet of bets or advice: Picks",
    ]
    assert (
        read(content, "--columns=winner=old")
        == "TT | left out 4 sheets that you did not name: Notes, Friday, Sunday, Picks"
    )


def test_a_sheet_that_is_hidden_or_a_copy_is_not_played_unasked(read):
    assert read(saved(A=down("Winner", "BP"), B=down("Winner", "BP"))).startswith(": 2 sheets have results.")
    assert read(saved(A=[["May"]], B=down("Winner", "BP"), hidden=["B"])).splitlines()[:2] == [
        ": its only results are in a sheet marked as hidden.",
        "    B  B, P",
    ]


def test_a_column_by_its_number_after_its_sheets_name_keeps_the_first_row(read):
    assert read(saved(A=[[2, "B", "x"], [1, "P", "y"]]), "--columns=winner=A.2") == "BP"


@pytest.mark.parametrize(
    ("rows", "merges", "reading"),
    [
        (down("Winner", "BP  TB "), ["A3:A5", "A7:A8"], "BPPPTBB"),
        (down("Winner", "B P P T B "), ["A2:A3", "A4:A5", "A6:A7", "A8:A9", "A10:A11"], "BPPTB"),
        ([["Table", "Winner"], ["x", "B"], [None, "P"], ["y", "T"]], ["A2:A3"], "BP T"),
        ([["Reno:", None, "P", "T"], ["P", "B"]], ["A1:B1"], "PT PB"),
        ([["My trip"], ["P", "B", "B"]], ["A1:C1"], "PBB | left out 1 row above the first hand: row 1"),
        (
            [["B", None, "P", "T"], ["P", "B"]],
            ["A1:B1"],
            ", A row 1: it has merged cells, which may be one hand or several. Unmerge them, and fill each.",
        ),
    ],
)
def test_merged_cells(read, rows, merges, reading):
    assert read(saved(*merges, A=rows)) == reading


@pytest.mark.parametrize(
    ("rows", "reading"),
    [
        ([["Shoe", "Winner"], ["=1", "B"], ["=2", "P"]], f", A: column Shoe {UNSAVED}"),
        ([["Hand", "Winner"], [1, "B"], ["=A2+1", "P"]], f", A: column Hand {UNSAVED}"),
        ([["Shoe", "Winner"], [1, "P"], [1, '="B"']], f", A: column Winner {UNSAVED}"),
        ([["=1", "B"], ["=2", "P"]], f", A: column 1 {UNSAVED}"),
        ([["B", "P", "=A1"], ["P", "B", "B"]], f", A: column 3 {UNSAVED}"),
        (
            [["Winner", "Player", "Banker"], ["B", 1, 7], ["T", 0, "=B3"], ["P", 9, 2]],
            f", A: column Banker {UNSAVED}",
        ),
        ([["Shoe", "Hand", "Winner", "Net"], [1, 1, "B", "=5"], [2, 1, "P", "=D2"]], "B P"),
    ],
)
@pytest.mark.parametrize("value", [b"<v />", b"<v>0</v>"], ids=["none", "zero"])
def test_formulas_with_no_saved_values_matter_only_where_they_are_needed(read, rows, reading, value):
    assert read(edited(saved(A=rows), b"<v />", value)).splitlines()[0] == reading


def test_formulas_with_saved_values_are_read_as_those(read):
    content = edited(
        saved(A=[["Shoe", "Winner"], ["=0", "B"], ["=1", "P"]]), b"<f>0</f><v />", b"<f>0</f><v>0</v>"
    )
    assert read(edited(content, b"<f>1</f><v />", b"<f>1</f><v>1</v>")) == "B P"


def test_a_far_cell_counts_towards_the_limit_only_if_it_is_filled(read):
    book = Workbook()
    for row in [["winner"], ["B"], ["P"]]:
        book.active.append(row)
    book.active.cell(1_000_000, 16_384).font = Font(bold=True)
    book.save(formatted := BytesIO())
    assert read(formatted.getvalue()) == "BP"
    book.active.cell(1_000_000, 16_384).value = "x"
    book.save(filled := BytesIO())
    assert read(filled.getvalue()).startswith(": the limit for a workbook is 15,000,000 cells")


def test_the_limit_on_cells_is_for_all_the_sheets_together(read, monkeypatch):
    monkeypatch.setattr(workbook, "MOST_CELLS", 30 * 4)
    wide = [[None] * 29 + [won] for won in "BP"]
    assert read(saved(A=wide, B=wide), "--all-sheets") == "BP BP"
    assert "the limit for a workbook is 120 cells" in read(saved(A=wide, B=wide, C=[["B"]]), "--all-sheets")


def ods(*rows):
    """A spreadsheet with those rows of XML, as LibreOffice would lay it out."""
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    table = f'<table:table table:name="May">{"".join(rows)}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    with ZipFile(content := BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<office:document-content {spaces}>{body}</office:document-content>")
    return content.getvalue()


def ods_row(*cells, times=1):
    return f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'


def ods_cell(text, more=""):
    return f'<table:table-cell office:value-type="string" {more}><text:p>{text}</text:p></table:table-cell>'


ODS_GAP = '<table:table-cell table:number-columns-repeated="1000"/>'
ODS_HANDS = [ods_row(ods_cell("Winner"), ODS_GAP), ods_row(ods_cell("B"), times=2), ods_row(ods_cell("P"))]


@pytest.mark.parametrize(
    ("rows", "reading"),
    [
        ([ods_row(ODS_GAP, times=1_000_000)], "BBP"),
        ([ods_row(ODS_GAP, times=20_000), ods_row(ODS_GAP, ods_cell("x"))], ": the limit for a workbook is"),
        ([ods_row(ods_cell("T", 'table:number-rows-spanned="2"'))], ": cells that are merged down cannot be"),
    ],
)
def test_an_ods_workbook(read, rows, reading):
    assert read(ods(*ODS_HANDS, *rows)).startswith(reading)


def test_an_xls_workbook_and_a_named_column_that_is_empty(read):
    def xls(rows):
        book = xlwt.Workbook()
        sheet = book.add_sheet("May")
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                sheet.write(row, column, cell)
        book.save(content := BytesIO())
        return content.getvalue()

    assert read(xls([["Shoe", "Winner"], [1, "B"], [1, "P"], [2, "T"]])) == "BP T"
    unsaved = xls([["Shoe", "Winner"], [xlwt.Formula("1"), "B"], [xlwt.Formula("2"), "P"]])
    for flags in ([], ["--columns=winner=2,shoe=1"]):
        assert read(unsaved, *flags).startswith(", May: column Shoe is empty.")


@pytest.mark.parametrize(
    ("content", "module", "name"),
    [(saved(A=[["PB"]]), workbook, "surveys_of"), (b'["P","B"]', jsonfile, "sheets_of_document")],
    ids=["workbook", "json"],
)
def test_running_out_of_memory_is_called_so(content, module, name, tmp_path, monkeypatch):
    def fail(*arguments):
        raise MemoryError

    monkeypatch.setattr(module, name, fail)
    (tmp_path / "f").write_bytes(content)
    done = run("streaks", "--recorded=f", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (
        2,
        "baccarat-dos: There is not enough memory to read f. CSV and JSON Lines need the least.\n",
    )


def test_json_past_its_limit_is_refused_unread_and_json_lines_are_not_held_to_it(read, monkeypatch):
    monkeypatch.setattr(jsonfile, "MOST_BYTES", 10**6)
    assert (
        read('["P",\n' + "never parsed " * 80_000)
        == ": the limit for JSON is 1 MB. Save it as JSON Lines or CSV."
    )
    assert read((json.dumps({"results": "PB", "note": "x" * 600_000}) + "\n") * 2) == "PB PB"


# What pandas 3 writes for shoes 1, 1, 2 with winners B, P, T, and for that column alone.
FRAMES = [
    ('{"shoe":{"0":1,"1":1,"2":2},"winner":{"0":"B","1":"P","2":"T"}}', "BP T"),
    ('{"0":{"shoe":1,"winner":"B"},"1":{"shoe":1,"winner":"P"},"2":{"shoe":2,"winner":"T"}}', "BP T"),
    ('{"columns":["shoe","winner"],"index":[0,1,2],"data":[[1,"B"],[1,"P"],[2,"T"]]}', "BP T"),
    ('{"columns":["shoe","winner"],"data":[[1,"B"],[1,"P"],[2,"T"]]}', "BP T"),
    ('[{"shoe":1,"winner":"B"},{"shoe":1,"winner":"P"},{"shoe":2,"winner":"T"}]', "BP T"),
    ('[[1,"B"],[1,"P"],[2,"T"]]', "BP T"),
    (
        '{"schema":{"fields":[{"name":"index","type":"integer"},{"name":"shoe","type":"integer"},{"name":"winner","type":"string"}],'
        '"primaryKey":["index"],"pandas_version":"1.4.0"},'
        '"data":[{"index":0,"shoe":1,"winner":"B"},{"index":1,"shoe":1,"winner":"P"},{"index":2,"shoe":2,"winner":"T"}]}',
        "BP T",
    ),
    ('{"0":"B","1":"P","2":"T"}', "BPT"),
    ('{"name":"winner","index":[0,1,2],"data":["B","P","T"]}', "BPT"),
]


@pytest.mark.parametrize(("text", "shoes"), FRAMES)
@pytest.mark.parametrize("indent", [None, 2])
def test_every_layout_of_a_data_frame(read, text, shoes, indent):
    assert read(json.dumps(json.loads(text), indent=indent)) == shoes


@pytest.mark.parametrize("name", ["-", "/dev/stdin"])
@pytest.mark.parametrize("content", [saved(A=[["PBT"], ["BB"]]), b"PBT\nBB\n"], ids=["workbook", "text"])
def test_standard_input(name, content):
    done = subprocess.run(
        [*GAME, "streaks", "--recorded", name], input=content, capture_output=True, env=environment()
    )
    assert b"read 2 shoes, 5 hands (Banker 3, Player 1, Tie 1), starting PBT BB" in done.stderr


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_named_pipe_whose_writer_starts_late(tmp_path):
    def write_late():
        time.sleep(0.3)
        (tmp_path / "pipe").write_bytes(saved(A=[["PBT"], ["BB"]]))

    os.mkfifo(tmp_path / "pipe")
    threading.Thread(target=write_late, daemon=True).start()
    assert "starting PBT BB" in run("streaks", "--recorded=pipe", cwd=tmp_path).stderr


def test_json_is_read_in_the_encoding_that_is_given(tmp_path):
    (tmp_path / "f").write_bytes('[\n{"winner": "庄"},\n{"winner": "闲"}\n]'.encode("gbk"))
    assert "starting BP," in run("streaks", "--recorded=f", "--encoding=gbk", cwd=tmp_path).stderr
