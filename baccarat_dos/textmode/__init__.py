"""Internal: the IBM PC's 80x25 text mode. It knows nothing of baccarat."""
