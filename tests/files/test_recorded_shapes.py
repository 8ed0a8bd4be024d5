"""Small recordings, each on one side of one of the reader's decisions: the shoes that it finds, or its refusal."""

import pytest

from baccarat_dos.core import InputError
from baccarat_dos.files.recorded import read_recorded, recording, rows

READINGS = [
    ("hand,table,call\n1,a,P\n2,a,B\n", "PB, as a hand a row, with a winner."),
    ("time,winner\n9:00,P\n9:01,B\n", "PB, as a hand a row, with a winner."),
    ("call\nP\nB\n", "PB, as a hand a row, with a winner. skipped the heading that ends on line 1."),
    (
        "shoe,pick\n1,P\n1,B\n",
        "line 1: it is not clear who won. Name the columns, as in: winner, player card 1, banker total.",
    ),
    (
        "shoe,call,\n1,P,x\n1,B,x\n",
        "line 2: it is not clear who won. Name the columns, as in: winner, player card 1, banker total.",
    ),
    (
        "shoe,banker\n1,P\n1,B\n",
        "line 1: it is not clear who won. Name the columns, as in: winner, player card 1, banker total.",
    ),
    ("winner,outcome\nP,P\nB,B\n", "PB, as a hand a row, with a winner."),
    ("winner,outcome\nP,P\nB,T\n", "line 3: the winner is given as both Banker and Tie."),
    (
        "player hand,banker hand\n9S KS,8S KS\n7S KS,7D KD\n",
        "PT, as a hand a row, with the winner worked out from the cards.",
    ),
    (
        "player hand,banker hand\n9S KS,8S KS\n7S,7D KD\n",
        "line 3: cards worth 7 for Player and 7 0 for Banker break the drawing rules.",
    ),
    ("winner,player total\nP,9\nB,1\n", "PB, as a hand a row, with a winner."),
    ("winner,player total,banker total\nP,9,8\nB,1,12\n", 'line 3: "12" is not a total from 0 to 9.'),
    ("p1,p2,p3,b1,b2,b3\n9,0,,8,zz,\n", 'line 2: "zz" is not a card, such as KS, 10 or 0.'),
    (
        "p1,p2,p3,b1,b2,b3\n9,,0,8,0,\n",
        "line 2: cards worth 9 - 0 for Player and 8 0 for Banker break the drawing rules.",
    ),
    ("1,P\n2,B\n1,T\n", "PB T, as a hand a row, with a winner."),
    ("1,P\n1,B\n2,T\n", "PB T, as a hand a row, with a winner."),
    ("1,1,P\n1,2,B\n2,1,T\n", "PB T, as a hand a row, with a winner."),
    ("1,1,P\n1,2,B\n1,1,T\n", "PB T, as a hand a row, with a winner."),
    (
        "7,P\n3,B\n9,T\n",
        "line 1: it is not clear who won. Name the columns, as in: winner, player card 1, banker total.",
    ),
    ("P,9,8\nB,3,7\nT,6,6\n", "PBT, as a hand a row, with a winner."),
    ("9,8,P\n3,7,B\n6,6,T\n", "PBT, as a hand a row, with a winner."),
    ("P,8,9\nB,7,3\n", "PB, as a hand a row, with a winner."),
    ("9,0,x,8,0,x,P,9,8\n8,0,x,9,0,x,B,8,9\n", "PB, as a hand a row, with a winner."),
    ("9,8,P,9,0,x,8,0,x\n8,9,B,8,0,x,9,0,x\n", "PB, as a hand a row, with a winner."),
    (",,P\n,,B\n", "PB, as a hand a row, with a winner."),
    ("shoe,winner\nA,P\n,B\nC,T\n,P\n", "PB TP, as a hand a row, with a winner."),
    ("shoe,winner\n1,P\n1,B,extra\n", "line 3: it has more cells than there are columns."),
    ("shoe,winner\n1,P\nshoe,winner\n1,B\n", "P B, as a hand a row, with a winner."),
    (
        "winner,shoe\nP,12\nB,12\nT,1",
        "PB, as a hand a row, with a winner. the last row, on line 4, is cut short and was left out.",
    ),
    ("winner,shoe\nP,12\nB,12\nT,13", "PB T, as a hand a row, with a winner."),
    (
        "winner,note\nP,a\nB,b\nT",
        "PB, as a hand a row, with a winner. the last row, on line 4, is cut short and was left out.",
    ),
    ("shoe,winner\n1,Player\n1,Bank", "PB, as a hand a row, with a winner."),
    (
        "shoe,winner\n1,Player\n1,Ban",
        "P, as a hand a row, with a winner. the last row, on line 3, is cut short and was left out.",
    ),
    (
        "shoe,hand,winner\n1,1",
        "line 1: it is not clear who won. Name the columns, as in: winner, player card 1, banker total.",
    ),
    ("hand,winner\n1,P\n2,B\n3,T\n2,P\n", "PBT P, as a hand a row, with a winner."),
    (
        "My trip\nMay 1986\nshoe,winner\n1,P\n1,B\n",
        "PB, as a hand a row, with a winner. skipped the heading that ends on line 2.",
    ),
    ("My trip\nPPB\nBT\n", "PPB BT, as a shoe a line. skipped the heading that ends on line 1."),
    ("P;B;T\nB;B\n", "PBT BB, as a shoe a line."),
    ("P|B|T\nB|B\n", "PBT BB, as a shoe a line."),
    ('winner,note\nP,"two\nlines"\nB,x\n', "PB, as a hand a row, with a winner."),
    ("Player Banker Tie\nBanker Banker\n", "PBT BB, as a shoe a line."),
    ("Player wins, Banker wins\nTie, Tie\n", "PB TT, as a shoe a line."),
    (
        "Player Banker\nBanker Play",
        "PB, as a shoe a line. the last row, on line 2, is cut short and was left out.",
    ),
    ("Player Banker\nBanker Pxy", 'line 2: "pxy" is not a result. Write B, P or T, and put # before a note.'),
    ("Shoe 1\nPPB\nBB\nShoe 2\nTP\n", "PPBBB TP, as a shoe to each name."),
    ("PPB\nBE\nTP\nE\n", "PPBB TP, as shoes that each end at E."),
    ("PBE", "PB, as shoes that each end at E."),
    ("PBPBPBPBPBXPBPBPB\nPB\n", 'line 1: "x" is not a result. Write B, P or T, and put # before a note.'),
    ("no,results\n1,PBT\n2,BBP\n", "PBT BBP, as a shoe a line. skipped the heading that ends on line 1."),
    (
        "no,left,right\n1,P,B\n2,B,B\n",
        "line 1: several columns hold results. Give a shoe a row, or call one column winner.",
    ),
    ("#1,P,B\n#2,T,T\n", "PB TT, as a shoe a line."),
    ("# a note\nsep=,\nP,B\nT,T\n", "PB TT, as a shoe a line."),
    ("ＰＢ\u200bＴ\nＢＢ\n", "PBT BB, as a shoe a line."),
    ("PBT\nBB\n\x00\x00\x00", "PBT BB, as a shoe a line."),
    ("Banco\nPunto\nEgalite\n", "BPT, as a hand a row, with a winner."),
    ("1,P\n1\n", 'line 2: "" is not a winner, such as B, Player or tie.'),
    (
        "1,1,B\n1,2,B\n1",
        "BB, as a hand a row, with a winner. the last row, on line 3, is cut short and was left out.",
    ),
    ("2,B\n1,P\n2,B\n1,T\n", "B PB T, as a hand a row, with a winner."),
    ("winner\nP", "P, as a hand a row, with a winner."),
    ("winner,shoe\nP,1\n#N/A,1", 'line 3: "#n/a" is not a winner, such as B, Player or tie.'),
    (
        "p1,p2,p3,b1,b2,b3\n9S,KS,,8S,KS,\n2S,KS,KD,2S,KS,1",
        "P, as a hand a row, with the winner worked out from the cards. the last row, on line 3, is cut short and was left out.",
    ),
    (
        "p1,p2,p3,b1,b2,b3\n9S,KS,,8S,KS,\n2S,KS,KD,2S,KS,3D",
        "PB, as a hand a row, with the winner worked out from the cards.",
    ),
    ("p1,p2,p3,p1,b2,b3\n1,1,,7,0,\n", 'line 1: two columns could both be "p1".'),
    ("winner,shoe,player,banker\nP,1,Ann,Bob\nB,1,Ann,Bob\n", "PB, as a hand a row, with a winner."),
    ("1,P", "P, as a hand a row, with a winner."),
    ("hand,winner\n1,P\n", "P, as a hand a row, with a winner."),
    ("2 tables\nPPB\n", "PPB, as a shoe a line. skipped the heading that ends on line 1."),
    ("Trip,2,Reno,May\nPPB\n", "PPB, as a shoe a line. skipped the heading that ends on line 1."),
    ("winner,player bet,banker bet\nP,1,5\nB,5,1\n", "PB, as a hand a row, with a winner."),
    (
        ",shoe,pick\n,1,P\n,1,B\n",
        "line 1: it is not clear who won. Name the columns, as in: winner, player card 1, banker total.",
    ),
    ("p1,p2,b1,b2\n9,0,8,0\n", "P, as a hand a row, with the winner worked out from the cards."),
    ("1,P,late,start\n2,B\n3,T\n4,P\n5,P\n", "line 1: it has more cells than there are columns."),
    (
        "My trip; May\nshoe,winner\n1,P\n1,B\n",
        "PB, as a hand a row, with a winner. skipped the heading that ends on line 1.",
    ),
    ("shoe  winner\n1     P\n2     B\n", "P B, as a hand a row, with a winner."),
    (
        "PBPBPBPBPBPX\nPB\n",
        'line 1: "pbpbpbpbpbpx" is not a result. Write B, P or T, and put # before a note.',
    ),
    ("PPB\nP1\n", 'line 2: "p1" is not a result. Write B, P or T, and put # before a note.'),
    ("My trip\n1,P,B\n2,B,B\n", "PB BB, as a shoe a line. skipped the heading that ends on line 1."),
    (",note\nP,B\nB,B\n", "PB BB, as a shoe a line. skipped the heading that ends on line 1."),
    ("no,hand 1,hand 2\n1,P,B\n2,B,B\n", "PB BB, as a shoe a line. skipped the heading that ends on line 1."),
    ("ca\nPPB\n", 'line 1: "ca" is not a result. Write B, P or T, and put # before a note.'),
    ("call\n1,P\n1,B\n", "PB, as a hand a row, with a winner. skipped the heading that ends on line 1."),
    (
        "shoe,call\n1,P,x\n1,B,x\n",
        "line 2: it is not clear who won. Name the columns, as in: winner, player card 1, banker total.",
    ),
]


