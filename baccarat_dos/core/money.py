"""Writes integer cents for people to read."""

DOLLAR = 100


def decimal(cents: int, *, signed: bool = False, grouped: bool = False) -> str:
    """`-1234.50`; `signed` adds the plus to a gain, and `grouped` the commas."""
    whole, part = divmod(abs(cents), DOLLAR)
    sign = "-" if cents < 0 else "+" if signed and cents else ""
    return f"{sign}{whole:,}.{part:02}" if grouped else f"{sign}{whole}.{part:02}"


def dollars(cents: int, *, signed: bool = False) -> str:
    """`-$1,234.50`."""
    figure = decimal(cents, signed=signed, grouped=True)
    digits = figure.lstrip("+-")
    return f"{figure.removesuffix(digits)}${digits}"


def short_dollars(cents: int, *, signed: bool = False) -> str:
    """`$25`, with cents only when there are some."""
    return dollars(cents, signed=signed).removesuffix(".00")
