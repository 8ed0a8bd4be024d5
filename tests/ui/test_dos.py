"""--dos: the A> prompt."""

import re
from datetime import datetime

import pytest
from helpers import ROOT, Player, new_host, run, shoe_for
from hypothesis import given, settings
from hypothesis import strategies as st

from baccarat_dos.frontends.build import Host
from baccarat_dos.ui.context import Capabilities
from baccarat_dos.ui.sounds import DiskJob, Sound

BAD = ["Bad command or file name"]
SURE = "Are you sure (Y/N)?"
QUESTION = "Abort, Retry, Ignore?"
ONTO_ITSELF = ("copy readme.txt", "copy readme.txt .\\readme.txt", "copy readme.txt a:", "copy *.txt *.*")
HINT = "Type BACCARAT and press Enter to play. DIR lists the disk."
KIOSKS_HINT = "Press Enter to play. DIR lists the disk."


def shown(player):
    return "\n".join(line.rstrip() for line in player.lines[:24]).strip("\n").split("\n")


def enter(*lines, **options):
    return Player("".join(line.replace(" ", "<Space>") + "<Enter>" for line in lines), dos=True, **options)


@pytest.fixture
def scores(tmp_path):
    (tmp_path / "scores.json").write_bytes((ROOT / "tests/released/1.1.0/scores.json").read_bytes())
    return tmp_path / "scores.json"


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("ver", ["", "IBM Personal Computer DOS Version  3.20", ""]),
        ("Date", ["Current date is Thu  5-01-1986"]),
        ("TIME", ["Current time is 12:00:00.00"]),
        ("echo Hello,  b: World", ["Hello,  b: World"]),
        ("echo", ["ECHO is on"]),
        ("echo off", []),
        ("type", ["Invalid number of parameters"]),
        ("type /etc/passwd", ["Invalid number of parameters"]),
        ("type pyproject.toml", ["File not found"]),
        ("dir/x", ["Invalid parameter"]),
        ("c:", ["Invalid drive specification"]),
        ("dir c:", ["Invalid drive specification"]),
        ("cd", ["A:\\"]),
        ("chdir a:", ["A:\\"]),
        ("cd\\", []),
        ("cd .", []),
        ("cd..", ["Invalid directory"]),
        ("cd games", ["Invalid directory"]),
        ("vol", ["", " Volume in drive A is BACCARAT"]),
        ("vol c:", ["Invalid drive specification"]),
        ("path", ["No Path"]),
        ("set", ["PATH=", "COMSPEC=A:\\COMMAND.COM"]),
        ("set x", ["Syntax error"]),
        ("prompt", []),
        ("rem dir c:", []),
        ("rd games", ["Invalid path, not directory,", "or directory not empty"]),
        ("rd", ["Invalid number of parameters"]),
        ("del", ["Invalid number of parameters"]),
        ("del x", ["File not found"]),
        ("copy nope.txt x", ["NOPE.TXT File not found", "        0 File(s) copied"]),
        ("copy", ["Invalid number of parameters"]),
        ("ren nope.txt x", ["Duplicate file name or File not found"]),
        ("ren readme.txt", ["Invalid number of parameters"]),
        ("del *", ["File not found"]),
        ("echo Are you sure (Y/N)?", ["Are you sure (Y/N)?"]),
        ("type *.txt", ["Invalid filename or file not found"]),
        ("break", ["BREAK is off"]),
        ("verify maybe", ["Must specify ON or OFF"]),
        *((line, ["File cannot be copied onto itself", "        0 File(s) copied"]) for line in ONTO_ITSELF),
        *((line, ["        1 File(s) copied"]) for line in ("copy readme.txt,nul", "copy nul con:")),
        *((line, []) for line in ("type nul", "type con", "dir >nul", "ver > NUL.TXT", "dir>prn")),
        ("copy *.txt nul", ["README.TXT", "HISTORY.TXT", "SCORES.TXT", "        3 File(s) copied"]),
        ("echo hi>con", ["hi"]),
        (";vol,", ["", " Volume in drive A is BACCARAT"]),
        *((line, BAD) for line in ("baccarat.exe", "baccarat.", "baccarat.comx", "baccarat.txt")),
        ("ls", BAD),
        ("readme.txt", BAD),
        ("ver.com", BAD),
        ("baccarat2", BAD),
        ("q", BAD),
    ],
)
def test_a_line_gets_its_answer(line, answer):
    assert shown(enter(line)) == [f"A>{line}", *answer, "", "A>"]


