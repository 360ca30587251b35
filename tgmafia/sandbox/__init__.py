"""A stand-in for Telegram on loopback: a Bot API server, and a web page that plays the part of the app."""
