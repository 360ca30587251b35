"""SQLite through aiosqlite: the schema, its migrations, and a module of queries for each subject."""

from tgmafia.storage.database import Database, StorageError, Work

__all__ = ["Database", "StorageError", "Work"]