def test_a_bare_enter_and_cls():
    assert (shown(enter("", "a:")), shown(enter("dir", "cls"))) == (["A>", "A>a:", "A>"], ["A>"])


@pytest.mark.parametrize(
    ("hour", "stamp", "time"), [(0, "12:05a", " 0:05:07.25"), (21, " 9:05p", "21:05:07.25")]
)
def test_the_clock_is_the_hosts(hour, stamp, time):
    host = Host(now=lambda: datetime(2026, 12, 27, hour, 5, 7, 250_000))
    text = enter("dir", "date", "time", host=host).text
    assert (text.count(f"  12-27-26  {stamp}"), "is Sun 12-27-2026" in text, f"is {time} " in text) == (
        1,
        True,
        True,
    )


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("dir *.txt", ["README", "HISTORY", "SCORES"]),
        ("DIR a:b*", ["BACCARAT"]),
        ("dir readm?.*", ["README"]),
        ("dir.com", ["BACCARAT"]),
        ("dir *q.txt", ["README", "HISTORY", "SCORES"]),
        ("dir readme??.t?t", ["README"]),
        ("dir baccarats", ["BACCARAT"]),
        ("dir .", ["BACCARAT", "README", "HISTORY", "SCORES"]),
        ("dir /p", ["BACCARAT", "README", "HISTORY", "SCORES"]),
    ],
)
def test_dir_takes_a_pattern(line, names):
    lines = shown(enter(line))
    assert ([each.split()[0] for each in lines[5:-3]], lines[-3].split()[0]) == (names, str(len(names)))


def test_dir_wide_and_with_nothing_to_show():
    assert shown(enter("dir/w"))[5] == "BACCARAT COM    README   TXT    HISTORY  TXT    SCORES   TXT"
    for pattern in ("*.exe", "*.", "[br]*", "read", "?????.*"):
        assert shown(enter(f"dir {pattern}"))[5] == "File not found"


@pytest.mark.parametrize("name", ["readme", "history", "scores"])
def test_a_size_is_that_of_what_type_shows(name, scores):
    lines = shown(enter(f"type {name}.txt", scores=scores))[1:-2]
    size = re.search(rf"{name.upper()} +TXT +(\d+)", enter("dir", scores=scores).text)[1]
    assert int(size) == sum(len(line) + len("\r\n") for line in lines)


def test_the_scores_are_the_top_ten_as_they_stand(scores):
    player = enter("dir", "cls", scores=scores)
    left = run("scores", "--scores", scores, "--remove=1").stdout.splitlines()
    assert shown(player.type("type<Space>a:scores.txt<Enter>"))[3:-2] == left


@pytest.mark.parametrize(
    "line",
    [
        "erase a:\\readme.txt",
        "copy readme.txt x",
        "ren readme.txt b",
        "copy con x",
        "md x",
        "echo hi >x",
        "dir>x",
        "dir | more",
    ],
)
def test_the_disk_is_write_protected(line):
    assert shown(enter(line))[1:] == ["", "Write protect error writing drive A", QUESTION]


def test_drive_b_asks_for_a_diskette_and_is_never_ready():
    player, not_ready = enter("dir b:"), ["", "Not ready error reading drive B"]
    assert shown(player)[2:] == ["Insert diskette for drive B: and strike", "any key when ready"]
    assert shown(player.type("x r a"))[4:] == [
        *not_ready,
        f"{QUESTION} r",
        *not_ready,
        f"{QUESTION} a",
        "",
        "A>",
    ]


@pytest.mark.parametrize("line", ["dir b:", "del *.txt"])
def test_a_question_does_not_hold_up_one_who_types_on(line):
    assert enter(line, "baccarat").lines == Player().lines


def test_backspace_rubs_out_and_esc_starts_the_line_again():
    player = Player("<Backspace>dix<Backspace>r<Esc>echo<Space>a<Enter>ve<F1><Left>", dos=True)
    assert (shown(player), player.screen.cursor) == (["A>dir\\", "  echo a", "a", "", "A>ve"], (5, 4))


def test_a_line_wraps_and_beeps_when_it_is_full():
    player = Player("x" * 127, dos=True)
    assert (player.heard(), player.type("y").heard()) == (None, Sound.BEEP)
    assert shown(player) == ["A>" + "x" * 78, "x" * 49]


@pytest.mark.parametrize(
    "line", ["baccarat", "BACCARAT.COM", " a:Baccarat /x", ".\\baccarat", "baccarat,x", "\\baccarat.com;"]
)
def test_its_name_starts_the_game(line):
    assert enter(line).lines == Player().lines


