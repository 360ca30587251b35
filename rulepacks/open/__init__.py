"""Mafia with any roles: a role is a side, abilities with limits, and traits."""

from rulepacks.open.pack import Open

PACK = Open()
