"""The aiogram side: update intake, routers, views of a game, and the outbox sender."""
