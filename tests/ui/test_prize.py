"""--prize, and an organiser's dealings with the top ten."""

import errno
import json
import re
from random import Random

import pytest
from helpers import ROOT, Player, rig_the_shuffle, run, shoe_for
from tabs import CHALLENGE, Page
from unattended import run_unattended

from baccarat_dos.files.scores import format_scores
from baccarat_dos.frontends.browser.storage import SCORES
from baccarat_dos.textmode.widgets import headline
from baccarat_dos.ui.contests.challenge.scores import Score

pytestmark = pytest.mark.usefixtures("short_showdowns")

PRIZE = "Win a boxed DOS 3.2"
OPEN = "<Ctrl+Shift+O>"


@pytest.fixture
def path(tmp_path):
    rig_the_shuffle(shoe_for("W" + "T" * 19))
    return tmp_path / "scores.json"


def winning(dollars):
    """The keys of a challenge that ends that much ahead. It is $10 or more."""
    return f"P{dollars}<Enter>" + "<Enter>" * 20


def kiosk(path, keys="", **options):
    return Player(f"x {keys}", kiosk=True, challenge=True, scores=path, **options)


def table(path):
    return re.findall(r"\d\. (\S+) +\$(\d+)", run("scores", "--scores", path).stdout)


def words(player):
    return " ".join(" ".join(line[56:78] for line in player.lines[13:17]).split())


def test_the_prize_is_on_the_title_the_challenge_its_ending_and_the_placard(path, tmp_path):
    player = Player("<Wait 6>", kiosk=True, challenge=True, prize=PRIZE)
    assert [PRIZE in player.type(keys).text for keys in ("", "<Wait 7>", "x", winning(10))] == [True] * 4
    assert PRIZE not in Player(challenge=True, prize=PRIZE, shoe="9 8 K K").text
    run("placard", "--out=p.html", "--prize=A <b> & more", cwd=tmp_path)
    assert "<b>Prize: A &lt;b&gt; &amp; more</b><br>F7 starts" in (tmp_path / "p.html").read_text("utf-8")


def test_the_claim_number_is_for_its_visitor_and_the_organiser_alone(path, tmp_path):
    player = Player(
        f"baccarat<Enter> {winning(10)} AB<Enter>",
        kiosk=True,
        dos=True,
        challenge=True,
        scores=path,
        prize=PRIZE,
    )
    (claim,) = re.findall(r"^Photograph this. Your claim number: (\d{4})$", words(player))
    assert f"1. AB  1986-05-01 12:00 {claim} " in player.type(OPEN).text
    assert run("scores", "--scores", path).stdout == f" 1. AB     $510.00  1986-05-01 12:00  claim {claim}\n"
    assert json.loads(run("scores", "--scores", path, "--json").stdout)["scores"][0]["claim"] == claim
    public = [player.type(keys).text for keys in ("<Esc> A", "Q type<Space>scores.txt<Enter>", "<Wait 84>")]
    (tmp_path / "visits.csv").write_text("start,seconds,hands\n")
    public += [run("report", tmp_path, "--scores", path, *more).stdout for more in ([], ["--json"])]
    assert [("AB" in text, claim in text) for text in public] == [(True, False)] * 5


def test_with_no_prize_there_is_no_claim_and_one_person_may_fill_the_table(path):
    player = kiosk(path, f"{winning(10)} AB<Enter> A {winning(11)} AB<Enter>")
    assert (table(path), words(player)) == ([("AB", "511"), ("AB", "510")], "")


def test_each_set_of_initials_keeps_only_its_best_place(path):
    player = kiosk(path, f"{winning(20)} AB<Enter> A {winning(15)} A<Enter> A {winning(10)} AB", prize=PRIZE)
    assert "► 3. AB" in player.text
    assert words(player.type("<Enter>")) == "AB already has a place with a score at least as high."
    player.type(f"A {winning(30)} ABC<Enter> A {winning(40)} A<Enter>")
    assert table(path) == [("A", "540"), ("ABC", "530"), ("AB", "520")]


