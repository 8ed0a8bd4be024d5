"""Internal: the challenge, with its rules, table, ending and high scores."""
