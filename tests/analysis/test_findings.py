"""The lab says only what its figures show. Each sentence is read back, and held against the sittings."""

import csv
import json
import re
from collections import defaultdict
from math import sqrt
from random import Random
from statistics import mean, median_low

import pytest
from helpers import Player, cents, needs_numba, run

from baccarat_dos.analysis.conclusions import Report
from baccarat_dos.analysis.findings import Ranking
from baccarat_dos.analysis.ranking import contenders
from baccarat_dos.analysis.showdown import Showdown, Terms
from baccarat_dos.core import SYSTEMS, Stops
from baccarat_dos.core.shoe import shuffled_shoes


def compared(options):
    return json.loads(run("compare", "--json", *options.split()).stdout)


def said(options, kind):
    return next((each["text"] for each in compared(options)["findings"] if each["finding"] == kind), None)


# Rankings


@pytest.mark.parametrize("patterns", [("BP", "PB"), ("BBPP", "BPPB", "PPBB", "PBBP", "BP", "PB")], ids=len)
def test_systems_that_are_truly_alike_are_ranked_at_most_one_time_in_twenty(patterns):
    """Each bets as often on Banker as on Player, and none can know which hand is which."""
    systems = tuple(SYSTEMS["flat"].on_side(pattern) for pattern in patterns)
    terms = Terms(unit=20_00, sittings=40, hands=12, systems=systems, stops=Stops(80_00, 75_00))
    ranked = 0
    for seed in range(200):
        showdown = Showdown(shuffled_shoes(Random(seed)), terms)
        showdown.play(40 * 12)
        rankings = [each for each in Report(showdown).findings if isinstance(each, Ranking)]
        assert len(rankings) == 3
        ranked += any(each.is_beyond_luck for each in rankings)
    assert ranked <= 10


@pytest.mark.parametrize("entrants", [2, 15])
@pytest.mark.parametrize("chance", [0.02, 0.5])
def test_so_are_coins_of_any_bias_in_any_number(entrants, chance):
    random = Random(entrants)
    showdowns = ([[random.random() < chance for _ in range(60)] for _ in range(entrants)] for _ in range(600))
    assert sum(len(contenders(each)) == 1 for each in showdowns) <= 600 * 0.05 / 3


def test_of_twelve_that_are_alike_one_is_seldom_left_off_any_list():
    random = Random(12)

    def is_one_left_off():
        return len(contenders([[random.random() < 0.5 for _ in range(400)] for _ in range(12)])) < 12

    showdowns = [[is_one_left_off() for _ranking in range(3)] for _ in range(200)]
    assert sum(map(any, showdowns)) <= 200 * 0.05


@pytest.mark.parametrize(
    ("counts", "leaders"),
    [
        ((68, 50), [0]),
        ((67, 50), [0, 1]),
        ((50, 68), [1]),
        ((68, 50, 0), [0, 1]),  # with more to compare, it takes a bigger lead
        ((70, 50, 0), [0]),
        ((10, 10, 0), [0, 1]),
        ((8, 0), [0]),
        ((7, 0), [0, 1]),
    ],
)
def test_a_leader_stands_alone_only_past_its_error(counts, leaders):
    assert contenders([[sitting < count for sitting in range(100)] for count in counts]) == leaders


def test_a_lead_counts_for_less_when_the_two_go_opposite_ways():
    leader = [sitting < 60 for sitting in range(100)]
    assert contenders([leader, [sitting < 40 for sitting in range(100)]]) == [0]
    assert contenders([leader, [not each for each in leader]]) == [0, 1]


def test_a_gap_within_its_error_is_too_close_to_tell():
    terms = "--systems flat@player,flat@banker --player 100 --bankroll 1000 --stop-win 1000 --hands 3000"
    findings = compared(f"{terms} --sittings 200 --seed 7")["findings"]
    (broke,) = [each for each in findings if each["finding"] == "goes_broke"]
    assert (broke["systems"], broke["beyond_luck"]) == (["flat@player", "flat@banker"], False)
    assert broke["text"].endswith("% of sittings: too close to rank.")


