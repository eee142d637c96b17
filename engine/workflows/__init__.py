"""The public Python API: one function for each Processing algorithm."""
