"""Internal: the files that the game reads and writes."""
