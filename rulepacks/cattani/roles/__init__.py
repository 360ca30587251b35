"""Each role's moves and its own part in the night."""
