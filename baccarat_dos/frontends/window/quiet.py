"""Hushes the C libraries under SDL, which print complaints while they probe for devices."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_STDERR = 2


@contextmanager
def quiet_stderr() -> Iterator[None]:
    saved = None
    with suppress(OSError):  # there may be no stderr to hush
        saved = os.dup(_STDERR)
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, _STDERR)
        os.close(nowhere)
    try:
        yield
    finally:
        if saved is not None:
            os.dup2(saved, _STDERR)
            os.close(saved)
