"""The `report` command."""

import json
from pathlib import Path
from random import Random

import pytest
from helpers import ROOT, run

HEADER = "start,seconds,mode,hands,result,version,begun,finished,best,log,first_line,lines\n"
SHOW = f"""{HEADER}\
2026-05-13T09:31:07,118,challenge,20,-37.50,2,1,1,462.50,hands.csv,2,20
2026-05-13T09:40:00,70,challenge,0,0.00,2,0,0,,,,0
2026-05-13T09:59:59,30,table,1500,5.00,2,0,0,,hands.csv,22,1500
2026-05-13T13:00:00,600,both,45,700.00,2,3,2,1200.25,hands.csv,1522,45
2026-05-14T00:10:00,70,table,0,0.00,2,0,0,,,,0
"""
TEXT = """\
2026-05-13
  Visits                             3
  Empty visits                       1
  Challenges begun                   4
  Challenges finished                3
  Hands dealt                    1,565
  Typical visit             1 min 58 s
  Longest visit            10 min 00 s
  Best score                 $1,200.25

  Visits by the hour
  09:00     2 ██
  10:00     0
  11:00     0
  12:00     0
  13:00     1 █

2026-05-14
  Visits                             0
  Empty visits                       1
  Challenges begun                   0
  Challenges finished                0
  Hands dealt                        0
  Typical visit                      -
  Longest visit                      -
  Best score                         -

In all, over 2 days
  Visits                             3
  Empty visits                       2
  Challenges begun                   4
  Challenges finished                3
  Hands dealt                    1,565
  Typical visit             1 min 58 s
  Longest visit            10 min 00 s
  Best score                 $1,200.25
"""


@pytest.fixture
def report(tmp_path):
    def of(saved, *flags):
        (tmp_path / "visits.csv").write_bytes(saved if isinstance(saved, bytes) else saved.encode())
        return run("report", ".", *flags, cwd=tmp_path)

    return of


def test_the_json(report):
    assert json.loads(report(SHOW, "--json").stdout)["days"][0] == {
        "date": "2026-05-13",
        "visits": 3,
        "strays": 1,
        "hands": 1565,
        "challenges_begun": 4,
        "challenges_finished": 3,
        "median_seconds": 118,
        "longest_seconds": 600,
        "best_cents": 1200_25,
        "visits_by_hour": [0] * 9 + [2, 0, 0, 0, 1] + [0] * 10,
        "tournament_visits": 0,
    }


def dated(form):
    """The show with its dates in that form, in which {} is the day."""
    return SHOW.replace("2026-05-13T", form.format(13)).replace("2026-05-14T", form.format(14))


SAVED = {
    "as written": SHOW,
    "excel": ("\ufeff" + SHOW.replace("\n", "\r\n").replace(".50", ".5").replace(".00", "")),
    "german": dated("{}!05!2026 ").replace(",", ";").replace(".", ",").replace("!", "."),
    "unicode text": SHOW.replace(",", "\t").encode("utf-16"),
    "american": dated("5/{}/26 ").replace("13:00:00", "1:00:00 PM").replace("00:10:00", "12:10 AM"),
    "british": dated("{}/05/2026 "),
    "as numbers": SHOW.replace("2026-05-13T13:00:00", "46155.5416666667"),
    "formatted": SHOW.replace("table,1500", 'table,"1,500"').replace("1200.25", '"$1,200.25"'),
    "sorted": HEADER + "".join(reversed(SHOW.splitlines(keepends=True)[1:])),
    "with a title, a column and blank rows": "Retro Fair\n"
    + "".join(f"x,{row}\n,,,\n" for row in SHOW.upper().split()),
}


@pytest.mark.parametrize("how", SAVED)
def test_the_file_reads_the_same_however_it_was_saved(how, report):
    done = report(SAVED[how])
    assert (done.returncode, done.stdout, done.stderr) == (0, TEXT, "")


