"""Grids, coordinate reference systems, cell areas and geodesy."""
