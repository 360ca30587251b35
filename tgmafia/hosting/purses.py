"""What the players bring to a game that has money."""

from tgmafia.hosting.change import Change

Purse = tuple[int, tuple[str, ...]]
"""A wallet and items."""


async def take_in(change: Change) -> list[Purse]:
    """Each seat's purse at the deal."""
    return [(change.pack.starting_wallet or 0, ()) for _ in change.table.occupants]