# What shapes the answer


@pytest.mark.parametrize(
    ("stops", "ceiling", "words"),
    [
        ("--bankroll 1000 --stop-win 1000", 0.5, "turn $1,000 into $2,000 more than 50% of the time"),
        ("--bankroll 100 --stop-win 200", 1 / 3, "turn $100 into $300 more than 33.4% of the time"),
        ("--bankroll 1 --stop-win 99999", 1e-5, "turn $1 into $100,000 more than 0.1% of the time"),
        ("--bankroll 100", None, None),
        ("--stop-win 100", None, None),
    ],
)
def test_the_ceiling(stops, ceiling, words):
    figures = compared(f"--systems flat --sittings 2 --hands 1 --seed 1 {stops}")
    assert figures["ceiling"] == ceiling
    assert words in figures["verdict"] if words else "ceiling" not in figures["verdict"]


def test_a_share_past_the_ceiling_is_put_down_to_luck_unless_the_shoes_are_recorded(tmp_path):
    terms = "--systems flat --bankroll 1 --stop-win 1"
    assert said(f"{terms} --sittings 3 --seed 5", "ceiling").endswith("ceiling. Flat beat it only by luck.")
    (tmp_path / "shoes").write_text("PPB\nPBB\n")
    assert said(f"{terms} --recorded {tmp_path / 'shoes'}", "ceiling") == (
        "On fair shoes, no system can turn $1 into $2 more than 50% of the time, "
        "even with no house edge. That is the ceiling. Flat beat it on these shoes."
    )


@pytest.mark.parametrize(
    "terms",
    [
        "--systems flat --banker 100 --bankroll 1000 --stop-win 1000",
        "--systems martingale,oscar --player 5 --bankroll 200 --stop-win 50 --hands 10",
        "--systems flat,paroli --player 25 --stop-loss 100 --stop-win 100 --hands 60",
    ],
)
def test_the_length_that_is_offered_finishes_the_sittings(terms):
    cut_short = compared(f"{terms} --seed 7 --sittings 200")
    assert f"{cut_short['hands_to_finish']:,} hands per sitting, nearly all would" in cut_short["verdict"]
    played_out = compared(f"{terms} --seed 7 --sittings 200 --hands {cut_short['hands_to_finish']}")
    assert [each["share_out_of_hands"] for each in played_out["systems"]] == [0] * len(played_out["systems"])
    assert ("out of hands" in played_out["verdict"], played_out["hands_to_finish"]) == (False, None)


@pytest.mark.parametrize(
    ("terms", "advice", "hands"),
    [
        ("--stop-win 20", "% for Flat.", None),
        ("--bankroll 38 --stop-win 38", "20,000 hands per sitting, nearly all would finish.", 20_000),
        ("--stop-win 20 --hands shoe", "% for Flat.", None),
    ],
)
def test_a_length_is_offered_only_if_the_sittings_that_were_tried_ended(terms, advice, hands):
    figures = compared(f"--systems flat --sittings 30 --seed 7 {terms}")
    assert (figures["findings"][-1]["text"].endswith(advice), figures["hands_to_finish"]) == (True, hands)


def test_one_system_that_never_finishes_does_not_spoil_the_advice_for_the_others(tmp_path):
    (tmp_path / "idle.toml").write_text("name = 'Idle'\nwait_for = 50")
    terms = "--player 5 --bankroll 100 --stop-win 25 --seed 3 --sittings 30"
    alone = compared(f"--systems flat {terms}")["hands_to_finish"]
    assert said(f"--systems flat,{tmp_path / 'idle.toml'} {terms}", "out_of_hands").endswith(
        f"100.0% for Idle. With {alone:,} hands per sitting, nearly all would finish for Flat."
    )


ENGINES = ["plain", pytest.param("fast", marks=needs_numba)]


def shares_ruined(options):
    return [each["share_ruined"] for each in compared(options)["systems"]]


