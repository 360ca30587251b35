"""A hosted game's record, and the one way to change it."""
