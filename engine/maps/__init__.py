"""Maps made from a model file."""