@pytest.mark.parametrize("engine", ENGINES)
def test_a_stop_loss_equal_to_the_bankroll_changes_nobodys_ruin(engine):
    terms = f"--systems flat,paroli,oscar --player 25 --bankroll 100 --seed 7 --engine {engine}"
    assert shares_ruined(f"{terms} --stop-loss 100") == shares_ruined(terms)
    assert "Reaches" not in run("compare", *terms.split(), "--stop-loss=100", "--sittings=9").stdout
    assert shares_ruined(terms) == pytest.approx([0.715, 0.855, 0.883], abs=0.005)


@pytest.mark.parametrize("engine", ENGINES)
def test_losing_the_last_of_the_money_on_the_last_hand_is_going_broke(engine, tmp_path):
    terms = f"--player 100 --bankroll 100 --hands 1 --engine {engine}"
    (share,) = shares_ruined(f"--systems flat {terms} --sittings 20000 --seed 7 --csv {tmp_path / 'out'}")
    assert share == pytest.approx(0.4586, abs=0.01)  # how often Banker wins
    rows = csv.DictReader((tmp_path / "out").read_text().splitlines())
    endings = {(row["result"], row["stopped"]) for row in rows}
    assert endings == {("-100.00", "bankroll"), ("0.00", "hands"), ("100.00", "hands")}
    alone = (json.loads(run("simulate", *terms.split(), "--json", f"--seed={n}").stdout) for n in range(8))
    assert {(each["profit_cents"] < 0, each["stopped"]) for each in alone} == {
        (True, "bankroll"),
        (False, "hands"),
    }


@pytest.mark.parametrize(("bankroll", "is_broke"), [(14, True), (15, False)])
def test_broke_goes_by_the_tables_own_minimum(bankroll, is_broke):
    terms = f"--systems flat --limits 5-500 --player 10 --bankroll {bankroll} --hands 1 --seed 7"
    assert (shares_ruined(terms)[0] > 0) == is_broke


@pytest.mark.parametrize("hands", [1, 5, 20])
def test_a_supposed_bankroll_breaks_as_many_as_a_real_one(hands):
    terms = f"--systems flat --player 5 --hands {hands} --sittings 500 --seed 7"
    figures = compared(terms)
    (supposed,) = (each["shares"] for each in figures["findings"] if each["finding"] == "goes_broke")
    assert supposed == shares_ruined(f"{terms} --bankroll {figures['supposed_bankroll_cents'] // 100}")


def test_the_minimum_commission_is_named_only_when_it_bites():
    terms = "--systems flat,follow,card-count --seed 1 --sittings 500"
    assert said(terms, "minimum_commission") == (
        "A winning Banker bet under $5 pays the 25-cent minimum commission. "
        "Per dollar bet, that cost an extra 4.55¢ for Follow and 8.08¢ for Card Count."
    )
    assert said(f"{terms} --player 5", "minimum_commission") is None
    assert (
        said("--systems triple-cancellation --banker 2 --seed 1 --sittings 99", "minimum_commission") is None
    )


# Every sentence, on terms of every kind


def random_terms(random):
    sides = ["", "", "@banker", "@follow", "@BBP"]
    systems = [
        name + random.choice(sides) for name in random.sample(sorted(SYSTEMS), random.choice([1, 2, 3, 7]))
    ]
    unit = random.choice([1, 5, 25])
    options = [f"--systems={','.join(systems)}", f"--{random.choice(['banker', 'player'])}={unit}"]
    options += [f"--sittings={random.choice([5, 30, 80])}", f"--hands={random.choice([3, 40, 'shoe'])}"]
    for stop in ("bankroll", "stop-win", "stop-loss"):
        if random.random() < 0.5:
            options.append(f"--{stop}={unit * random.choice([1, 4, 12])}")
    return [*options, f"--wait-for={random.choice([0, 0, 3])}", f"--seed={random.randrange(10**6)}"]


def label_of(name):
    system, at, side = name.partition("@")
    return SYSTEMS[system].label + at + side


