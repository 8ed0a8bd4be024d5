"""Internal: the tournament, with its rules, its computer players, and its three screens."""