@pytest.mark.parametrize("seed", range(6))
def test_the_table_is_always_the_best_of_what_has_not_been_struck_out(seed, path):
    random, prize = Random(seed), PRIZE * (seed % 2)
    player, entered = kiosk(path, prize=prize), []

    def expected():
        in_order = sorted(entered, key=lambda each: -each[1])
        names = [name for name, _ in in_order]
        return [each for place, each in enumerate(in_order) if not prize or each[0] not in names[:place]][:10]

    for dollars in random.sample(range(10, 200), 30):
        name = random.choice("ABC") + random.choice(["", *"ABCD"])
        if "top ten!" in player.type(winning(dollars)).message:
            entered.append((name, 500 + dollars))
            player.type(f"{name}<Enter>")
        if random.random() < 0.25:
            rank = random.randrange(len(expected()))
            entered.remove(expected()[rank])
            if random.random() < 0.5:
                player.type(f"{OPEN} {(rank + 1) % 10}Y <Esc>")
            else:
                run("scores", "--scores", path, "--remove", rank + 1)
        assert table(path) == [(name, str(money)) for name, money in expected()]
        player.type("A")


@pytest.mark.parametrize("from_the_shell", [False, True])
def test_a_score_that_is_struck_out_while_it_is_being_signed_loses_its_prompt_and_its_letters(
    path, from_the_shell
):
    player = kiosk(path, f"{winning(10)} XX")
    if from_the_shell:
        run("scores", "--scores", path, "--remove=1")
        player.type("X")
    else:
        player.type(f"{OPEN} 1Y <Esc>")
    assert (table(path), words(player)) == ([], "The organiser has removed this score.")
    assert not re.search("XX|top ten|record|initials", player.text)
    assert "Initials" not in player.text


@pytest.mark.parametrize(("signing", "left"), [("AB", [("ABC", "510")]), ("AB<Enter>", [])])
def test_a_fresh_table_takes_only_a_score_that_is_being_signed(path, signing, left):
    kiosk(path, f"{winning(20)} Z<Enter> A {winning(10)} {signing} {OPEN} FY <Esc> C<Enter>")
    assert table(path) == left
    assert table(path.with_name("scores-1986-05-01-120000.json")) == [("Z", "520"), ("AB", "510")]


def test_a_fresh_table_can_be_started_when_the_old_one_is_damaged(path):
    path.write_text("{")
    player = kiosk(path, f"{winning(10)} AB<Enter> {OPEN} FY")
    assert player.message == "The old table is in scores-1986-05-01-120000.json."
    assert (path.with_name("scores-1986-05-01-120000.json").read_text(), table(path)) == (
        "{",
        [("AB", "510")],
    )


def test_struck_initials_leave_a_listing_at_the_prompt(path):
    path.write_bytes((ROOT / "tests/released/1.1.0/scores.json").read_bytes())
    player = Player("type<Space>scores.txt<Enter>", kiosk=True, dos=True, scores=path)
    assert "RMB" in player.text
    text = player.type(f"{OPEN} 1Y <Esc>").text
    assert ("RMB" in text, "$502.75" in text) == (False, True)


def test_an_old_file_keeps_its_scores_when_one_with_a_time_is_added(path):
    path.write_bytes((ROOT / "tests/released/1.1.0/scores.json").read_bytes())
    old = json.loads(path.read_text())["scores"]
    kiosk(path, f"{winning(200)} AB<Enter>")
    new = {"initials": "AB", "cents": 700_00, "date": "1986-05-01", "time": "12:00", "claim": ""}
    assert json.loads(path.read_text())["scores"] == [
        new,
        *(each | {"time": "", "claim": ""} for each in old),
    ]


