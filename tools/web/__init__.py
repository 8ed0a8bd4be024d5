"""Builds the static site that runs the game in a browser."""
