"""Internal: the state machines (keys and elapsed time in) and their views (cells out). No pygame."""
