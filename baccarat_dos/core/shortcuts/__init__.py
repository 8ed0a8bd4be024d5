"""Quick ways to get what the plain rules give. To change a rule, change it there, and these follow.

Each module names its plain twin, and tests/core/test_shortcuts.py holds the two equal.
"""
