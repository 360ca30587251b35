"""Posts into messages. A view reads the game as it is when its message is about to be sent."""
