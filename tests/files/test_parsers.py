"""Shoe files, amounts and key scripts: as people write them, and as nobody would."""

import os
from contextlib import nullcontext
from pathlib import Path

import pytest
from helpers import run
from hypothesis import given, settings
from hypothesis import strategies as st

from baccarat_dos.core import InputError
from baccarat_dos.core.cards import PACK
from baccarat_dos.files import textfile
from baccarat_dos.files.dropfile import read_drop_file
from baccarat_dos.files.shoefile import parse_shoe, read_shoe
from baccarat_dos.frontends.replay import Wait, parse_script
from baccarat_dos.parsing import parse_amount
from baccarat_dos.ui import keys

CLEAN = "KS 10H 10D AC\n7S 9H 2D QC\n"
COMMAS = CLEAN.replace(" ", ",")
SAVED_FORMS = {
    "spellings": "ks 10h Td A♣ # a note, 5C\n7;9♥,2♢\n\n Q♧".encode(),
    "utf-8 mark": CLEAN.encode("utf-8-sig"),
    "notepad unicode": CLEAN.replace("\n", "\r\n").replace("S", "♠").encode("utf-16"),
    "big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "unmarked utf-16": CLEAN.encode("utf-16-le"),
    "unmarked big-endian, in curly quotes": f"“{CLEAN}”".encode("utf-16-be"),
    "utf-32": CLEAN.encode("utf-32"),
    "ansi": ("# leçon\n" + CLEAN.replace(" ", "\xa0")).encode("cp1252"),
    "old mac": ("# note\n" + CLEAN).replace("\n", "\r").encode(),
    "dos": CLEAN.replace("\n", "\r\n").encode() + b"\x1a",
    "tabs": CLEAN.replace(" ", "\t").encode(),
    "odd spaces": CLEAN.replace(" ", "\xa0\u200b\u202f").encode(),
    "quoted": b'"KS","10H","10D","AC",,\r\n"","",""\r\n"7S 9H";\'2D\';"QC"',
    "emoji": "K♠️ 10❤️ 10♦️ A♣️ 7♠︎ 9♥️ 2♦️ Q♣️".encode(),
    "title": f"Tuesday's shoe, 2026,,\n,,,\n{COMMAS}".encode(),
    "one column": ("Shoe export\nCard\n" + CLEAN.replace(" ", "\n")).encode(),
    "header": f"sep=,\nCard 1,Card 2,Card 3,Card 4\n{COMMAS}".encode("utf-8-sig"),
}


@pytest.fixture
def shoe_file(tmp_path):
    return tmp_path / "shoe.txt"


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_shoe_reads_the_same_however_it_was_saved(form, shoe_file):
    shoe_file.write_bytes(SAVED_FORMS[form])
    assert [str(card) for card in read_shoe(shoe_file).cards] == CLEAN.split()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"KS\n\n5C 11H", 'line 3: "11H" is not a card'),
        (b"KX\n5C", 'line 1: "KX"'),
        (b"King\n5C", 'line 1: "King"'),
        (b"KSAH\n5C", 'line 1: "KSAH"'),
        (b"banana", 'line 1: "banana"'),
        (b"KS\nbanana\n5C", 'line 2: "banana"'),
        (b"Card\nbanana\n5C", 'line 2: "banana"'),
        (b"Shoe 7\n5C", "put # before a title"),
        (b"A? 5C", '"A\\?"'),
        (b"1,KS\n2,5C", 'line 1: "1"'),
        (b"Card,Count\nKS,8", "line 1: this header's columns"),
        (b"Player,Banker\nKS AH,10D 5C", "dealing order"),
        (b"card2,card1\nKS,5C", "dealing order"),
        (b"# nothing\n", "no cards"),
        (b"9\n" * 417, "line 417: too many cards"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"PK\x03\x04 KS", "binary"),
        (bytes(100), "binary"),
        pytest.param(b"KS" + b" " * 999_999, "limit is 1 MB", id="large"),
    ],
    ids=lambda value: None if isinstance(value, str) else "",
)
def test_a_doubtful_shoe_is_refused_by_name_and_cause(content, cause, shoe_file):
    shoe_file.write_bytes(content)
    with pytest.raises(InputError, match=f"shoe.txt.*{cause}"):
        read_shoe(shoe_file)


def test_a_folder_or_a_missing_file_is_refused(tmp_path):
    with pytest.raises(InputError, match="is a folder"):
        read_shoe(tmp_path)
    with pytest.raises(InputError, match=r"Cannot read .*absent"):
        read_shoe(tmp_path / "absent")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_that_nobody_writes_to_does_not_hang(shoe_file):
    os.mkfifo(shoe_file)
    with pytest.raises(InputError, match="no cards"):
        read_shoe(shoe_file)


