"""How long things last, and the timers that end them."""
