"""Sharing a challenge, and playing against it."""

import re
from random import Random
from urllib.parse import quote

import pytest
import segno
from helpers import Player, run
from tabs import CHALLENGE, Page
from unattended import run_unattended

from baccarat_dos.core import InputError, Side
from baccarat_dos.frontends.browser.links import read_link
from baccarat_dos.textmode.widgets import headline, in_half_blocks
from baccarat_dos.ui.contests.challenge import codes
from baccarat_dos.ui.contests.challenge.codes import code_for, parse_code_or_link
from baccarat_dos.ui.contests.challenge.rules import Rival
from baccarat_dos.ui.contests.rules import FIRST_BET, Bet
from baccarat_dos.ui.kiosk.posters import read_address
from baccarat_dos.ui.sounds import Sound

ALL_HANDS = "<Enter>" * 20
CODE = "12D30FT1RZGXASD5C0FKWKX6"  # AB's twenty hands at $25 on Banker, with --seed 3. Links out there hold such.
SEED = parse_code_or_link(CODE).seed
SITE = "https://example.org/baccarat/"
BANKER = [Bet(Side.BANKER, 25_00)]


def words(player):
    return " ".join(player.text.replace("║", " ").split())


def code_on(player):
    rows = [line[46:79] if "camera" in player.text else line[1:79] for line in player.lines]
    return "".join(
        row.strip() for row in rows if re.fullmatch(r" +([0-9A-Z]{5}-)*[0-9A-Z]{0,5} +", row)
    ).replace("-", "")


def against(keys, code=CODE, **options):
    return Player(keys, rival=parse_code_or_link(code), **options)


@pytest.mark.parametrize("keys", ["AB<Enter>S", "<Esc>SAB<Enter>"])
def test_s_shows_the_code_and_asks_for_initials_only_if_there_are_none(keys):
    player = Player(f"{ALL_HANDS}{keys}", challenge=True, seed=3)
    assert (code_on(player), player.board.scores[0].initials) == (CODE, "AB")
    assert "Challenge Over" in player.type("Q").lines[0]


@pytest.mark.parametrize("seed", range(12))
def test_the_rivals_result_is_the_senders_whatever_was_bet(seed):
    random, sender = Random(seed), Player(challenge=True, seed=seed)
    while "Challenge Over" not in sender.lines[0]:
        sender.type(
            random.choice(["", "B", "P", "T"]) + random.choice(["", "1", "5", "17<Enter>", "199<Enter>"])
        )
        sender.type("<Enter>")
    sender.type("<Esc>" * ("initials" in sender.text) + "S ZQ<Enter>")
    results = tuple(record.result for record in sender.hands)
    assert parse_code_or_link(code_on(sender))[1:] == ("ZQ", results)


def test_the_rivals_money_shows_after_each_hand_and_never_before():
    player = against("")
    assert player.message == "AB's challenge, on the same cards. Pick a bet, then Enter."
    assert player.lines[-1].endswith("F1 Help  / Extras ")
    assert "[ AB's Challenge: Practice ]" in player.lines[0]
    seen = [
        (player.type(keys).lines[7][2:32].split(), player.lines[10][2:14])
        for keys in ("P", "<Enter><Wait 0.5>", "<Wait 9>")
    ]
    assert seen == [*[(["AB", "$500.00"], "AB     ·····")] * 2, (["AB", "$523.75"], "AB     ▲····")]


@pytest.mark.parametrize(
    ("keys", "outcome", "large", "sound"),
    [
        ("1", "You beat AB by $67.00.", "WINNER", Sound.FANFARE),
        ("3", "AB beats you by $83.75.", "$332", Sound.WIN),
        ("2", "You and AB finish level.", "$416", Sound.WIN),
    ],
)
def test_the_ending_says_who_won_and_by_how_much_and_records_nothing(keys, outcome, large, sound):
    player = against(keys + ALL_HANDS)
    assert (player.lines[5][1:55].strip(), player.heard(), player.board.scores) == (outcome, sound, [])
    assert [line[3:53].strip() for line in player.lines[1:5]] == [line.strip() for line in headline(large)]
    assert "AB finished with $416.25." in player.text


def test_a_friend_who_is_ahead_of_500_but_behind_the_rival_is_no_winner():
    player = against("P1" + ALL_HANDS, code_for(SEED, "", [Bet(Side.PLAYER, 50_00)] * 20))
    assert "Rival beats you by $135.00." in player.text
    assert "You finish with $515.00. Rival finished with $650.00." in player.text
    assert "☼" not in player.text


def test_an_old_link_deals_the_same_cards_and_calls_nobody_a_winner():
    player = against("P" + ALL_HANDS, f"{SITE}?challenge&cards={SEED}")
    assert [each.hand for each in player.hands] == [each.hand for each in against(ALL_HANDS).hands]
    assert ("You finish with $575.00." in player.text, "☼" in player.text, player.board.scores) == (
        True,
        False,
        [],
    )


def test_again_leaves_the_rival_but_each_visitor_to_a_kiosk_meets_them():
    assert "[ Challenge ]" in against(f"{ALL_HANDS}A").lines[0]
    assert "AB's Challenge" in against("x Q x", kiosk=True).lines[0]


@pytest.mark.parametrize(
    "typed",
    [
        "12d3o-ftirz gxasd-5cOfk-wkx6\n",
        f" {SITE}?utm=x&rival={CODE}#top ",
        f"example.org/?rival={CODE}",
        f"rival={CODE}",
    ],
)
def test_a_code_is_read_as_people_pass_it_on(typed):
    assert parse_code_or_link(typed) == parse_code_or_link(CODE)