def amounts_in(text):
    return [cents(each.replace(",", "")) for each in re.findall(r"\$([\d,]+(?:\.\d\d)?)", text)]


class Checker:
    """Has a method for each kind of finding, which checks its text against the CSV's rows."""

    def __init__(self, figures, rows):
        self.figures = figures
        self.bankroll = figures["bankroll_cents"] or figures["supposed_bankroll_cents"]
        self.sittings = defaultdict(list)
        for row in rows:
            self.sittings[row["system"].lstrip("'")].append(row)

    def amounts(self, name, column="result", stopped=None):
        return [cents(row[column]) for row in self.sittings[name] if stopped in (None, row["stopped"])]

    def share(self, name, stopped):
        return mean(row["stopped"] == stopped for row in self.sittings[name])

    def overall(self, text, who):
        players = [name for name in self.sittings if any(self.amounts(name, "wagered"))]
        lucky = [name for name in players if sum(self.amounts(name)) >= 0]
        idle = [name for name in self.sittings if name not in players]
        assert ("did not lose" in text, "lost money" in text) == (bool(lucky), bool(players) and not lucky)
        assert ("never placed a bet" in text) == (bool(idle) and not lucky)
        assert all(label_of(name) in text for name in lucky or idle)

    def ahead_by_luck(self, text, who):
        (name,) = who
        assert sum(self.amounts(name)) > 0
        average, *others = amounts_in(text)
        assert average == round(mean(self.amounts(name)))
        assert ("within the margin" in text) == (len(others) == 2 and average <= others[0])

    def cost(self, text, who):
        systems = [each for each in self.figures["systems"] if each["wagered_cents"]]
        edges = [round(100 * each["exact_edge"], 2) for each in systems]
        assert list(map(float, re.findall(r"([\d.]+)¢", text))) == sorted(
            {*sorted(edges)[:1], *sorted(edges)[-1:]}
        )
        for each in systems:
            gap = abs(each["loss_per_dollar"] - each["exact_edge"])
            if not self.figures["too_few_sittings"] and gap > each["loss_per_dollar_error"]:
                assert label_of(each["system"]) in text.partition("By luck")[2]

    def ranking(self, text, who, shares):
        count = self.figures["sittings"]
        best = max(shares, key=shares.get)
        assert count >= 30
        if not shares[best]:
            assert (who, "o sitting" in text) == ([], True)
            return
        assert best in who
        assert all(label_of(name) in text for name in who)
        assert ("most often" in text, "too close to rank" in text) == (
            len(who) == 1 < len(shares),
            len(who) > 1,
        )
        times = re.search(r"(\d+)%(?: to >?(\d+)%)? of sittings", text)
        assert [int(times[1]), int(times[2] or times[1])] == [
            int(100 * pick(shares[name] for name in who) + 0.500001) for pick in (min, max)
        ]
        for name in shares.keys() - who:
            error = 1.96 * sqrt(sum(share * (1 - share) for share in (shares[best], shares[name])) / count)
            assert shares[best] - shares[name] > error

    def ends_ahead(self, text, who):
        self.ranking(
            text, who, {name: mean(each > 0 for each in self.amounts(name)) for name in self.sittings}
        )
        if undone := re.search(r"cancels (\d+) wins", text):
            results = self.amounts(who[0])
            ratio = -mean(each for each in results if each <= 0) / mean(each for each in results if each > 0)
            assert int(undone[1]) == pytest.approx(ratio - 0.5, abs=0.51)

    def goes_broke(self, text, who):
        def is_broke(row):
            return (
                cents(row["bankroll_needed"]) > self.bankroll or self.bankroll + cents(row["result"]) < 1_00
            )

        shares = {name: mean(map(is_broke, rows)) for name, rows in self.sittings.items()}
        self.ranking(text, who, shares)
        if self.figures["bankroll_cents"]:
            assert shares == {name: self.share(name, "bankroll") for name in self.sittings}
        assert (amounts_in(text), "would" in text) == ([self.bankroll], not self.figures["bankroll_cents"])

    def reaches_the_goal(self, text, who):
        self.ranking(text, who, {name: self.share(name, "stop-win") for name in self.sittings})
        unit = [self.figures["unit_cents"]] if "too small" in text else []
        assert amounts_in(text) == [self.figures["stop_win_cents"], *unit]
        if unit:
            assert (who, mean(self.share(name, "hands") for name in self.sittings) > 0.5) == ([], True)
        is_cut_short = any(self.share(name, "hands") for name in self.sittings)
        length = self.figures["hands_per_sitting"]
        assert (f"Within {length} hands" in text) == bool(is_cut_short and length)

    def times_at_the_goal(self, text, who):
        times = {name: len(self.amounts(name, stopped="stop-win")) for name in self.sittings}
        assert (who, amounts_in(text)) == (
            [name for name in times if times[name]],
            [self.figures["stop_win_cents"]],
        )
        assert all(label_of(name) in text for name in who)
        if who:
            span = re.search(r"in (\d+)(?: to (\d+))? of 5 sittings", text)
            assert [int(span[1]), int(span[2] or span[1])] == [
                pick(map(times.get, who)) for pick in (min, max)
            ]

    def too_few(self, text, who):
        assert int(text.split()[0]) == self.figures["sittings"] < 30

    def money_left(self, text, who):
        ruined = {
            name: results for name in self.sittings if (results := self.amounts(name, stopped="bankroll"))
        }
        left = [self.bankroll + median_low(results) for results in ruined.values()]
        assert amounts_in(text) == (left if len(set(left)) > 1 else left[:1])
        assert ("in profit" in text) == (max(map(max, ruined.values())) > 0)

    def each_with_its_share(self, text, who, shares):
        assert who == [name for name in shares if shares[name]]
        for name in who:
            assert re.search(f"{shares[name]:.1%} for [^%]*{label_of(name)}", text)

    def meets_the_limit(self, text, who):
        shares = {
            name: mean(row["limit_hits"] != "0" for row in rows) for name, rows in self.sittings.items()
        }
        self.each_with_its_share(text, who, {name: share for name, share in shares.items() if share > 0.5})

    def supposed_bankroll(self, text, who):
        assert (amounts_in(text), self.figures["bankroll_cents"]) == ([self.bankroll], None)

    def ceiling(self, text, who):
        total = self.bankroll + self.figures["stop_win_cents"]
        assert amounts_in(text) == [self.bankroll, total]
        assert -1e-9 < float(re.search(r"([\d.]+)%", text)[1]) - 100 * self.bankroll / total < 0.1
        past = [name for name in self.sittings if self.share(name, "stop-win") > self.bankroll / total]
        assert (who, "by luck" in text) == (past, bool(past))

    def out_of_hands(self, text, who):
        self.each_with_its_share(text, who, {name: self.share(name, "hands") for name in self.sittings})

    def minimum_commission(self, text, who):
        assert self.figures["unit_cents"] < 5_00
        for each in self.figures["systems"]:
            if each["system"] in who:
                extra = 100 * each["minimum_commission_cents"] / each["wagered_cents"]
                assert re.search(f"{extra:.2f}¢ for [^¢]*{label_of(each['system'])}", text)


