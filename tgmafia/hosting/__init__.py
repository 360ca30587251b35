"""One running game, with no Telegram and no feature in it."""
