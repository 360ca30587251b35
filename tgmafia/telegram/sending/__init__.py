"""From the outbox to Telegram, within its limits."""
