"""Groups and people: what the bot remembers of them between games."""
