"""--log-dir."""

import csv
import os
from datetime import datetime
from itertools import count
from random import Random

import pytest
from helpers import read_log, run, shoe_for

from baccarat_dos.analysis.visits import Visit
from baccarat_dos.core import Bets, Table
from baccarat_dos.files import visitlog
from baccarat_dos.frontends.build import Host, build
from baccarat_dos.frontends.replay import parse_script, play_script
from baccarat_dos.ui.options import GameOptions

NOON = datetime(1986, 5, 1, 12)
STRAY = Visit(NOON.isoformat(), 3, 0, 0, 0, None, "table")


def visits(folder):
    return [
        list(row.values())[1:9] for row in csv.DictReader((folder / "visits.csv").read_text().splitlines())
    ]


def test_each_start_has_its_own_log_and_each_visit_a_row(tmp_path):
    (tmp_path / "shoe.txt").write_text(shoe_for("WWW"))
    keys = (
        "x P<Enter><Enter><Wait 9> Q  x <Esc> B7<Enter><Enter> <Wait 99>  x P<Enter> <Esc> T1<Enter><Enter>"
    )
    for _ in range(2):
        done = run(
            "replay", keys, "--kiosk", "--challenge", "--shoe=shoe.txt", "--log-dir=show/logs", cwd=tmp_path
        )
        assert (done.returncode, done.stderr) == (0, "")
    folder = tmp_path / "show" / "logs"
    assert (
        visits(folder)
        == [
            ["9", "challenge", "2", "50.00", "2", "1", "0", ""],
            ["70", "table", "1", "-7.00", "2", "0", "0", ""],
            ["0", "both", "2", "24.00", "2", "1", "0", ""],
        ]
        * 2
    )
    assert [log.read_text().count("\n") for log in folder.glob("hands-????-??-??-*.csv")] == [6, 6]


@pytest.mark.parametrize(
    ("keys", "mode"),
    [
        ("", "table"),
        ("<F7>", "challenge"),
        ("<F7><Enter><Esc>", "challenge"),
        ("B5<Enter><Enter><F7>", "table"),
    ],
)
def test_a_visits_mode_is_where_it_dealt_or_else_where_it_stood(keys, mode, tmp_path):
    run("replay", keys, "--log-dir", tmp_path)
    assert visits(tmp_path)[0][1] == mode


def test_a_row_says_which_lines_of_which_log_are_its_hands(tmp_path):
    for _ in range(2):
        run(
            "replay",
            "x B7<Enter> A3<Enter><Enter> Q x Q x P9<Enter> A2<Enter><Enter>",
            "--kiosk",
            "--log-dir",
            tmp_path,
        )
    bets = []
    for row in csv.DictReader((tmp_path / "visits.csv").read_text().splitlines()):
        lines = (
            (tmp_path / row["log"]).read_text().splitlines()[int(row["first_line"]) - 1 :]
            if row["log"]
            else []
        )
        bets.append([line.split(",")[5:7] for line in lines[: int(row["lines"])]])
    assert bets == [[["7", "0"]] * 3, [], [["0", "9"]] * 2] * 2


def test_each_visit_has_its_own_start_and_its_own_cap(tmp_path, monkeypatch):
    monkeypatch.setattr(visitlog, "MOST_HANDS_A_VISIT", 3)
    minutes = count()
    host = Host(now=lambda: NOON.replace(minute=next(minutes)))
    with build(GameOptions(kiosk=True, log_dir=tmp_path), host) as app:
        play_script(app.driver, parse_script("x B5<Enter> HC A9<Enter><Enter> Q" * 2))
    assert [row[14:16] for row in (tmp_path / "visits.csv").read_text().splitlines()[1:]] == ["01", "02"]
    assert [row[0] for row in (tmp_path / "hands-1986-05-01-120000.csv").read_text().splitlines()] == list(
        "h123123"
    )


def test_a_visit_logs_only_so_many_hands(tmp_path):
    run("replay", "B5<Enter> A25000<Enter><Enter>", "--log-dir", tmp_path)
    assert len(read_log(next(tmp_path.glob("hands-*")))) == 10_000
    assert visits(tmp_path)[0][2] == "25000"


