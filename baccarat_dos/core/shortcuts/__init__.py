"""Quick ways to get what the plain rules give.

Each module names its plain twin, and tests/core/test_shortcuts.py holds the two equal.
"""