def test_a_kiosk_keeps_the_seed_to_itself_since_it_gives_away_the_next_visitors_cards():
    player = Player("baccarat<Enter> Q", kiosk=True, dos=True)
    assert [line.split()[0] for line in shown(player) if line][-2:] == ["Expected", "A>"]


def test_quit_returns_with_the_totals_and_the_next_game_has_the_next_seed():
    player = enter("baccarat", shoe=shoe_for("W")).type("P5<Enter><Enter> Q")
    assert shown(player) == [
        *Player("P5<Enter><Enter>", shoe=shoe_for("W")).scene.summary().splitlines(),
        "",
        "A>",
    ]
    assert player.type("baccarat<Enter>").session.games.seed == 8
    assert re.search(
        r"Profit/loss +\+\$12\.00", player.type("P7<Enter><Enter> Q exit<Enter>").scene.summary()
    )


@pytest.mark.parametrize(
    ("options", "leaves"),
    [
        ({}, True),
        ({"kiosk": True}, False),
        ({"host": new_host(capabilities=Capabilities(can_close=False))}, False),
    ],
)
def test_exit_leaves_only_where_the_hint_says_so(options, leaves):
    player = enter("exit", **options)
    assert (player.scene.over, player.message.endswith(" EXIT leaves.")) == (leaves, leaves)


@pytest.mark.parametrize(("key", "line"), [("d", "A>d"), ("<Enter>", "A>"), ("<Space>", "A>"), ("x", "A>x")])
def test_a_key_wakes_a_kiosk_at_the_prompt_and_is_kept_if_it_types_something(key, line):
    player = Player(f"<Wait 20> {key} <Wait 5>", kiosk=True, dos=True)
    assert (shown(player), player.message, player.scene.visits) == ([line], KIOSKS_HINT, 0)


@pytest.mark.parametrize("before", ["", "di", "dir<Space>b:<Enter>", "baccarat<Enter>Q"])
@pytest.mark.parametrize("button", [None, "Enter", "Esc", "Left"])
def test_a_tap_or_any_button_types_the_name(before, button):
    player = Player(before, kiosk=True, dos=True)
    player.driver.press_button(button) if button else player.driver.click((5, 5))
    assert shown(player.type("<Wait 0.2>"))[-1] == "A>BAC"
    assert "[ Options ]" in player.type("<Wait 0.6>").text


@pytest.mark.parametrize("keys", ["dir<Enter>", "baccarat<Enter>", "baccarat<Enter>Q"])
def test_a_kiosk_goes_back_to_its_loop_and_forgets_what_was_typed(keys):
    player = Player(f"{keys} <Wait 74>", kiosk=True, dos=True)
    assert ("After the 1986 game" in player.text, shown(player.type("<Enter>"))) == (True, ["A>"])


def test_the_key_that_stops_the_countdown_is_typed():
    assert shown(Player("di <Wait 65> r", kiosk=True, dos=True)) == ["A>dir"]


@settings(max_examples=100)
@given(st.lists(st.sampled_from(["dir", "type", "echo", "del", "\r", *"abr:\\/.*?[]> é"]), max_size=25))
def test_nothing_that_is_typed_stops_a_tap_from_playing(parts):
    player = enter(*"".join(parts).replace(">", "").split("\r"))
    assert player.type("<Click 5 5>").lines == Player().lines


def test_only_the_scores_are_newer_than_1986():
    host = Host(now=lambda: datetime(2026, 12, 27))
    assert re.findall(r"\d+-\d+-\d+", enter("dir", host=host).text) == ["1-01-86"] * 3 + ["12-27-26"]


def test_what_is_set_stays_set():
    player = enter(
        "path c:\\dos", "set me=Ray", "set comspec=", "prompt $p$g$z", "cls", "set", "path", "prompt"
    )
    assert shown(player) == [
        *("A:\\>set", "PATH=C:\\DOS", "ME=Ray", "PROMPT=$p$g$z", ""),
        *("A:\\>path", "PATH=C:\\DOS", ""),
        *("A:\\>prompt", "", "A>"),
    ]
    assert shown(enter("set a=" + "x" * 70, "cls", "set b=" + "x" * 60))[1] == "Out of environment space"


def test_f3_gives_the_rest_of_the_last_line():
    assert shown(enter("echo one", "").type("<F3><Enter> E<F3>"))[-4:] == [
        "A>echo one",
        "one",
        "",
        "A>Echo one",
    ]


