"""Internal: what the game does at a show."""
