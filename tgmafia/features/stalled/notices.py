"""Who is told of a game that cannot go on. These messages are worded at once, since the pack may be missing."""

from collections.abc import Iterable
from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.hosting.table import Table
from tgmafia.storage import Transaction
from tgmafia.telegram.keyboards import button, keyboard
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.wording import pause_limit
from tgmafia.texts import Words, show_name


class Act(StrEnum):
    RETRY = "retry"
    END = "end"
    """Only while the game cannot go on, so that an old message does not end one that has recovered."""
    STOP = "stop"


class StalledTap(CallbackData, prefix="stall"):
    game: str
    act: Act


class Notices:
    def __init__(self, runtime: Runtime, transaction: Transaction, table: Table, key: str, **values: str) -> None:
        self._runtime, self._transaction, self._table = runtime, transaction, table
        self._key, self._values = key, values

    def to_group(self, *acts: Act, topic: int | None) -> None:
        self._post(self._table.group, Words(self._table.language), acts, topic=topic)

    async def to_users(self, users: Iterable[int], *acts: Act, merge_key: str = "") -> None:
        for user in users:
            language = (await self._runtime.people.profile(user)).language or self._table.language
            self._post(user, Words(language), acts, merge_key=merge_key)

    def _post(
        self, chat_id: int, words: Words, acts: Iterable[Act], *, topic: int | None = None, merge_key: str = ""
    ) -> None:
        table = self._table
        text = words(
            self._key, group=show_name(table.title), pack=table.pack, limit=pause_limit(table, words), **self._values
        )
        buttons = [
            button(words.plain("stalled-button-retry"), StalledTap(game=table.id, act=act))
            if act is Act.RETRY
            else button(words.plain("stalled-button-end"), StalledTap(game=table.id, act=act), "danger")
            for act in acts
        ]
        message = Outgoing(text, keyboard(buttons), topic=topic)
        self._runtime.outbox.post(self._transaction, "", to_chat(chat_id), message, merge_key, rank=Rank.ESSENTIAL)


def host_of(table: Table) -> list[int]:
    return [table.host.user] if table.host and table.host.user else []


def guests_of(table: Table) -> list[int]:
    """The players other than the host."""
    return [user for user in table.humans.values() if table.holds(user) and not table.is_hosted_by(user)]
