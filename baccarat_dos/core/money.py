"""Formats amounts of money, which are integer cents."""

DOLLAR = 100


def decimal(cents: int, *, signed: bool = False, grouped: bool = False) -> str:
    """Such as `-1234.50`. `signed` adds the plus to a gain, and `grouped` the commas."""
    whole, part = divmod(abs(cents), DOLLAR)
    sign = ""
    if cents < 0:
        sign = "-"
    elif cents > 0 and signed:
        sign = "+"
    return f"{sign}{whole:,}.{part:02}" if grouped else f"{sign}{whole}.{part:02}"


def dollars(cents: int, *, signed: bool = False) -> str:
    """Such as `-$1,234.50`."""
    figure = decimal(cents, signed=signed, grouped=True)
    digits = figure.lstrip("+-")
    sign = figure.removesuffix(digits)
    return f"{sign}${digits}"


def short_dollars(cents: int, *, signed: bool = False) -> str:
    """Such as `$25`, with cents only when there are some."""
    return dollars(cents, signed=signed).removesuffix(".00")
