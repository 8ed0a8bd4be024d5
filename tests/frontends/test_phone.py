"""A stranger's phone: what its panel says, and what a thumb can do by mistake."""

import re

import pytest
from helpers import Player, run
from phone_screens import help_pages, phone
from tabs import CHALLENGE, Page

pytestmark = pytest.mark.usefixtures("short_showdowns")


def test_a_first_visit_says_what_wins_and_offers_the_challenge():
    page = phone()
    assert (
        page.words["line"] == "The hand nearer to 9 wins. The money is pretend. Tap Banker or Player to bet."
    )
    assert "2+9 counts 1" in page.words["prose"][0]
    assert page.tap("Try the challenge").figures["Hands left"] == "20"
    for other in (Page(), phone("?hints=off"), phone().tap("Banker", "$5")):
        assert "Try the challenge" not in other.buttons


def test_each_standing_bet_is_on_its_key_and_the_other_can_be_cleared():
    def bets(page):
        return [page.buttons[side]["value"] for side in ("Banker", "Player", "Tie")]

    page = phone().tap("Player", "$25", "Banker", "$100")
    assert bets(page) == ["$100", "$25", ""]
    assert bets(page.tap("Clear Player")) == ["$100", "", ""]
    assert page.words["line"] == "No bet on Player. $100 on Banker. Tap Deal for 1 hand."
    assert not [label for label in page.buttons if label.startswith("Clear")]
    assert bets(page.tap("Banker", "No bet")) == ["", "", ""]


@pytest.mark.parametrize("label", ["Deal", "Redo"])
@pytest.mark.parametrize("before", [[], ["Hands On"], ["Extras", "Chart"]], ids=str)
@pytest.mark.parametrize(("gap", "hands"), [(0.39, "1"), (0.41, "2")])
def test_a_double_tap_bets_once(before, label, gap, hands):
    page = phone().tap("Banker", "$5", *before, label).tap(label, after=gap)
    assert page.settle().figures["Hands"] == hands


def test_the_reason_for_the_draws_stays_until_the_next_deal():
    page = phone().tap("Banker", "$5", "Deal").settle()
    reason = "Player drew on 3; Banker stood on 5"
    assert page.words["prose"] == [f"{reason}.", "Player 5+8+K counts 3, Banker 5+J counts 5."]
    assert (reason in page.picture()[2], page.words["lines"][21][35:].replace("║", "").split()) == (
        True,
        ["5+8+K", "counts", "3", "5+J", "counts", "5"],
    )
    assert reason not in "".join(page.tap("Deal").words["prose"] + page.words["lines"])


@pytest.mark.parametrize("query", ["", "?challenge", "?limits=5-500"])
def test_the_panel_has_every_sentence_of_every_help_page(query):
    page = phone(query).tap("Help")
    pages = int(re.search(r"Page 1 of (\d+)", page.words["lines"][23])[1])
    for _ in range(pages):
        sentences = [
            line[1:-1] for line in page.words["lines"][1:23] if not re.search("[│─■·]|House edge", line)
        ]
        told = iter(re.findall(r"[\w$%]+", " ".join(page.words["prose"])))
        assert [word for word in re.findall(r"[\w$%]+", " ".join(sentences)) if word not in told] == []
        page.tap("Next page")


def test_help_explains_the_1986_buttons_and_numbers_its_pages():
    pages = help_pages(phone())
    assert [words["line"] for words in pages[::8]] == [
        "How to Play (page 1 of 9)",
        "The Showdown (page 9 of 9)",
    ]
    explained = {paragraph.partition(":")[0] for words in pages for paragraph in words["prose"]}
    assert {"Auto Play", "Hands On", "Card", "Marker", "Redo"} <= explained


def test_the_roads_legend_is_in_sentences():
    prose = phone().tap("Extras", "Roads").words["prose"]
    assert [each for each in prose if not re.fullmatch(r"[A-Z][A-Za-z,. ]+\.", each)] == []


def test_a_hands_scores_are_called_scores_and_are_shown_only_beside_its_cards():
    page = phone().tap("Banker", "$5", "Deal").settle()
    assert (page.figures["Player score"], page.figures["Banker score"]) == ("3", "5")
    for name in ("Roads", "Chart"):
        assert list(page.tap("Extras", name).figures) == ["P/L", "Hands", "Bet"]


@pytest.mark.parametrize(
    ("name", "caption"),
    [("Chart", "Profit and loss so far."), ("Roads", "The winner of each hand in this shoe.")],
)
def test_the_chart_and_the_roads_give_only_news_of_hands_dealt_while_they_are_open(name, caption):
    page = phone().tap("Banker", "$5", "Marker")
    assert page.tap("Extras", name).words["line"] == caption
    assert page.tap("Deal").settle().words["line"].startswith("Banker wins")
    assert page.tap("Back", "Extras", name).words["line"] == caption
    assert phone("?challenge").tap("Extras", name).words["line"] == caption


def test_the_top_ten_gives_way_to_the_hands_explanation():
    page = phone("?challenge&seed=3").press(*CHALLENGE, "A", "Enter", "A")
    assert "The top ten:" in page.words["prose"]
    assert page.tap("Deal").settle().words["prose"][0].startswith("Player drew")