def test_any_one_wrong_or_missing_character_is_noticed():
    for place in range(len(CODE)):
        for instead in {"", *"0123456789ABCDEFGHJKMNPQRSTVWXYZ"} - {CODE[place]}:
            with pytest.raises(InputError, match="mistyped or incomplete"):
                parse_code_or_link(CODE[:place] + instead + CODE[place + 1 :])


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("", "the code is mistyped or incomplete."),
        ("é" * 30, "the code is mistyped or incomplete."),
        ("1" * 91 + codes._check("1" * 91), "the code is mistyped or incomplete."),
        ("2ABC" + codes._check("2ABC"), "the code is from a newer version of the game."),
        (SITE, "that link has no rival in it."),
        (code_for(SEED, "", BANKER * 19), "its challenge was not played to the end."),
        (code_for(SEED, "", [*BANKER, Bet(Side.TIE, 26_00)]), "its bet on hand 2 could not have been made."),
        (code_for(SEED, "", [Bet(Side.PLAYER, 200_00)] * 20), "its bet on hand 5 could not have been made."),
    ],
    ids=range(8),
)
def test_a_damaged_or_impossible_code_is_refused_in_words(code, cause):
    done = run("replay", "", "--rival", code)
    assert (done.returncode, done.stderr) == (2, f"baccarat-dos: argument --rival: {cause}\n")


def test_a_stacked_shoe_has_no_rival_and_cannot_be_shared():
    with pytest.raises(InputError, match="Give --rival or --shoe, not both"):
        Player(rival=Rival(1), shoe="9 8 K K")
    assert Player(ALL_HANDS, challenge=True, shoe="9 8 K K").lines[24].split()[0] == "Again"


def shared_with(url):
    return Player(f"{ALL_HANDS}AB<Enter>S", challenge=True, seed=3, url=read_address(url))


def test_with_a_url_the_link_is_a_qr_code():
    code = segno.make_qr(f"{SITE}?rival={CODE}", error="L")
    player = shared_with(f"{SITE}?kiosk#top")
    for line in in_half_blocks([list(map(bool, row)) for row in code.matrix_iter(border=4)]):
        assert line in player.text
    assert code_on(player) == CODE


def test_a_link_that_no_qr_code_can_hold_is_written_out():
    fits, too_long = (shared_with(SITE.ljust(length, "x")) for length in (75, 76))
    assert ("█" in fits.text, "█" in too_long.text, code_on(too_long)) == (True, False, CODE)
    assert f"Send a friend this link: {SITE}" in words(too_long)


@pytest.mark.parametrize(("charset", "has_one"), [("cp437", True), ("ascii", False)])
def test_a_terminal_without_blocks_gets_no_qr_code(charset, has_one):
    options = "--challenge", "--url", SITE, "--charset", charset
    assert ("camera" in run_unattended("terminal", *options, keys=f"{ALL_HANDS}A<Enter>S").stdout) == has_one


@pytest.mark.parametrize("url", [None, SITE, "x" * 106])
def test_the_longest_code_fits_and_is_read_back(url):
    amounts = "".join(f"{'BP'[hand % 2]}{11 + hand % 3}<Enter><Enter>" for hand in range(20))
    player = Player(f"{amounts} S ZZZ<Enter>", rival=Rival(2**64 - 1), url=url and read_address(url))
    assert parse_code_or_link(code_on(player))[:2] == (2**64 - 1, "ZZZ")


def test_a_code_whose_number_is_just_past_a_power_of_32_is_read_back():
    seed = 32**12 // (27**3 * 21 * 2**20) + 1
    code = code_for(seed, "AB", [FIRST_BET] * 20)
    assert (code[1:3], parse_code_or_link(code).seed) == ("10", seed)


@pytest.mark.parametrize("gap", ["\u2013", "\u2014", "\u2011", "\u2212", "\xa0", "\u202f", "\u200b", "\xad"])
@pytest.mark.parametrize("end", ["", ".", ").", "!", "\u201d", ">", "\u3002"])
def test_a_code_or_link_is_read_however_a_message_has_dressed_it(gap, end):
    code = gap.join(re.findall(".{1,5}", CODE))
    link = f"{SITE}?rival={quote(code)}"
    wanted = parse_code_or_link(CODE)
    for text in (code + end, link + end, f"AB turned $500 into $416.25. Can you do better? {link}{end}"):
        assert parse_code_or_link(text) == wanted
    for address in (link + end, link + quote(end), f"{link}&pace=brisk{end}"):
        options, faults = read_link(address, 7)
        assert (options.rival, faults) == (wanted, [])


def test_a_reply_leads_with_who_won_and_your_own_link_names_no_rival():
    mine = Page("?challenge", keyboard=False).press(*CHALLENGE, "A", "Enter", "S")
    link = "?" + mine.words["link"].partition("?")[2]
    friend = Page(link).play("2" + "<Enter>" * 20 + "SZ<Enter>")
    reply = "?" + friend.words["link"].partition("?")[2]
    assert re.match(r"(You beat Z|Z beats you) by \$", Page(reply, mine.stored).words["prose"][0])
    own = Page(link, mine.stored).words
    assert (own["prose"][0].startswith("These are your own bets."), len(own["figures"])) == (True, 1)