def test_what_1_1_0_did_not_log_is_not_made_up(report):
    saved = (ROOT / "tests/released/1.1.0/visits.csv").read_bytes()
    day = json.loads(report(saved, "--json").stdout)["days"][0]
    del day["visits_by_hour"]
    assert list(day.items()) == [
        ("date", "2026-12-25"),
        ("visits", 2),
        ("strays", 0),
        ("hands", 41),
        ("challenges_begun", None),
        ("challenges_finished", None),
        ("median_seconds", 35),
        ("longest_seconds", 70),
        ("best_cents", None),
        ("tournament_visits", 0),
    ]
    assert report(saved).stdout.count("not logged") == 6


def test_every_visits_file_counts_and_one_that_does_not_is_named(report, tmp_path):
    _, first, *rest = SHOW.splitlines(keepends=True)
    (tmp_path / "visits-2.csv").write_text(HEADER + "".join(rest))
    (tmp_path / "visits (copy).csv").write_text(SHOW)
    done = report(HEADER + first)
    assert (done.stdout, done.stderr) == (
        TEXT,
        "baccarat-dos: visits (copy).csv is not read: only visits.csv, visits-2.csv and so on are.\n",
    )


def test_a_torn_row_and_a_total_are_left_out_with_a_note(report):
    done = report(SHOW + "2026-05-14T10:00:00,5,table,2\nTotal,888,,1565\n")
    assert (done.stdout, done.stderr) == (
        TEXT,
        "baccarat-dos: visits.csv: left out 2 rows with no whole visit: line 7, line 8\n",
    )


def test_a_row_from_a_newer_version_costs_no_other(report):
    done = report(SHOW + "2026-05-14T10:00:00,5,table,2,0.00,3,0,0,,,,0\n")
    assert (done.stdout, done.stderr) == (
        TEXT,
        "baccarat-dos: visits.csv: left out 1 row from a newer version of the game: line 7\n",
    )


def test_a_power_cuts_zeros_are_named_and_the_kiosk_logs_on_after_them(tmp_path):
    def visit():
        return run("replay", "x1<Enter>", "--kiosk", "--challenge", "--log-dir=.", cwd=tmp_path).stderr

    visit()
    with (tmp_path / "visits.csv").open("ab") as file:
        file.write(bytes(200))
    note = "baccarat-dos: visits.csv: left out 1 row with no whole visit: line 3\n"
    assert visit() == note
    done = run("report", ".", "--json", cwd=tmp_path)
    assert (sum(day["visits"] for day in json.loads(done.stdout)["days"]), done.stderr) == (2, note)


@pytest.mark.parametrize("first", [b"start,sec", bytes(5000), b"\x89PNG\1\2\3\4"])
def test_a_file_that_is_past_reading_costs_no_other(first, report, tmp_path):
    (tmp_path / "visits-2.csv").write_text(SHOW)
    done = report(first)
    assert (done.returncode, done.stdout, done.stderr) == (
        0,
        TEXT,
        "baccarat-dos: Left out a whole file. visits.csv has no header with start, seconds and hands.\n",
    )


def test_rows_as_we_wrote_them_need_no_whole_header(report):
    done = report(SHOW.replace(HEADER, "start,seconds,mode,hands,res\n"))
    assert (done.stdout, done.stderr) == (TEXT, "")


@pytest.mark.parametrize("seed", range(60))
def test_damage_costs_only_the_rows_that_it_touches_and_those_are_named(seed, report):
    random = Random(seed)
    rows = [
        f"2026-05-13T10:{at:02}:00,60,table,{2**at},0.00,2,0,0,,hands.csv,2,1\n".encode() for at in range(8)
    ]
    lines = [HEADER.encode(), *rows]
    hit = random.randrange(len(lines))
    start = random.randrange(30 if hit else 20)
    junk = random.choice([b"", bytes(random.randint(1, 5000)), b'"', b"\xff\x01\x18"])
    ending = random.choice([b"\n", b"\n", b"" if len(junk) > 3 else b"\n"])  # zeros may take a line end too
    lines[hit] = lines[hit][: start + 1] + junk + ending
    done = report(b"".join(lines), "--json")
    (day,) = json.loads(done.stdout)["days"]
    assert day["hands"] == sum(2**at for at in range(8) if at != hit - 1)
    assert done.stderr == f"baccarat-dos: visits.csv: left out 1 row with no whole visit: line {hit + 1}\n"


