"""A module for each kind of mover, written in the day's terms. `roles(shift)` declares it for day or night."""
