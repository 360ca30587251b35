"""A running game: the deal, orders, phases and seats."""
