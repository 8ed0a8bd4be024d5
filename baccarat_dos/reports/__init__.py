"""Internal: the figures laid out in cells, for the screen and the shell alike."""
