"""The messages of a game, worded from its state at the moment of sending."""
