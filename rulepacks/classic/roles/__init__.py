"""Each role's declaration and its own part in the night."""
