"""Internal: many hands in, figures out."""
