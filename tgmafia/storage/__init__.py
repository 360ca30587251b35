"""The database itself, and the tables that every feature rests on. A feature keeps its own queries."""

from tgmafia.storage.damage import StorageError
from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction

__all__ = ["Database", "StorageError", "Transaction"]
