"""--door, on drop files as boards' sources write them."""

import pytest
from helpers import run
from unattended import run_unattended

from baccarat_dos.files.dropfile import Caller, read_drop_file


def lines(count, **at):
    return "".join(f"{at.get(f'_{number}', 'x')}\r\n" for number in range(1, count + 1))


def door32(**more):
    return lines(11, **{"_1": 2, "_3": 2400, "_4": "Mystic", "_7": "Zero Day", "_9": 90, "_10": 1} | more)


def door(count=52, **more):
    usual = {"_1": "COM1:", "_2": 2400, "_10": "Real Name", "_19": 90, "_20": "GR", "_36": "Zero Day"}
    return lines(count, **usual | more)


def dorinfo(count=13, **more):
    usual = {"_4": "COM1", "_5": "2400 BAUD,N,8,1", "_7": "ZERO", "_8": "DAY", "_10": 1, "_12": 90}
    return lines(count, **usual | more)


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize(
    ("name", "text", "caller"),
    [
        ("DOOR32.SYS", door32(), ("Zero Day", 90, True, None)),
        ("DOOR32.SYS", door32(_1=1, _10=0), ("Zero Day", 90, False, 2400)),
        ("door32.sys", door32(_4="WWIV 5.9.0"), ("Zero Day", 1.5, True, None)),
        ("DOOR.SYS", door(), ("Zero Day", 90, True, 2400)),
        ("door.sys", door(31, _1="COM0:STDIO", _20="NG"), ("Real Name", 90, False, None)),
        ("DOOR.SYS", door(_1="COM10", _20="7E", _36=" ", _4="WWIV"), ("Real Name", 90, False, 2400)),
        ("DOOR.SYS", door(_20="NG", _39="Y"), ("Zero Day", 90, True, 2400, True)),
        ("DOOR.SYS", door(_20="NG", _39="N"), ("Zero Day", 90, False, 2400, False)),
        ("DOOR.SYS", door(_20="7E", _39="Y"), ("Zero Day", 90, False, 2400, False)),
        ("DOOR.SYS", door(_20="GR", _39="Y"), ("Zero Day", 90, True, 2400, False)),
        ("DORINFO1.DEF", dorinfo(), ("ZERO DAY", 90, True, 2400)),
        ("dorinfoa.def", dorinfo(12, _1="1", _4="COM0", _8="NLN", _10=0), ("ZERO", 90, False, None)),
        ("DORINFO2.DEF", dorinfo(_5=57600, _8="ZERO", _10=2), ("ZERO", 90, True, 57600)),
    ],
    ids=range(13),
)
def test_each_format_is_known_by_its_name_or_by_its_port(tmp_path, name, text, caller, named):
    path = tmp_path / (name if named else "drop")
    path.write_bytes(text.encode())
    assert read_drop_file(path) == Caller(*caller)


@pytest.mark.parametrize("change", [str, str.swapcase])
def test_the_name_may_be_in_either_case(tmp_path, change):
    (tmp_path / change("door.sys")).write_bytes(door().encode())
    assert read_drop_file(tmp_path / change("DOOR.SYS")).alias == "Zero Day"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("drop", "", "drop is not a DOOR32.SYS file: it has 1 of the 11 lines."),
        ("DOOR.SYS", door(19), "DOOR.SYS is not a DOOR.SYS file: it has 19 of the 20 lines."),
        ("DORINFO3.DEF", door32(), "DORINFO3.DEF is not a DORINFO1.DEF file: it has 11 of the 12 lines."),
        ("drop", door32(_9="lots"), 'drop, line 9: "lots" is not a number of minutes left.'),
        ("drop", door(_2="fast"), 'drop, line 2: "fast" is not a baud rate.'),
        ("drop", door(_20="?"), 'drop, line 20: "?" is not a DOOR.SYS emulation.'),
        ("absent/door.sys", None, "No such file or directory."),
    ],
    ids=range(7),
)
def test_a_bad_drop_file_is_refused_in_words(tmp_path, name, text, cause):
    if text is not None:
        (tmp_path / name).write_bytes(text.encode())
    done = run("terminal", "--door", name, cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.endswith(f" {cause}\n")) == (2, "", True)


def test_a_caller_with_ansi_but_no_graphics_gets_the_picture_without_colour(tmp_path):
    sent = []
    for emulation in ("GR", "NG"):
        (tmp_path / "DOOR.SYS").write_text(door(_1="COM0:", _20=emulation, _39="Y"))
        sent.append(run_unattended("terminal", "--door", tmp_path / "DOOR.SYS").sent)
    assert [(b"\x1b[2J" in each, b";47m" in each) for each in sent] == [(True, True), (True, False)]