@given(
    st.lists(
        st.tuples(st.sampled_from(PACK), st.sampled_from([" ", ",", ";\t", "\r\n", " #x 5\n"])), min_size=1
    )
)
def test_any_cards_read_back(written):
    text = "".join(str(card).lower() + gap for card, gap in written)
    assert parse_shoe(text, "shoe").cards == [card for card, _ in written]


@settings(max_examples=300)
@given(st.binary() | st.text('AKT1079SH♠\ufe0f\ufeff ,;#"\r\ncardsep=').map(str.encode))
def test_any_bytes_are_a_shoe_or_a_clear_refusal(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "fuzz.txt"
    path.write_bytes(content)
    try:
        outcome = set(read_shoe(path).cards)
    except InputError as error:
        assert "fuzz.txt" in str(error)  # noqa: PT017 (either outcome is right)
    else:
        assert set() < outcome <= set(PACK)


@settings(max_examples=600)
@given(st.text() | st.text("0125.,$- e_+²", max_size=8))
def test_an_amount_is_its_face_value_or_refused(text):
    try:
        amount = parse_amount(text, 99_999_999)
    except InputError:
        assert not (text.isascii() and text.isdigit() and len(text) <= 8)
    else:
        assert amount == float(text.replace("$", "").replace(",", "").strip() or 0)


def test_a_script():
    steps = parse_script("b 2<Enter>\n<ESC><F12> <Wait 1.5>>")
    assert steps == ["b", "2", "Enter", "Esc", "F12", Wait(1.5), ">"]


@pytest.mark.parametrize(
    "script", ["<Entr>", "<Enter", "<F13>", "<>", "<Wait>", "<Wait -1>", "<Wait nan>", "<Wait 86401>"]
)
def test_a_bad_script_is_refused(script):
    with pytest.raises(InputError, match="<"):
        parse_script(script)


@settings(max_examples=400)
@given(
    st.text() | st.lists(st.sampled_from(["<", ">", "Wait", " ", "9", ".", "e", "F1", "Enter"])).map("".join)
)
def test_any_script_is_keys_and_waits_or_refused(script):
    try:
        steps = parse_script(script)
    except InputError:
        assert "<" in script
    else:
        for step in steps:
            assert (
                0 <= step.seconds <= 86_400
                if isinstance(step, Wait)
                else len(step) == 1 or step in keys.NAMED_KEYS
            )


def test_a_file_of_exactly_the_limit_is_read(shoe_file):
    shoe_file.write_bytes(b"KS".ljust(1_000_000))
    assert len(read_shoe(shoe_file).cards) == 1


@pytest.mark.parametrize(("rows", "refused"), [(5, False), (6, True)])
def test_six_lawful_rows_of_three_cards_a_side_are_whole_hands(rows, refused):
    with pytest.raises(InputError, match="line 1: these rows are whole hands") if refused else nullcontext():
        assert len(parse_shoe("A,3,5,2,K,4\n" * rows, "shoe").cards) == 6 * rows


@pytest.mark.parametrize(
    ("lines", "caller"),
    [
        (["1", "9600", "Zoë".encode(), "30", "1"], ("Zoë", 30, True, 9600)),
        (["1", "0", "Zoë ░".encode("cp437"), "0", "0"], ("Zoë ░", 0, False, None)),
        (["2", "38400", b"x" * 40, "546", "3"], ("x" * 30, 546, True, None)),
    ],
)
@pytest.mark.parametrize("line_end", [b"\r\n", b"\n", b"\r"])
def test_a_drop_file(lines, caller, line_end, tmp_path):
    connection, baud, alias, minutes, emulation = (
        each if isinstance(each, bytes) else each.encode() for each in lines
    )
    (tmp_path / "drop").write_bytes(
        line_end.join(
            [
                connection,
                b"-1",
                baud,
                b"Board",
                b"1",
                b"Name",
                alias,
                b"50",
                minutes,
                emulation,
                b"1",
                b"\x1a",
            ]
        )
    )
    assert read_drop_file(tmp_path / "drop")[:4] == caller


@pytest.mark.skipif(not Path("/dev/zero").exists(), reason="needs /dev/zero")
def test_a_file_with_no_size_and_no_end_is_refused():
    with pytest.raises(InputError, match="the limit is 1 MB"):
        read_shoe(Path("/dev/zero"))


@pytest.mark.parametrize(("zeros", "refused"), [(25, False), (26, True)])
def test_an_amount_may_have_26_characters(zeros, refused):
    assert ("too long" in run("simulate", "--hands=1", f"--banker={'0' * zeros}5").stderr) == refused


@given(st.text(st.characters(codec="ascii", exclude_characters="\0")))
def test_the_shortcut_for_ascii_reads_it_as_chardet_would(text):
    content = text.encode()
    assert content.decode(textfile.encoding_of(content)) == content.decode(
        textfile._detected(content, "cp1252")
    )
