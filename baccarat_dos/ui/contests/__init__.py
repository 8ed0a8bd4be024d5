"""Internal: what the contests share, and a folder for each."""
