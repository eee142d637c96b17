"""Results put into words and figures."""
