"""Where a recipient is right now. A seat's secrets go to whoever holds the seat when they are sent."""

from tgmafia.hosting.posts import GROUP, MASTER
from tgmafia.hosting.table import Table
from tgmafia.telegram.services import Address, Services

ERRAND = "errand"
"""`errand:ANYTHING` is a queue of work that writes to no chat of its own."""


async def resolve(services: Services, table: Table | None, recipient: str) -> Address | None:
    venue = services.venue
    kind, _, rest = recipient.partition(":")
    language = table.language if table else venue.settings.language
    if kind == ERRAND:
        return Address(None, language)
    if kind == "chat":
        chat_id = int(rest)
        return (
            await _person(services, chat_id, language)
            if chat_id > 0
            else Address(venue.groups.chat_of(chat_id), language)
        )
    for feature in services.features:
        if kind in feature.addresses:
            return await feature.addresses[kind](table, rest)
    if table is None:
        return None
    if kind == GROUP:
        return Address(venue.groups.chat_of(table.group), language, table.topic)
    user = table.master if kind == MASTER else table.humans.get(int(rest)) if kind == "seat" else None
    return await _person(services, user, language) if user else None


async def _person(services: Services, user: int, language: str) -> Address:
    return Address(user, (await services.venue.people.profile(user)).language or language)
