"""Internal: the game on a terminal, a serial line or a BBS door. It opens no socket."""