def reading_of(text, path):
    path.write_bytes(text.encode())
    try:
        found = read_recorded(path)
    except InputError as refusal:
        return str(refusal).removeprefix(f"{path}, ")
    shoes = " ".join("".join("BPT"[winner] for winner in shoe.winners) for shoe in found.shoes())
    return " ".join([f"{shoes}, as {found.how}.", *found.notes])


@pytest.mark.parametrize(("text", "reading"), READINGS, ids=range(len(READINGS)))
def test_a_small_recording(text, reading, tmp_path):
    assert reading_of(text, tmp_path / "file") == reading


@pytest.mark.parametrize("text", ["PB\nBB\nTP\n", "shoe,winner\n1,P\n1,B\n2,B\n2,B\n3,T\n3,P\n"])
@pytest.mark.parametrize(("shoes", "hands", "fits"), [(3, 6, True), (2, 6, False), (3, 5, False)])
def test_the_limits_on_shoes_and_hands(text, shoes, hands, fits, tmp_path, monkeypatch):
    monkeypatch.setattr(recording, "MOST_SHOES", shoes)
    monkeypatch.setattr(recording, "MOST_HANDS", hands)
    expected = "PB BB TP, as" if fits else f"that is past the limit of {shoes} shoes and {hands} hands."
    assert expected in reading_of(text, tmp_path / "file")


def test_the_limit_on_a_line(tmp_path, monkeypatch):
    monkeypatch.setattr(rows, "_LONGEST_LINE", 5)
    assert (
        reading_of("PBP\nPBPBPB\n", tmp_path / "file") == "line 2: it is too long: the limit is 5 characters."
    )


def test_a_cell_too_long_for_csv_is_refused(tmp_path):
    reading = reading_of(f'winner,note\nP,"{"x" * 140_000}"\n', tmp_path / "file")
    assert reading == "line 2: it cannot be read as CSV: field larger than field limit (131072)."


def test_a_header_and_half_a_row_are_no_results(tmp_path):
    assert reading_of("p1,p2,b1,b2\n9", tmp_path / "file") == f"{tmp_path / 'file'} has no results in it."
