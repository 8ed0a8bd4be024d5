"""Internal: state in, cells out. A view changes nothing, and knows no room."""