def test_a_busy_hour_is_scaled_and_a_quiet_one_still_shows(report):
    rows = SHOW.splitlines(keepends=True)
    at_nine, at_one = rows[1], rows[4]
    lines = report(HEADER + at_nine * 200 + at_one).stdout.splitlines()
    assert [line for line in lines if "█" in line] == ["  09:00   200 " + "█" * 50, "  13:00     1 █"]


@pytest.mark.parametrize(
    ("saved", "complaint"),
    [
        (
            "start,seconds,hands\n05/01/2026 10:00,9,1\n",
            'visits.csv, line 2: "05/01/2026 10:00" could be two dates. Give --dates day-first or --dates month-first',
        ),
        (
            "start,seconds,hands\n13 May,9,1\n",
            'visits.csv, line 2: "13 May" is not a date and time in figures, such as 2026-05-01 09:31.',
        ),
        ("a,b\n1,2\n", "visits.csv has no header with start, seconds and hands."),
        (
            f"{HEADER}2026-05-13T09:40:00,70,table,0,0.00,3,0,0,,,,0\n",
            "visits.csv, line 2: it is from a newer version of the game.",
        ),
    ],
)
def test_what_is_not_sure_is_refused(saved, complaint, report):
    done = report(saved)
    assert (done.returncode, done.stdout, done.stderr) == (2, "", f"baccarat-dos: {complaint}\n")


def test_a_folder_with_no_visits(tmp_path):
    assert run("report", ".", cwd=tmp_path).stderr == (
        "baccarat-dos: . has no visits.csv. Give the folder that you gave to --log-dir.\n"
    )
    assert run("report", "logs", cwd=tmp_path).stderr.startswith(
        "baccarat-dos: Cannot read the folder logs: "
    )
    run("replay", "", "--kiosk", "--log-dir=logs", cwd=tmp_path)
    assert run("report", "logs", cwd=tmp_path).stdout == "There are no visits yet.\n"


def test_the_file_in_place_of_its_folder_or_as_a_workbook(tmp_path):
    (tmp_path / "visits.xlsx").write_bytes(b"PK")
    assert [run("report", name, cwd=tmp_path).stderr for name in ("visits.xlsx", ".")] == [
        "baccarat-dos: visits.xlsx is a file. Give the folder that it is in.\n",
        "baccarat-dos: . has no visits.csv. Save visits.xlsx as CSV, under that name.\n",
    ]


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("report {}", "Cannot read the folder {}"),
        ("replay x --log {}", "Cannot create the log {}"),
        ("replay x --shoe {}", "argument --shoe: Cannot read {}"),
        ("terminal --door {}", "Cannot read {}"),
        ("compare --hands 10 --sittings 2 --csv {}", "Cannot create the CSV file {}"),
        ("replay 1" + "<Enter>" * 21 + " --challenge --scores {}", "Cannot save the scores in {}"),
    ],
    ids=["report", "log", "shoe", "door", "sheet", "scores"],
)
@pytest.mark.parametrize("name", ["notes/new", "notes/deeper/new"])
def test_every_system_says_the_same_of_a_path_through_a_file(command, complaint, name, tmp_path):
    (tmp_path / "notes").touch()
    done = run(*command.format(name).split(), cwd=tmp_path)
    first, *others = done.stderr.splitlines()
    assert first == f"baccarat-dos: {complaint.format(Path(name))}: a folder in its path is a file."
    assert len(others) == ("--scores" in command)  # which names the score that is lost
