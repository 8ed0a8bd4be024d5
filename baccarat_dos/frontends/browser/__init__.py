"""Internal: the game under Pyodide. The page in web/ only passes on input, and shows what it is given."""