def test_report_ends_with_totals_and_the_top_ten_and_the_closing_count_agrees(path, tmp_path):
    (tmp_path / "visits.csv").write_text("start,seconds,hands\n2026-05-01T10:00:00,90,7\n")
    keys = f"x {winning(10)} AB<Enter> Q  x Q  x <Enter> QY"
    closing = run_unattended(
        "--kiosk", "--challenge", "--log-dir", tmp_path, "--scores", path, keys=keys
    ).stdout
    counts = re.findall(
        r"^(Visits|Empty visits|Hands dealt|Visits in all|Hands in all) +(\d+)$", closing, re.MULTILINE
    )
    assert [int(count) for _, count in counts] == [2, 1, 21, 3, 28]
    *_, totals, top_ten = run("report", tmp_path, "--scores", path).stdout.split("\n\n")
    assert re.match(
        r"In all, over 2 days\n +Visits +3\n +Empty visits +1\n.*Hands dealt +28\n", totals, re.DOTALL
    )
    assert top_ten.startswith("Top ten\n 1. AB     $510.00")
    total = json.loads(run("report", tmp_path, "--json").stdout)["total"]
    assert (total["visits"], total["hands"]) == (3, 28)
    done = run("report", tmp_path, "--scores=none.json")
    assert (done.returncode, done.stderr) == (0, "baccarat-dos: There is no score file none.json yet.\n")
    assert done.stdout.endswith(f"{totals}\n\nTop ten\nThere are no scores yet.\n")


def test_a_browser_downloads_the_old_table():
    page = Page("?kiosk&challenge").press("x", *CHALLENGE, "A", "Enter")
    old = page.stored[SCORES]
    page.press("Ctrl+Shift+O", "F", "Y")
    assert page.news["download"] == {"name": "scores-1986-05-01-000000.json", "text": old}
    assert "The old table is in your downloads, as scores-1986-05-01-000000.json." in page.words["lines"][24]
    assert page.press("Esc").news["download"] is None


def test_a_browser_kiosks_mute_and_figures_survive_a_reload_and_a_page_that_is_behind():
    def figures(stored):
        page = Page("?kiosk", stored).press("Ctrl+Shift+O")
        return re.findall(
            r"(?:Visits|Empty visits|Hands dealt) +(\d+)|It is (off)", "".join(page.words["lines"])
        )

    first = Page("?kiosk").play("x B5<Enter><Enter> Q")
    behind = Page("?kiosk", first.stored, seed=8)
    first.play(f"{OPEN} M <Esc> x B5<Enter><Enter><Enter>")
    behind.play("x Q")
    assert ["".join(each) for each in figures(first.stored)] == ["2", "1", "3", "off"]
    assert Page("?kiosk", first.stored).press("x", "F9").words["line"] == "The organiser has muted the game."
    yesterdays = {name: text.replace("1986-05-01", "1986-04-30") for name, text in first.stored.items()}
    assert ["".join(each) for each in figures(yesterdays)] == ["0", "0", "0", "off"]


@pytest.mark.parametrize(("answer", "left"), [("Y", [("XX", "520"), ("AB", "515")]), ("A", [("AB", "515")])])
def test_every_score_of_rude_initials_can_go_at_once(path, answer, left):
    games = [(30, "XX"), (20, "XX"), (15, "AB"), (10, "XX")]
    player = kiosk(
        path, "".join(f"{winning(dollars)} {name}<Enter> A" for dollars, name in games), prize=PRIZE
    )
    assert player.type(f"{OPEN} 1").message == "Remove XX, $530.00? Press Y or N, or A for all 3 of XX's."
    player.type(answer)
    assert table(path) == left


def test_the_claim_number_shows_before_the_initials_are_saved(path):
    player = kiosk(path, f"{winning(10)} AB", prize=PRIZE)
    assert f"Claim number: {player.board.scores[0].claim}" in player.lines[12]
    player.type(f"<Esc><Esc> A {winning(10)} <Esc>")
    assert words(player) == "An unsigned score already has a place with a score at least as high."


def test_a_visit_that_opens_elsewhere_says_what_the_prize_is_for():
    assert Player("x", kiosk=True, prize=PRIZE).message == "The prize is for the challenge: press F7."


def test_initials_that_are_left_for_a_new_challenge_count_as_signed(path):
    player = kiosk(path, f"{winning(20)} AB<Enter> A {winning(10)} AB <F10>NY", prize=PRIZE)
    assert [score.cents for score in player.board.scores] == [520_00]


