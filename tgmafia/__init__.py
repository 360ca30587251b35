"""A Telegram bot that hosts Mafia."""
