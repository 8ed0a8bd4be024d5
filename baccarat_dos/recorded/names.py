"""What a heading, a key or a label says of the cells that it names."""

import re
from functools import lru_cache

WINNER = "winner"
SHOES = "shoes"  # columns that each hold one whole shoe
SHOE = "shoe"
HAND = "hand"
TABLE = "table"
TIME = "time"
STATUS = "status"
CARDS = ("player-cards", "banker-cards")
TOTALS = ("player-total", "banker-total")
RESULT_ROLES = (WINNER, SHOES, *CARDS, *TOTALS)  # those that can say who won
PLACING_ROLES = (SHOE, HAND, TABLE, TIME)  # those that say where a hand belongs
ROLES = (*RESULT_ROLES, *PLACING_ROLES, STATUS)

_NUMBER = "(number|num|no|nr|id|index|name)?"
_VOID = "(is)?(void|voided|cancell?ed|misdeal)"
_VALID = "(is)?valid"
_NAMES = {
    WINNER: "(who|hand|game|round|coup)?(winner|winning|outcome|result|win|won)(s|side|hand)?"
    "|(开奖|開獎)?[结結]果|[赢贏]家|[胜勝]方|resultado|결과",
    SHOES: "shoes?|hands|coups|rounds|games|sequence|road",
    SHOE: f"shoe{_NUMBER}|牌?靴[号號数數]?|[sz]apato|슈",
    HAND: f"(hand|coup|round|game){_NUMBER}|局[号號数數]?|rodada|ronda|회차",
    TABLE: f"(table|room){_NUMBER}|[桌台]+[号號]?|mesa|테이블",
    TIME: r"date|\w*time(stamp)?(utc|ms|seconds)?|ts|\w+edat|.*(时间|時間|日期)",
    STATUS: f"(hand|game|round|coup|event|record|row)?(status|state|type|kind|event|phase)|{_VOID}|{_VALID}",
}
SIDES = ("player|punto|[闲閒閑]家?", "banker|banco|bank|[庄莊]家?")  # in the order of CARDS and TOTALS

_ADVICE = re.compile(
    r"bet(?!w|h)|wager|pick|pred|guess|advi[cs]|suggest|recomm|forecast|signal|[预預]|[下投]注", re.IGNORECASE
)
_ANOTHER_HAND = re.compile(
    r"stake|prev|last|next|earlier|^side|^my.?side|choice|chose|selection|(?<![a-z])tip|system|strateg"
    r"|expect|backed|follow",
    re.IGNORECASE,
)
_MONEY = re.compile(r"amount|profit|balance|bankroll|pay|net|p&l|pnl|units?|money|chips|\$", re.IGNORECASE)
_COUNT = re.compile(
    r"share|count|freq|prob|percent|pct|%|proportion|rat(e|io)|edge|odds|chance|tally|times|pays"
    r"|^(n|wins|hands|total|size)$",
    re.IGNORECASE,
)

_DATE = r"[0-9]{1,4}(?P<mark>[-/.])[0-9]{1,2}(?P=mark)[0-9]{1,4}"
_WEEKDAY = "(mon|tues|wednes|thurs|fri|satur|sun)day"
_CLOCK = r"([ T][0-9]{1,2}(:[0-9]{2})+)?"
NUMBERED_SHOE = re.compile(r"\W{0,9}shoe\W*(number|num|no|id)?[\W_]*[0-9]+\b\W*", re.IGNORECASE)
OCCASION = re.compile(
    rf"\W{{0,9}}({_DATE}|{_WEEKDAY}|(day|night|session|table|trip|visit) ?#?[0-9]+){_CLOCK}\b\W*",
    re.IGNORECASE,
)
SHUFFLE = re.compile(
    r"(new|next|start|end)[ _-]?(of )?shoe|shoe[ _-]?(start|end|change)|shuffle", re.IGNORECASE
)


def key_of(name: str) -> str:
    """Its letters and digits, in lower case: all that counts when two names are compared."""
    return re.sub(r"[\W_]", "", name.lower()) or name  # a column may be headed #


def easy_to_type(name: str) -> str:
    """A name that means the same in a flag, and needs no quotation marks."""
    return re.sub(r"[^\w.]+", "_", name).strip("_.")


@lru_cache(4096)
def _keys_of(name: str) -> list[str]:
    """The key of a dotted name, and of each of its endings but a bare side, as in `bets.Player`."""
    parts = name.split(".")
    endings = [key_of("".join(parts[start:])) for start in range(1, len(parts))]
    return [key_of(name), *(key for key in endings if not re.fullmatch("|".join([*SIDES, "b|p"]), key))]


def matches(name: str, pattern: str) -> bool:
    """Whether it is such a name, and of the hand itself rather than of a bet on it."""
    if is_beside_the_hand(name):
        return False
    return any(re.fullmatch(pattern, key) for key in _keys_of(name))


def has_role(name: str, role: str) -> bool:
    return matches(name, _NAMES[role])


def heads_results(name: str) -> bool:
    """Whether a column of whole shoes, or a list of results, may have that name."""
    return has_role(name, WINNER) or has_role(name, SHOES) or bool(NUMBERED_SHOE.fullmatch(name))


def is_known(name: str) -> bool:
    """Whether it is a name that headers are known to have."""
    return is_beside_the_hand(name) or any(has_role(name, role) for role in _NAMES)


def is_advice(name: str) -> bool:
    """Whether it speaks of bets, advice or predictions."""
    return bool(_ADVICE.search(name))


def is_beside_the_hand(name: str) -> bool:
    """Whether it speaks of a bet, of advice or of another hand. It may hold sides that did not win."""
    return is_advice(name) or bool(_ANOTHER_HAND.search(name))


def is_money(name: str) -> bool:
    return is_beside_the_hand(name) or bool(_MONEY.search(name))


def is_a_count(name: str) -> bool:
    return bool(_COUNT.search(name))


def voids_the_hand(name: str, cell: str) -> bool:
    """Whether a column such as `void` says yes, or one such as `valid` says no."""
    if cell.lower() in ("true", "yes", "y", "1", "1.0", "x"):
        return matches(name, _VOID)
    if cell.lower() in ("false", "no", "n", "0", "0.0"):
        return matches(name, _VALID)
    return False