def test_ctrl_c_abandons_a_line_or_a_question_and_does_nothing_in_the_game():
    assert shown(Player("di<Ctrl+C>", dos=True)) == ["A>di^C", "", "A>"]
    assert shown(enter("del *.txt").type("<Ctrl+C>"))[-3:] == [f"{QUESTION} ^C", "", "A>"]
    assert Player("B5<Ctrl+C>").lines == Player("B5").lines


def test_at_the_question_the_bottom_line_says_what_to_press():
    player = enter("del *.txt")
    assert player.message == "Press A to abort, and go back to the prompt."
    assert player.type("a").message.startswith(HINT)
    assert shown(enter("del *.txt").type("help"))[-1] == "A>help"


@pytest.mark.parametrize("kiosk", [True, False])
@pytest.mark.parametrize("before", ["play<Enter>", "dir<Enter>", "baccarat<Enter>Q", "di<Esc>"])
def test_only_in_a_kiosk_enter_at_an_empty_prompt_plays(kiosk, before):
    player = Player(before, kiosk=kiosk, dos=True)
    assert (player.message == KIOSKS_HINT) == kiosk
    assert ("[ Options ]" in player.type("<Enter>").text) == kiosk


@pytest.mark.parametrize("key", ["<Space>", "<Enter>", "<Esc>", "<F1>", "<F3>", "<Up>", *"xdB1,>|"])
def test_whichever_key_wakes_a_kiosk_enter_then_types_the_name(key):
    player = Player(f"{key} <Enter><Wait 0.2>", kiosk=True, dos=True)
    assert (shown(player), player.message) == (["A>BAC"], KIOSKS_HINT)
    assert "[ Options ]" in player.type("<Wait 0.6>").text


@pytest.mark.parametrize("gap", [0.1, 0.5, 0.9])
def test_an_extra_enter_deals_no_hand(gap):
    player = Player("<Space>", kiosk=True, dos=True, challenge=True)
    driver = player.driver
    driver.advance(0.0)
    driver.press_by_hand("Enter")
    for step in range(1, 1_000):
        driver.advance(step / 100)
        if step / 100 == gap:
            driver.press_by_hand("Enter")
    assert ("Your Bet" in player.text, player.hands) == (True, [])


@pytest.mark.parametrize("key", ["", "x", "<Space>", "<Enter>"])
def test_dir_arrives_whole_at_a_kiosk(key):
    assert "BACCARAT COM" in Player(f"{key}dir<Enter>", kiosk=True, dos=True).text


def test_enter_does_not_play_while_a_kiosks_dos_asks_a_question():
    assert shown(enter("del *.*", "", kiosk=True))[-2:] == [SURE, SURE]


def test_the_right_button_is_esc():
    player = Player("di", dos=True)
    player.driver.right_click()
    assert player.lines == Player("di<Esc>", dos=True).lines


@pytest.mark.parametrize(("kiosk", "fills"), [(False, True), (True, False)])
def test_full_screen_works_but_for_visitors(kiosk, fills):
    player = Player("d<F11>", dos=True, kiosk=kiosk)
    assert (player.context.settings.fullscreen, shown(player)) == (fills, ["A>d"])


def test_a_waking_key_begins_a_word_but_spoils_no_command():
    assert shown(enter("help", kiosk=True))[:2] == ["A>help", *BAD]
    assert enter("xbaccarat", kiosk=True).lines == Player().lines
    assert shown(enter("ver", "xbaccarat", kiosk=True))[-3] == BAD[0]


def test_the_prompt_can_give_the_date_and_the_time():
    assert shown(enter("prompt $d $t$g"))[-1] == "Thu  5-01-1986 12:00:00.00>"


@pytest.mark.parametrize(
    ("setting", "lines"),
    [
        ("$p$_$g", ["A:\\", ">"]),
        ("$t$h$h$h$h$h$h$g", ["12:00>"]),
        ("a$_$h$hb", ["a", "b"]),
        ("$e[1m", ["←[1m"]),
    ],
)
def test_the_prompt_can_take_two_lines_and_rub_out(setting, lines):
    assert shown(enter(f"prompt {setting}"))[2:] == lines


@pytest.mark.parametrize("everything", ["*.*", "????????.???", ".", "a:", "\\"])
def test_del_asks_before_it_tries_every_file(everything):
    player = enter(f"del {everything}")
    assert (shown(player)[1:], player.message) == ([SURE], "Type Y or N, and press Enter.")


