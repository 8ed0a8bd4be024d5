"""Internal: the screens, each with its state, keys and drawing. Keys and time go in, and cells come out."""
