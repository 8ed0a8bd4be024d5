"""Reads earlier saved games as today's, by a step for each version. 1 and 2 kept figures by position."""

from typing import Any

_TOTALS = (
    *("hands", "banker_wins", "player_wins", "ties", "wagered", "commission"),
    *("profit", "expected", "high", "low", "deepest_fall"),
)
_LEDGER = (
    *("hands", "profit", "wagered", "commission", "expectation"),
    *("biggest_bet", "limit_hits", "needed", "stopped"),
)
_HISTORY = ("wins", "high", "low", "deepest_fall", "span_hands")
_BETS = ("banker", "player", "tie")

# What each system meant by the one field that they all shared.
_WITH_RUNGS = ("best-bet", "thirty-one", "fibonacci", "paroli", "1-3-2-6")
_WITH_A_LIST = ("labouchere", "cancellation", "triple-cancellation")
_FIRST_COUNT = 14
_FIRST_WITH_ITS_VERSION_CHECKED = 6


def check_sum_start(version: int) -> int:
    """A game's check sum starts from its version, and so covers it. The earliest ones start from 0."""
    return version if version >= _FIRST_WITH_ITS_VERSION_CHECKED else 0


def upgraded(game: dict[str, Any], version: int) -> dict[str, Any]:
    """Takes a game of that version through each later one, and returns today's snapshot of its session."""
    for step in STEPS[version - 1 :]:
        game = step(game)
    return game


def _as_version_7(snapshot: dict[str, Any]) -> dict[str, Any]:
    """The hands so far become one row of the list of runs. It has a name if only one wager was played."""
    first, *others = snapshot["game"]["table"].pop("wagers_played") or [None]
    snapshot["game"]["runs"] = {"ended": [], "wager": None if others else first, "is_a_run": False}
    return snapshot


def _as_version_6(snapshot: dict[str, Any]) -> dict[str, Any]:
    snapshot["game"]["set_up"]["cut_short"] = None
    snapshot["challenges"]["last_result"] = None
    if snapshot["tournaments"]:
        snapshot["tournaments"] |= {"choosing": None, "last_result": None}
    return snapshot


def _as_version_5(snapshot: dict[str, Any]) -> dict[str, Any]:
    challenges = snapshot["challenges"]
    if challenges["challenge"]:
        challenges["challenge"] |= {"played_before": False, "is_recalled": False, "in_mid_hand": False}
    return snapshot | {"turbo": True, "tournaments": None}


def _as_version_4(snapshot: dict[str, Any]) -> dict[str, Any]:
    table = snapshot["game"]["table"]
    has_played = table["dealer"]["seats"][0]["ledger"]["hands"] > 0
    table["wagers_played"] = [None] if has_played else []  # which they were is not known
    return snapshot | {"showdown_terms": None}


def _as_version_3(old: dict[str, Any]) -> dict[str, Any]:
    return {
        "earlier_games": [_named(_TOTALS, totals) for totals in old["earlier"]],
        "game": _game(old["table"]),
        "challenges": _challenges(old["seed"], old["challenge"]),
    }


def _as_version_2(old: dict[str, Any]) -> dict[str, Any]:
    """Version 1 knew only the systems of 1986, which have no list and no card count."""
    table = old["table"]
    if table["series"]:
        position, side, losses, hit_limit = table["series"]
        table["series"] = [[position, side, losses, hit_limit, None], [], _FIRST_COUNT]
    return old


# The first takes version 1 to 2, the next 2 to 3, and so on. Adding one makes the next version.
STEPS = (_as_version_2, _as_version_3, _as_version_4, _as_version_5, _as_version_6, _as_version_7)


def _named(names: tuple[str, ...], figures: list[Any]) -> dict[str, Any]:
    return dict(zip(names, figures, strict=True))


def _game(old: dict[str, Any]) -> dict[str, Any]:
    set_aside, last = old["set_ups"]
    return {
        "table": _table(old),
        "set_up": {"count": old["count"], "set_aside": _set_up(set_aside), "last": _set_up(last)},
        "display": _named(("hands_on", "card", "numbered"), old["display"]),
        "in_mid_hand": old["dealing"],
    }


def _table(old: dict[str, Any]) -> dict[str, Any]:
    seat = {
        "wager": _wager(old["wager"]),
        "state": _system_state(old["wager"]["system"], old["series"]) if old["series"] else None,
        "ledger": _named(_LEDGER, old["tally"]),
    }
    return {
        "random": old["random"],
        "dealer": {
            "shoe": _named(("layout", "cut", "tens_seed"), old["shoe"]),
            "shoe_number": old["shoe_number"],
            "dealt": len(old["marked"]),
            "seats": [seat],
        },
        "history": _named(_HISTORY, old["ledger"]) | {"spans": old["spans"]},
        "marked": old["marked"],
        "last_bets": _named(_BETS, old["last_bets"]) if old["last_bets"] else None,
    }


def _wager(old: dict[str, Any]) -> dict[str, Any]:
    if "bets" in old:
        return _named(_BETS, old["bets"])
    return old | {"side_rule": "fixed", "wait_for": 0}


def _set_up(old: list[Any] | None) -> dict[str, Any] | None:
    if not old:
        return None
    wager, hands = old
    return {"wager": _wager(wager), "hands": hands}


def _system_state(system: str, old: list[Any]) -> dict[str, Any]:
    (position, side, losses, hit_limit, _), numbers, card_count = old
    stake, step, riding, _ = position

    series = {"stake": stake}
    if system in _WITH_RUNGS:
        series["rung"] = step
    if system == "thirty-one":
        series["riding"] = riding
    if system == "oscar":
        series["deficit"] = step
    if system in _WITH_A_LIST:
        series["numbers"] = numbers
    return {
        "series": series,
        "side": side,
        "place": 0,
        "last_winner": None,
        "card_count": card_count,
        "losses": losses,
        "hit_limit": hit_limit,
    }


def _challenges(seed: int, old: dict[str, Any] | None) -> dict[str, Any]:
    if not old:
        return {"seed": seed, "earlier": [], "challenge": None, "ending": None, "in_view": False}
    rival = old["rival"]
    ending = old["ending"]
    return {
        "seed": seed,
        "earlier": [_named(_TOTALS, totals) for totals in old["earlier"]],
        "challenge": {
            "seed": old["seed"],
            "rival": _named(("seed", "initials", "results"), rival) if rival else None,
            "bets": old["bets"],
            "next_bet": old["next_bet"],
        },
        "ending": _ending(ending) if ending else None,
        "in_view": old["in_view"],
    }


def _ending(old: list[Any]) -> dict[str, Any]:
    score, is_record, initials, signing = old
    return {
        "score": _named(("initials", "cents", "date"), score) if score else None,
        "is_record": is_record,
        "initials": initials,
        "signing": signing,
    }