def test_the_folder_never_passes_its_cap_and_the_game_still_starts(tmp_path, monkeypatch):
    monkeypatch.setattr(visitlog, "MOST_BYTES", 20_000)
    faults = []
    for _ in range(60):
        folder = visitlog.LogFolder(tmp_path, NOON, faults.append)
        table = Table(Random(1), on_batch=folder.write)
        table.place(Bets(5_00))
        for _ in range(150):
            table.play()
        folder.end_visit(STRAY._replace(hands=150))
        folder.close()
    assert 19_900 < sum(path.stat().st_size for path in tmp_path.iterdir()) <= 20_000
    assert set(faults) == {"the folder is full"}
    assert len(read_log(tmp_path / "hands-1986-05-01-120000-2.csv")) == 150


HEADER = f"{visitlog.VISITS_HEADER}\n"
ROW = "1986-05-01T12:00:00,3,table,0,0.00,2,0,0,,,,0\n"


def visit(folder):
    faults = []
    with build(GameOptions(log_dir=folder), Host(now=lambda: NOON, warn=faults.append)) as app:
        play_script(app.driver, parse_script("<Wait 3>"))
    assert faults == []


@pytest.mark.parametrize(
    ("before", "kept"), [(f"{HEADER}1986-05", f"{HEADER}1986-05\n"), ("", HEADER), (HEADER + ROW * 20,) * 2]
)
def test_after_a_power_cut_visits_go_on_in_the_same_file(tmp_path, before, kept):
    (tmp_path / "visits.csv").write_bytes(before.encode())
    visit(tmp_path)
    assert (tmp_path / "visits.csv").read_text() == kept + ROW


@pytest.mark.parametrize(
    "saved",
    [
        (HEADER + ROW).replace(",", ";").encode(),
        (HEADER + ROW).replace(",", "\t").encode(),
        (HEADER + ROW).replace("\n", "\r\n").encode(),
        (HEADER + ROW).encode("utf-16"),
        f"day,{HEADER}1,{ROW}".encode(),
        f"{HEADER}05/01/86 12:00,3,table,0,0,1\n".encode(),
        f"{HEADER}{ROW * 20}Total,60,,0,0,\n".encode(),
        f"{HEADER[:-1]},note\n{ROW}".encode(),
    ],
    ids=range(8),
)
def test_a_file_that_a_spreadsheet_has_saved_is_left_alone_and_another_begun(tmp_path, saved):
    (tmp_path / "visits.csv").write_bytes(saved)
    visit(tmp_path)
    visit(tmp_path)
    assert ((tmp_path / "visits.csv").read_bytes(), (tmp_path / "visits-2.csv").read_text()) == (
        saved,
        HEADER + ROW * 2,
    )


def test_so_is_one_that_cannot_be_opened_or_that_a_spreadsheet_has_open(tmp_path):
    (tmp_path / "visits.csv").mkdir()
    visit(tmp_path)
    (tmp_path / ".~lock.visits-2.csv#").touch()
    visit(tmp_path)
    assert [(tmp_path / f"visits-{number}.csv").read_text() for number in (2, 3)] == [HEADER + ROW] * 2


@pytest.mark.parametrize("room", [0, 1, 2])
def test_visits_that_a_full_disk_refused_are_written_once_there_is_room(tmp_path, monkeypatch, room):
    def nearly_full(file, rows):
        return file.write(b"".join(rows.splitlines(True)[:room])) and room, "No space"

    faults = []
    folder = visitlog.LogFolder(tmp_path, NOON, faults.append)
    with monkeypatch.context() as patch:
        patch.setattr(visitlog, "append_rows", lambda file, rows: (0, "No space"))
        folder.end_visit(STRAY)
        patch.setattr(visitlog, "append_rows", nearly_full)
        folder.end_visit(STRAY)
    folder.close()
    assert ((tmp_path / "visits.csv").read_text(), faults) == (HEADER + ROW * 2, ["No space"] * 2)


def test_a_folder_that_cannot_be_made_is_refused_with_the_cause(tmp_path):
    (tmp_path / "file").touch()
    done = run("replay", "", "--log-dir=file/logs", cwd=tmp_path)
    cause = (
        "file\\logs for logs: it is not a folder"
        if os.name == "nt"
        else "file/logs for logs: Not a directory"
    )
    assert done.stderr == f"baccarat-dos: Cannot use {cause}.\n"


def test_a_header_that_just_fits_the_folder_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(visitlog, "MOST_BYTES", 100)
    run("replay", "", "--log-dir", tmp_path)
    assert [path.stat().st_size for path in tmp_path.iterdir()] == [98]
