"""Commands for maintainers. They run from a checkout and are not installed."""
