"""Quick ways to get what the plain rules give. No rule of the game is written here.

Each module names its plain twin, and tests/core/test_shortcuts.py holds the two equal.
"""
