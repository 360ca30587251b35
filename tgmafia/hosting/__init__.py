"""Running games: lobbies, seats and their occupants, load → step → commit, and timers. It knows no Telegram."""
