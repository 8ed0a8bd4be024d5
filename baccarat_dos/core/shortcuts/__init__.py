"""Faster versions of parts of the core.

Each module names the simple code that it replaces. tests/core/test_shortcuts.py checks that the two agree.
"""
