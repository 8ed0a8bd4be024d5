"""Internal: house rules, bets, strategies and the money."""
