"""Internal: the engine of the fast extra. It deals the same cards, and gives the same figures to the byte."""
