"""A table before the deal."""