def fill(path, initials, count=110):
    """Stores that many scores that are better than $510, all from an earlier day."""
    scores = [
        Score(initials, 600_00 + cents, "1986-04-30", "09:00", str(1000 + cents)) for cents in range(count)
    ]
    path.write_text(format_scores(scores))


@pytest.mark.parametrize("crowd", ["---", "A", "AB"])
def test_a_full_reserve_loses_no_score_on_the_way_to_its_initials(path, crowd):
    fill(path, crowd)
    kiosk(path, f"{winning(10)} ABC<Enter>", prize=PRIZE)
    assert table(path) == [(crowd, "601"), ("ABC", "510")]


def test_nor_does_a_second_kiosk_that_enters_one_meanwhile(path):
    fill(path, "---")
    first = kiosk(path, winning(10), prize=PRIZE)
    kiosk(path, f"{winning(20)} XY<Enter>", prize=PRIZE)
    first.type("ABC<Enter>")
    assert table(path) == [("---", "601"), ("XY", "520"), ("ABC", "510")]


def test_the_reserve_does_not_grow_without_end(path):
    fill(path, "A", 500)
    kiosk(path, f"{winning(10)} ABC<Enter>", prize=PRIZE)
    assert len(json.loads(path.read_text())["reserve"]) <= 120


@pytest.mark.parametrize("crowd", ["---", "A"])
def test_a_claim_number_is_shown_only_while_the_organiser_can_look_it_up(path, crowd):
    fill(path, crowd, 1)
    player = kiosk(path, winning(10), prize=PRIZE)
    shown = []
    for keys in ("", "A", "B", "<Backspace>", "<Enter>", "I Z<Enter>"):
        claims = re.findall(r"(?:claim|number:) (\d{4})", " ".join(player.type(keys).screen.prose))
        assert claims == re.findall(r"\$510.00 .* claim (\d{4})", run("scores", "--scores", path).stdout)
        shown.append(bool(claims))
    assert set(shown) == {False, True}


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr("baccarat_dos.files.scores.replace_file", refuse)


def test_on_a_full_disk_no_claim_is_shown_and_the_lost_score_is_named_at_the_end(path, full_disk):
    full_disk()
    for signing in ("AB", "AB<Enter>"):
        done = run("replay", f"{winning(10)} {signing}", "--challenge", "--prize=Mug", "--scores", path)
        assert ("Photograph" in done.stdout, "Not saved: No space" in done.stdout) == (False, True)
        assert re.search(
            r"Not saved \(No space left on device\): AB \$510.00 \(claim \d{4}\).\n$", done.stderr
        )


def test_a_score_that_cannot_be_struck_out_of_the_file_is_not_said_to_be(path, full_disk):
    fill(path, "XXX", 1)
    full_disk()
    done = run("replay", f"{OPEN} 1Y", "--kiosk", "--scores", path)
    assert done.stdout.splitlines()[24].strip().startswith("Hidden for now, but the score file is unchanged.")
    assert done.stderr.endswith("Not removed (No space left on device): XXX $600.00 (claim 1000).\n")


def test_a_kiosk_with_no_address_does_not_share(path):
    player = kiosk(path, f"{winning(10)} AB<Enter> S", prize=PRIZE)
    assert words(player).startswith("Photograph this. Your claim number:")


def test_only_the_top_score_is_to_be_beaten_and_second_place_is_not_called_the_winner(tmp_path):
    options = {"challenge": True, "prize": "A mug", "scores": tmp_path / "scores.json"}
    rig_the_shuffle(shoe_for("W" + "T" * 19))
    Player("P4" + "<Enter>" * 20 + "ANN<Enter>", seed=1, **options)
    second = Player("P1", seed=2, **options)
    assert re.search(r"To beat +\$600.00", second.text)
    lines = second.type("<Enter>" * 20).lines
    assert [row in line for row, line in zip(headline("$505"), lines[1:5], strict=True)] == [True] * 4