def test_every_sentence_agrees_with_the_sittings(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "baccarat_dos.analysis.finishing.Finishing._try_each", lambda *_: iter(())
    )  # for speed
    kinds = set()
    for seed in range(50, 170):
        options = random_terms(Random(seed))
        figures = json.loads(run("compare", *options, "--json", f"--csv={seed}", cwd=tmp_path).stdout)
        checker = Checker(figures, csv.DictReader((tmp_path / str(seed)).read_text().splitlines()))
        found = [finding["finding"] for finding in figures["findings"]]
        for finding in figures["findings"]:
            getattr(checker, finding["finding"])(finding["text"], finding["systems"])
        endings = {row["stopped"] for rows in checker.sittings.values() for row in rows}
        assert ("out_of_hands" in found) == bool(figures["stop_win_cents"] and "hands" in endings), options
        assert ("money_left" in found) == ("bankroll" in endings), options
        kinds.update(found)
    assert len(kinds) == 14


# On the screen

ALL_SHEETS = ("", "F", "FF", "R", "RR")


def words_on(player):
    return " ".join(" ".join(line[1:-1] for line in player.lines[1:23]).split())


@pytest.mark.usefixtures("short_showdowns")
@pytest.mark.parametrize("sheet", ALL_SHEETS)
def test_one_entrant_has_no_superlative(sheet):
    player = Player(f"<F6><Wait 0>K9<Enter>W9<Enter>{sheet}", systems=(SYSTEMS["paroli"],))
    assert ("Paroli" in player.text, re.findall("most|close", player.text)) == (True, [])


