"""Virtual species and landscapes."""
