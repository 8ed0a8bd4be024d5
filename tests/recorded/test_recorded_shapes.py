"""Small recordings, each on one side of one of the reader's decisions: its shoes and notes, or its refusal."""

import re

import pytest
from helpers import run

TEXT = [
    (
        "winner,player,banker\nP,7,3\nPlayer natural,9,0\nB,2,6\n",
        'line 3: "Player natural" is not a winner, such as B, Player or tie. | --words | --skip-bad',
    ),
    (
        "winner,player,banker\nP,7,3\nPlayer natural,0,9\nB,2,6\n",
        'line 3: "Player natural" is not a winner, such as B, Player or tie. | --words | --skip-bad',
    ),
    (
        "hand,table,call\n1,a,P\n2,a,B\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    ("time,winner\n9:00,P\n9:01,B\n", "PB"),
    (
        "note,final\nlucky,P\nleft at 9:30,B\ncold,B\n,T\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    ("shoe,hands,note\n1,player banker banker player,left at 9:30\n2,banker tie banker,\n", "PBBP BTB"),
    ("3,7,B,2,9,0,1,3,NA\n3,8,B,3,7,1,5,7,1", "BB"),
    (
        "call\nP\nB\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    (
        "shoe,pick\n1,P\n1,B\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    ("shoe,call,\n1,P,x\n1,B,x\n", "line 2: it is not clear who won. | --columns"),
    (
        "shoe,banker\n1,P\n1,B\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    ("winner,outcome\nP,P\nB,B\n", "PB"),
    (
        "winner,outcome\nP,P\nB,T\n",
        "line 3: several columns hold winners, and they differ. | --columns | --skip-bad",
    ),
    ("player hand,banker hand\n9S KS,8S KS\n7S KS,7D KD\n", "PT"),
    (
        "player hand,banker hand\n9S KS,8S KS\n7S,7D KD\n",
        "line 3: Player's 7 and Banker's 7 0 break the drawing rules. | --columns | --skip-bad",
    ),
    ("winner,player total\nP,9\nB,1\n", "PB"),
    (
        "winner,player total,banker total\nP,9,8\nB,1,12\n",
        'line 3: "12" is not a total from 0 to 9. | --columns | --skip-bad',
    ),
    (
        "p1,p2,p3,b1,b2,b3\n9,0,,8,zz,\n",
        'line 2: "zz" is not a card, such as KS, 10 or 0. | --columns | --skip-bad',
    ),
    (
        "p1,p2,p3,b1,b2,b3\n9,,0,8,0,\n",
        "line 2: Player's 9 - 0 and Banker's 8 0 break the drawing rules. | --columns | --skip-bad",
    ),
    ("table,hand,winner\nA,1,P\nA,2,B\nTotal,3,\n", "PB | left out 1 line below the last hand: line 4"),
    (
        "shoe,hand,winner\nabout 1,1,B\n1,2,P\n1,3,P\n",
        'line 3: "about 1" is not a shoe number, and the hand numbers do not restart. | --columns | --skip-bad',
    ),
    ("```\nshoe,winner\n1,B\n1,P\n```\n", "BP | left out 2 lines of comments or dividers: line 1, line 5"),
    ("winner,note,stake\nB,,5\nB,lucky,5\nT,,5\nB,,5\nP,,2\n", "BBTBP"),
    ("1,P\n2,B\n1,T\n", "PB T"),
    ("table,winner\nx,P\ny,B\nx,P\ny,B\nx,shuffle\nx,T\ny,P\nx,T\n", "PP BBP TT"),
    ("table,winner\nEast,P\nEast,B\n", "PB"),
    (
        "shoe,time,winner\n1,9:05,P\n1,9:06,P\n1,9:07,B\n1,9:08,B\n2,9:04,T\n2,9:03,T\n2,9:02,P\n2,9:09,B\n2,9:10,B\n2,9:11,B\n2,9:12,B\n2,9:13,B\n2,9:14,B\n",
        "PPBB TTPBBBBBB",
    ),
    (
        "My trip\nShoe 1:|B1 T1 B2 P1\nP3 T1 B3 P1\n",
        "BTBBP PPPTBBBP | left out 1 line above the first hand: line 1",
    ),
    ("Results: PBBT\nBBPP\n", "PBBT BBPP"),
    ("Result PBBT\nBBPP\n", 'line 1: these words are not known: "Result". | --words | --skip-bad'),
    ("Shoe 1: b4\np1 b2 p1 b2\n", "BBBB PBBPBB"),
    ("Nr,Sieger\n1,Spieler\n2,Geber\n3,Spieler\n", "it has no results."),
    ("1,P\n1,B\n2,T\n", "PB T"),
    ("1,1,P\n1,2,B\n2,1,T\n", "PB T"),
    ("1,1,P\n1,2,B\n1,1,T\n", "PB T"),
    ("7,P\n3,B\n9,T\n", "line 1: it is not clear who won. | --columns"),
    ("P,9,8\nB,3,7\nT,6,6\n", "PBT"),
    ("9,8,P\n3,7,B\n6,6,T\n", "PBT"),
    ("P,8,9\nB,7,3\n", "PB"),
    ("9,0,x,8,0,x,P,9,8\n8,0,x,9,0,x,B,8,9\n", "PB"),
    ("9,8,P,9,0,x,8,0,x\n8,9,B,8,0,x,9,0,x\n", "PB"),
    (",,P\n,,B\n", "PB"),
    ("shoe,winner\nA,P\n,B\nC,T\n,P\n", "PB TP"),
    (
        "shoe,winner\n1,P\n1,B,extra\n",
        "line 3: it has more cells than there are columns. | --columns | --skip-bad",
    ),
    ("shoe,winner\n1,P\nshoe,winner\n1,B\n", "P B"),
    (
        "winner,shoe\nP,12\nB,12\nT,1",
        "PB | left out 1 row that is cut short: line 4 | the shoe numbers count down, but the hands may not. They are played in file order.",
    ),
    ("winner,shoe\nP,12\nB,12\nT,13", "PB T"),
    ("winner,note\nP,a\nB,b\nT", "PB | left out 1 row that is cut short: line 4"),
    ("shoe,winner\n1,Player\n1,Bank", "PB"),
    ("shoe,winner\n1,Player\n1,Ban", "P | left out 1 row that is cut short: line 3"),
    ("shoe,hand,winner\n1,1", 'line 2: these words are not known: "1". | --words | --columns'),
    ("hand,winner\n1,P\n2,B\n3,T\n2,P\n", "PBT P"),
    (
        "My trip\nMay 1986\nshoe,winner\n1,P\n1,B\n",
        "PB | left out 2 lines above the first hand: line 1, line 2",
    ),
    ("My trip\nPPB\nBT\n", "PPB BT | left out 1 line above the first hand: line 1"),
    ("P;B;T\nB;B\n", "PBT BB"),
    ("P|B|T\nB|B\n", "PBT BB"),
    ('winner,note\nP,"two\nlines"\nB,x\n', "PB"),
    ("Player Banker Tie\nBanker Banker\n", "PBT BB"),
    ("Player wins, Banker wins\nTie, Tie\n", "PB TT"),
    ("Player Banker\nBanker Play", "PB | left out 1 row that is cut short: line 2"),
    (
        "Player Banker\nBanker Pxy",
        'line 2: these words are not known: "Pxy". | --words | --skip-bad',
    ),
    ("Shoe 1\nPPB\nBB\nShoe 2\nTP\n", "PPBBB TP"),
    ("PPB\nBE\nTP\nE\n", "PPBB TP"),
    ("PBE", "PB"),
    (
        "PBPBPBPBPBXPBPBPB\nPB\n",
        'line 1: these words are not known: "X". | --words | --skip-bad',
    ),
    ("no,results\n1,PBT\n2,BBP\n", "PBT BBP"),
    (
        "no,left,right\n1,P,B\n2,B,B\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    ("#1,P,B\n#2,T,T\n", "PB TT"),
    (
        "# a note\nsep=,\nP,B\nT,T\n",
        "PB TT | left out 1 line of comments or dividers: line 1 | left out 1 line above the first hand: line 2",
    ),
    ("ＰＢ\u200bＴ\nＢＢ\n", "PBT BB"),
    ("PBT\nBB\n\x00\x00\x00", "PBT BB | left out 1 row that is cut short: line 3"),
    ("Banco\nPunto\nEgalite\n", "BPT"),
    ("1,P\n1\n", "line 2: it has no winner. | --columns | --skip-bad"),
    ("1,1,B\n1,2,B\n1", "BB | left out 1 row that is cut short: line 3"),
    ("2,B\n1,P\n2,B\n1,T\n", "B PB T"),
    ("winner\nP", "P"),
    (
        "winner,shoe\nP,1\n#N/A,1",
        'line 3: "#N/A" is not a winner, such as B, Player or tie. | --columns | --skip-bad',
    ),
    ("p1,p2,p3,b1,b2,b3\n9S,KS,,8S,KS,\n2S,KS,KD,2S,KS,1", "P | left out 1 row that is cut short: line 3"),
    ("p1,p2,p3,b1,b2,b3\n9S,KS,,8S,KS,\n2S,KS,KD,2S,KS,3D", "PB"),
    (
        "p1,p2,p3,p1,b2,b3\n1,1,,7,0,\n",
        'line 1: these words are not known: "p1", "p2", "p3", "b2", "b3". | --words',
    ),
    ("winner,shoe,player,banker\nP,1,Ann,Bob\nB,1,Ann,Bob\n", "PB"),
    ("1,P", "P"),
    ("hand,winner\n1,P\n", "P"),
    ("2 tables\nPPB\n", "PPB | left out 1 line above the first hand: line 1"),
    ("Trip,2,Reno,May\nPPB\n", "PPB | left out 1 line above the first hand: line 1"),
    ("winner,player bet,banker bet\nP,1,5\nB,5,1\n", "PB"),
    (
        ",shoe,pick\n,1,P\n,1,B\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    ("p1,p2,b1,b2\n9,0,8,0\n", "P"),
    (
        "1,P,late,start\n2,B\n3,T\n4,P\n5,P\n",
        "line 1: it has more cells than there are columns. | --columns | --skip-bad",
    ),
    ("My trip; May\nshoe,winner\n1,P\n1,B\n", "PB | left out 1 line above the first hand: line 1"),
    ("shoe  winner\n1     P\n2     B\n", "P B"),
    (
        "PBPBPBPBPBPX\nPB\n",
        'line 1: these words are not known: "X". | --words | --skip-bad',
    ),
    (
        "PPB\nP1\n",
        'line 2: these words are not known: "P1". | --words | --skip-bad',
    ),
    ("My trip\n1,P,B\n2,B,B\n", "PB BB | left out 1 line above the first hand: line 1"),
    (
        ",note\nP,B\nB,B\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    ("no,hand 1,hand 2\n1,P,B\n2,B,B\n", "PB BB"),
    (
        "ca\nPPB\n",
        "line 1: this could be a title or results. If it is a title, remove it. | --skip-bad",
    ),
    ("call\n1,P\n1,B\n", "PB | left out 1 line above the first hand: line 1"),
    ("shoe,call\n1,P,x\n1,B,x\n", "line 2: it is not clear who won. | --columns"),
    ("Monday: PBT\nTuesday: BBP\n", "PBT BBP"),
    ("Reno 14/3: P B T\nBBP\n", "PBT BBP"),
    ("14/03/2026\nPBT\n15/03/2026\nBBP\n", "PBT BBP"),
    ("[Shoe 1]\nPBT\nB\n[Shoe 2]\nBBP\n", "PBTB BBP"),
    ("庄闲和\n闲闲\n", "BPT PP"),
    ("庄,闲,和\n閑,莊\n", "BPT PB"),
    ("庄赢\n闲家\n和局\n", "BPT"),
    (
        "Игрок\nБанкир\nИгрок\n",
        "it has no results.",
    ),
    (
        "P E B\nB B\n",
        "line 1: E may be a tie (empate) or the end of a shoe. | --words",
    ),
    (
        "hand,winner\n1,0\n2,1\n3,2\n",
        'line 1: these words are not known: "0", "1", "2". | --words | --columns',
    ),
    ("B2 P1 T1\nP3\n", "BBPT PPP"),
    ("B2P1T1\nP3B1\n", "BBPT PPPB"),
    ("P1 B1 P2 B2\nP2 B1\n", "PBPPBB PPB"),
    (
        "B7 B9 P8\nP6 P9\n",
        'line 1: these words are not known: "B7", "B9", "P8". | --words | --skip-bad',
    ),
    (
        "B2 P1\nBBP\n",
        'line 1: these words are not known: "B2", "P1". | --words | --skip-bad',
    ),
    ("B12 P1\n", "each line has a figure for each side, such as its wins, but not the hands in order."),
    ("prediction,result\nP,B\nB,T\n", "BT"),
    (
        "hand,prediction\n1,P\n2,B\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    (
        "hand,Predicted Winner\n1,P\n2,B\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    (
        "hand,my bet,result\n1,P,Win\n2,B,Loss\n",
        "line 1: it says whether bets won, but not which side did. | --columns",
    ),
    ("hand,bet,winner,result\n1,P,P,Win\n2,B,T,Loss\n", "PT"),
    (
        "advice\nP\nB\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    ("hand,winning side\n1,P\n2,B\n", "PB"),
    (
        "hand,side\n1,P\n2,B\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    ("table,shoe,winner\nA,1,P\nB,1,B\nA,1,T\nB,2,B\nB,2,T\nA,2,P\n", "PT B BT P"),
    ("shoe,winner\n1,P\n2,B\n3,T\n", "most of its shoes would have only one hand. | --columns"),
    (
        "hand,loser\n1,P\n2,B\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    (
        "my_call\nP\nB\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    (
        "hand loser\n1 P\n2 B\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    (
        "shoe,my_calls\n1,PBB\n2,BBP\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    ("loser,player total,banker total\nP,1,7\nB,9,2\n", "BP"),
    (
        "shoe,winner\n1,P\n1,B\n2,B\n1,T\n2,P\n",
        'line 5: shoe "1" comes back here, so the shoes\' rows are mixed up. Sort them. | --columns',
    ),
    (
        "trip,notes,Player\n1,1,B\n1,2,P\n1,3,P\n",
        "line 1: it has words where the hands have their numbers. | --columns | --skip-bad",
    ),
    ("Pete\nPBT\nBBP\n", "PBT BBP | left out 1 line above the first hand: line 1"),
    ("JD,8D,,8C,KD,\n9S,KS,,2D,2C,\n", "TP"),
    ("Banker at Reno\nwinner\nB\nP\n", "BP | left out 1 line above the first hand: line 1"),
    (
        "Banker at Reno\nB\nP\n",
        "line 1: this could be a title or results. If it is a title, remove it. | --skip-bad",
    ),
    ("P1 B2 P1 B1\nP2 T1 B2\n", "PBBPB PPTBB"),
    (
        "table,hand,winner\nA,3,P\nB,3,B\nA,2,T\nB,2,B\nA,1,B\nB,1,P\n",
        "PBB BTP | the rows run newest first, and were reversed.",
    ),
    ("hand,winner\n4,P\n3,B\n2,B\n1,T\n", "TBBP | the rows run newest first, and were reversed."),
    (
        "shoe,hand,winner\n2,2,P\n2,1,B\n1,3,T\n1,2,B\n1,1,B\n",
        "BBT BP | the rows run newest first, and were reversed.",
    ),
    ("hand,winner\n2,P\n1,B\n3,T\n2,B\n1,B\n", "BBT BP | the rows run newest first, and were reversed."),
    ("shoe,hand,winner\n1,2,P\n1,1,B\n", "BP | the rows run newest first, and were reversed."),
    ("round id,winner\n1007,P\n1003,B\n1001,T\n", "TBP | the rows run newest first, and were reversed."),
    ("time,winner\n10:01,P\n9:59,B\n9:58,T\n", "TBP | the rows run newest first, and were reversed."),
    ("time,winner\n23:58,P\n23:59,B\n0:00,T\n0:01,T\n", "PBTT"),
    ("time,winner\n12:59 PM,P\n1:00 PM,B\n1:01 PM,T\n", "PBT"),
    (
        "date,time,winner\n15/03/2026,9:01,P\n15/03/2026,9:00,B\n14/03/2026,21:00,T\n",
        "TBP | the rows run newest first, and were reversed.",
    ),
    ("date,winner\n31/03/2026,P\n31/03/2026,B\n01/04/2026,T\n", "PBT"),
    (
        "date,winner\n2026-03-15,P\n2026-03-15,B\n2026-03-14,T\n2026-03-14,T\n",
        "judging by time, the rows are in no consistent order. Sort them. | --columns",
    ),
    (
        "timestamp,winner\n1700000060,P\n1700000030,B\n1700000000,T\n",
        "TBP | the rows run newest first, and were reversed.",
    ),
    (
        "shoe,hand,winner\n1,2,P\n1,3,B\n1,5,T\n1,4,B\n1,6,B\n",
        "line 5: hand 4 comes after hand 5 of the same shoe. | --columns | --skip-bad",
    ),
    (
        "hand,winner\n5,P\n2,B\n7,T\n3,B\n9,B\n4,P\n",
        "judging by hand, the rows are in no consistent order. Sort them. | --columns",
    ),
    ("3,P\n2,B\n1,T\n", "line 1: it is not clear who won. | --columns"),
    ("9:00,P\n9:01,B\n", "line 1: it is not clear who won. | --columns"),
    (
        "shoe,winner\n1,P\n#N/A,B\n1,T\n",
        'line 3: "#N/A" is a spreadsheet\'s error, so the hand cannot be placed. | --columns | --skip-bad',
    ),
    (
        "hand,winner\n1,P\n#VALUE!,B\n",
        'line 3: "#VALUE!" is a spreadsheet\'s error, so the hand cannot be placed. | --columns | --skip-bad',
    ),
    (
        "shoe,winner\n1,P\n1,B\n1,Xyz",
        'line 4: "Xyz" is not a winner, such as B, Player or tie. | --words | --skip-bad',
    ),
    ("shoe,results\n1,PBT\n2,BBP\n", "PBT BBP"),
    ("shoe,date,results\n1,2026-03-14,P B T\n2,2026-03-14,B B\n", "PBT BB"),
    ("", "it has no results."),
    ("Shoe 1\nBBPBTPPB\nB4 P3 T1\n", "BBPBTPPB | left out 1 line below the last hand: line 3"),
    (
        "P9 B1\nP3 B4\nP6 B6\n",
        "each line has a figure for each side, such as its wins, but not the hands in order.",
    ),
    (
        "When,Result\n22:33:00,T\n22:32:00,P\n22:31:00,B\n",
        "BPT | the rows run newest first, and were reversed.",
    ),
    (
        "Bet Time,Result\n2026-03-14 22:33,T\n2026-03-14 22:32,P\n",
        "PT | the rows run newest first, and were reversed.",
    ),
    ("id,winner\n9,T\n8,P\n7,B\n", "BPT | the rows run newest first, and were reversed."),
    (
        "hand,time,winner\n2,9:03,T\n3,9:02,P\n4,9:01,B\n",
        "judging by hand and time, the rows are in no consistent order. Sort them. | --columns",
    ),
    (
        "game id,bet,winner\n881,B,B\n881,T,B\n882,B,P\n",
        "line 3: hand 881 is given twice. | --columns | --skip-bad",
    ),
    ("game id,result\na3f9,B\n9034,P\n7c0e,T\n1145,B\ne41b,B\n", "BPTBB"),
    ("time,game id,winner\n9:01,55,P\n9:02,21,B\n9:03,70,T\n9:04,30,B\n9:05,90,B\n9:06,40,P\n", "PBTBBP"),
    (
        "hand,winner,profit\n1,B,5\n2,P,-5\nTotals,B,1\n,P,1\n",
        "line 5: it has no hand number. | --columns | --skip-bad",
    ),
    ("hand,winner\n1,B\n,T\n2,P\n,P\n", "line 5: it has no hand number. | --columns | --skip-bad"),
    ("|hand|winner|\n|---|---|\n|1|P|\n|2|B|\n", "PB | left out 1 line of comments or dividers: line 2"),
    (
        "P,B\nB,B\nP,B\nB,B\nP,B\nB,B\nP,B\nB,B\nP,B\nB,B\nP,B\nB,B\nP,B\nB,B\nP,B\nB,B\nP,B\nB,B\nP,B\nB,B\n",
        "line 1: it is not clear who won. | --columns",
    ),
    ("9:01,P\n9:00,B\n", "line 1: it is not clear who won. | --columns"),
    ("time,winner\n1 min ago,P\n2 min ago,B\n", "BP | the rows run newest first, and were reversed."),
    ("id,winner\n7,B\n7,B\n3,P\n", "BBP"),
    (
        "table,time,winner\nB,9:04,T\nA,9:03,P\nA,9:02,P\nA,9:01,B\nB,9:00,B\n",
        "BT BPP | the rows run newest first, and were reversed.",
    ),
    (
        "side,probability,house edge\nBanker,45.86%,1.06%\nPlayer,44.62%,1.24%\nTie,9.52%,14.4%\n",
        "it is a table of each side's count or share, with no hands in it.",
    ),
    (
        "bet,pays\nBanker,0.95\nPlayer,1\nTie,8\n",
        "it is a table of each side's count or share, with no hands in it.",
    ),
    (
        "Banker,0.46\nPlayer,0.45\nTie,0.09\n",
        "it is a table of each side's count or share, with no hands in it.",
    ),
    ("winner,n\nB,458\nP,446\nT,96\n", "it is a table of each side's count or share, with no hands in it."),
    (
        "shoe,winner,count\n1,B,38\n1,P,35\n1,T,7\n2,B,40\n2,P,30\n2,T,9\n",
        "it is a table of each side's count or share, with no hands in it.",
    ),
    (
        "shoe,banker,player,tie\n1,38,35,7\n2,40,30,9\n",
        "line 1: it has no results, such as B, Player or tie. | --words | --columns",
    ),
    (
        "Banker,Player,Tie\n38,35,7\n",
        "each line has a figure for each side, such as its wins, but not the hands in order.",
    ),
    (
        "Banker: 38\nPlayer: 35\nTie: 7\n",
        "each line has a figure for each side, such as its wins, but not the hands in order.",
    ),
    (
        "Shoe 1: Banker 38, Player 35, Tie 7\nShoe 2: Banker 40, Player 30, Tie 9\n",
        "each line has a figure for each side, such as its wins, but not the hands in order.",
    ),
    ("38B 35P 7T\n40B 30P 9T\n", "it has no results."),
    (
        "B:38 P:35 T:7\n",
        "each line has a figure for each side, such as its wins, but not the hands in order.",
    ),
    ("B=38 P=35 T=7\nB=40 P=30 T=9\n", "it has no results."),
    (
        "B38 P35 T7\nP40 B30 T9\n",
        'line 1: these words are not known: "B38", "P35", "T7". | --words | --skip-bad',
    ),
    (
        "B8 P5 T1\nB4 P9\n",
        "each line has a figure for each side, such as its wins, but not the hands in order.",
    ),
    (
        "shoe\nB\nP\nP\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    (
        "table\nB\nP\nP\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    ("table,winner\nB,P\nP,B\nB,B\n", "PB B"),
    (",shoe,winner\n0,1,B\n1,1,P\n2,2,P\n", "BP P"),
    (
        ",0\n0,B\n1,P\n2,P\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    (",0,1,2,3,4\n0,B,P,P,B,B\n1,T,B,,,\n", "BPPBB TB"),
    (
        "1,0,0,1\n0,1,1\n",
        'line 1: these words are not known: "1", "0". | --words | --columns',
    ),
    (
        "0102110\n110020\n",
        "it has no results.",
    ),
    (
        "shoe,result\n1,1\n1,-1\n1,0\n2,1\n2,-1\n",
        'line 1: these words are not known: "1", "0". | --words | --columns',
    ),
    ("Banker,Player,Tie\n1,0,0\n0,1,0\n0,0,1\n", "BPT"),
    (
        "Banker,Player,Tie\nx,,\n,x,\n,,x\n",
        "line 1: it is not clear who won. | --columns",
    ),
    (
        "Banker,Player\nB,\n,P\nB,\n",
        "line 1: it is not clear who won. | --columns",
    ),
    (
        "winner\nB\nP\nB\nP\nB\nExported by Foo 2.1\n",
        "BPBPB | left out 1 line below the last hand: line 7",
    ),
    (
        "BBP\nPPB\nThanks for reading\n",
        "BBP PPB | left out 1 line below the last hand: line 3",
    ),
    (
        "Friday\nBBP\nSaturday night\nPPB\n",
        "line 3: it is not a hand, and there are hands above and below it. | --skip-bad",
    ),
    ("B,lucky\nP,\nP,dealer change\n", "line 1: it is not clear who won. | --columns"),
    (
        "Punto Banco\nPBTB\nBBP\n",
        "line 1: this could be a title or results. If it is a title, remove it. | --skip-bad",
    ),
    (
        "Player Ann\nPBTB\nBBP\n",
        "line 1: this could be a title or results. If it is a title, remove it. | --skip-bad",
    ),
    (
        "Banker streaks\nB\nP\nP\n",
        "line 1: this could be a title or results. If it is a title, remove it. | --skip-bad",
    ),
    (
        "Tie\nPBTB\nBBP\n",
        "line 1: this could be a title or results. If it is a title, remove it. | --skip-bad",
    ),
    ("Bet log\nPBTB\nBBP\n", "PBTB BBP | left out 1 line above the first hand: line 1"),
    ("Pit B\nP B T B\nB B P\n", 'line 1: these words are not known: "Pit". | --words | --skip-bad'),
    (
        "Table B\nP\nB\n",
        "line 1: this could be a title or results. If it is a title, remove it. | --skip-bad",
    ),
    ("Bob's bets\nP B T B\nB B P\n", "PBTB BBP | left out 1 line above the first hand: line 1"),
    ("Shoe results Friday\nP B T\nB B P\n", "PBT BBP | left out 1 line above the first hand: line 1"),
    ("星期五\n庄闲和\n闲闲\n", "BPT PP | left out 1 line above the first hand: line 1"),
    (
        "hand,bet,winner\n1,B,P\nhand,winner,bet\n2,B,P\n",
        "line 3: the header changes here. Save each part in a file of its own.",
    ),
    (
        "hand,winner\n1,B\n2,P\n3,B\n4;P\n",
        "line 5: it has no winner. | --columns | --skip-bad",
    ),
    (
        "winner\nB\nJ\nJ\nE\nJ\n",
        'line 1: these words are not known: "J". | --words | --columns',
    ),
    (
        "winner\nB\nP\nS6\nT\nB\nP\nS6\nT\nB\nP\nS6\nT\nB\nP\nS6\nT\n",
        'line 4: "S6" is not a winner, such as B, Player or tie. | --words',
    ),
    (
        "shoe,winner\n1,Banker\n1,Banker 6\n1,Player 8\n1,Tie\n",
        'line 3: "Banker 6" is not a winner, such as B, Player or tie. | --words | --skip-bad',
    ),
    (
        "winner\nB6\nP8\nB7\nT5\nP9\n",
        "line 1: it has no results, such as B, Player or tie. | --words | --columns",
    ),
    (
        "hand,winner\n1,B\n2,\n3,P\n4,\n5,\n",
        "line 3: it has no winner. | --columns | --skip-bad",
    ),
    (
        'winner,note\nB,"\nP,"\nB,x\n',
        "line 2: a quotation mark is not closed, so the rows below it cannot be read.",
    ),
    (
        "hand,winner\n1,B\n\x00\x00\x00\x00\x00\x003,P\n",
        "B | left out 1 row that is cut short: line 3",
    ),
    (
        "shoe,hand,winner\n1,1,B\n2,1,P\n1,2,P\n2,2,T\n1,3,B\n2,3,B\n",
        'line 4: shoe "1" comes back here, so the shoes\' rows are mixed up. Sort them. | --columns',
    ),
    (
        "game,winner\n1,B\n1,P\n1,P\n2,B\n2,T\n2,B\n",
        "line 4: hand 1 is given twice. | --columns | --skip-bad",
    ),
    (
        "game,winner\n1,B\n1,B\n1,P\n2,B\n2,P\n2,B\n",
        "line 3: hand 1 is given twice. | --columns | --skip-bad",
    ),
    ("game,round,winner\n1,1,B\n1,2,P\n1,3,P\n2,1,B\n2,2,T\n", "BPP BT"),
    ("hand,winner,bet status\n1,B,void\n2,P,ok\n", "BP"),
    (
        "hand,winner,bet,status\n1,B,P,cancelled\n2,P,P,settled\n",
        "P | left out 1 line marked as void or as no result: line 2",
    ),
    ("hand,winner,side bet\n1,B,void\n2,P,\n", "BP"),
    (
        "hand,winner,note\n1,B,\n2,void,\n3,P,\n",
        "BP | left out 1 line marked as void or as no result: line 3",
    ),
    ("hand,winner,note\n1,B,bet cancelled\n2,P,\n", "BP"),
    ("hand,winner,type\n1,B,bet\n2,P,bet\n3,P,skip\n", "BPP"),
    (
        "hand,winner,action\n1,B,bet\n2,P,prediction\n",
        'line 3: "prediction", in column action, may or may not mean that the hand does not count. | --columns | --skip-bad',
    ),
    ("Reno,P,B,T\nVegas,B,B,P,P\n", "PBT BBPP"),
    ("PBTB,good one\nBBP,\n", 'line 1: these words are not known: "good", "one". | --words | --skip-bad'),
    ("P,B,T,B,good one\nB,B,P\n", 'line 1: these words are not known: "good", "one". | --words | --skip-bad'),
    ("shoe,results\n1,P,B,T\n2,B,B\n", "PBT BB | left out 1 line above the first hand: line 1"),
    (
        "shoe,hand,winner\n1,1,B\n1,2,P\n\nbet,stake\nB,5\nP,5\n",
        "BP | left out 3 lines below the last hand: line 5, line 6, line 7",
    ),
    (
        "winner\nB\nP\nP\n\nprediction\nB\nB\n",
        "line 6: the header changes here. Save each part in a file of its own.",
    ),
    (
        "results: BPP\nbets: PPB\n",
        'line 2: these words are not known: "bets". | --words | --skip-bad',
    ),
    ("B\nP\nP\nBanker 1 Player 2\n", "BPP | left out 1 line below the last hand: line 4"),
    ("# shoe,hand,winner\n1,1,B\n2,1,P\n", "B P"),
    ("sep=;\r\nwinner;note\r\nB;a,b,c\r\nP;d,e,f\r\n", "BP"),
    ("winner;stake\nB;1,50\nP;2,50\nP;1,00\n", "BPP"),
    ("1，庄\n2，闲\n", "BP"),
    ("结果,备注\n庄,好，好\n闲,\n", "BP"),
    (
        "Shoe,Hand,Winner\n1,1,B\n1,2,P\n\nMost common,,Banker\n",
        "line 5: it has words where the hands have their numbers. | --columns | --skip-bad",
    ),
    (
        "Hand,Winner\n1,B\n2,P\n3,P\nMost wins,Player\n",
        "line 5: it has words where the hands have their numbers. | --columns | --skip-bad",
    ),
    (
        "Winner,Note\nP,\nP,\nB,\n\nKey:\nB,Banker\nP,Player\nT,Tie\n",
        "line 7: these rows could be hands or totals. Remove them if totals, or else the empty line above. | --skip-bad",
    ),
    (
        "shoe,winner,0\n1,B,8\n1,P,11\n1,T,5\n2,B,10\n2,P,9\n",
        "it is a table of each side's count or share, with no hands in it.",
    ),
    (
        "hand,my side,profit\n1,B,-10\n2,P,10\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    (
        "hand,took,profit\n1,B,-10\n2,P,10\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    (
        "hand,played,W/L\n1,B,W\n2,P,L\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    (
        "Shoe,Banker,Player\n1,6,5\n2,7,4\n",
        "it has a figure for each side, such as its wins or its bet, but not the winners.",
    ),
    (
        "Winner,Length\nP,3\nT,1\nP,1\nB,2\nP,1\n",
        "each row seems to be a run, not a hand. Write one shoe per line instead, as in B3 P1 T1.",
    ),
    (
        "shoe,hand,winner\n1,1,B\n1,4,B\n2,2,B\n1,2,P\n1,3,P\n2,1,P\n",
        "judging by hand, the rows are in no consistent order. Sort them. | --columns",
    ),
    ("hand,1,2\n1,B,P\n2,P,P\n3,T,\n", "BPT PP"),
    (
        ",1,2\n1,B,P\n2,P,P\n3,T,B\n4,B,B\n5,B,P\n6,P,\n",
        "line 1: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    (
        "Shoe 1 (Reno, table 4)\nP P B\nB T\nB=2 P=2 T=1\nShoe 2 (Reno, table 5)\nB B\nP B\nB=3 P=1 T=0\n",
        "line 4: it is not a hand, and there are hands above and below it. | --words | --skip-bad",
    ),
    (
        "Shoe 1,,Shoe 2,\nBet,Result,Bet,Result\nB,P,P,B\nB,T,B,B\n",
        "line 3: several columns hold winners, and they differ. | --columns | --skip-bad",
    ),
    (
        "Hand,Winner,,Hand,Winner\n1,B,,1,P\n2,P,,2,P\n",
        "line 2: several columns hold winners, and they differ. | --columns | --skip-bad",
    ),
    (
        "Side,Result\nB,Win\nP,Push\nP,Loss\n",
        "line 1: it says whether bets won, but not which side did. | --columns",
    ),
    (
        'hand,winner,note\n1,B,"lucky\n2,P,\n',
        "line 2: a quotation mark is not closed, so the rows below it cannot be read.",
    ),
    ("PPBT  (lost $40, bet banker)\nBBP\n", "PPBT BBP"),
    (",winner\ncount,71\nunique,3\ntop,P\nfreq,33\n", "it has no results."),
    ("Note,Winner\n,P\n#hot,B\n,T\n", "PBT"),
    ("hand,winner\n1,B\n# 2,P\n3,P\n", "BP | left out 1 line of comments or dividers: line 3"),
    ("hand,winner,bet\n1,P,5\n2,B,void\n3,B,5\n", "PBB"),
    ("局,结果,备注\n1,闲,好，很好\n2,庄,\n", "PB"),
    ("hand,note,winner\n1,\x07,P\n2,ok,B\n", "PB"),
    ("Sunday at home\nB B P T\nP P B\n", "BBPT PPB | left out 1 line above the first hand: line 1"),
    (
        "Winner,Note\nP,\nP,\nB,\nT,\n\nPlayer,2\nBanker,1\nTie,1\n",
        "PPBT | left out 3 lines below the last hand: line 7, line 8, line 9",
    ),
    (
        "table,result\nx,banker\nx,playerPair\nx,tie\ny,bankerNatural\ny,player\n",
        'line 3: "playerPair" is not a winner, such as B, Player or tie. | --words | --skip-bad',
    ),
    (
        "hand,winner,player total,banker total\n1,P,0,0\n2,B,1,6\n3,B,0,0\n",
        "line 2: the hand is Player 0 to Banker 0, but the winner is given as Player. | --columns | --skip-bad",
    ),
    ("Monday: PTTB\nPPB\n", "PTTB PPB"),
    (
        "shoe,hand,winner\n1,1,B\ndealer change\n1,2,P\n",
        "line 3: it is not a hand, and there are hands above and below it. | --skip-bad",
    ),
    (
        "shoe,winner\nReno,\n,B\n,P\nVegas,\n,T\n",
        "line 5: it is not a hand, and there are hands above and below it. | --skip-bad",
    ),
    (
        "shoe,winner\n2,B\n2,P\n1,T\n",
        "BP T | the shoe numbers count down, but the hands may not. They are played in file order.",
    ),
    ("table,winner\nx,B\ny,P\nx,T\n", "BT P"),
    (
        "shoe,hand,winner\n1,1,B\nabout 1,2,P\n1,3,P\n",
        'line 3: "about 1" is not a shoe number, and the hand numbers do not restart. | --columns | --skip-bad',
    ),
    ("winner,player score,player total,banker total\nP,9,5,8\nB,1,5,7\n", "PB"),
    ("player score,player total,banker total\n9,9,8\n1,1,7\n", "PB"),
    (
        "Day 2 Player\nPBT\nBBP\n",
        "line 1: this could be a title or results. If it is a title, remove it. | --skip-bad",
    ),
    (
        "Table: B\nPBT\n",
        "line 1: this could be a title or results. If it is a title, remove it. | --skip-bad",
    ),
    ("Shoe 1,Shoe 2\nP,B\nB,B\nT,\n", "PBT BB"),
    ("hand,winner\n1,B\n2,P\nhand,winner\n3,P\n", "BPP"),
    (
        "Winner,Stake\nB,5\nP,5\nB,5\n\nB,2\nP,1\nT,0\n",
        "BPB | left out 3 lines below the last hand: line 6, line 7, line 8",
    ),
    (
        "Winner,Stake\nB,5\nP,5\nB,5\n\nB,5\nP,5\nT,5\n",
        "line 6: these rows could be hands or totals. Remove them if totals, or else the empty line above. | --skip-bad",
    ),
    (
        "winner\nB\nP\nB\nBanker,Player,Tie\n2,1,0\n",
        "BPB | left out 2 lines below the last hand: line 5, line 6",
    ),
    (
        "Banker,2\nPlayer,1\nwinner,note\nB,\nB,\nP,\n",
        "BBP | left out 2 lines above the first hand: line 1, line 2",
    ),
    (
        "Results\nhand,call,bet\n1,B,P\n2,P,P\n",
        "line 2: no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    (
        "B,,Banker,2\nP,,Player,1\nB\nT\n",
        "line 1: it is not clear who won. | --columns",
    ),
    ("P,B,T,B,,Banker,2\nB,B,P\n", 'line 1: these words are not known: "2". | --words | --skip-bad'),
    ("winner,streak\nB,1\nB,2\nB,3\nP,1\nP,2\nP,3\nB,1\n", "BBBPPPB"),
    (
        "winner,n\nB,1\nP,2\nB,3\nP,1\nP,2\nT,3\n",
        "it can be read in more than one way, with or without column n. | --columns",
    ),
    (
        "winner,valid\nB,true\nP,false\nT,true\n",
        "BT | left out 1 line marked as void or as no result: line 3",
    ),
    ("winner,status\nB,won\nP,cancelled\nT,lost\n", "BPT"),
    ("winner,hand\nB,11\nP,12\nT,1", "BP | left out 1 row that is cut short: line 4"),
    ("winner,status\nB,ok\nP,vo", "B | left out 1 row that is cut short: line 3"),
    (
        "winner\nB\nP\nE\nT\nP\n",
        'line 4: "E" is not a winner, such as B, Player or tie. | --words | --skip-bad',
    ),
    (
        "winner\nBanker\nBnaker\nPlayer\n",
        'line 3: "Bnaker" is not a winner, such as B, Player or tie. | --words | --skip-bad',
    ),
]
JSON = [
    (
        '[{"winner": "P", "player": 7, "banker": 3}, {"winner": "P", "player": 5, "banker": 4}, {"who": "B", "player": 2, "banker": 6}]',
        "item 3: it has no winner. | --columns | --skip-bad",
    ),
    (
        '{"id": 1, "shoe": ["P", "B", "B", "B", "B"], "picks": ["B", "B", "P", "B", "B"]}',
        "no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    ('["P","B","T"]', "PBT"),
    ('{"results":"PBB"}\n{"outcomes":"BBP"}\n', "PBB BBP"),
    ('{"losers":["P","B","T"]}', "no list has a name such as results. | --columns"),
    (
        '[{"my_call":"P"},{"my_call":"B"}]',
        "no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    ('[["P","B"],["T","T"]]', "PB TT"),
    ('["PBT","BB"]', "PBT BB"),
    ('{"results":"PBT"}', "PBT"),
    ('{"results": ["P", "B"], "predictions": ["B", "B"]}', "PB"),
    (
        '{"predictions": ["B", "B"]}',
        "its only results are in a list of bets or advice. | --columns",
    ),
    (
        '{"monday": ["P", "B"], "friday": ["B", "T"]}',
        "no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    ('[\n {\n  "winner": "P"\n },\n {\n  "winner": "B"\n }\n]', "PB"),
    ('{"data": {"hands": [{"result": {"winner": "P"}}, {"result": {"winner": "T"}}]}}', "PT"),
    ('{"shoes": [{"hands": [{"winner": "P"}, {"winner": "B"}]}, {"hands": [{"winner": "T"}]}]}', "PB T"),
    (
        '[{"winner":"P"},{"event":"bet"},{"winner":"B"},{"event":"shuffle"},{"winner":"T"}]',
        "item 2: it is not a hand, and there are hands above and below it. | --skip-bad",
    ),
    (
        '[{"winner":"P"},{"winner":null},{"winner":"B"}]',
        "item 2: it has no winner. | --skip-bad",
    ),
    ('{"winner":"P"}\n\n{"winner":"B"}\n', "PB"),
    ('{"winner":"P"}\n{"winner":"B"}\n{"winn', "PB | left out 1 row that is cut short: line 3"),
    ('{"winner":"P"}\n', "P"),
    (
        '[{"player":[{"rank":"9","suit":"S"},{"rank":"K","suit":"S"}],"banker":[{"rank":"8","suit":"S"},{"rank":"K","suit":"H"}]}]',
        "P",
    ),
    (
        '[{"player":{"cards":["9S","KS"],"score":9},"banker":{"cards":["8S","KS"],"score":7}}]',
        "item 1: the cards make Player 9 to Banker 8, but the totals differ. | --columns | --skip-bad",
    ),
    ('[{"bets":{"Player":5,"Banker":0},"winner":"B"}]', "B"),
    (
        '[{"advice":{"winner":"P"},"x":1}]',
        "no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    (
        '[{"a":"P","b":"B"},{"a":"T","b":"B"}]',
        "no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    ('[{"a":1}]', "it has no results, such as B, Player or tie. | --words | --columns"),
    ("[]", "it has no results."),
    ('[{"winner":"P"},', "line 1: it cannot be read as JSON: Expecting value."),
    ('["P","B"]\n["T","T"]\n', "PB TT"),
    ('{"shoe":1,"results":["P","B"]}\n{"shoe":2,"results":["T"]}\n', "PB T"),
    ('{"1":["P","B"],"2":["T","T"]}', "PB TT"),
    (
        '[{"settledAt":30,"winner":"T"},{"settledAt":20,"winner":"P"}]',
        "PT | the rows run newest first, and were reversed.",
    ),
    (
        '{"labels":["Banker","Player","Tie"],"results":[0,1,1,0,2,0,0,1]}',
        "no list has a name such as results. | --columns",
    ),
    (
        '{"type":"prediction","outcome":"Player"}\n{"type":"result","outcome":"Banker"}\n{"type":"Void","outcome":"Tie"}\n',
        "B | left out 2 lines marked as void or as no result: line 1, line 3",
    ),
    ('{"shoe":[1,1,2],"hand":[1,2,1],"winner":["B","P","T"]}', "BP T"),
    ('[[{"winner":"P"},{"winner":"B"}],[{"winner":"T"}]]', "PB T"),
    (
        '{"Banker":0.46,"Player":0.45,"Tie":0.09}',
        "it has no results, such as B, Player or tie. | --words | --columns",
    ),
    (
        '{"banker":5,"player":4,"tie":1}',
        "it has a figure for each side, such as its wins or its bet, but not the winners.",
    ),
    (
        '[{"outcome":"Banker","share":0.46},{"outcome":"Player","share":0.45},{"outcome":"Tie","share":0.09}]',
        "it is a table of each side's count or share, with no hands in it.",
    ),
    (
        '{"bets":["Banker","Player","Tie"],"minimum":5}',
        "its only results are in a list of bets or advice. | --columns",
    ),
    ('{"options":["Banker","Player","Tie"]}', "no list has a name such as results. | --columns"),
    ('{"outcomes":["Banker","Player","Tie"],"odds":{"a":1}}', "BPT"),
    (
        '{"name":"x","side":"Banker"}',
        "no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    (
        '{"default":"Banker","decks":8}',
        "no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    (
        '{"round":{"playerHand":{"cards":["7C","2D"],"score":9},"bankerHand":{"cards":["2H"],"score":2}}}',
        "item 1: Player's 7 2 and Banker's 2 break the drawing rules. | --columns | --skip-bad",
    ),
    (
        '{"playerHand":{"cards":[],"score":0},"bankerHand":{"cards":[],"score":0}}',
        "item 1: each side has no cards, so the hand is not finished. | --columns | --skip-bad",
    ),
    (
        '{"playerHand":{"cards":["2C","2D"],"score":4},"bankerHand":{"cards":["2H","3H"],"score":5}}',
        "item 1: Player's 2 2 and Banker's 2 3 break the drawing rules. | --columns | --skip-bad",
    ),
    ('{"table":["B","P","P"]}', "no list has a name such as results. | --columns"),
    ('{"hand":["B","P","P"]}', "no list has a name such as results. | --columns"),
    (
        '[{"hand":"B"},{"hand":"P"},{"hand":"P"}]',
        "no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    ('[{"shoe":"BPP"},{"shoe":"PPB"}]', "BPP PPB"),
    (
        '[{"shoe":"B"},{"shoe":"P"},{"shoe":"P"}]',
        "no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    (
        '{"a":"BPP","b":"PPBB"}',
        "no column has a heading such as Winner, and no cards or totals show who won. | --columns",
    ),
    (
        '{"a":["B","P","P"],"b":["P","P","B","B"]}',
        "2 lists have results. | --columns",
    ),
    (
        '{"results":["B","P",null,"T"]}',
        "results item 3: it has no winner. | --skip-bad",
    ),
    ('[["B","P"],"PPB",["T","B"]]', "BP PPB TB"),
    ('{"winner":"B"}{"winner":"P"} {"winner":"P"}', "BPP"),
    (
        '{\n"winner":"B"\n}\n{\n"winner":"P"\n}\n{\n"win',
        "line 8: it cannot be read as JSON: Unterminated string.",
    ),
    (
        '{"winner":"B"}\n{"winner":\n{"winner":"P"}\n',
        "line 2: it cannot be read as JSON: Expecting value. | --skip-bad",
    ),
    ('{"winner":"B"},\n{"winner":"P"},\n', "BP"),
    ('[[1,"B"],[1,"P"],[2,"T"]]', "BP T"),
    (
        '[["Baccarat",25.0,"Banker wins!","Tie"],["Baccarat",40.0,"Banker wins!","Player"],["Baccarat",15.0,"Player wins!","Tie"]]',
        "it is not clear who won. | --columns",
    ),
    ('[["shoe","winner"],[1,"B"],[2,"P"]]', "B P"),
    (
        '{"winner":{"(1, 1)":"B","(1, 2)":"P","(1, 3)":"P","(2, 1)":"T","(2, 2)":"T"}}',
        "it can be read in more than one way, with or without column index1. | --columns",
    ),
    ('{"name":"winner","index":[0,1,2],"data":["B","P","T"]}', "BPT"),
    ('{"0":"B","1":"P","2":"T"}', "BPT"),
    ('{"winner":{"a":"B","b":"P","c":"P"}}', "BPP"),
    ('{"a":{"winner":"B"},"b":{"winner":"P"},"c":{"winner":"P"}}', "BPP"),
    ('{"columns":[0,1,2],"index":[0,1],"data":[["B","P","P"],["T","B",null]]}', "BPP TB"),
    (
        '{"winner":{"1767261600000":"B","1767261500000":"P","1767261400000":"P"}}',
        "it can be read in more than one way, with or without column index. | --columns",
    ),
    ('{"default":"Banker","hands":["B","P"]}', "BP"),
    (
        '{"round":1,"road":"B"}\n{"round":2,"road":"BP"}\n{"round":3,"road":"BPP"}\n{"round":4,"road":"BPPT"}\n',
        "most rows repeat the row before, and add one hand. Keep only each shoe's last row.",
    ),
    (
        '[{"shoe":1,"winner":"Banker","results":"BBP"},{"shoe":2,"winner":"Player","results":"PPB"}]',
        "it can be read in more than one way, with or without column shoe, winner, results. | --columns",
    ),
    (
        '[{"shoe":1,"winner":"Banker","hands":[{"winner":"B"},{"winner":"B"}]},{"shoe":2,"winner":"Player","hands":[{"winner":"P"}]}]',
        "2 lists have results. | --columns",
    ),
    (
        '{"shoe":1,"hands":[{"winner":"B"},{"winner":"P"}]}\n{"shoe":2,"hands":"PPT"}\n{"shoe":3,"hands":["B","B"]}\n',
        "hands item 3: it has no winner. | --columns | --skip-bad",
    ),
    (
        '{"shoe":1,"results":["B","P"]}\n{"shoe":2,"hands":["P","P"]}\n{"shoe":3}\n',
        "line 2: it has no results. | --columns | --skip-bad",
    ),
    (
        '{"shoe":1,"results":[{"winner":"B"}]}\n{"shoe":2,"hands":[{"winner":"P"}]}\n{"shoe":3,"note":"x"}\n',
        "2 lists have results. | --columns",
    ),
    (
        '{"shoe":1,"results":["B","P"]}\n{"winner":"T"}\n',
        "line 1: it has no winner. | --columns | --skip-bad",
    ),
    (
        '{"winner":"B"}\n["P","P"]\n{"winner":"B"}\n',
        "line 2: it has no winner. | --columns | --skip-bad",
    ),
    ('[{"hands":["P","B","B"],"stats":{"B":2,"P":1}},{"hands":["P","P"],"stats":{"B":0,"P":2}}]', "PBB PP"),
    (
        '[{"hands":"PBB","banker":2,"player":1},{"hands":"PP","banker":0,"player":2}]',
        "it can be read in more than one way, with or without column hands, banker, player. | --columns",
    ),
    (
        '[{"banker":2,"player":1,"hands":[{"winner":"P"},{"winner":"B"},{"winner":"B"}]}]',
        "2 lists have results. | --columns",
    ),
    (
        '{"deal":"s1","winner":"P"}\n{"deal":"s1","winner":"B"}\n{"deal":"s2","winner":"B"}\n{"deal":"s2","winner":"T"}\n',
        "it can be read in more than one way, with or without column deal. | --columns",
    ),
    (
        '[{"winner":"P"},\n{"winner":"B"},\n{"win',
        "line 3: it cannot be read as JSON: Unterminated string.",
    ),
    ('{"bets":[{"winner":"P"},{"win', "line 1: it cannot be read as JSON: Unterminated string."),
    ('{"shoe":["P","P","B"]}', "PPB"),
    ('{"results":["P","B"]}\n{"results":"TB"}\n', "PB TB"),
    (
        '{"type":"bet","result":"B"}\n{"type":"result","result":"P"}\n',
        "P | left out 1 line marked as void or as no result: line 1",
    ),
    (
        '[{"status":"done","player":7,"banker":2},{"status":"dealing","player":3,"banker":4}]',
        "P | left out 1 item marked as void or as no result: item 2",
    ),
    (
        '{"winner":"B","winner":"P"}',
        "item 1: several columns hold winners, and they differ. | --columns | --skip-bad",
    ),
    (
        '{"shoes":[{"hands":[{"winner":"B"}]},{"note":"none"}]}',
        "B | left out 1 item with no list of hands: shoes item 2",
    ),
    ('{"winner":{"0":"B","1":"P","10":"T","2":"P"}}', "BPPT"),
]
WITH_FLAGS = [
    ("Con Cái Hòa\nCái Cái\n", "--words=banker=Cái,player=Con,tie=Hòa", "PBT BB"),
    ("Игрок\nБАНКИР\nничья\n", "--words=banker=Банкир,player=Игрок,tie=Ничья", "PBT"),
    ("JBE\nBBJ\n", "--words=player=J,tie=E", "PBT BBP"),
    ("P E B\nB B\n", "--words=tie=E", "PTB BB"),
    ("P E B\nB B\n", "--words=end=E", "P BBB"),
    ("PEB\nEND\n", "--words=tie=E", "PTB"),
    ("hand,winner\n1,0\n2,1\n3,2\n", "--words=banker=0,player=1,tie=2", "BPT"),
    ("0 1 1 2\n1 0\n", "--words=banker=0,player=1,tie=2", "BPPT PB"),
    ("a,b,final\nP,B,T\nB,B,P\n", "--columns=winner=final", "TP"),
    ("x,y,final\n1,B,T\n2,B,P\n", "--columns=winner=3,shoe=1", "T P"),
    ("1,B,T\n2,B,P\n", "--columns=winner=3,shoe=1", "T P"),
    (
        "x,y,final\n1,B,T\n",
        "--columns=winner=last",
        'line 1: there must be exactly one column called "last". | --columns',
    ),
    (
        "x,y,final\n1,B,T\n",
        "--columns=winner=4",
        'line 1: there must be exactly one column called "4". | --columns',
    ),
    ("advice\nP\nB\n", "--columns=winner=advice", "PB"),
    ("#,took\n1,P\n2,B\n1,T\n", "--columns=winner=took,hand=#", "PB T"),
    ("Banker at Reno\nB\nP\n", "--skip-bad", "BP | left out 1 line that failed the checks: line 1"),
    ("x,y\n9 K,8 K\n7 K,7 Q\n", "--columns=player-cards=x,banker-cards=y", "PT"),
    ("x,y\n9,8\n1,7\n", "--columns=player-total=y,banker-total=x", "BP"),
    ("desk,w\nA,P\nB,B\nA,T\n", "--columns=winner=w,table=desk", "PT B"),
    ("shoe,winner\n1,P\n#REF!,B\n1,T\n", "--skip-bad", "PT | left out 1 line that failed the checks: line 3"),
    ("shoe,winner\n1,P\n2,X\n2,T\n", "--skip-bad", "P T | left out 1 line that failed the checks: line 3"),
    ("PBT\nPXB\nBB\n", "--skip-bad", "PBT BB | left out 1 line that failed the checks: line 2"),
    ('{"monday": ["P", "B"], "friday": ["B", "T"]}', "--columns=winner=friday", "BT"),
    ('[{"a":"P","b":"B"},{"a":"T","b":"B"}]', "--columns=winner=a", "PT"),
    (
        "hand,time,winner\n2,9:03,T\n3,9:02,P\n4,9:01,B\n",
        "--columns=winner=3,time=2",
        "BPT | the rows run newest first, and were reversed.",
    ),
    (
        "game id,bet,winner\n881,B,B\n881,T,B\n882,B,P\n",
        "--skip-bad",
        "BP | left out 1 line that failed the checks: line 3",
    ),
    (
        "Sapato,Rodada,Resultado\n2,2,Banca\n2,1,Jogador\n1,3,Empate\n1,2,Banca\n",
        "--words=banker=Banca,player=Jogador,tie=Empate",
        "BT PB | the rows run newest first, and were reversed.",
    ),
    (
        '{"labels":["Banker","Player","Tie"],"results":[0,1,1,0,2,0,0,1]}',
        "--words=banker=0,player=1,tie=2",
        "2 lists have results. | --columns",
    ),
    (
        "9:01,P\n9:00,B\n",
        "--columns=winner=2,time=1",
        "BP | the rows run newest first, and were reversed.",
    ),
    ("9,K,8,K\n", "--columns=player-cards=3+4,banker-cards=1+2", "B"),
    ("1,P,late\n2,B,\n", "--columns=winner=2", "PB"),
    ("shoe,winner\n1,X\n", "--skip-bad", "it has no results."),
    ("P,B,T\nB,B\n", "--columns=winner=1", "PB"),
    ("winner,status\nB,void\nP,\n", "--columns=winner=winner", "BP"),
    (
        "shoe,winner\n1,B\n",
        "--columns=winner=winner,shoe=winner",
        'column "winner" is named twice, and can have only one role.',
    ),
]
READINGS = [(text, "", reading) for text, reading in TEXT + JSON] + WITH_FLAGS


def reading_of(text, flags, folder):
    """The first hands and the notes, or else the refusal's cause and the flags whose syntax it shows."""
    (folder / "f").write_bytes(text.encode())
    done = run("streaks", "--recorded=f", "--engine=plain", *flags.split(), cwd=folder)
    lines = [re.sub(r"^baccarat-dos: f[:,] |^  ", "", line) for line in done.stderr.splitlines()]
    if not done.returncode:
        return " | ".join([re.search("starting ([BPT ]+),", lines[-1])[1], *lines[:-1]])
    flags_shown = [line.split()[0] for line in lines[1:] if line.startswith("--")]
    return " | ".join([lines[0], *flags_shown])


@pytest.mark.parametrize(("text", "flags", "reading"), READINGS, ids=range(len(READINGS)))
def test_a_small_recording(text, flags, reading, tmp_path):
    assert reading_of(text, flags, tmp_path) == reading
