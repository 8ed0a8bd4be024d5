"""Internal: the 1986 game."""
