"""A Telegram bot that hosts Mafia."""

__version__ = "0.2.0"
