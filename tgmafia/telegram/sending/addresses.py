"""Where a recipient is right now. A seat's secrets go to whoever holds the seat when they are sent."""

from tgmafia.hosting.outbox.recipients import GROUP, JOBS, MASTER, UPLOADS
from tgmafia.hosting.table import Table
from tgmafia.telegram.runtime import Address, Runtime


async def resolve(runtime: Runtime, table: Table | None, recipient: str) -> Address | None:
    kind, _, rest = recipient.partition(":")
    language = table.language if table else runtime.settings.language
    if kind == JOBS:
        return Address(None, language)
    if kind == "chat":
        chat_id = int(rest)
        return (
            await _person(runtime, chat_id, language)
            if chat_id > 0
            else Address(runtime.groups.chat_of(chat_id), language)
        )
    if kind == UPLOADS:
        return await resolve(runtime, table, rest)
    if kind in runtime.addresses:
        return await runtime.addresses[kind](table, rest)
    if table is None:
        return None
    if kind == GROUP:
        return Address(runtime.groups.chat_of(table.group), language, table.topic)
    user = table.master if kind == MASTER else table.humans.get(int(rest)) if kind == "seat" else None
    return await _person(runtime, user, language) if user else None


async def _person(runtime: Runtime, user: int, language: str) -> Address:
    return Address(user, (await runtime.people.profile(user)).language or language)
