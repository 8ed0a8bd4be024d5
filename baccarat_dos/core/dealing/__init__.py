"""Internal: the cards, the shoe and the drawing rules."""
