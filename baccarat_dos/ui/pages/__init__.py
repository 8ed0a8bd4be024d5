"""Internal: the screens that cover the table."""
