"""The showdown on the screen: its page, the menus of its terms, and its sheets."""
