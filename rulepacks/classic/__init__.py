"""The game that Telegram's Mafia groups already know."""

from rulepacks.classic.pack import Classic

PACK = Classic()
