"""Reads players' records of results as shoes. Start at `file.read_file`.

`formats` turns a file into sheets of rows, `shapes` reads the hands in one sheet, and `sheets` chooses
among the sheets. Where a file is in doubt, it is refused.
"""
