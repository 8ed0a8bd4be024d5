"""Internal: the unattended game, with its attract loop, DOS prompt and organiser's page."""
