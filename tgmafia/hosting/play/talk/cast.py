"""The roles and players that people at a table can mean."""

from itertools import chain
from typing import Any

from tgmafia.engine import Pack, Role, SetupPack
from tgmafia.hosting.table import Table
from tgmafia.texts.hearing import Listener


def possible_roles(table: Table, pack: Pack[Any]) -> list[Role]:
    dealt = set(chain(*table.casts(pack)))
    wild = {side for word, side in pack.kit.wildcards.items() if word in dealt} if isinstance(pack, SetupPack) else ()
    return [role for role in pack.roles if role.id in dealt or role.side in wild]


def listener_at(table: Table, pack: Pack[Any]) -> Listener:
    roles = [role.id for role in possible_roles(table, pack)]
    return Listener(pack, table.names, roles, table.settings.theme, table.language)
