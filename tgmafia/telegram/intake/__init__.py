"""From Telegram to the routers, by way of the inbox."""
