"""Which roles may be in play, as far as the group knows. No living player's role is read here."""

from collections import Counter
from functools import reduce
from operator import and_
from typing import Any

from tgmafia.engine import Pack, Player
from tgmafia.hosting.table import Table


def unrevealed_roles(table: Table, pack: Pack[Any]) -> dict[str, int]:
    """The public cast less the roles shown for those who are out, in the pack's order."""
    game = table.state
    left = _surely_dealt(table, pack)
    left.subtract(filter(None, (pack.shown_role(game, player) for player in game.players if not player.alive)))
    return {role.id: left[role.id] for role in pack.roles if left[role.id] > 0}


def remaining_roles(table: Table, pack: Pack[Any]) -> dict[str, int]:
    """The same if it accounts for every living player, and otherwise nothing.

    It does not where a role is kept hidden, or once an heir has gone out under a role that he was not dealt.
    """
    game, left = table.state, unrevealed_roles(table, pack)
    made_up = (Player(1, "", role, pack.role(role).side, alive=False) for role in left)
    shows_roles = all(pack.shown_role(game, player) == player.role for player in made_up)
    return left if shows_roles and sum(left.values()) == len(game.living) else {}


def _surely_dealt(table: Table, pack: Pack[Any]) -> Counter[str]:
    """What all the casts that might have been drawn have in common."""
    return reduce(and_, map(Counter, table.casts(pack)))