def test_the_summary_says_what_broke_means():
    words = words_on(Player("<F6><Wait 0>P25<Wait 0><Enter><Wait 0>K100<Wait 0><Enter>"))
    assert "Martingale 13% of sittings " in words
    assert "95% go broke" in words
    assert re.search(
        r"unable to cover the next bet\. All five typically had \$0 to \$50 left\. Some were still in profit",
        words,
    )


@pytest.mark.usefixtures("short_showdowns")
def test_the_picture_of_ruin_accounts_for_every_sitting():
    player = Player(
        "<F6><Wait 0>H20<Enter>P25<Enter>K300<Enter>W50<Enter>O99<Enter>R", systems=(SYSTEMS["martingale"],)
    )
    endings = re.search(
        r" (\d+)% broke.* (\d+)% win \$50 (\d+)% lose \$99(?: (\d+)% out of hands)?", words_on(player)
    )
    assert sum(int(each) for each in endings.groups("0")) == 100


@pytest.mark.usefixtures("short_showdowns")
def test_the_ceiling_is_marked_on_the_bars_of_who_reaches_the_goal():
    player = Player("<F6><Wait 0>P50<Enter>K100<Enter>W400<Enter>R")
    bars = [line[15:42] for line in player.lines if " win $400" in line]
    assert [bar.index("│") for bar in bars] == [25 // 5] * 5
    shares = [int(line[42:].partition("%")[0]) for line in player.lines if " win $400" in line]
    assert [len(bar[:5].strip()) for bar in bars] == [min(5, -(-share // 4)) for share in shares]
    assert "No system can turn $100 into $500 more than 20% of the time" in words_on(player)


@pytest.mark.slow
@pytest.mark.usefixtures("short_showdowns")
@pytest.mark.parametrize(
    ("limits", "keys"),
    [
        ((1, 200), "B1<Enter>K30<Enter>W9<Enter>O25<Enter>A2<Enter>DW<Esc>"),
        ((1, 200), "P5<Enter>K1<Enter>H1<Enter>"),
        ((1, 1_000_000), "B1<Enter>K99999999<Enter>W99999999<Enter>O99999999<Enter>A50<Enter>H9<Enter>"),
        ((999_999, 1_000_000), "K12345678<Enter>W12345678<Enter>O99999999<Enter>A1<Enter>H0<Enter>"),
        ((100_000, 1_000_000), "K9999999<Enter>W999999<Enter>L"),
    ],
)
def test_extreme_terms_stay_inside_the_frame_and_name_no_flag(limits, keys):
    systems = tuple(each.on_side("before-last") for each in list(SYSTEMS.values())[-6:])
    player = Player(
        "<F6><Wait 0>" + keys.replace(">", "><Wait 0>"),
        systems=systems,
        limits=tuple(100 * each for each in limits),
    )
    for key in ("", "F", "F", "R", "R"):
        lines = player.type(f"<Right><Right>{key}").lines
        assert {line[:2] + line[-2:] for line in lines[2:23]} == {"║  ║"}
        assert ("played" in player.text, "--" in player.text) == (False, False)
