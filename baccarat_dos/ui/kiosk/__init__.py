"""Internal: the unattended game, with its attract loop and its DOS prompt."""
