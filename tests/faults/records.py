"""The bot's database, read from outside as an operator could."""

import sqlite3

from tgmafia.hosting.tables import snapshots
from tgmafia.packs import installed_packs
from tgmafia.storage.games import GameRow


class Records:
    def __init__(self, path):
        self._path = path
        self.packs = installed_packs()

    def rows(self, sql, *parameters):
        connection = sqlite3.connect(self._path)
        try:
            return connection.execute(sql, parameters).fetchall()
        finally:
            connection.close()

    async def read(self, sql, *parameters):
        """What the storage modules ask of a database."""
        return self.rows(sql, *parameters)

    def tables(self):
        return [snapshots.from_row(GameRow(*row), self.packs) for row in self.rows("SELECT * FROM games")]