@pytest.mark.parametrize(
    ("keys", "lines"),
    [
        ("y<Enter>", [f"{SURE}y", "", "Write protect error writing drive A", QUESTION]),
        ("No<Enter>", [f"{SURE}No", "", "A>"]),
        ("x<Enter><Enter>", [f"{SURE}x", SURE, SURE]),
        ("y<Esc>n<Enter>", [f"{SURE}y\\", " " * len(SURE) + "n", "", "A>"]),
        ("<Ctrl+C>y<Enter>", [f"{SURE}^C", "", "A>y", *BAD, "", "A>"]),
    ],
)
def test_are_you_sure_takes_a_line_that_begins_with_y_or_n(keys, lines):
    assert shown(enter("del *.*").type(keys))[1:] == lines


def test_a_game_that_was_started_at_are_you_sure_comes_back_to_a_plain_prompt():
    assert shown(enter("del *.*", "baccarat").type("Q y<Enter>"))[-3:] == [*BAD, "", "A>"]


def test_copy_to_the_console_shows_the_file():
    typed = shown(enter("type scores.txt"))[1:-2]
    assert shown(enter("copy a:scores.txt con"))[1:-2] == [*typed, "        1 File(s) copied"]


def test_the_bottom_line_leads_out_of_drive_b():
    player = enter("dir b:")
    assert player.message == "There is no other diskette. Press Enter, and then A to abort."
    assert shown(player.type("<Enter>a"))[-1] == "A>"


def test_enter_at_the_question_asks_it_again():
    assert shown(enter("del *.txt", ""))[-2:] == ["Write protect error writing drive A", QUESTION]


def test_neither_pause_nor_a_key_that_comes_while_the_name_is_typed_does_anything():
    assert enter("dir b:").type("<Pause>").lines == enter("dir b:").lines
    assert Player("<Click 5 5><Wait 0.1> <Ctrl+C><Wait 0> x<Wait 0>", dos=True).lines[1].strip() == "A>BA"


def test_b_changes_the_prompt_and_only_what_needs_its_disk_asks_for_one():
    player = enter("b:", "echo hi")
    assert shown(player) == ["A>b:", "B>echo hi", "hi", "", "B>"]
    assert player.message == "The game is in drive A. Type A: and press Enter to go back there."
    for line, asks in (("dir", True), ("baccarat", True), ("type a:scores.txt", False), ("type nul", False)):
        assert ("Insert diskette for drive B" in enter("b:", line).text) == asks, line
    for player in (enter("b:", "a:baccarat"), enter("b:", "a:", "baccarat"), enter("b:").type("<Click 5 5>")):
        assert player.lines == Player().lines


@pytest.mark.parametrize("line", ["type,readme.txt", "type;.\\readme.txt;", "type=a:.\\readme.txt,x"])
def test_other_ways_to_name_a_file(line):
    assert shown(enter(line))[1:] == shown(enter("type readme.txt"))[1:]


def test_break_and_verify_are_remembered_and_pause_takes_one_key():
    assert shown(enter("break on", "cls", "break", "verify"))[1::3] == ["BREAK is on", "VERIFY is off"]
    assert shown(enter("pause").type("dv")) == ["A>pause", "Strike a key when ready . . .", "", "A>v"]


def test_typing_the_program_fills_the_screen_with_garbage_and_beeps():
    player = enter("type baccarat.com")
    garbage = "".join(player.lines[1:21])
    assert (player.heard(), sum(not each.isascii() for each in garbage) > 800) == (Sound.BEEP, True)


def test_the_history_fits_the_screen():
    text = enter("type history.txt").text
    assert all(fact in text for fact in ("A>type history.txt", "Buti", "$3", "Only his manual survives"))


@pytest.mark.parametrize(
    ("line", "job"),
    [
        ("dir", "READ"),
        ("type readme.txt", "READ"),
        ("nope", "READ"),
        ("baccarat", "LOAD"),
        ("ver", ""),
        ("dir b:", ""),
    ],
)
def test_the_drive_runs_for_what_reads_the_disk_unless_the_sound_is_off(line, job):
    assert enter(line).driver.seeks() == (DiskJob[job].value if job else ())
    assert enter(line, sound=False).driver.seeks() == ()


@pytest.mark.parametrize("keys", ["<Enter>a", "<Enter>a:<Enter>", "ver<Enter>"])
def test_giving_up_on_drive_b_goes_back_to_a(keys):
    assert shown(enter("b:", "dir").type(keys))[-1] == "A>"