def test_the_helps_tables_are_put_in_words():
    page = phone().tap("Help", "Next page")
    assert page.words["prose"][2:-1:3] == [
        "With 0, Banker always draws.",
        "With 3, Banker draws if Player stood, or if Player's third card is worth 0, 1, 2, 3, 4, 5, 6, 7 or 9.",
        "With 6, Banker draws only if Player's third card is worth 6 or 7.",
    ]
    assert "With 7, Banker always stands." in page.words["prose"]
    odds = page.tap("Next page", "Next page", "Next page").words["prose"]
    assert "Player: wins 44.62% of hands. The house edge is 1.24%." in odds
    assert "Tie: $1 to $25 pays 8 to 1" in phone().tap("Help").words["prose"]


@pytest.mark.parametrize("keys", ["", "F", "FF", "R", "K50<Enter>RR", "S", "SS"])
def test_the_panel_has_each_lab_pages_answer(keys):
    page = phone().play(f"<F6>{keys}").settle()
    told = " ".join(page.words["prose"])
    sentences = [
        line[1:-1].strip()
        for line in page.words["lines"][2:23]
        if re.fullmatch(r"║ +[A-Z]\S*( \S+)+\. +║", line)
    ]
    assert sentences
    # The panel may have a fuller wording, with the same figures.
    figures = re.findall(r"\$?\d[\d,]*(?:\.\d+)?", " ".join(sentences))
    assert (sentences[0] in told, [each for each in figures if each not in told]) == (True, [])


def test_the_panel_has_the_top_ten_the_totals_and_the_warnings():
    page = phone("?challenge&seed=3").press(*CHALLENGE, "A", "Enter")
    assert page.words["prose"][-2:] == ["The top ten:", "1. A $483.25"]
    assert page.press("A").words["prose"][:2] == ["The top ten:", "1. A $483.25"]
    assert "Profit/loss -$16.75" in page.press("Q").words["prose"]
    refused = phone("?challenge", refuses=True).press(*CHALLENGE)
    assert "Not saved: the browser refuses storage." in refused.words["prose"]
    assert phone().press("/", "N").words["prose"] == [
        "Start again? Your bets, totals and chart will be lost."
    ]
    left_alone = phone("?kiosk").tap("Play")
    left_alone.now += 61
    left_alone.turn()
    assert left_alone.words["prose"] == ["Still there? Tap the screen, or this game ends in 10."]


def test_tab_and_the_margins_wake_a_kiosk_and_ctrl_c_is_taken_only_at_the_prompt():
    assert [Page(query).game.uses("Tab") for query in ("", "?kiosk")] == [False, True]
    beside = Page("?kiosk")
    beside.game.click(-0.1, 0.5)
    beside.turn()
    assert (
        beside.words["lines"][:24]
        == Page("?kiosk").press("Tab").words["lines"][:24]
        == Page().words["lines"][:24]
    )
    pages = (Page(), Page("?dos"), Page("?dos").play("baccarat<Enter>"))
    assert [page.game.uses("Ctrl+C") for page in pages] == [False, True, False]


def test_a_tap_on_another_key_between_two_makes_them_no_double_tap():
    page = phone().tap("Banker", "$5", "Deal").tap("Marker", "Deal", after=0.1)
    assert page.settle().figures["Hands"] == "2"


@pytest.mark.parametrize("keys", ["F", "FF", "R", "K50<Enter>RR", "S"])
def test_the_panel_has_the_lab_pages_figures_too(keys):
    page = phone().play(f"<F6>{keys}").settle()
    figures = re.findall(r"\$[\d,]+\.\d\d|[\d.]+[%¢]|bring \$\d+", " ".join(page.words["lines"][3:23]))
    assert len(figures) >= 5
    assert [each for each in figures if each not in " ".join(page.words["prose"])] == []


@pytest.mark.parametrize("prize", ["Win a mug!", "A mug (blue)", "One mug."])
@pytest.mark.parametrize("query", ["?challenge&prize={}", "?prize={}&challenge."])
def test_a_prize_keeps_its_punctuation_wherever_it_is_in_the_link(query, prize):
    assert phone(query.format(prize.replace(" ", "%20"))).words["prose"][0] == f"Prize: {prize}"


def test_the_way_to_the_tournament_is_named_and_its_tactics_read_as_sentences():
    page = phone().tap("Extras")
    prose = page.tap("Tournament", "Start", "Help").words["prose"]
    assert any(each.startswith("Ahead? Copy. Make the same bet") for each in prose)


def test_the_organiser_is_told_which_visits_the_figures_cover(tmp_path):
    def heading(lines):
        assert "A visit counts once it ends." in lines[13]
        return lines[2][46:-1].strip()

    assert heading(Page("?kiosk").press("Ctrl+Shift+O").words["lines"]).startswith("Today, 19")
    logged = run("replay", "<Ctrl+Shift+O>", "--kiosk", "--log-dir", tmp_path).stdout.splitlines()
    assert re.fullmatch(r"Today, \d{4}-\d\d-\d\d", heading(logged))
    assert heading(Player("<Ctrl+Shift+O>", kiosk=True).lines) == "Today, since the kiosk started"
