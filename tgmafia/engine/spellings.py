"""Typed shortcuts that a pack declares for players who know its game from elsewhere."""

from dataclasses import dataclass
from enum import StrEnum


class Place(StrEnum):
    GROUP = "group"
    PRIVATE = "private"
    ANYWHERE = "anywhere"


class Service(StrEnum):
    """What the bot can do besides taking orders."""

    OPEN_AND_JOIN = "open_and_join"
    JOIN = "join"
    LEAVE = "leave"
    PLAYERS = "players"
    BOARD = "board"
    STATS = "stats"
    TOP = "top"
    TOP_CATEGORIES = "top_categories"
    WALLET = "wallet"
    BANK = "bank"
    SHOP = "shop"


@dataclass(frozen=True)
class Spelling:
    """Words that begin with `!`, and what they stand for: a service, or an order.

    After the word come the order's remaining arguments, and then its caption. A word of nothing but `!` marks is
    followed by its first argument with no space, as in `!3`.
    """

    words: tuple[str, ...]
    place: Place
    service: Service | None = None
    actions: tuple[str, ...] = ()
    """The order is for the first of these that the sender has now."""
    args: tuple[str, ...] = ()
    """Leading arguments that the word itself stands for."""
    roles: tuple[str, ...] = ()
    """The only roles for which the word means this. With none, it does for all."""

    def is_for(self, role: str) -> bool:
        return not self.roles or role in self.roles
