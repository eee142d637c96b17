"""Tables: reading, writing, their coordinates and their polygons."""
